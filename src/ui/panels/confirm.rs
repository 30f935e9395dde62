//! Asking before something that Undo cannot take back.

use leptos::prelude::*;

use crate::ui::components::Button;
use crate::ui::state::use_panels;

/// `verb` names the button that goes ahead.
pub fn confirm(
    title: impl Into<String>,
    warning: impl Into<String>,
    verb: &'static str,
    go_ahead: impl Fn() + Send + Sync + 'static,
) {
    open(title.into(), warning.into(), verb, std::sync::Arc::new(go_ahead));
}

fn open(title: String, warning: String, verb: &'static str, go_ahead: std::sync::Arc<dyn Fn() + Send + Sync>) {
    let panels = use_panels();
    panels.open(title, move || {
        let go_ahead = go_ahead.clone();
        let accept = move || {
            panels.close();
            go_ahead();
        };
        view! {
            <div class="stack">
                <p>{warning.clone()}</p>
                <div class="actions">
                    <Button on_tap=move || panels.close()>"Cancel"</Button>
                    <Button class="primary" on_tap=accept>
                        {verb}
                    </Button>
                </div>
            </div>
        }
    });
}
