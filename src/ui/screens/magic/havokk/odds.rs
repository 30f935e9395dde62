//! The chance of each tier, and of extra damage.

use leptos::prelude::*;

use crate::dice::{Expression, Odds, TooMuchWork};
use crate::havokk::{BonusOdds, CheckOdds, Party};
use crate::ui::components::{Meter, percent};
use crate::ui::state::Doc;

/// Beyond this many, the highest bonuses are shown as one.
const MOST_BONUSES: usize = 6;

/// `None` while no dice are set.
pub type DiceOdds = Memo<Option<Result<Odds, TooMuchWork>>>;

pub fn odds_of(dice: Memo<Option<Expression>>) -> DiceOdds {
    Memo::new(move |_| dice.read().as_ref().map(Expression::odds))
}

pub fn table_dice_odds(doc: Doc<Party>) -> DiceOdds {
    odds_of(doc.part(|party| party.table.spirit_dice.clone()))
}

/// Works something out from the dice's odds, if they are known.
pub fn with_odds<T>(dice: DiceOdds, work: impl FnOnce(&Odds) -> Option<T>) -> Option<T> {
    dice.with(|odds| work(odds.as_ref()?.as_ref().ok()?))
}

#[component]
pub fn TierOdds(dice: DiceOdds, #[prop(into)] spirit: Signal<i32>) -> impl IntoView {
    move || {
        dice.with(|odds| {
            Some(match odds.as_ref()? {
                Ok(odds) => {
                    let tiers =
                        CheckOdds::new(odds, spirit.get()).tiers().map(|(tier, chance)| (tier.to_string(), chance));
                    chances("Chance of each tier".to_owned(), "havokk-chances tiers", tiers.into())
                }
                Err(fault) => view! { <p class="hint">{fault.to_string()}</p> }.into_any(),
            })
        })
    }
}

#[component]
pub fn DamageOdds(#[prop(into)] title: String, odds: BonusOdds) -> impl IntoView {
    let grouped = odds.0.len() > MOST_BONUSES;
    let cell = |(position, (bonus, chance)): (usize, (&i32, &f64))| {
        if grouped && position + 1 == MOST_BONUSES {
            (format!("+{bonus} up"), odds.at_least(*bonus))
        } else {
            (format!("+{bonus}"), *chance)
        }
    };
    let cells =
        chances(title.clone(), "havokk-chances", odds.0.iter().take(MOST_BONUSES).enumerate().map(cell).collect());
    view! {
        <div class="magic-section">
            <span class="field-label">{title}</span>
            {cells}
        </div>
    }
    .into_any()
}

fn chances(label: String, class: &'static str, cells: Vec<(String, f64)>) -> AnyView {
    let cell = |(name, chance): (String, f64)| {
        // Sums of the same exact half, such as 23.75%, must all round the same way.
        let words = percent(chance * (1.0 + 1e-13));
        view! {
            <li>
                <b>{name}</b>
                " "
                {words}
                <Meter full=Signal::stored(chance) />
            </li>
        }
    };
    view! {
        <ul class=class aria-label=label>
            {cells.into_iter().map(cell).collect_view()}
        </ul>
    }
    .into_any()
}
