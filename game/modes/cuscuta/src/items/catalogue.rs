//! A list of items that differ only in their names and words.

/// Declares an enum of items, each with its stored name, its title and what it does. The name is also its look's.
macro_rules! catalogue {
    ($kind:ident in $folder:literal: $($item:ident $name:literal $title:literal $text:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $kind { $(#[serde(rename = $name)] $item),+ }

        impl $kind {
            pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$item),+];

            pub(crate) fn look(self) -> &'static str {
                match self { $(Self::$item => concat!($folder, $name)),+ }
            }

            /// Its title, and what it does.
            pub(crate) fn text(self) -> (&'static str, &'static str) {
                match self { $(Self::$item => ($title, $text)),+ }
            }
        }
    };
}

pub(crate) use catalogue;
