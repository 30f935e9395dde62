//! Undo for one document, as a button that is always in its place.

use leptos::prelude::*;

use crate::play::Document;
use crate::ui::components::{Button, Icon};
use crate::ui::state::Doc;

#[component]
pub fn UndoButton<D: Document>(doc: Doc<D>) -> impl IntoView {
    let refusal = Memo::new(move |_| doc.undoable().is_none().then(|| "There is nothing to undo.".to_owned()));
    view! { <Button class="quiet" icon=Icon::UNDO label="Undo" refusal on_tap=move || doc.undo() /> }
}
