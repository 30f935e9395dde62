//! Controls that show a value and report a change at once, with no form around them.

use std::ops::RangeInclusive;

use super::*;

type Changed<T> = Arc<dyn Fn(T) + Send + Sync>;

pub fn switch(label: impl Into<String>, on: bool, set: impl Fn(bool) + Send + Sync + 'static) -> Button {
    button(label, move || set(!on)).checked("switch", on).class("switch")
}

/// A few options side by side, one of them chosen.
pub fn segmented<T>(
    label: &str,
    options: Vec<(T, String)>,
    chosen: &T,
    set: impl Fn(T) + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (names, position, set) = by_position(options, chosen, Arc::new(set));
    segments(label, names, position, set)
}

/// A labelled drop-down, for more options than fit side by side.
pub fn dropdown<T>(
    label: &str,
    options: Vec<(T, String)>,
    chosen: &T,
    set: impl Fn(T) + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (names, position, set) = by_position(options, chosen, Arc::new(set));
    select(label, names, position, set)
}

/// A number between a minus and a plus, named "Less LABEL" and "More LABEL".
pub fn stepper(
    label: &str,
    value: i32,
    allowed: RangeInclusive<i32>,
    set: impl Fn(i32) + Send + Sync + 'static,
) -> AnyView {
    stepper_showing(label, value.to_string(), value, allowed, Arc::new(set))
}

/// A stepper whose number is shown as other words, such as a rung of a ladder.
pub fn stepper_showing(
    label: &str,
    shown: String,
    value: i32,
    allowed: RangeInclusive<i32>,
    set: Changed<i32>,
) -> AnyView {
    let step = |word: &str, icon, next: i32, limit: &str| {
        let set = set.clone();
        let refusal = (!allowed.contains(&next)).then(|| format!("{label} can go no {limit}."));
        button(format!("{word} {label}"), move || set(next)).icon(icon).icon_only().refused(refusal)
    };
    let controls = views![
        step("Less", Icon::MINUS, value.saturating_sub(1), "lower"),
        span("stepper-value", shown),
        step("More", Icon::PLUS, value.saturating_add(1), "higher"),
    ];
    Block::new("stepper", views![span("stepper-label", label), row(controls)]).role("group").label(label).view()
}

fn by_position<T>(
    options: Vec<(T, String)>,
    chosen: &T,
    set: Changed<T>,
) -> (Vec<String>, Option<usize>, Changed<usize>)
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let position = values.iter().position(|value| value == chosen);
    (names, position, Arc::new(move |position| values.get(position).cloned().into_iter().for_each(&*set)))
}

fn segments(label: &str, names: Vec<String>, chosen: Option<usize>, set: Changed<usize>) -> AnyView {
    let segment = |(position, name): (usize, String)| {
        let set = set.clone();
        button(name, move || set(position)).checked("radio", chosen == Some(position)).view()
    };
    Block::new("segmented", names.into_iter().enumerate().map(segment).collect()).role("radiogroup").label(label).view()
}

fn select(label: &str, names: Vec<String>, chosen: Option<usize>, set: Changed<usize>) -> AnyView {
    let option = |(position, name): (usize, String)| {
        view! { <option value=position.to_string() prop:selected={chosen == Some(position)}>{name}</option> }
            .into_any()
            .view()
    };
    let options: Vec<_> = names.into_iter().enumerate().map(option).collect();
    let changed = move |event| event_target_value(&event).parse().into_iter().for_each(&*set);
    let spoken = label.to_owned();
    labelled(label, view! { <select aria-label=spoken on:change=changed>{unboxed(options)}</select> }.into_any().view())
}

pub(super) fn labelled(label: &str, control: AnyView) -> AnyView {
    view! { <label class="field">{span("field-label", label)}{control}</label> }.into_any().view()
}
