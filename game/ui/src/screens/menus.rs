//! Which screen each page of the menus is.

use super::{
    Front, Page, forms, modes, options, preparation, profiles, rebinding, replays, saves, statistics, title,
};
use crate::{Request, widgets::Menu};

pub(crate) fn show_page(menu: &mut Menu, front: &mut Front, page: Page) -> Option<Request> {
    let request = match page {
        Page::Title => title::show(menu, front),
        Page::Modes => modes::choose_mode(menu, front),
        Page::Company => modes::choose_company(menu, front),
        Page::Preparation(company) => preparation::show(menu, front, company),
        Page::SavedRuns => saves::list(menu, front),
        Page::SavedRun(index) => saves::resume(menu, front, index),
        Page::SavedRunDeletion(index) => saves::confirm_deletion(menu, front, index),
        Page::Replays => replays::show(menu, front),
        Page::Profiles => profiles::list(menu, front),
        Page::ProfileDeletion => profiles::confirm_deletion(menu, front),
        Page::Statistics => statistics::show(menu, front),
        Page::Options => options::show(menu, front),
        Page::Rebinding => rebinding::show(menu, front),
        Page::Form(form) => forms::show(menu, front, form),
    };
    if request.is_some() {
        front.refusal = None;
    }
    request
}
