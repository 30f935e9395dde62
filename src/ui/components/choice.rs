//! Controls that show a value and report a change at once. If the change is refused, they show the old value again.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use super::{Button, Icon};

#[component]
pub fn Switch(
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{children()}</span>
            <Tickbox on on_change role="switch" />
        </label>
    }
}

/// A box with words beside it.
#[component]
pub fn Checkbox(
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <Tickbox on on_change />
            <span>{children()}</span>
        </label>
    }
}

/// The bare input, for a screen that draws its own box. Put it in a `label`.
#[component]
pub fn Tickbox(
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    #[prop(optional)] role: Option<&'static str>,
    #[prop(optional, into)] label: Option<String>,
) -> impl IntoView {
    let changed = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        on_change.run(input.checked());
        input.set_checked(on.get_untracked());
    };
    view! { <input type="checkbox" role=role aria-label=label prop:checked=move || on.get() on:change=changed /> }
}

/// A few options side by side, one of them chosen.
#[component]
pub fn Segmented<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    options: Vec<(T, String)>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    segments(label, Options::new(options, chosen, on_change))
}

/// A labelled drop-down, for more options than fit side by side.
#[component]
pub fn Dropdown<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    options: Vec<(T, String)>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    select(label, Options::new(options, chosen, on_change))
}

/// A number between a minus and a plus, named "Less LABEL" and "More LABEL".
#[component]
pub fn Stepper(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<i32>,
    allowed: RangeInclusive<i32>,
    #[prop(into)] on_change: Callback<i32>,
    /// Other words for the number, such as a rung of a ladder.
    #[prop(optional, into)]
    shown: Option<TextProp>,
) -> impl IntoView {
    let step = |word: &str, icon, by: i32, limit: &str| {
        let (allowed, reason) = (allowed.clone(), format!("{label} can go no {limit}."));
        let next = move || value.get().saturating_add(by);
        let refusal = Signal::derive(move || (!allowed.contains(&next())).then(|| reason.clone()));
        let label = format!("{word} {label}");
        view! { <Button icon label refusal on_tap=move || on_change.run(next()) /> }
    };
    let (less, more) = (step("Less", Icon::MINUS, -1, "lower"), step("More", Icon::PLUS, 1, "higher"));
    let shown = shown.unwrap_or_else(|| (move || value.get().to_string()).into());
    view! {
        <div class="stepper" role="group" aria-label=label.clone()>
            <span class="stepper-label">{label.clone()}</span>
            <div class="row" data-repeats>
                {less}
                <span class="stepper-value">{move || shown.get()}</span>
                {more}
            </div>
        </div>
    }
}

/// Options of any type by their position, so that their markup is compiled once.
struct Options {
    names: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
}

impl Options {
    fn new<T: Clone + PartialEq + Send + Sync + 'static>(
        options: Vec<(T, String)>,
        chosen: impl Fn() -> T + Send + Sync + 'static,
        on_change: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
        let (listed, tried) = (values.clone(), Trigger::new());
        let chosen = Signal::derive(move || {
            tried.track();
            let chosen = chosen();
            listed.iter().position(|value| *value == chosen)
        });
        let choose = Callback::new(move |position: usize| {
            values.get(position).cloned().into_iter().for_each(&on_change);
            tried.notify();
        });
        Self { names, chosen, choose }
    }
}

fn segments(label: String, Options { names, chosen, choose }: Options) -> AnyView {
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let group = format!("segments-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let segment = |(position, name): (usize, String)| {
        let checked = move || chosen.get() == Some(position);
        view! {
            <label class="segment">
                <input type="radio" name=group.clone() prop:checked=checked on:change=move |_| choose.run(position) />
                <span>{name}</span>
            </label>
        }
    };
    let segments = names.into_iter().enumerate().map(segment).collect_view();
    view! {
        <div class="segmented" role="radiogroup" aria-label=label>
            {segments}
        </div>
    }
    .into_any()
}

fn select(label: String, Options { names, chosen, choose }: Options) -> AnyView {
    let option = |(position, name): (usize, String)| {
        let selected = move || chosen.get() == Some(position);
        view! {
            <option value=position.to_string() prop:selected=selected>
                {name}
            </option>
        }
    };
    let changed = move |event| event_target_value(&event).parse().into_iter().for_each(|at| choose.run(at));
    view! {
        <label class="field">
            <span class="field-label">{label.clone()}</span>
            <select aria-label=label on:change=changed>
                {names.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
