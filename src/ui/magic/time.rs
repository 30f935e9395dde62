//! Choosing a length of game time.

use std::sync::Arc;

use super::closing;
use crate::play::Span;
use crate::ui::kit::*;

const PRESETS: [Span; 6] = [Span::ROUND, Span::MINUTE, Span::TURN, Span::HOUR, Span(8 * Span::HOUR.0), Span::DAY];
const UNITS: [(Span, &str); 4] =
    [(Span(1), "seconds"), (Span::MINUTE, "minutes"), (Span::HOUR, "hours"), (Span::DAY, "days")];

type TakeSpan = Arc<dyn Fn(Span) -> Result<(), Refusal> + Send + Sync>;

fn span_name(span: Span) -> String {
    if span == Span::ZERO { "No time".to_owned() } else { span.to_string() }
}

/// A length of time that a tap changes.
pub fn span_button(label: &'static str, value: Span, take: TakeSpan) -> AnyView {
    let open = button(span_name(value), move || open_span(label, value, take.clone())).icon(Icon::HOURGLASS);
    block("stepper", views![span("stepper-label", label), open.spoken(format!("{label}: {}", span_name(value)))])
}

pub fn open_span(label: &'static str, value: Span, take: TakeSpan) {
    open_panel(label, move || {
        let form = Form::new();
        let fits = |unit: &Span| value >= *unit && value.0.is_multiple_of(unit.0);
        let unit = RwSignal::new(UNITS.into_iter().map(|(unit, _)| unit).rfind(fits).unwrap_or(Span::MINUTE));
        let amount = form.number(label, value.0 / unit.get().0);
        let preset = |span: Span| {
            let take = take.clone();
            closing(&span_name(span), move || take(span)).view()
        };
        let presets = PRESETS.map(preset).into();
        let units = live(move || {
            segmented("Unit", UNITS.map(|(unit, name)| (unit, name.to_owned())).into(), &unit.get(), move |new| {
                unit.set(new)
            })
        });
        let typed = form.panel(views![amount, units], "OK", move || take(unit.get() * amount.number()?));
        stack(views![actions(presets), typed])
    });
}
