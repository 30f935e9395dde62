//! Choosing a length of game time.

use std::fmt::Display;
use std::sync::Arc;

use leptos::prelude::*;

use crate::play::{Field, Refusal, Span};
use crate::ui::components::{Button, Form, FormBody, Icon, Segmented, TextField};
use crate::ui::controls::finishing::Close;
use crate::ui::state::use_panels;

const PRESETS: [Span; 7] =
    [Span::ZERO, Span::ROUND, Span::MINUTE, Span::TURN, Span::HOUR, Span(8 * Span::HOUR.0), Span::DAY];
const UNITS: [(Span, &str); 4] =
    [(Span(1), "seconds"), (Span::MINUTE, "minutes"), (Span::HOUR, "hours"), (Span::DAY, "days")];

type TakeSpan = Arc<dyn Fn(Span) -> Result<(), Refusal> + Send + Sync>;

fn span_name(span: Span) -> String {
    if span == Span::ZERO { "No time".to_owned() } else { span.to_string() }
}

/// Offers only the presets that the rules allow. `owner` names whose time it is, to keep what was typed for each.
pub fn open_span(
    owner: impl Display,
    field: Field,
    value: Span,
    allowed: impl Fn(Span) -> bool,
    take: impl Fn(Span) -> Result<(), Refusal> + Send + Sync + 'static,
) {
    let presets: Vec<Span> = PRESETS.into_iter().filter(|span| allowed(*span)).collect();
    let take: TakeSpan = Arc::new(take);
    let draft = format!("span.{owner}.{}", field.key);
    use_panels().open(field.label.to_string(), move || {
        view! { <SpanForm draft=draft.clone() field=field.clone() value presets=presets.clone() take=take.clone() /> }
    });
}

#[component]
fn SpanForm(draft: String, field: Field, value: Span, presets: Vec<Span>, take: TakeSpan) -> impl IntoView {
    let form = Form::new(draft);
    let fits = |unit: &Span| value >= *unit && value.0.is_multiple_of(unit.0);
    let largest = UNITS.into_iter().map(|(unit, _)| unit).rfind(fits).unwrap_or(Span::MINUTE);
    let (input, unit) = (form.number(field, value.0 / largest.0), form.value("unit", largest));
    let preset = |span: Span| {
        let take = take.clone();
        let choose = move || form.report(Close::Top.after(take(span)));
        view! { <Button on_tap=choose>{span_name(span)}</Button> }
    };
    let presets = presets.into_iter().map(preset).collect_view();
    let units: Vec<_> = UNITS.map(|(unit, name)| (unit, name.to_owned())).into();
    let submit = move || -> Result<(), Refusal> { take(unit.get() * input.number::<u32>()?) };
    view! {
        <FormBody form verb="OK" on_submit=submit>
            <div class="actions">{presets}</div>
            <TextField input />
            <Segmented label="Unit" options=units chosen=move || unit.get() on_change=move |new| unit.set(new) />
        </FormBody>
    }
    .into_any()
}

/// A length of time that a tap changes.
#[component]
pub fn SpanButton(field: Field, value: Memo<Span>, #[prop(into)] on_tap: Callback<()>) -> impl IntoView {
    let (words, shown) = (field.label.to_string(), move || span_name(value.get()));
    let label = move || format!("{}: {}", field.label, shown());
    view! {
        <div class="stepper">
            <span class="stepper-label">{words}</span>
            <Button icon=Icon::HOURGLASS label on_tap>
                {shown}
            </Button>
        </div>
    }
}
