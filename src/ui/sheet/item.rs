//! The panel of one item: all that can be done with it.

use super::{Sheet, item_form, magic, number_pad, pack, roster};
use crate::knave::{Campaign, Character, Command, Doubt, Item, ItemKind};
use crate::play::Referee;
use crate::ui::kit::*;

type Deed = fn(&mut Campaign, Id, Id, &mut Referee) -> Result<(), Refusal>;

impl Sheet {
    pub fn open_item(self, id: Id) {
        let Ok(name) = self.doc.get().item(id).map(|item| item.name.clone()) else { return };
        open_panel(name, move || {
            self.region(move |sheet, campaign, knave| match campaign.item(id) {
                Ok(item) => stack(views![
                    magic::details(sheet, campaign, item),
                    facts(item),
                    quality(sheet, item),
                    block("sheet-deeds", deeds(sheet, campaign, knave, item).into_iter().map(Widget::view).collect()),
                ]),
                Err(gone) => hint(gone.into_reason()),
            })
        });
    }
}

fn facts(item: &Item) -> AnyView {
    let mut facts = vec![pack::summary(item), format!("Slots: {}", item.slots)];
    facts.extend((item.count > 1).then(|| format!("Bundle of {}", item.count)));
    facts.extend((item.price > 0).then(|| format!("{} copper", item.price)));
    facts.retain(|fact| !fact.is_empty());
    group(views![(!item.note.is_empty()).then(|| paragraph(item.note.clone())), hint(facts.join(" · "))])
}

fn quality(sheet: Sheet, item: &Item) -> Option<AnyView> {
    let (id, quality) = (item.id, item.quality?);
    let set = move |left: i32| {
        let mend = |item: &mut Item| item.quality.iter_mut().for_each(|quality| quality.left = left);
        if left < quality.left {
            sheet.doc.edit(|campaign, referee| campaign.wear(id, 1, referee));
        } else {
            sheet.doc.quiet().edit(|campaign, referee| campaign.edit_item(id, &mend, referee));
        }
    };
    Some(stepper("Quality", quality.left, 0..=quality.full, set))
}

fn deeds(sheet: Sheet, campaign: &Campaign, knave: &Character, item: &Item) -> Vec<Button> {
    let (id, who) = (item.id, sheet.who);
    let deed = |label: &str, deed: Deed| {
        button(label, move || sheet.finish(|campaign, referee| deed(campaign, who, id, referee)))
    };
    let edit = button("Edit", move || item_form::open_edit(sheet, id)).icon(Icon::QUILL);
    let discard = deed("Throw away", |campaign, _, id, referee| campaign.discard(id, referee)).icon(Icon::BIN).danger();
    if let ItemKind::Burden(doubt) = item.kind {
        let verb = if doubt == Doubt::Wounding { "Repent" } else { "Make amends" };
        return vec![edit, deed(verb, Campaign::lift_burden).primary()];
    }
    let give = button("Give", move || open_give(sheet, id)).icon(Icon::PEOPLE);
    let mut deeds = vec![edit, discard, give];
    if knave.item(id).is_err() {
        deeds.push(deed("Pick up", Campaign::pick_up).primary());
        return deeds;
    }
    deeds.push(deed("Drop", |campaign, _, id, referee| campaign.drop_item(id, referee)).icon(Icon::DOWN));
    if item.slots > 0 && !campaign.in_fight() {
        deeds.push(button("Move to a slot", move || open_move(sheet, id)));
    }
    if !item.at_hand() {
        let fetch = move || sheet.play(Command::Fetch(who, id));
        deeds.push(if campaign.in_fight() {
            button("Search the pack", fetch).detail("1d6 rounds").icon(Icon::SEARCH).primary()
        } else {
            button("Bring to hand", fetch).icon(Icon::UP)
        });
    }
    if item.count > 1 || matches!(item.kind, ItemKind::Rations | ItemKind::Ammunition) {
        deeds.push(deed("Use one", Campaign::use_one).icon(Icon::MINUS));
    }
    deeds.extend(match item.kind {
        ItemKind::Weapon(_) => Some(button("Attack", move || sheet.open_attack()).icon(Icon::SWORD).primary()),
        ItemKind::Light(light) => {
            let toggle = move || sheet.finish(|campaign, referee| campaign.set_light(id, !light.lit, referee));
            Some(button(if light.lit { "Put out" } else { "Light" }, toggle).icon(Icon::FLAME).primary())
        }
        _ => magic::next_step(sheet, campaign, item),
    });
    deeds
}

fn open_move(sheet: Sheet, id: Id) {
    let shift = move |slot| sheet.finish(|campaign, referee| campaign.move_item(sheet.who, id, slot, referee));
    open_panel("Move to a slot", move || {
        let slots = sheet.knave().map_or(0, |knave| knave.capacity());
        stack(views![
            hint("Slots 1 to 4 are at hand. Whatever is in the way makes room."),
            number_pad(slots, |slot| format!("Slot {slot}"), shift)
        ])
    });
}

fn open_give(sheet: Sheet, id: Id) {
    open_panel("Give to", move || {
        let campaign = sheet.doc.get();
        let takers = campaign.living().filter(|other| other.item(id).is_err());
        let companion = |other: &Character| {
            let to = other.id;
            let give = move || sheet.finish(|campaign, referee| campaign.give(id, to, referee));
            button(other.name.clone(), give).detail(format!(
                "{} of {} slots filled",
                other.slots_used(),
                other.capacity()
            ))
        };
        let send = move || sheet.offer(sheet.doc.up_to_date().pack_item(id, roster::handover_id()));
        let part = move || sheet.finish(|campaign, referee| campaign.give_away(id, referee));
        let elsewhere = [
            button("To another phone", send).detail("They scan a code").icon(Icon::CODE),
            button("Someone not on this phone", part).detail("It leaves this sheet, and they write it in"),
        ];
        block("choices", takers.map(companion).chain(elsewhere).map(Widget::view).collect())
    });
}
