use knavesack::havokk::{Alignment, Area, Boost, DiscardCost, Pile};
use knavesack::play::script::pick;

use crate::*;

fn bolt() -> HavokkCard {
    HavokkCard { damage: 4, ..spell(&[Category::Damage]) }
}

#[test]
fn a_spell_is_discarded_or_banished_and_remembers_its_targets() {
    let mut party = after(bolt(), &[ORC], &checks(&[5]));
    assert_eq!((party.cards[0].pile, party.cards[0].last_targets.clone()), (Pile::Discard, vec![ORC]));
    act(&mut party, Command::RemoveCreature { creature: ORC });
    assert_eq!(party.cards[0].last_targets, []);
    assert_eq!(
        after(HavokkCard { banished_after_use: true, ..bolt() }, &[ORC], &checks(&[5])).cards[0].pile,
        Pile::Banished
    );
}

#[test]
fn what_stops_a_card_is_named() {
    assert_says(&refusal(&mut party(bolt()), &[]), "Choose a target");
    assert_says(&refusal(&mut party(HavokkCard { pile: Pile::Banished, ..bolt() }), &[ORC]), "not in the hand");
    assert_says(&refusal(&mut party(bolt()), &[ORC, GHOUL]), "no more than 1");
    assert_says(&refusal(&mut party(bolt()), &[CreatureId(99)]), "gone");
    assert_says(
        &refusal(&mut party(HavokkCard { only_for: Some(Alignment::Light), ..bolt() }), &[ORC]),
        "Only a Light Hero",
    );
    assert_says(&refusal(&mut party(HavokkCard { anima_cost: 30, ..bolt() }), &[ORC]), "too little to pay 30");
}

#[test]
fn components_are_paid() {
    let mut party = party(HavokkCard {
        anima_cost: 3,
        discard: DiscardCost::Required,
        secondary_effect: "Stuns.".into(),
        ..bolt()
    });
    party.cards.push(HavokkCard { id: CardId(11), ..bolt() });
    let text = play(&mut party, &[ORC], &[pick(CardId(11)), Answer::Number(0)]);
    assert_eq!((change(&party, HERO), party.cards[1].pile), (-3, Pile::Discard));
    assert_says(&text, "Secondary Effect: Stuns.");
}

#[test]
fn only_an_optional_discard_can_be_declined() {
    for (discard, allowed) in [(DiscardCost::Optional, true), (DiscardCost::Required, false)] {
        let mut party = party(HavokkCard { discard, ..bolt() });
        party.cards.push(HavokkCard { id: CardId(11), ..bolt() });
        let command = Command::Play { card: CARD, targets: vec![ORC] };
        let played = script().play(&mut party, command, &[pick("decline"), Answer::Number(0)]);
        assert_eq!((played.is_ok(), party.cards[1].pile), (allowed, Pile::Hand));
    }
}

#[test]
fn a_discarded_card_is_cast_again_and_stays_discarded() {
    let party = after(HavokkCard { pile: Pile::Discard, ..bolt() }, &[ORC], &checks(&[0]));
    assert_eq!((change(&party, ORC), party.cards[0].pile), (-4, Pile::Discard));
}

#[test]
fn a_card_with_no_number_for_a_target_needs_none() {
    let draw = HavokkCard { draws: 2, needs_sight: true, ..spell(&[]) };
    assert_eq!((party(draw.clone()).area_of(&draw), draw.summary().as_str()), (Area::Untargeted, "draw 2"));
    let stun = HavokkCard { secondary_effect: "Stuns.".into(), ..spell(&[]) };
    for (card, targets) in [(draw, &[][..]), (stun.clone(), &[]), (stun, &[ORC])] {
        assert_eq!(after(card, targets, &checks(&[0])).cards[0].pile, Pile::Discard);
    }
}

#[test]
fn physical_dice_take_two_answers_at_most_and_the_apps_roll_every_check() {
    let mut party = party(HavokkCard { area: Area::Targets(2), ..bolt() });
    party.table.spirit_dice = Some("4d10".parse().unwrap());
    play(&mut party, &[ORC], &checks(&[35, 24]));
    play(&mut party, &[ORC, GHOUL], &checks(&[35]));
    assert_eq!([change(&party, ORC), change(&party, GHOUL)], [-9 - 6, -6]);
    let rolled = script().play_at_random(&mut party, Command::Play { card: CARD, targets: vec![ORC, GHOUL] }).unwrap();
    assert_eq!(rolled.lines.iter().filter(|line| line.dice.len() == 4).count(), 3);
}

#[test]
fn an_area_that_harms_and_helps_harms_friends_only_with_friendly_fire() {
    for (friendly_fire, expected) in [(true, [-3, -4, 0]), (false, [1, -4, 0])] {
        let mut party = party(HavokkCard { area: Area::Units(3), healing: 1, ..bolt() });
        party.table.friendly_fire = friendly_fire;
        play(&mut party, &[ALLY, ORC], &checks(&[0]));
        assert_eq!([ALLY, ORC, HERO].map(|id| change(&party, id)), expected);
    }
}

#[test]
fn the_tables_dice_add_spirit() {
    let mut party = party(bolt());
    (party.table.spirit_dice, party.hero.spirit) = (Some("d20".parse().unwrap()), 12);
    assert_says(&play(&mut party, &[ORC], &checks(&[18, 20])), "Bolt: Tier 3.");
    assert_eq!(change(&party, ORC), -9);
}

#[test]
fn friendly_fire_is_the_tables_choice() {
    for (friendly_fire, expected) in [(true, [-6, -6]), (false, [0, -4])] {
        let mut party = party(HavokkCard { area: Area::Units(3), ..bolt() });
        party.table.friendly_fire = friendly_fire;
        play(&mut party, &[ALLY, ORC], &checks(&[30]));
        assert_eq!([change(&party, ALLY), change(&party, ORC)], expected);
    }
}

#[test]
fn with_cards_only_there_is_no_sight_and_no_area() {
    let mut party = party(HavokkCard { area: Area::Units(3), needs_sight: true, ..bolt() });
    party.table.cards_only = true;
    play(&mut party, &[ORC], &checks(&[30, 30]));
    assert_eq!(change(&party, ORC), -7);
}

#[test]
fn rituals_make_no_check_and_stay_and_stack() {
    let (boost, ally_boost) = (Boost { attack: 2, hp: 5, ..Boost::default() }, Boost { armor: 1, ..Boost::default() });
    let ritual = HavokkCard { id: CARD, boost, ally_boost, ..HavokkCard::new("Aura", CardKind::Ritual) };
    let mut party = party(ritual.clone());
    party.cards.push(HavokkCard { id: CardId(11), pile: Pile::InPlay, ..ritual });
    assert!(!play(&mut party, &[], &[]).contains("Tier"));
    end_turn(&mut party);
    let numbers = |party: &Party, id| (stats(party, id).attack, stats(party, id).armor, stats(party, id).hp);
    assert_eq!([HERO, ALLY, FRIEND].map(|id| numbers(&party, id)), [(13, 9, 60), (9, 11, 50), (9, 9, 50)]);
    act(&mut party, Command::EndRitual { card: CARD });
    assert_eq!((numbers(&party, HERO), party.cards[0].pile), ((11, 9, 55), Pile::Discard));
}

#[test]
fn the_last_targets_are_offered_or_else_the_only_one_that_suits() {
    let mut party = party(bolt());
    let mend = HavokkCard { healing: 1, ..spell(&[]) };
    let two = HavokkCard { last_targets: vec![ORC, GHOUL], ..bolt() };
    assert_eq!(party.likely_targets(&HavokkCard { area: Area::Targets(2), ..two.clone() }), [ORC, GHOUL]);
    assert_eq!([two, bolt(), mend.clone()].map(|card| party.likely_targets(&card).len()), [0; 3]);
    for id in [ALLY, FRIEND, ORC] {
        act(&mut party, Command::ChangeHp { creature: id, by: -99 });
    }
    assert_eq!([bolt(), mend].map(|card| party.likely_targets(&card)), [[GHOUL], [HERO]]);
    assert_eq!(party.fallen_foes(), [ORC]);
}

#[test]
fn a_card_aimed_at_a_fallen_foe_asks_for_another_target() {
    let mut party = after(HavokkCard { damage: 30, ..spell(&[]) }, &[ORC], &checks(&[0]));
    let again = Command::Play { card: CARD, targets: vec![ORC] };
    assert!(matches!(script().play(&mut party, again, &[]), Err(Unfinished::Unanswered(_))));
    let before = party.clone();
    assert_says(&play(&mut party, &[ORC], &[pick("nobody")]), "The card is not spent.");
    assert_eq!(party, before);
    play(&mut party, &[ORC], &[pick(GHOUL), Answer::Number(0)]);
    assert_eq!((change(&party, GHOUL), &party.cards[0].last_targets[..]), (-30, &[GHOUL][..]));
    assert_says(&play(&mut party, &[ORC], &[]), "Bolt has no target who is standing.");
}

#[test]
fn a_fallen_friend_can_still_be_healed() {
    let mut party = party(HavokkCard { healing: 5, ..spell(&[]) });
    act(&mut party, Command::ChangeHp { creature: ALLY, by: -99 });
    play(&mut party, &[ALLY], &checks(&[0]));
    assert_eq!(stats(&party, ALLY).hp_left, 5);
}

#[test]
fn whoever_falls_heads_the_result_whatever_felled_them() {
    let blast = HavokkCard { damage: 30, area: Area::Units(3), ..spell(&[]) };
    let mut blasted = party(blast);
    assert!(play(&mut blasted, &[ALLY, ORC], &checks(&[0])).starts_with("Wolf is down."));
    assert_eq!([ALLY, ORC].map(|id| stats(&blasted, id).hp_left), [0, 0]);

    let vigour = HavokkCard { boost: Boost { hp: 10, ..Boost::default() }, ..spell(&[]) };
    let mut party = after(vigour, &[ALLY], &checks(&[0]));
    act(&mut party, Command::ChangeHp { creature: ALLY, by: -35 });
    assert!(script().play(&mut party, Command::EndTurn, &[]).unwrap().text().starts_with("Wolf is down."));
    assert_eq!(stats(&party, ALLY).hp_left, 0);
}
