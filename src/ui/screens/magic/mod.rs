//! The Magic screen: three systems, each with a quick casting and saved casters.

mod address;
mod book;
mod casters;
mod havokk;
mod ladder;
mod means_ends;
mod noun_verb;
mod parts;
mod span;
mod system;

use leptos::prelude::*;

use crate::ui::components::Alert;
use crate::ui::route;
use crate::ui::state::{use_documents, use_navigation};
use system::{LAST_USED, System};

static SYSTEMS: [&System; 3] = [&means_ends::SYSTEM, &noun_verb::SYSTEM, &havokk::SYSTEM];

#[component]
pub fn MagicScreen() -> impl IntoView {
    let named = |slug: &str| SYSTEMS.into_iter().find(|system| system.slug.eq_ignore_ascii_case(slug));
    let system = match route::segment(1) {
        Some(slug) => named(&slug),
        None => {
            let last = untrack(|| use_documents().remembered(LAST_USED));
            let last = last.and_then(|slug| named(&slug)).unwrap_or(SYSTEMS[0]);
            use_navigation().rewrite(&last.address());
            Some(last)
        }
    };
    let tab = |other: &'static System| {
        let current = system.is_some_and(|system| system.slug == other.slug).then_some("page");
        view! {
            <a class="magic-system" href=other.address() aria-current=current>
                <span class="magic-game">{other.game}</span>
                " "
                {other.name}
            </a>
        }
    };
    let body = match system {
        Some(system) => (system.screen)(),
        None => {
            view! { <Alert text="The address names no magic system that is here. Choose one of the three above." /> }
                .into_any()
        }
    };
    view! {
        <div class="stack magic">
            <nav class="magic-systems" aria-label="Magic systems">
                {SYSTEMS.map(tab).into_iter().collect_view()}
            </nav>
            {body}
        </div>
    }
    .into_any()
}
