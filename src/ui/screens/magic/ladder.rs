//! Choosing FUDGE levels, and the odds across the ladder.

use leptos::prelude::*;

use super::address::read_list;
use crate::fudge::{Chance, LEVEL, Level, MOST_DECLARED, Prospect};
use crate::play::{Field, Refusal};
use crate::ui::components::{Button, Icon, Meter, Section, Stat, Stepper, percent};

const ANOTHER: Icon = Icon("M4 6h14M4 11h14M4 16h6M17 14.5v7M13.5 18h7");

#[component]
pub fn LevelStepper(field: Field, #[prop(into)] level: Signal<Level>, on_change: Callback<Level>) -> impl IntoView {
    let (value, shown) = (Signal::derive(move || level.get().value()), move || level.get().to_string());
    let (allowed, label) = (field.range(), field.label);
    let step = move |value: i32| Level::try_from(value).into_iter().for_each(|level| on_change.run(level));
    view! {
        <div class="magic-level">
            <Stepper label value allowed shown on_change=step />
        </div>
    }
    .into_any()
}

/// The one level under this name in the address, or Fair.
pub fn read_level(name: &str) -> Result<Level, Refusal> {
    match read_list(name, "fair")?[..] {
        [level] => Ok(level),
        _ => Err(Refusal::new(format!("Give one level for {name}."))),
    }
}

/// A quick casting's skills of one kind, which have levels but no names.
#[component]
pub fn LevelList(kind: &'static str, levels: RwSignal<Vec<Level>>) -> impl IntoView {
    let line = move |position: usize| {
        let label = if position == 0 { kind.to_owned() } else { format!("{kind} {}", position + 1) };
        let level = Signal::derive(move || levels.read().get(position).copied().unwrap_or_default());
        let on_change =
            Callback::new(move |new| levels.write().get_mut(position).into_iter().for_each(|old| *old = new));
        let tool = if position == 0 {
            let full = move || levels.read().len() >= MOST_DECLARED;
            let refusal = Signal::derive(move || full().then(|| format!("A casting can use at most {MOST_DECLARED}.")));
            let add = move || levels.write().push(Level::FAIR);
            view! { <Button class="quiet" icon=ANOTHER label=format!("Add {kind}") refusal on_tap=add /> }.into_any()
        } else {
            let remove = move || {
                let mut all = levels.write();
                if position < all.len() {
                    all.remove(position);
                }
            };
            view! { <Button class="quiet" icon=Icon::CLOSE label=format!("Remove {label}") on_tap=remove /> }.into_any()
        };
        view! {
            <div class="magic-line">
                <LevelStepper field=LEVEL.called(label) level on_change />
                {tool}
            </div>
        }
    };
    let positions = move || 0..levels.read().len();
    view! { <For each=positions key=|position| *position children=line /> }
}

fn chance(chance: Chance) -> String {
    percent(chance.probability())
}

/// "Success 61.7% · Mishap 12.0%".
pub fn in_brief(odds: Prospect) -> String {
    format!(
        "Success\u{a0}{} · {}\u{a0}{}",
        chance(odds.success),
        odds.harm_name.replace(' ', "\u{a0}"),
        chance(odds.harm)
    )
}

/// The odds of a casting, or why there are none.
#[component]
pub fn Figures(prospect: Memo<Result<Prospect, Refusal>>) -> impl IntoView {
    let figures = move || match prospect.get() {
        Ok(odds) => view! {
            <Stat label="Success" value=chance(odds.success) />
            " "
            <Stat label=odds.harm_name value=chance(odds.harm) />
            " "
            {odds.nothing.map(|nothing| view! { <Stat label="Nothing" value=chance(nothing) /> })}
            {odds
                .disaster
                .map(|it| {
                    view! {
                        " "
                        <p class="hint">"Chance of a disastrous mishap: " {chance(it)}</p>
                    }
                })}
        }
        .into_any(),
        Err(refusal) => view! { <p class="hint">{refusal.reason}</p> }.into_any(),
    };
    view! {
        <div class="magic-odds" role="group" aria-label="Odds">
            {figures}
        </div>
    }
}

/// The odds at every difficulty, or nothing while the spell cannot be cast.
#[component]
pub fn OddsChart(#[prop(into)] chosen: Signal<Level>, odds_at: Callback<Level, Option<Prospect>>) -> impl IntoView {
    let rows: Memo<Vec<(Level, Prospect)>> =
        Memo::new(move |_| Level::HARDEST.and_below().filter_map(|level| Some((level, odds_at.run(level)?))).collect());
    let row = move |(level, odds): (Level, Prospect)| {
        let cell = |of: Chance| {
            view! {
                <td>
                    <span>{chance(of)}</span>
                    <Meter full=Signal::stored(of.probability()) />
                </td>
            }
        };
        let current = move || (chosen.get() == level).then_some("true");
        view! {
            <tr aria-current=current>
                <th scope="row">{level.to_string()}</th>
                {cell(odds.success)}
                {cell(odds.harm)}
            </tr>
        }
    };
    move || {
        let rows = rows.get();
        let harm = rows.first()?.1.harm_name;
        Some(view! {
            <Section title="Odds by difficulty">
                <table class="magic-chart">
                    <thead>
                        <tr>
                            <td></td>
                            <th scope="col">"Success"</th>
                            <th scope="col">{harm}</th>
                        </tr>
                    </thead>
                    <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
                </table>
            </Section>
        })
    }
}
