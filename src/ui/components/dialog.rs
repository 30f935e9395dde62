//! What covers the page: a panel, or a question.

use leptos::{ev, html, prelude::*};

use crate::browser::page;

/// The context through which a form closes the dialog that it is in.
#[derive(Clone, Copy)]
pub struct CloseDialog(pub Callback<()>);

/// `covered`, a frame late: a change of `inert` restyles all within it, and nobody should wait for that.
/// Meanwhile `aria-hidden`, the backdrop and the moved focus keep everyone out.
pub fn inert_while(covered: Signal<bool>) -> Signal<bool> {
    let inert = RwSignal::new(covered.get_untracked());
    let follow = move || covered.try_get_untracked().into_iter().for_each(|covered| inert.set(covered));
    Effect::watch(move || covered.track(), move |(), _, _| page::after_next_paint(follow), false);
    inert.into()
}

/// Whoever opens one makes all that it covers `inert`. `showModal` would do that itself, but measured 50 ms slower.
#[component]
pub fn Dialog(
    label: String,
    /// Another dialog lies over this one.
    #[prop(into)]
    covered: Signal<bool>,
    /// What Escape and a tap outside do. Without it, they do nothing.
    #[prop(optional, into)]
    on_dismiss: Option<Callback<()>>,
    /// Takes all the height there is, so that a list which grows and shrinks moves nothing else.
    #[prop(optional)]
    tall: bool,
    children: Children,
) -> impl IntoView {
    let dismiss = move || on_dismiss.filter(|_| !covered.get_untracked()).into_iter().for_each(|it| it.run(()));
    let keys = window_event_listener(ev::keydown, move |key| {
        if key.key() == "Escape" && !key.is_composing() {
            dismiss();
        }
    });
    let opener = page::Focused::now();
    on_cleanup(move || {
        keys.remove();
        opener.restore();
    });
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| page::focus_unless_within(&dialog));
    let tapped = move |tap: ev::MouseEvent| {
        if tap.target() == tap.current_target() {
            dismiss();
        }
    };
    view! {
        <div
            class="backdrop"
            inert=inert_while(covered)
            aria-hidden=move || covered.get().then_some("true")
            on:click=tapped
        >
            <dialog open class="panel" class:tall=tall aria-modal="true" aria-label=label tabindex="-1" node_ref=dialog>
                {children()}
            </dialog>
        </div>
    }
}
