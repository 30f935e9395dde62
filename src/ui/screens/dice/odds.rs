//! A roll's distribution, and the chance of reaching a total.

use std::sync::Arc;

use leptos::prelude::*;

use crate::dice::{Band, Expression, Odds, percent};
use crate::ui::components::{Bar, BarChart, Button, Icon, Stat, signed};

const MOST_BARS: usize = 32;
/// How many digits fit side by side under the chart on the narrowest phone.
const DIGITS_ACROSS: usize = 36;

#[component]
pub fn OddsView(roll: Memo<Option<Expression>>) -> impl IntoView {
    let worked = Memo::new(move |_| roll.get().map(|roll| roll.odds().map(Arc::new)));
    let odds = Memo::new(move |_| worked.get().and_then(Result::ok));
    let known = Memo::new(move |_| odds.read().is_some());
    // A target holds only for the roll that it was set on: the next starts from its own middle.
    let typed = RwSignal::new(None::<(Option<Expression>, String)>);
    let set_target = move |text: String| typed.set(Some((roll.get_untracked(), text)));
    let target_text = Memo::new(move |_| match typed.get() {
        Some((set_on, text)) if set_on == roll.get() => text,
        _ => odds.get().map(|odds| middle(&odds).to_string()).unwrap_or_default(),
    });
    let target = Memo::new(move |_| target_text.read().trim().replace('−', "-").parse::<i32>().ok());
    let step = move |up: bool| {
        let Some(odds) = odds.get() else { return };
        let (now, totals) = (target.get().unwrap_or_else(|| middle(&odds)), odds.totals().map(|(total, _)| total));
        let next =
            if up { totals.filter(|total| *total > now).min() } else { totals.filter(|total| *total < now).max() };
        next.into_iter().for_each(|next| set_target(next.to_string()));
    };

    let figures = move || {
        let roll = roll.get()?;
        let mean = odds.get().map(|odds| view! { <Stat label="Mean" value=decimal(odds.mean()) /> });
        let range = format!("{} to {}", number(roll.min()), number(roll.max()));
        Some(view! { <div class="dice-figures">{mean}" "<Stat label="Range" value=range /></div> })
    };
    let given_up = move || {
        worked.get()?.err().map(|error| view! { <p class="hint">{format!("{error} It can still be rolled.")}</p> })
    };
    let bars = Memo::new(move |_| odds.get().map(|odds| bars(&odds, target.get())).unwrap_or_default());
    let summary = move || format!("The chance of each total, with {} and over marked", target_text.get());
    let chance = move || match odds.get().zip(target.get()) {
        Some((odds, total)) => view! { <Stat label="Chance" value=percent(odds.at_least(total)) /> }.into_any(),
        None => view! { <span class="hint">"Type a whole number."</span> }.into_any(),
    };
    view! {
        {figures}
        {given_up}
        <Show when=move || known.get()>
            <BarChart summary bars />
            <div class="dice-target">
                <label class="field">
                    <span class="field-label">"At least"</span>
                    <input
                        type="text"
                        inputmode="numeric"
                        autocomplete="off"
                        prop:value=target_text
                        on:input=move |event| set_target(event_target_value(&event))
                    />
                </label>
                <Button icon=Icon::MINUS label="Lower total" on_tap=move || step(false) />
                <Button icon=Icon::PLUS label="Higher total" on_tap=move || step(true) />
                <div class="dice-chance" role="status" aria-label="Chance">
                    {chance}
                </div>
            </div>
        </Show>
    }
    .into_any()
}

/// The first total that is no lower than the mean.
fn middle(odds: &Odds) -> i32 {
    let mean = odds.mean() - 1e-6;
    odds.totals().map(|(total, _)| total).find(|total| f64::from(*total) >= mean).unwrap_or(0)
}

fn bars(odds: &Odds, target: Option<i32>) -> Vec<Bar> {
    let bands = odds.bands(MOST_BARS);
    let peak = bands.iter().fold(0.0, |peak, band| band.chance.max(peak));
    let digits = bands.iter().map(|band| number(band.low).chars().count()).max().unwrap_or(1);
    let every = (bands.len() * (digits + 1)).div_ceil(DIGITS_ACROSS).max(1);
    let bar = |(position, band): (usize, &Band)| Bar {
        label: if position % every == every / 2 || bands.len() == 1 { number(band.low) } else { String::new() },
        value: if bands.len() <= 8 && band.chance >= 0.0005 { percent(band.chance) } else { String::new() },
        height: band.chance / peak,
        marked: target.is_some_and(|target| band.high >= target),
    };
    bands.iter().enumerate().map(bar).collect()
}

fn number(number: i32) -> String {
    signed(number).trim_start_matches('+').to_owned()
}

/// To two places, without zeros at the end.
fn decimal(value: f64) -> String {
    // The nudge keeps an exact half, such as 13.825, from rounding down by floating-point error.
    let hundredths = (value.abs() * 100.0 + 1e-7).round() as i64;
    let sign = if value < 0.0 && hundredths > 0 { "−" } else { "" };
    let written = format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100);
    written.trim_end_matches('0').trim_end_matches('.').to_owned()
}
