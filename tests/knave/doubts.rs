use knavesack::knave::*;
use knavesack::play::script::*;
use knavesack::play::*;

use crate::table::*;

fn save(edge: Edge) -> Command {
    KnaveCommand::Save { who: ADA, save: Save { edge, ..Save::plain(Ability::Dex) } }.into()
}

#[test]
fn a_total_of_15_fails_and_16_passes() {
    let mut table = Table::new();
    assert_eq!(table.play(save(Edge::Plain), &[die(14)]), "DEX save: failed (Ada: 14 + DEX 1 = 15, not over 15)");
    assert_eq!(table.play(save(Edge::Plain), &[die(15)]), "DEX save: passed (Ada: 15 + DEX 1 = 16, over 15)");
    says(
        &table
            .play(KnaveCommand::Save { who: ADA, save: Save { against: 12, ..Save::plain(Ability::Dex) } }, &[die(12)]),
        "passed",
    );
}

#[test]
fn the_chance_shown_is_the_share_of_rolls_that_pass() {
    let mut table = Table::new();
    for (edge, expected) in [(Edge::Advantage, 0.51), (Edge::Disadvantage, 0.09)] {
        let pairs = (1..=20).flat_map(|one| (1..=20).map(move |other| [one, other]));
        let passes = pairs.filter(|pair| table.play(save(edge), &[dice(pair)]).contains("passed")).count();
        assert_eq!(passes as f64 / 400.0, expected);
        assert!((save_chance(1, 15, edge) - expected).abs() < 1e-9);
    }
    assert!((save_chance(1, 15, Edge::Plain) - 0.30).abs() < 1e-9);
    assert_eq!((save_chance(i32::MAX, i32::MIN, Edge::Plain), save_chance(0, 20, Edge::Advantage)), (1.0, 0.0));
}

#[test]
fn a_natural_20_with_advantage_comes_39_times_in_400() {
    let offered = |pair: &[i32; 2]| {
        let mut table = Table::new();
        table.ada_mut().doubts[Doubt::Daring as usize].boxes = 1;
        let result = table.script.play(&mut table.campaign, face(Doubt::Daring), &[dice(pair)]);
        matches!(result, Err(Unfinished::Unanswered(question)) if question.text.contains("natural 20"))
    };
    let pairs = (1..=20).flat_map(|one| (1..=20).map(move |other| [one, other]));
    assert_eq!(pairs.filter(offered).count(), 39);
}

#[test]
fn a_first_pass_ticks_and_gives_advantage_on_the_action() {
    let mut table = Table::new();
    let text = table.play(swing(), &[die(15), dice(&[3, 12]), die(4)]);
    says(&text, "12 + STR 1 = 13");
    assert_eq!(table.ada().confidence(Doubt::Wounding).boxes, 1);
    assert_eq!(table.conditions(), []);
}

#[test]
fn a_natural_20_with_no_boxes_ticks_only_one() {
    let mut table = Table::new();
    table.play(face(Doubt::Daring), &[die(20)]);
    assert_eq!(table.ada().boxes_ticked(), 1);
}

#[test]
fn only_a_natural_20_offers_the_second_box() {
    for (answers, boxes) in
        [(vec![dice(&[19, 2])], 1), (vec![dice(&[2, 20]), no()], 1), (vec![dice(&[2, 20]), yes()], 2)]
    {
        let mut table = Table::new();
        table.ada_mut().doubts[Doubt::Daring as usize].boxes = 1;
        table.play(face(Doubt::Daring), &answers);
        assert_eq!((table.ada().boxes_ticked(), table.conditions()), (boxes, vec![]));
    }
}

#[test]
fn two_boxes_need_no_save() {
    let mut table = Table::new();
    table.ada_mut().doubts[Doubt::Wounding as usize].boxes = 2;
    table.play(swing(), &[die(10), die(4)]);
    table.ada_mut().doubts[Doubt::Daring as usize].boxes = 2;
    says(&table.refuses(face(Doubt::Daring)), "no save is needed");
}

#[test]
fn a_doubt_is_faced_once_a_day_and_returns_at_dawn() {
    let mut table = Table::new();
    table.play(face(Doubt::Parleying), &[die(2), die(1)]);
    table.wait(Span(Span::DAY.0 - 10));
    says(&table.refuses(face(Doubt::Parleying)), "faced today");
    table.wait(Span::ROUND);
    assert!(!table.ada().confidence(Doubt::Parleying).faced_today);
    says(&table.asks(face(Doubt::Parleying), &[]).text, "Parleying save");
}

#[test]
fn at_the_cap_there_is_no_tick_and_advantage_comes_once_ever() {
    let mut table = Table::new();
    table.ada_mut().doubts[..2].iter_mut().for_each(|doubt| doubt.boxes = 2);
    says(&table.play(face(Doubt::Daring), &[die(20)]), "No tick");
    assert_eq!((table.ada().boxes_ticked(), table.conditions()), (4, vec![("Adrenaline", Some(600))]));
    table.wait(Span::DAY);
    table.play(face(Doubt::Daring), &[die(18)]);
    assert_eq!(table.conditions(), []);
    says(
        &table.refuses_edit(|campaign, referee| campaign.set_boxes(ADA, Doubt::Daring, 1, referee)).reason,
        "at most 4",
    );
}

#[test]
fn the_cap_follows_the_level() {
    assert_eq!([1, 4, 5, 7, 8, 9, 10, 20].map(Doubt::cap), [4, 4, 6, 6, 7, 7, 8, 8]);
}

#[test]
fn the_action_comes_before_its_mishap() {
    let mut table = Table::new();
    let sneak = Facing { who: ADA, doubt: Doubt::Slinking, ability: None, action: Some(Save::plain(Ability::Dex)) };
    says(&table.play(DoubtCommand::Face { facing: sneak }, &[die(2), die(18), die(1)]), "DEX save: passed");
    assert_eq!(table.conditions(), [("Pounding heart", None)]);
}

#[test]
fn advantage_and_disadvantage_cancel() {
    let mut table = Table::new();
    table.play(mishap(ADA, Doubt::Slinking), &[die(1)]);
    says(&table.play(save(Edge::Advantage), &[die(9)]), "Pounding heart is spent");
    assert_eq!(table.conditions(), []);
}

#[test]
fn the_house_rules_and_then_the_player_choose_the_ability() {
    let mut table = Table::new();
    table.campaign.rules.doubts[Doubt::Daring as usize] =
        DoubtRule { name: "Leaping".to_owned(), ability: Ability::Con };
    says(&table.play(face(Doubt::Daring), &[die(15)]), "Leaping save: passed (Ada: 15 + CON 1");
    table.wait(Span::HOUR);
    let wisely = Facing { who: ADA, doubt: Doubt::Parleying, ability: Some(Ability::Wis), action: None };
    says(&table.play(DoubtCommand::Face { facing: wisely }, &[die(13)]), "13 + WIS 3 = 16");
    assert_eq!([Doubt::Daring, Doubt::Parleying].map(|doubt| table.ada().confidence(doubt).boxes), [1, 1]);
}

#[test]
fn what_became_of_the_action_leads_then_its_cost_and_the_saves_are_steps() {
    let mut table = Table::new();
    let facing = Facing { who: ADA, doubt: Doubt::Slinking, ability: None, action: Some(Save::plain(Ability::Dex)) };
    let lines = table.outcome(DoubtCommand::Face { facing }, &[die(2), die(3), die(3)]).lines;
    let shown: Vec<_> = lines.iter().filter(|line| line.tone != Tone::Step).map(|line| line.text.as_str()).collect();
    assert_eq!(shown[..2], ["Sneaking fails", "Mishap for Ada: Unnecessary caution"]);
    assert_eq!(lines.iter().filter(|line| line.tone == Tone::Step).count(), 2);
}

#[test]
fn wounding_and_casting_are_faced_only_through_their_actions() {
    let mut table = Table::new();
    says(&table.refuses(face(Doubt::Wounding)), "by attacking");
    says(&table.refuses(face(Doubt::Casting)), "by casting");
    let attack = Attack { doubt_ability: Some(Ability::Dex), ..attack_with(SWORD) };
    let outcome = table.outcome(KnaveCommand::Attack { attack }, &[die(2), die(15), die(6), die(2)]);
    assert_eq!(outcome.lines[0].text, "Hits armor 15 or less: 6 damage");
    says(&outcome.text(), "Wounding save: failed (Ada: 2 + DEX 1");
    assert!(table.ada().has(ConditionEffect::CannotAttack));
}
