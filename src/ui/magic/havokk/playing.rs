//! Playing a card, in the four steps of the rules.

use super::cards::description;
use super::creatures::open_new;
use super::dice_button;
use super::grid::battlefield;
use crate::havokk::{Area, Card, CardKind, Command, Creature, Party, Side};
use crate::ui::kit::*;
use crate::ui::magic::{chip, closing, section, toggle};

pub fn open_play(doc: Doc<Party>, id: Id) {
    let party = doc.get();
    let Ok(card) = party.card(id).cloned() else { return };
    let (area, needs_sight) = (party.area_of(&card), party.needs_sight(&card));
    open_panel(card.name.clone(), move || {
        let targets = RwSignal::new(party.likely_targets(&card));
        let checks = match card.kind {
            CardKind::Ritual => hint("None: a Ritual has no check and no mastery."),
            CardKind::Spell => live(move || dice_button(doc).view()),
        };
        let (verb, afterwards) = match card.kind {
            CardKind::Ritual => ("Begin the Ritual", "It stays in play."),
            CardKind::Spell if card.banished_after_use => ("Cast", "It is banished."),
            CardKind::Spell => ("Cast", "It is discarded."),
        };
        let sight = if needs_sight {
            folded("Show the grid", move || stack(views![battlefield(doc, Some(targets))]))
        } else {
            hint("Not needed.")
        };
        let (about, for_ticks) = (description(&card), card.clone());
        let ticks = (area != Area::Untargeted).then(|| live(move || target_ticks(doc, &for_ticks, targets)));
        let cast = live(move || {
            let refusal = doc.get().check_play(&card, &targets.get()).err().map(|refusal| refusal.into_reason());
            let play = closing(verb, move || doc.try_play(Command::Play(id, targets.get())));
            block(
                "stack havokk-cast",
                views![refusal.clone().map(hint), play.primary().icon(Icon::SPARK).refused(refusal)],
            )
        });
        stack(views![
            step(1, "Declare", stack(views![about, ticks])),
            step(2, "Line of sight", sight),
            step(3, "Spirit checks", checks),
            step(4, "Afterwards", hint(afterwards)),
            cast,
        ])
    });
}

fn step(number: u8, title: &str, content: AnyView) -> AnyView {
    block("havokk-step", views![span("havokk-step-number", number.to_string()), subheading(title), content])
}

fn target_ticks(doc: Doc<Party>, card: &Card, targets: RwSignal<Vec<Id>>) -> AnyView {
    let party = doc.get();
    let area = party.area_of(card);
    let tick = |creature: &Creature| {
        let id = creature.id;
        let tap = move || {
            let mut targets = targets.write();
            targets.retain(|other| *other == id || area != Area::Targets(1));
            toggle(&mut targets, id);
        };
        let sight = (party.needs_sight(card) && creature.side != Side::Hero).then(|| party.sight_to(creature).name());
        let note = party
            .spares(card, creature)
            .then_some("spared")
            .or(sight)
            .map(|note| format!(" · {note}"))
            .unwrap_or_default();
        let detail = format!("{} HP{note}", party.stats(creature).hp_left);
        chip(&creature.name, targets.read().contains(&id), tap).detail(detail).view()
    };
    let (friends, foes): (Vec<_>, Vec<_>) = party.creatures().partition(|creature| creature.side.is_friendly());
    let in_order = if card.harms() { [foes, friends] } else { [friends, foes] };
    let mut ticks: Vec<_> = in_order.concat().into_iter().map(tick).collect();
    ticks.push(button("Add a foe", move || open_new(doc, Side::Foe)).icon(Icon::PLUS).quiet().view());
    section(if matches!(area, Area::Units(_)) { "Caught in the area" } else { "Targets" }, ticks)
}
