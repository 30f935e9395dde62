//! The offer to fight whatever a text names.

use leptos::prelude::*;

use crate::knave::delve::{DelveCommand, NamedRoom};
use crate::knave::fight::{FightCommand, StatBlock};
use crate::knave::read::{Mention, foes_in};
use crate::ui::components::{Button, Icon};
use crate::ui::route::Screen;
use crate::ui::state::library::use_library;
use crate::ui::state::{use_campaign, use_navigation, use_panels};

/// A button for each stat line or name of a foe in `text`, and nothing if it has none.
#[component]
pub fn FightThese(#[prop(into)] text: String) -> impl IntoView {
    let library = use_library();
    move || view! { <Offers mentions=foes_in(&text, &library.own_foes()) /> }
}

/// The offer of one kind of foe, whatever its name.
pub fn fight_block(block: StatBlock) -> AnyView {
    let (label, fight) = (block.label(), FightCommand::AddBlocks { blocks: vec![block] });
    view! { <Offer label fight room=None /> }.into_any()
}

#[component]
pub fn Offers(mut mentions: Vec<Mention>, #[prop(optional)] room: Option<NamedRoom>) -> impl IntoView {
    let mut offered = std::collections::BTreeSet::new();
    mentions.retain(|mention| offered.insert(mention.text.clone()));
    let offer = |Mention { label, text, .. }| {
        let fight = FightCommand::AddFoes { text };
        view! { <Offer label fight room=room.clone() /> }
    };
    mentions.into_iter().map(offer).collect_view()
}

#[component]
fn Offer(label: String, fight: FightCommand, room: Option<NamedRoom>) -> impl IntoView {
    let (campaign, navigation, panels) = (use_campaign(), use_navigation(), use_panels());
    let tapped = move || {
        let fight = fight.clone();
        panels.close_all();
        navigation.go(&Screen::Fight.address());
        match room.clone() {
            Some(room) => campaign.play(DelveCommand::FightIn { room, fight: Box::new(fight) }),
            None => campaign.play(fight),
        }
    };
    view! {
        <div class="fight-offer" role="group" aria-label=label.clone()>
            <Button icon=Icon::SWORD on_tap=tapped>
                "Fight these"
            </Button>
            <bdi>{label.clone()}</bdi>
        </div>
    }
    .into_any()
}
