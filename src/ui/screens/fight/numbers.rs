//! A foe's numbers, as its card and the preview show them.

use leptos::prelude::*;

use crate::knave::fight::{Assumed, Routine, Stats, Strike};

/// "Armor 13", underlined with dots if it took its default.
pub fn number(label: &'static str, value: impl ToString, is_assumed: bool) -> impl IntoView {
    view! {
        <span class="fight-number" class:assumed=is_assumed>
            {label}
            " "
            <b>{value.to_string()}</b>
        </span>
        " "
    }
}

/// Each routine on a line: "claw +4 1d3 ×2, bite +4 2d6".
pub fn attacks(stats: &Stats) -> AnyView {
    let line = |(place, routine): (usize, &Routine)| {
        let strikes = routine.strikes.iter().enumerate().map(|(place, one)| {
            view! {
                {(place > 0).then_some(", ")}
                {strike(one, stats)}
            }
        });
        view! {
            {(place > 0)
                .then(|| {
                    view! {
                        " "
                        <i>"or"</i>
                        " "
                    }
                })}
            {strikes.collect_view()}
        }
    };
    let lines = stats.routines.iter().enumerate().map(line).collect_view();
    view! { <p class="fight-attacks">{lines} {stats.routines.is_empty().then_some("No attack")}</p> }.into_any()
}

fn strike(strike: &Strike, stats: &Stats) -> AnyView {
    let is_assumed =
        stats.assumed.contains(&Assumed::Damage) || strike.bonus.is_none() && stats.assumed.contains(&Assumed::Attack);
    let times = if strike.times > 1 { format!(" ×{}", strike.times) } else { String::new() };
    view! {
        <bdi>{if strike.name.is_empty() { "Attack".to_owned() } else { strike.name.clone() }}</bdi>
        " "
        <span class="fight-number" class:assumed=is_assumed>
            <b>{strike.numbers(stats.attack) + &times}</b>
        </span>
        {(!strike.rider.is_empty())
            .then(|| {
                view! {
                    " ("
                    <bdi>{strike.rider.clone()}</bdi>
                    ")"
                }
            })}
    }
    .into_any()
}

/// For a list: "Armor 13, HP 4, HD 1".
pub fn summary(stats: &Stats, hp: &str) -> String {
    format!("Armor {}, HP {hp}, HD {}", stats.armor, stats.hit_dice)
}
