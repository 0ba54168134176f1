//! What serde makes of something, in the shape that it would have in JSON.
//!
//! `serde_json::Value` allocates and sorts the name of every field, which took most of the time of recording a crowd.

use std::borrow::Cow;

use serde::de::value::Error;
use serde::ser::{self, Error as _, Serialize};

type Text = Cow<'static, str>;

pub(super) enum Value {
    Null,
    Bool(bool),
    Number(i64),
    Text(Text),
    List(Vec<Value>),
    Map(Vec<(Text, Value)>),
}

impl Value {
    pub(super) fn of(thing: &(impl Serialize + ?Sized)) -> Result<Self, Error> {
        thing.serialize(Serializer)
    }

    fn under(self, variant: Option<&'static str>) -> Self {
        match variant {
            Some(name) => Self::Map(vec![(name.into(), self)]),
            None => self,
        }
    }
}

struct Serializer;

/// The items of a list or the fields of a map so far, and the variant that they belong to, if any.
struct Parts<Part>(Vec<Part>, Option<&'static str>);
type Items = Parts<Value>;
type Fields = Parts<(Text, Value)>;

/// Writes methods of [`ser::Serializer`] that cannot fail.
macro_rules! give {
    ($($method:ident($($name:tt: $type:ty),*) -> $output:ty = $value:expr;)+) => {
        $(fn $method(self, $($name: $type),*) -> Result<$output, Error> { Ok($value) })+
    };
}

impl ser::Serializer for Serializer {
    type Ok = Value;
    type Error = Error;
    type SerializeSeq = Items;
    type SerializeTuple = Items;
    type SerializeTupleStruct = Items;
    type SerializeTupleVariant = Items;
    type SerializeMap = Fields;
    type SerializeStruct = Fields;
    type SerializeStructVariant = Fields;

    give! {
        serialize_bool(truth: bool) -> Value = Value::Bool(truth);
        serialize_i8(number: i8) -> Value = Value::Number(number.into());
        serialize_i16(number: i16) -> Value = Value::Number(number.into());
        serialize_i32(number: i32) -> Value = Value::Number(number.into());
        serialize_i64(number: i64) -> Value = Value::Number(number);
        serialize_u8(number: u8) -> Value = Value::Number(number.into());
        serialize_u16(number: u16) -> Value = Value::Number(number.into());
        serialize_u32(number: u32) -> Value = Value::Number(number.into());
        // No scene has a float, or a number this large.
        serialize_u64(number: u64) -> Value = number.try_into().map_or(Value::Null, Value::Number);
        serialize_f32(_: f32) -> Value = Value::Null;
        serialize_f64(_: f64) -> Value = Value::Null;
        serialize_char(letter: char) -> Value = Value::Text(letter.to_string().into());
        serialize_str(text: &str) -> Value = Value::Text(text.to_owned().into());
        serialize_bytes(bytes: &[u8]) -> Value = Value::of(bytes)?;
        serialize_none() -> Value = Value::Null;
        serialize_unit() -> Value = Value::Null;
        serialize_unit_struct(_: &str) -> Value = Value::Null;
        serialize_unit_variant(_: &str, _: u32, variant: &'static str) -> Value = Value::Text(variant.into());
        serialize_seq(count: Option<usize>) -> Items = Parts(Vec::with_capacity(count.unwrap_or(0)), None);
        serialize_tuple(count: usize) -> Items = Parts(Vec::with_capacity(count), None);
        serialize_tuple_struct(_: &str, count: usize) -> Items = Parts(Vec::with_capacity(count), None);
        serialize_tuple_variant(_: &str, _: u32, variant: &'static str, _: usize) -> Items = Parts(vec![], Some(variant));
        serialize_map(_: Option<usize>) -> Fields = Parts(vec![], None);
        serialize_struct(_: &str, count: usize) -> Fields = Parts(Vec::with_capacity(count), None);
        serialize_struct_variant(_: &str, _: u32, variant: &'static str, _: usize) -> Fields = Parts(vec![], Some(variant));
    }

    fn serialize_some<T: Serialize + ?Sized>(self, inner: &T) -> Result<Value, Error> {
        Value::of(inner)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, inner: &T) -> Result<Value, Error> {
        Value::of(inner)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        inner: &T,
    ) -> Result<Value, Error> {
        Ok(Value::of(inner)?.under(Some(variant)))
    }
}

/// Writes serde's traits for lists and for structs, which differ in little but their names.
macro_rules! collect {
    ($($trait:ident::$method:ident($($name:ident)?) into $parts:ty as $shape:ident;)+) => {$(
        impl ser::$trait for $parts {
            type Ok = Value;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? part: &T) -> Result<(), Error> {
                self.0.push(($($name.into(),)? Value::of(part)?));
                Ok(())
            }

            fn end(self) -> Result<Value, Error> {
                Ok(Value::$shape(self.0).under(self.1))
            }
        }
    )+};
}

collect! {
    SerializeSeq::serialize_element() into Items as List;
    SerializeTuple::serialize_element() into Items as List;
    SerializeTupleStruct::serialize_field() into Items as List;
    SerializeTupleVariant::serialize_field() into Items as List;
    SerializeStruct::serialize_field(name) into Fields as Map;
    SerializeStructVariant::serialize_field(name) into Fields as Map;
}

impl ser::SerializeMap for Fields {
    type Ok = Value;
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        let Value::Text(name) = Value::of(key)? else { return Err(Error::custom("a map's key is no text")) };
        self.0.push((name, Value::Null));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.0.last_mut().expect("serde gives the key first").1 = Value::of(value)?;
        Ok(())
    }

    fn end(self) -> Result<Value, Error> {
        Ok(Value::Map(self.0))
    }
}
