//! Whose games these are.

use leptos::prelude::*;

use crate::ui::components::Section;
use crate::ui::panels::export::words::Named;

const CREDITS: [(&str, &str); 7] = [
    ("Knave", "By Ben Milton. First edition, under CC BY 4.0 (creativecommons.org/licenses/by/4.0), reworded here."),
    ("Knave Hacks", "Shards, doubts, quick slots and shields, by Tim Koppang. The shards grew from Mark Hunt’s idea."),
    ("The twelve schools", "From Wonder & Wickedness by B. Strejcek, and Marvels & Malisons by Paolo Greco."),
    ("FUDGE", "By Steffan O’Sullivan."),
    ("FUDGE magic", "Means & Ends by Ed Heil, and Noun-Verb by Andy Skinner."),
    ("Spellcraft", "From the card game Havokk, by its makers."),
    ("Knaves & Knights", "From Warp Spawn Games."),
];

#[component]
pub fn Credits() -> impl IntoView {
    view! {
        <Section title="Credits">
            <ul class="list">
                {CREDITS
                    .into_iter()
                    .map(|(title, detail)| {
                        view! {
                            <li>
                                <Named title detail />
                            </li>
                        }
                    })
                    .collect_view()}
            </ul>
            <p class="hint">
                "None of these authors has endorsed this app. Where their rules are silent, it makes rulings of its \
                 own."
            </p>
            <p class="hint">
                {concat!("Knavesack ", env!("CARGO_PKG_VERSION"), " is free software, under MIT or Apache-2.0. ")}
                "It is built on Leptos, serde, zxing-cpp, RaptorQ and other libraries, each under its own free licence."
            </p>
            <a class="button" href="licences.html">
                "Licences"
            </a>
        </Section>
    }
    .into_any()
}
