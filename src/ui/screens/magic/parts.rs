//! Small controls that all three systems use.

use std::sync::Arc;

use leptos::prelude::*;

use crate::fudge::NAME;
use crate::play::Refusal;
use crate::ui::components::{Button, Form, FormBody, Icon, TextField, Tickbox};
use crate::ui::state::use_panels;

/// A word to tick, with a smaller line under it.
#[component]
pub fn Chip(
    #[prop(into)] name: TextProp,
    #[prop(optional, into)] detail: Option<TextProp>,
    on: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="magic-chip">
            <Tickbox on on_change />
            <span>
                <b>{move || name.get()}</b>
                {detail
                    .map(|detail| {
                        view! {
                            " "
                            <small>{move || detail.get()}</small>
                        }
                    })}
            </span>
        </label>
    }
    .into_any()
}

#[component]
pub fn LabelledRow(label: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="magic-section" role="group" aria-label=label>
            <span class="field-label">{label}</span>
            <div class="row">{children()}</div>
        </div>
    }
    .into_any()
}

/// A spell that is one tap from being cast: a favourite, or a prepared spell.
#[component]
pub fn ReadyRow(
    verb: &'static str,
    icon: Icon,
    name: Memo<String>,
    /// How likely it is, or else why it cannot be cast now.
    outlook: Memo<Result<String, String>>,
    #[prop(into)] on_tap: Callback<()>,
    #[prop(into)] on_more: Callback<()>,
) -> impl IntoView {
    let detail = move || outlook.get().unwrap_or_else(|reason| reason);
    let label = move || format!("{verb} {} {}", name.get(), detail());
    let (refusal, more) = (Signal::derive(move || outlook.get().err()), move || format!("More about {}", name.get()));
    view! {
        <li class="magic-line">
            <Button class="list-row" icon label detail refusal on_tap>
                {name}
            </Button>
            <Button class="quiet" icon=Icon::MORE label=more on_tap=on_more />
        </li>
    }
    .into_any()
}

type TakeName = Arc<dyn Fn(String) -> Result<(), Refusal> + Send + Sync>;

/// Asks for a name. What was typed is kept under `draft` if the panel is closed.
pub fn open_naming(
    title: impl Into<String>,
    draft: String,
    name: String,
    verb: &'static str,
    take: impl Fn(String) -> Result<(), Refusal> + Send + Sync + 'static,
) {
    let take: TakeName = Arc::new(take);
    use_panels().open(title, move || view! { <Naming draft=draft.clone() name=name.clone() verb take=take.clone() /> });
}

#[component]
fn Naming(draft: String, name: String, verb: &'static str, take: TakeName) -> impl IntoView {
    let form = Form::new(draft);
    let input = form.text(NAME, &name);
    view! {
        <FormBody form verb on_submit=move || take(input.text())>
            <TextField input />
        </FormBody>
    }
    .into_any()
}

/// Puts `item` in the list, or takes it out.
pub fn set_listed<T: PartialEq>(list: &mut Vec<T>, item: T, listed: bool) {
    list.retain(|other| *other != item);
    list.extend(listed.then_some(item));
}
