//! One entry, table or row, in full.

use super::library::library;
use super::{listing, table};
use crate::tables::{Bookmarks, Found, Results};
use crate::ui::kit::*;

/// With a heading of its own, for a panel or a page whose title does not name it.
pub fn rule_view(id: &str) -> AnyView {
    stack(views![title_of(id).map(heading), body(id.to_owned())])
}

pub fn open(id: &str) {
    let Some(title) = title_of(id) else { return };
    let id = id.to_owned();
    change_bookmarks(&|bookmarks| bookmarks.visit(&id));
    open_panel(title, move || body(id));
}

pub fn pin_button(id: &str) -> AnyView {
    let id = id.to_owned();
    live(move || {
        let (id, pinned) = (id.clone(), Doc::<Bookmarks>::sole().get().is_pinned(&id));
        let toggle = move || change_bookmarks(&|bookmarks| bookmarks.set_pinned(&id, !pinned));
        button("Pin", toggle).icon(Icon::STAR).pressed(pinned).view()
    })
}

pub fn change_bookmarks(change: &dyn Fn(&mut Bookmarks)) {
    Doc::sole().silent().edit(|bookmarks, _| {
        change(bookmarks);
        Ok(())
    });
}

fn title_of(id: &str) -> Option<String> {
    Some(match untrack(library).find(id)? {
        Found::Entry(entry) => entry.title.clone(),
        Found::Table(table) | Found::Row(table, _) => table.title.clone(),
    })
}

fn body(id: String) -> AnyView {
    live(move || match library().find(&id) {
        None => paragraph("There is no such rule or table on this phone. It may have been deleted."),
        Some(Found::Table(table)) => table::view(table, None),
        Some(Found::Row(table, row)) => table::view(table, Some(row)),
        Some(Found::Entry(entry)) => stack(views![
            listing::rollable_text("", &entry.text, &entry.title, &Results::default()),
            spread(views![row(views![span("hint", entry.section), entry.ours.then(ours_badge)]), pin_button(&id)]),
        ]),
    })
}
