//! The account's forms. Each asks one thing at a time, since a screen has one field and one keypad.

use tandem_api::{
    Credentials, LEAST_PASSWORD_CHARS, MOST_NAME_CHARS, MOST_PASSWORD_CHARS, PasswordChange, Recovery,
};
use tandem_render::{Align, LINE_HEIGHT, Rect};

use crate::devices::Key;
use crate::model::Request;
use crate::model::account::AccountRequest;
use crate::screens::{MIDDLE, MainMenu, Page, bottom_row, dialog_at};
use crate::widgets::{Field, Menu};

const WIDTH: i32 = 420;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AccountForm {
    SignUp,
    SignIn,
    Recover,
    ChangePassword,
    /// For an admin.
    Find,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    NewName,
    Name,
    FirstName,
    Code,
    Password,
    NewPassword,
}

impl AccountForm {
    /// Its heading, what its last button says, and what it asks.
    fn parts(self) -> (&'static str, &'static str, &'static [Step]) {
        match self {
            Self::SignUp => ("Sign up", "Create", &[Step::NewName, Step::NewPassword]),
            Self::SignIn => ("Sign in", "Enter", &[Step::Name, Step::Password]),
            Self::Recover => ("Forgot password", "Reset", &[Step::Name, Step::Code, Step::NewPassword]),
            Self::ChangePassword => ("Change password", "Change", &[Step::Password, Step::NewPassword]),
            Self::Find => ("Find a player", "Find", &[Step::FirstName]),
        }
    }

    /// The step that is most likely at fault when the server refuses it.
    pub(in crate::screens::menus) fn suspect(self) -> usize {
        matches!(self, Self::SignIn | Self::Recover).into()
    }

    /// Readies a step whose page is being opened.
    pub(in crate::screens::menus) fn prepare(self, step: usize, state: &mut MainMenu) {
        let (asked, pages) = (self.parts().2[step], &mut state.account);
        let first_text = match asked {
            _ if !pages.fields[step].text.is_empty() => pages.fields[step].text.clone(),
            Step::Name => pages.view.name.clone().unwrap_or_default(),
            _ => String::new(),
        };
        let field = Field::selected(&first_text);
        pages.fields[step] = if asked.is_password() { field.for_password() } else { field };
    }

    fn submit(self, state: &mut MainMenu) -> Option<AccountRequest> {
        let [first, second, third] = state.account.fields.each_ref().map(|field| field.text.clone());
        let name = first.trim().to_owned();
        Some(match self {
            Self::SignUp => AccountRequest::SignUp(Credentials { name, password: second }),
            Self::SignIn => AccountRequest::SignIn(Credentials { name, password: second }),
            Self::Recover => AccountRequest::Recover(Recovery {
                name,
                recovery_code: second.trim().into(),
                new_password: third,
            }),
            Self::ChangePassword => {
                AccountRequest::ChangePassword(PasswordChange { password: first, new_password: second })
            }
            Self::Find => {
                state.account.first_name = Some(name).filter(|name| !name.is_empty());
                state.back();
                return None;
            }
        })
    }
}

impl Step {
    fn is_password(self) -> bool {
        matches!(self, Self::Password | Self::NewPassword)
    }

    /// What an empty line shows, and the explanation.
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::NewName => {
                ["Name", "Choose a name. Everybody can see it on the boards, beside this profile's runs."]
            }
            Self::Name => ["Name", "Type the name of your account. Capitals do not matter."],
            Self::FirstName => ["Everybody", "The list begins at this name."],
            Self::Code => {
                ["Recovery code", "Type the recovery code that you were given last. You get a new one."]
            }
            Self::Password => ["Password", "Type your password."],
            Self::NewPassword => {
                ["New password", "Choose a password of at least 8 characters, which you use nowhere else."]
            }
        }
    }

    fn check(self, text: &str) -> Result<(), String> {
        let (what, least, most) = match self {
            Self::NewName => ("name", 1, MOST_NAME_CHARS),
            Self::NewPassword => ("password", LEAST_PASSWORD_CHARS, MOST_PASSWORD_CHARS),
            Self::FirstName => return Ok(()),
            _ => return if text.is_empty() { Err(self.words()[1].into()) } else { Ok(()) },
        };
        let length = if self.is_password() { text } else { text.trim() }.chars().count();
        (least..=most)
            .contains(&length)
            .then_some(())
            .ok_or(format!("A {what} has {least} to {most} characters."))
    }
}

pub(in crate::screens::menus) fn show(
    menu: &mut Menu,
    state: &mut MainMenu,
    form: AccountForm,
    step: usize,
) -> Option<Request> {
    let (heading, verb, steps) = form.parts();
    let (asked, is_last, field) = (steps[step], step + 1 == steps.len(), &mut state.account.fields[step]);
    let [example, help] = asked.words();
    let keypad_height = if field.has_keypad { Field::KEYPAD_HEIGHT + 4 } else { 0 };
    let area = dialog_at(
        menu.canvas,
        heading,
        "cream",
        Rect::new(MIDDLE - WIDTH / 2, 56, WIDTH, 190 + keypad_height),
    );
    menu.canvas.paragraph(help, area, Align::Centre, "mint");
    let server = format!("Server: {}", state.account.view.server.as_deref().unwrap_or_default());
    menu.canvas.paragraph(
        &server,
        Rect { y: area.y + 26, height: LINE_HEIGHT, ..area },
        Align::Centre,
        "sage",
    );
    let lines = Rect { y: area.y + 74 + keypad_height, height: 3 * LINE_HEIGHT, ..area };
    menu.canvas.paragraph(state.refusal.as_deref().unwrap_or_default(), lines, Align::Centre, "pink");

    let copied = field.copied(menu.devices).map(Request::Copy);
    let entered = menu.field(Rect { y: area.y + 42, height: 22, ..area }, field, example);
    if keypad_height > 0 {
        menu.keypad(Rect { y: area.y + 71, ..area }, field);
    }
    let [submit, show, paste, back] = bottom_row(area);
    let [submit, paste, back] = if asked.is_password() { [submit, paste, back] } else { bottom_row(area) };
    let submits = menu.shortcut(submit, if is_last { verb } else { "Next" }, &[Key::PadStart]) || entered;
    if asked.is_password() {
        field.is_hidden ^= menu.button(show, if field.is_hidden { "Show" } else { "Hide" });
    }
    let pastes = menu.shortcut(paste, "Paste", &[Key::Paste, Key::PadNorth]);
    match submits.then(|| asked.check(&field.text)) {
        Some(Err(rule)) => state.refuse(rule),
        Some(Ok(())) if is_last => return form.submit(state).map(Request::Account),
        Some(Ok(())) => state.open(Page::AccountForm(form, step + 1)),
        None => {}
    }
    state.back_button(menu, back);
    pastes.then_some(Request::Paste).or(copied)
}
