//! Boxes with a heading or a role. For the rest there are classes: `stack`, `row`, `spread`, `actions`, `columns`,
//! `list`.

use leptos::prelude::*;

#[component]
pub fn Section(
    #[prop(into)] title: TextProp,
    /// Beside the title, such as an Edit button or a count.
    #[prop(optional, into)]
    aside: Option<ViewFnOnce>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let label = title.clone();
    view! {
        <div class=format!("section {class}") role="group" aria-label=move || label.get()>
            <div class="section-head">
                <h2>{move || title.get()}</h2>
                {aside.map(ViewFnOnce::run)}
            </div>
            {children()}
        </div>
    }
    .into_any()
}

/// Folded away until its summary is tapped, and not drawn until then.
#[component]
pub fn Folded(#[prop(into)] summary: TextProp, children: ChildrenFn) -> impl IntoView {
    let open = RwSignal::new(false);
    let toggled = move |event| open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="folded" on:toggle=toggled>
            <summary>{move || summary.get()}</summary>
            {move || open.get().then(|| untrack(|| children()))}
        </details>
    }
    .into_any()
}
