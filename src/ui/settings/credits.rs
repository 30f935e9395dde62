//! Whose games these are.

use super::named;
use crate::ui::kit::*;

const CREDITS: [(&str, &str); 7] = [
    ("Knave", "By Ben Milton. First edition, under CC BY 4.0 (creativecommons.org/licenses/by/4.0), reworded here."),
    (
        "Knave Hacks",
        "Shards, doubts, quick slots and shields, by Tim Koppang. The crystals grew from Mark Hunt’s idea.",
    ),
    ("The twelve schools", "From Wonder & Wickedness by B. Strejcek, and Marvels & Malisons by Paolo Greco."),
    ("FUDGE", "By Steffan O’Sullivan."),
    ("FUDGE magic", "Means & Ends by Ed Heil, and Noun-Verb by Andy Skinner."),
    ("Spellcraft", "From the card game Havokk, by its makers."),
    ("Knaves & Knights", "From Warp Spawn Games."),
];

pub(super) fn section() -> AnyView {
    card(
        "Credits",
        views![
            list(CREDITS.into_iter().map(|(work, credit)| named(work, credit)).collect()),
            hint(
                "None of these authors has endorsed this app. Where their rules are silent, it marks its own rulings."
            ),
            hint(concat!("Knavesack ", env!("CARGO_PKG_VERSION"), " is free software, under MIT or Apache-2.0.")),
            hint(
                "It is built on Leptos, serde, Paul Miller’s qr, xz-decompress and other libraries under those licences."
            ),
        ],
    )
}
