//! Dice, drawn as dice.

use leptos::prelude::*;

use crate::dice::{Die, RolledDie};

fn outline(die: Die) -> &'static str {
    match die {
        Die::Sided(4) => "M12 1l11.5 20H.5z",
        Die::Sided(6) | Die::Fudge => "M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z",
        Die::Sided(8) => "M12 .7L23.3 12 12 23.3.7 12z",
        Die::Sided(10) => "M12 1l11 9v4l-11 9-11-9v-4z",
        Die::Sided(12) => "M12 1l11 8.2-4.2 13H5.2L1 9.2z",
        Die::Sided(20) => "M12 .7l10 5.6v11.4l-10 5.6-10-5.6V6.3z",
        Die::Sided(_) => "M1 12a11 11 0 1 0 22 0 11 11 0 1 0-22 0z",
    }
}

/// What is written on a face, and what a screen reader says for it.
pub fn face_words(die: Die, face: i32) -> (String, String) {
    match (die, face) {
        (Die::Fudge, 0) => (String::new(), "blank".to_owned()),
        (Die::Fudge, 1..) => ("+".to_owned(), "plus".to_owned()),
        (Die::Fudge, _) => ("−".to_owned(), "minus".to_owned()),
        _ => (face.to_string(), face.to_string()),
    }
}

/// A die's shape with any words on it.
#[component]
pub fn DieShape(die: Die, #[prop(into)] words: String, #[prop(optional)] dropped: bool) -> impl IntoView {
    view! {
        <span class=format!("die {die}") class:dropped=dropped>
            <svg class="die-outline" viewBox="0 0 24 24" aria-hidden="true">
                <path d=outline(die) />
            </svg>
            <span class="die-face">{words}</span>
        </span>
    }
}

#[component]
pub fn DiceRow(dice: Vec<RolledDie>) -> impl IntoView {
    let (drawn, more) = dice.split_at(dice.len().min(RolledDie::MOST_DRAWN));
    let spoken =
        |rolled: &RolledDie| face_words(rolled.die, rolled.face).1 + if rolled.dropped { " dropped" } else { "" };
    let label = format!("Dice: {}", drawn.iter().map(spoken).collect::<Vec<_>>().join(", "));
    let shape = |&RolledDie { die, face, dropped }| view! { <DieShape die words={face_words(die, face).0} dropped /> };
    let shapes: Vec<_> = drawn.iter().map(shape).collect();
    let more = (!more.is_empty()).then(|| view! { <span class="hint">{format!("and {} more", more.len())}</span> });
    view! {
        <div class="dice" role="img" aria-label=label>
            {shapes}
            {more}
        </div>
    }
}
