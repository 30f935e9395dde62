//! Playing a card, in the order of the rules: targets, line of sight, and Spirit checks.

use leptos::prelude::*;

use super::creature_form::open_newcomer;
use super::grid::Battlefield;
use super::more::{Description, open_more};
use super::odds::{DamageOdds, TierOdds, table_dice_odds, with_odds};
use super::table::{DiceButton, HeightSetting};
use crate::havokk::{Area, BonusOdds, CardId, CardKind, Command, CreatureId, HavokkCard, Party, Pile, Side};
use crate::ui::components::{Button, Folded, Icon};
use crate::ui::controls::finishing::Close;
use crate::ui::screens::magic::parts::{Chip, LabelledRow, set_listed};
use crate::ui::state::{Doc, use_panels};

pub fn play_verb(card: &HavokkCard) -> &'static str {
    if card.kind == CardKind::Ritual { "Begin" } else { "Cast" }
}

pub fn open_play(doc: Doc<Party>, id: CardId) {
    if let Ok(card) = doc.get_untracked().card(id).cloned() {
        use_panels().open_tall(card.name.clone(), move || view! { <Play doc card=card.clone() /> });
    }
}

#[component]
fn Play(doc: Doc<Party>, card: HavokkCard) -> impl IntoView {
    let (party, panels, id) = (doc.get_untracked(), use_panels(), card.id);
    let targets = RwSignal::new(party.likely_targets(&card));
    let command = move || Command::Play { card: id, targets: targets.get() };
    let refusal = Memo::new(move |_| doc.why_not(command()));
    let cast = move || Close::Top.play(doc, command());
    let afterwards = match (card.kind, card.banished_after_use) {
        (CardKind::Ritual, _) => "A Ritual has no check and no mastery, and stays in play.",
        (CardKind::Spell, true) => "Afterwards it is banished.",
        (CardKind::Spell, false) if card.pile == Pile::Discard => "It is taken back to be cast, and discarded again.",
        (CardKind::Spell, false) => "Afterwards it is discarded.",
    };
    let ticks =
        (party.area_of(&card) != Area::Untargeted).then(|| view! { <TargetTicks doc card=card.clone() targets /> });
    let checks = (card.kind == CardKind::Spell).then(|| view! { <Checks doc id targets /> });
    let sight = party.needs_sight(&card).then(|| {
        view! {
            <HeightSetting doc />
            <Folded summary="Show the grid">
                <div class="stack">
                    <Battlefield doc targets />
                </div>
            </Folded>
        }
    });
    let verb = play_verb(&card);
    let more = move || {
        panels.close();
        open_more(doc, id);
    };
    view! {
        <div class="stack havokk-play">
            <Description card />
            {ticks}
            {checks}
            {sight}
            <Button class="list-row" icon=Icon::MORE on_tap=more>
                "Edit, discard or copy"
            </Button>
            <div class="stack panel-foot">
                <p class="hint">{move || refusal.get().unwrap_or_else(|| afterwards.to_owned())}</p>
                <Button class="primary" icon=Icon::SPARK refusal on_tap=cast>
                    {verb}
                </Button>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Checks(doc: Doc<Party>, id: CardId, targets: RwSignal<Vec<CreatureId>>) -> impl IntoView {
    let (dice, spirit) = (table_dice_odds(doc), doc.part(|party| party.stats(&party.hero).spirit));
    let damage = move || {
        let party = doc.get();
        let shown =
            |(whom, odds): (String, BonusOdds)| view! { <DamageOdds title=format!("Extra damage {whom}") odds /> };
        with_odds(dice, |dice| {
            Some(party.extra_damage_odds(dice, party.card(id).ok()?, &targets.get()).map(shown).collect::<Vec<_>>())
        })
    };
    view! {
        <DiceButton doc />
        <TierOdds dice spirit />
        {damage}
    }
    .into_any()
}

#[component]
fn TargetTicks(doc: Doc<Party>, card: HavokkCard, targets: RwSignal<Vec<CreatureId>>) -> impl IntoView {
    let (area, id) = (doc.get_untracked().area_of(&card), card.id);
    let ids: Memo<Vec<CreatureId>> = doc.part(move |party| {
        let offered = party.by_side(card.harms()).filter(|creature| !party.is_wasted_on(&card, creature));
        offered.map(|creature| creature.id).collect()
    });
    let chip = move |who: CreatureId| {
        let words = doc.part(move |party| target_words(party, id, who).unwrap_or_default());
        let on = Signal::derive(move || targets.read().contains(&who));
        let on_change = Callback::new(move |on| {
            let mut targets = targets.write();
            targets.retain(|_| area != Area::Targets(1));
            set_listed(&mut targets, who, on);
        });
        let (name, detail) = (move || words.get().0, move || words.get().1);
        view! { <Chip name detail on on_change /> }
    };
    let label = if matches!(area, Area::Units(_)) { "Caught in the area" } else { "Targets" };
    view! {
        <LabelledRow label>
            <For each=move || ids.get() key=|id| *id children=chip />
            <Button class="quiet" icon=Icon::PLUS on_tap=move || open_newcomer(doc)>
                "Add"
            </Button>
        </LabelledRow>
    }
    .into_any()
}

/// A name, and a line such as "12 HP · in sight".
fn target_words(party: &Party, card: CardId, who: CreatureId) -> Option<(String, String)> {
    let (card, creature) = (party.card(card).ok()?, party.creature(who).ok()?);
    let sight = (party.needs_sight(card) && creature.side != Side::Hero).then(|| party.sight_to(creature).name());
    let note = party.spares(card, creature).then_some("spared").or(sight).map(|note| format!(" · {note}"));
    Some((creature.name.clone(), format!("{} HP{}", party.stats(creature).hp_left, note.unwrap_or_default())))
}
