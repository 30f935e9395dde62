//! The panel of one item: all that can be done with it.

mod aura_form;
mod deeds;
mod form;
mod magic_form;
mod naming;
mod own_spells;
mod shard;
mod spell_form;

use leptos::prelude::*;

pub use deeds::open_fetch;
pub use form::{open_describe, open_new_item};
pub use naming::spell_choices;
pub use own_spells::open_own_spells;
pub use shard::attunement;
pub use spell_form::spell_row;

use crate::knave::{GearCommand, Item, ItemChanges, ItemId, ItemKind, KnaveId};
use crate::ui::components::Stepper;
use crate::ui::controls::finishing::finish;
use crate::ui::controls::follow::{follow_item, follow_knave};
use crate::ui::controls::item_picture::summary;
use crate::ui::controls::prose::Prose;
use crate::ui::controls::term::Meaning;
use crate::ui::state::{use_campaign, use_panels};

/// `who` carries it, or would pick it up.
pub fn open_item(who: KnaveId, item: ItemId) {
    let title = use_campaign().get_untracked().item_name(item).to_owned();
    use_panels().open(title, move || view! { <ItemPanel who id=item /> });
}

#[component]
fn ItemPanel(who: KnaveId, id: ItemId) -> impl IntoView {
    let (campaign, item) = (use_campaign(), follow_item(id));
    let holds_spell = Memo::new(move |_| item.read().spell().is_some());
    let full_quality = Memo::new(move |_| item.read().quality.map(|quality| quality.full));
    let left = move || item.read().quality.map_or(0, |quality| quality.left);
    let set_quality = move |quality: i32| match quality {
        0 => finish(GearCommand::Wear { item: id }),
        _ if quality < left() => campaign.quiet().play(GearCommand::Wear { item: id }),
        _ => {
            let changes = ItemChanges { quality: Some(quality), ..ItemChanges::default() };
            campaign.quiet().play(GearCommand::Edit { item: id, changes });
        }
    };
    let stepper = move |full| {
        view! { <Stepper label="Quality" value=Signal::derive(left) allowed=0..=full on_change=set_quality /> }
    };
    let knave = follow_knave(who);
    let description = move || match item.get() {
        item if item.is_unidentified() && item.note.is_empty() => {
            Some(view! { <Meaning of="Unidentified" /> }.into_any())
        }
        item => Some(item.description(Some(knave.read().level))).filter(|text| !text.is_empty()).map(|text| {
            view! {
                <p>
                    <Prose text />
                </p>
            }
            .into_any()
        }),
    };
    view! {
        <div class="stack">
            {move || holds_spell.get().then(|| view! { <shard::SpellInside who item /> })} {description}
            <p class="hint">{move || facts(&item.read())}</p> {move || full_quality.get().map(stepper)}
            <deeds::Deeds who item />
        </div>
    }
    .into_any()
}

fn facts(item: &Item) -> String {
    let slots = if item.slots == 1 { "1 slot".to_owned() } else { format!("{} slots", item.slots) };
    let mut facts = vec![if item.magic.is_some() { item.kind.name().to_owned() } else { summary(item) }, slots];
    facts.extend((item.count > 1).then(|| format!("Bundle of {}", item.count)));
    facts.extend((item.price > 0 && item.kind != ItemKind::Valuable).then(|| format!("{} copper", item.price)));
    facts.retain(|fact| !fact.is_empty());
    facts.join(" · ")
}
