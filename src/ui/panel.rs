//! Panels that rise over a screen. They stack, and Back or Escape closes the top one.

use std::cell::RefCell;

use super::dialog::Dialog;
use super::widgets::*;
use super::{route, shell};

thread_local! {
    static PANELS: RefCell<Vec<Dialog>> = const { RefCell::new(Vec::new()) };
    static DEPTH: ArcRwSignal<usize> = ArcRwSignal::new(0);
}

/// Opens a panel over whatever is showing. `body` runs once; its signals live until the panel closes.
pub fn open_panel(title: impl Into<String>, body: impl FnOnce() -> AnyView + 'static) {
    open(title.into(), Box::new(body));
}

fn open(title: String, body: Box<dyn FnOnce() -> AnyView>) {
    let depth = PANELS.with_borrow(Vec::len) + 1;
    let label = title.clone();
    let content = move || {
        let close = button("Close", close_panel).icon(Icon::CLOSE).icon_only().quiet();
        group(views![
            block("panel-head", views![heading(title), close]),
            scrolling("panel-body", body()),
            shell::result_area(depth),
        ])
    };
    super::store::dismiss_result();
    if let Some(dialog) = Dialog::open(label, Some(close_panel), Box::new(content)) {
        PANELS.with_borrow_mut(|panels| panels.push(dialog));
        DEPTH.with(|signal| signal.set(depth));
        route::mark_panel();
    }
}

pub fn close_panel() {
    if let Some(dialog) = PANELS.with_borrow_mut(Vec::pop) {
        dialog.close();
        DEPTH.with(|signal| signal.set(PANELS.with_borrow(Vec::len)));
    }
}

pub fn close_panels() {
    (0..PANELS.with_borrow(Vec::len)).for_each(|_| close_panel());
}

/// Closes the top panel after Back has used up its mark. False if none was open.
pub(super) fn close_for_back() -> bool {
    let open = PANELS.with_borrow(Vec::len);
    close_panel();
    if open > 1 {
        route::mark_panel();
    }
    open > 0
}

/// How many panels are open.
pub(super) fn depth() -> usize {
    DEPTH.with(ArcRwSignal::get)
}

/// Asks before something that undo cannot take back. `verb` names the button that goes ahead.
pub fn confirm(title: impl Into<String>, warning: impl Into<String>, verb: &'static str, go_ahead: impl Handler) {
    let (warning, go_ahead) = (warning.into(), go_ahead.shared());
    open_panel(title, move || {
        let accept = move || {
            close_panel();
            go_ahead.run();
        };
        stack(views![
            paragraph(warning),
            actions(views![button("Cancel", close_panel), button(verb, accept).primary()])
        ])
    });
}
