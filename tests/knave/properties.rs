//! Seeded random play, and what must hold all through it.

use std::collections::BTreeSet;

use knavesack::dice::Luck;
use knavesack::knave::*;
use knavesack::play::script::{Script, Unfinished};
use knavesack::play::*;

use crate::table::*;

const SEEDS: u64 = 40;
const STEPS: usize = 150;

/// Does something at random. Returns what was said, or the reason for refusing.
fn act(table: &mut Table) -> Result<Outcome, String> {
    let Table { campaign, script } = table;
    let mut one_of = |count: usize| script.luck.index(count);
    let knave = &campaign.party[one_of(campaign.party.len())];
    let (who, other) = (knave.id, campaign.party[one_of(campaign.party.len())].id);
    let item = knave.items.get(one_of(knave.items.len())).map_or(Id::SOLE, |item| item.id);
    let lying = campaign.ground.get(one_of(campaign.ground.len())).map_or(Id::SOLE, |item| item.id);
    let shard = knave.items.iter().find(|item| item.shard().is_some()).map_or(Id::SOLE, |item| item.id);
    let weapon = knave.items.iter().find(|item| item.weapon().is_some()).map(|item| item.id);
    let (doubt, number, flag) = (Doubt::ALL[one_of(5)], one_of(11) as i32, one_of(2) == 0);
    let span = [Span::ROUND, Span::TURN, Span::HOUR * 7, Span::DAY][one_of(4)];
    let choice = one_of(21);
    let command = match choice {
        0 | 1 => Some(Command::Face(Facing { who, doubt, ability: None, action: None })),
        2 => Some(Command::Mishap(who, doubt)),
        3 => Some(Command::Attack(Attack { who, weapon, ..attack_with(SWORD) })),
        4 => Some(Command::TakeHit { who, damage: number, critical: flag }),
        5 => Some(Command::Fetch(who, item)),
        6 => Some(Command::Cast(Cast { who, item: shard, clash: Some(flag), doubt_ability: None })),
        _ => None,
    };
    if let Some(command) = command {
        return script.play_at_random(campaign, command).map_err(|unfinished| match unfinished {
            Unfinished::Refused(refusal) => refusal.reason,
            other => panic!("{other:?}"),
        });
    }
    let edit = |campaign: &mut Campaign, referee: &mut Referee| match choice {
        7 => campaign.move_item(who, item, number + 1, referee),
        8 => campaign.drop_item(item, referee),
        9 => campaign.pick_up(who, lying, referee),
        10 => campaign.give(if flag { shard } else { item }, other, referee),
        11 => campaign.find_shard(who, referee),
        12 => campaign.attune(who, shard, referee),
        13 => campaign.set_owner_away(shard, flag, referee),
        14 if flag => campaign.start_fight(referee),
        14 => campaign.end_fight(referee),
        15 => campaign.edit_knave(who, &|knave| knave.abilities[Ability::Con] = number, referee),
        16 => campaign.edit_item(item, &|item| item.slots = number % 4, referee),
        17 | 18 => campaign.edit_knave(who, &|knave| (knave.hp, knave.max_hp) = (20, 20), referee),
        _ => campaign.advance(span, referee),
    };
    script.edit(campaign, edit).map_err(|refusal| refusal.reason)
}

fn play_on(check: &mut dyn FnMut(&Campaign, &Result<Outcome, String>, &Campaign)) {
    for seed in 0..SEEDS {
        let mut table = Table { script: Script::seeded(seed), ..Table::new() };
        table.play(Command::RollKnave, &[]);
        table.campaign.party[2].unfinished = false;
        for _ in 0..STEPS {
            let before = table.campaign.clone();
            let result = act(&mut table);
            check(&before, &result, &table.campaign);
        }
    }
}

#[test]
fn ticks_reach_the_cap_and_never_pass_it() {
    for (seed, level) in (0..SEEDS).zip([1, 5, 8, 10].into_iter().cycle()) {
        let mut table = Table { script: Script::seeded(seed), ..Table::new() };
        table.ada_mut().level = level;
        for day in 0..80 {
            for doubt in Doubt::ALL {
                let before = table.ada().confidence(doubt);
                (table.ada_mut().hp, table.ada_mut().conditions) = (8, Vec::new());
                let faced = table.script.play_at_random(&mut table.campaign, face(doubt));
                assert_eq!(faced.is_ok(), before.boxes < 2, "seed {seed}, day {day}: {faced:?}");
                assert!(table.ada().confidence(doubt).boxes - before.boxes <= 1);
                assert!(table.ada().boxes_ticked() <= Doubt::cap(level));
            }
            table.wait(Span::DAY);
        }
        assert_eq!(table.ada().boxes_ticked(), Doubt::cap(level), "seed {seed}");
    }
}

#[test]
fn no_item_is_lost_or_doubled_without_a_word() {
    let ids = |campaign: &Campaign| campaign.items().map(|item| item.id).collect::<BTreeSet<_>>();
    let mut losses = 0;
    play_on(&mut |before, result, after| {
        let said = match result {
            Ok(outcome) => outcome.text(),
            // These two come only from the last check of the whole state, which no rule may trip.
            Err(reason) => return assert!(!reason.contains("does not fit") && !reason.contains("twice"), "{reason}"),
        };
        assert_eq!(ids(after).len(), after.items().count());
        for gone in before.items().filter(|item| after.item(item.id).is_err()) {
            let name = &gone.name;
            let accounts = [
                format!("{name} is destroyed"),
                format!("Lost: {name}"),
                format!("lifts: {name}"),
                "splinters".to_owned(),
            ];
            assert!(accounts.iter().any(|account| said.contains(account)), "{name} vanished: {said}");
            losses += 1;
        }
        for new in after.items().filter(|item| before.item(item.id).is_err()) {
            assert!(said.contains(&new.name) && (new.is_burden() || new.shard().is_some()), "{} appeared", new.name);
        }
    });
    assert!(losses > 20);
}

#[test]
fn one_long_jump_equals_many_short_ones() {
    let (mut luck, mut eventful) = (Luck::seeded(0), 0);
    play_on(&mut |_, _, campaign| {
        let scale = [15, 400, 50_000][luck.index(3)];
        let steps: Vec<Span> = (0..4).map(|_| Span(luck.index(scale) as u32)).collect();
        let [mut long, mut short] = [0, 1].map(|_| Table { campaign: campaign.clone(), script: Script::seeded(0) });
        eventful += usize::from(long.wait(Span(steps.iter().map(|step| step.0).sum())).contains("attuned"));
        steps.into_iter().for_each(|step| drop(short.wait(step)));
        assert_eq!(long.campaign, short.campaign);
    });
    assert!(eventful > 20);
}

/// Undo puts the earlier state back through storage, so nothing may live outside what is stored.
#[test]
fn a_refusal_changes_nothing_and_the_stored_state_restores_everything() {
    let mut step = 0;
    play_on(&mut |before, result, after| {
        assert!(result.is_ok() || before == after);
        step += 1;
        if step % 10 == 0 {
            assert_eq!(&serde_json::from_str::<Campaign>(&serde_json::to_string(before).unwrap()).unwrap(), before);
        }
    });
}

#[test]
fn every_rule_that_a_line_points_to_can_be_looked_up() {
    let mut known: BTreeSet<String> = entries().into_iter().map(|entry| entry.id).collect();
    for table in tables() {
        known.extend(table.rows.iter().map(|row| table.row_id(row)));
        known.insert(table.id);
    }
    let mut cited = BTreeSet::new();
    play_on(&mut |_, result, _| {
        cited.extend(result.iter().flat_map(|outcome| &outcome.lines).filter_map(|line| line.rule.clone()))
    });
    assert!(cited.len() > 50);
    assert_eq!(cited.difference(&known).collect::<Vec<_>>(), Vec::<&String>::new());
}
