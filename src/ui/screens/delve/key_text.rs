//! A room's text, in which dice, foes and sums of coin can be tapped.

use std::ops::Range;

use leptos::prelude::*;

use crate::knave::delve::{LootCommand, Sum, sums_in};
use crate::knave::fight::{Mention, beast, foes_in};
use crate::ui::panels::{foes::FightThese, prose::Prose, rule::open_rule};
use crate::ui::state::use_campaign;

enum Tappable {
    Coins(Sum),
    /// The id of its entry in the bestiary.
    Beast(String),
}

#[component]
pub fn KeyText(text: String) -> impl IntoView {
    let campaign = use_campaign();
    let text = text.replace("**", "");
    let coins = sums_in(&text).into_iter().map(|(at, sum)| (at, Tappable::Coins(sum)));
    let mut spans: Vec<_> = foes_in(&text).iter().filter_map(|mention| beast_in(&text, mention)).chain(coins).collect();
    spans.sort_by_key(|(at, _)| at.start);
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (at, tappable) in spans {
        let Some(before) = text.get(done..at.start) else { continue };
        let words = text[at.clone()].to_owned();
        let label = format!("{} {words}", if matches!(tappable, Tappable::Coins(_)) { "Gather" } else { "Look up" });
        let tapped = move |_| match &tappable {
            Tappable::Coins(sum) => campaign.play(LootCommand::AddSum { sum: sum.clone() }),
            Tappable::Beast(id) => open_rule(id),
        };
        pieces.push(view! {
            <Prose text=before.to_owned() />
            <button type="button" class="delve-word" aria-label=label on:click=tapped>{words}</button>
        });
        done = at.end;
    }
    let rest = text[done..].to_owned();
    view! {
        <p class="delve-text" dir="auto">{pieces}<Prose text=rest /></p>
        <FightThese text />
    }
    .into_any()
}

/// The name alone, so that dice before it can still be rolled.
fn beast_in(text: &str, mention: &Mention) -> Option<(Range<usize>, Tappable)> {
    let Range { start, end } = mention.range;
    let mut word_starts = [start].into_iter().chain(text[start..end].match_indices(' ').map(|(at, _)| start + at + 1));
    word_starts.find_map(|from| Some((from..end, Tappable::Beast(beast(&text[from..end])?.id()))))
}
