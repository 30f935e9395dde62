//! What is tapped.

use leptos::prelude::*;

use super::{Glyph, Icon};

/// The context through which a control says why it cannot be used.
#[derive(Clone, Copy)]
pub struct Explain(pub Callback<String>);

#[component]
pub fn Button(
    #[prop(into)] on_tap: Callback<()>,
    /// Beside `button`: `primary`, `quiet`, `danger`, `list-row`, or a screen's own.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// Its name for a screen reader. An icon alone needs one; otherwise it should hold the visible words.
    #[prop(optional, into)]
    label: Option<TextProp>,
    /// A second, smaller line, such as a chance or a price.
    #[prop(optional, into)]
    detail: Option<TextProp>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// With a reason it is dimmed, and a tap gives the reason instead of acting.
    #[prop(optional, into)]
    refusal: Option<Signal<Option<String>>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let tapped = move |_| match refusal.and_then(|refusal| refusal.get_untracked()) {
        Some(reason) => expect_context::<Explain>().0.run(reason),
        None => untrack(|| on_tap.run(())),
    };
    let class = format!("button {class}{}", if children.is_none() { " icon-only" } else { "" });
    let words = children.map(|children| match detail {
        Some(detail) => view! {
            <span class="button-text">
                <span class="button-label">{children()}</span>
                " "
                <span class="button-detail">{move || detail.get()}</span>
            </span>
        }
        .into_any(),
        None => children(),
    });
    view! {
        <button
            type="button"
            class=class
            aria-label=label.map(|label| move || label.get())
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            data-refused=refusal.map(|refusal| move || refusal.with(Option::is_some))
            on:click=tapped
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            {words}
        </button>
    }
}
