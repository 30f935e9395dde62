//! The dead and the retired.

use leptos::prelude::*;

use crate::knave::{CampCommand, Fate, Grave};
use crate::ui::components::Button;
use crate::ui::panels::confirm::confirm;
use crate::ui::state::{use_campaign, use_panels};

pub fn open() {
    use_panels().open_tall("Graveyard", || {
        let graves = use_campaign().part(|it| it.graveyard.iter().rev().cloned().collect::<Vec<_>>());
        view! {
            <div class="stack">
                <For each=move || graves.get() key=|grave| grave.character.id children=headstone />
                <Show when=move || graves.read().is_empty()>
                    <p>"Nobody has died or retired. Give it time."</p>
                </Show>
            </div>
        }
    });
}

fn headstone(Grave { character, fate, day, epitaph }: Grave) -> AnyView {
    let (campaign, who, name) = (use_campaign(), character.id, character.name);
    let fate = if fate == Fate::Died { "Died" } else { "Retired" };
    let question = format!("Forget {name}?");
    let forget = move || {
        let warning = "Their sheet, with all that they carried, goes to Deleted things in Settings.";
        confirm(question.clone(), warning, "Forget", move || campaign.play(CampCommand::Forget { who }));
    };
    view! {
        <div class="party-grave" role="group" aria-label=name.clone()>
            <h3>{name.clone()}</h3>
            <p class="hint">{format!("{fate} on day {day}, at level {}", character.level)}</p>
            <p class="party-epitaph">{epitaph}</p>
            <div class="actions">
                <Button class="quiet" on_tap=move || campaign.play(CampCommand::BringBack { who })>
                    "Bring back"
                </Button>
                <Button class="quiet danger" on_tap=forget>
                    "Forget"
                </Button>
            </div>
        </div>
    }
    .into_any()
}
