//! The panels, and over them any question.

use std::time::Duration;

use leptos::context::Provider;
use leptos::prelude::*;

use super::question::QuestionView;
use super::result::ResultArea;
use super::trouble::Trouble;
use crate::browser::page::Focused;
use crate::ui::components::{Button, CloseDialog, Dialog, Icon};
use crate::ui::state::{Panel, use_feedback, use_navigation, use_panels};

#[component]
pub fn Layers(covered: Memo<bool>) -> impl IntoView {
    let (panels, feedback, navigation) = (use_panels(), use_feedback(), use_navigation());
    let asking = Memo::new(move |_| feedback.prompt.read().is_some());
    Effect::new(move || {
        navigation.visit();
        if asking.get() {
            // Later, since a stored question can come to light within `popstate`.
            set_timeout(move || panels.guard_question(), Duration::ZERO);
        }
    });
    // A question may outlast the panel that raised it, and with that the way back for the focus.
    let keep_focus = move || {
        if covered.get() {
            let opener = Focused::now();
            on_cleanup(move || opener.restore());
        }
    };
    view! {
        {keep_focus}
        <For each=move || panels.stack() key=|panel| panel.id let:panel>
            <PanelView panel asking />
        </For>
        // A stray tap outside must not throw away rolls already made, so only its own button dismisses it.
        <Show when=move || asking.get()>
            <Dialog label="Question".to_owned() covered=false>
                <Trouble shown=true />
                // Keyed, so that each question has new buttons, which a second tap is kept from.
                <For each=move || feedback.prompt.get() key=|prompt| (prompt.key, prompt.number) let:prompt>
                    <QuestionView prompt />
                </For>
            </Dialog>
        </Show>
    }
}

#[component]
fn PanelView(panel: Panel, asking: Memo<bool>) -> impl IntoView {
    let (Panel { id, title, tall, body }, panels) = (panel, use_panels());
    let covered = Memo::new(move |_| panels.top() != Some(id) || asking.get());
    let close = Callback::new(move |()| panels.close_panel(id));
    view! {
        <Dialog label=title.clone() covered tall on_dismiss=close>
            <div class="panel-head">
                <h2>{title}</h2>
                <Button class="quiet" icon=Icon::CLOSE label="Close" on_tap=close />
            </div>
            <Trouble shown=move || !covered.get() />
            <div class="panel-body" tabindex="0">
                <Provider value=CloseDialog(close)>{untrack(|| body.run())}</Provider>
            </div>
            <ResultArea shown=move || !covered.get() />
        </Dialog>
    }
}
