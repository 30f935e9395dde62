//! The odds shown, against a count over every throw played through the casting code itself.

use knavesack::dice::Luck;
use knavesack::fudge::means_ends::{self, Casting, Wizard};
use knavesack::fudge::noun_verb::{self, Caster, Command, Prepared, PreparedId, QuickCasting};
use knavesack::play::script::yes;
use knavesack::play::{Asking, Pending, RealTime, Step};

use crate::*;

/// Every end of a command, as its text and its number of throws out of 81 to the power `rolls`.
/// Each choice takes its first option: keep a success, try the next End, go on.
fn every_end<D: Document>(state: &D, command: D::Command, rolls: u32) -> Vec<(String, u128)> {
    let mut ways_of_total = [0; 9];
    for throw in 0..81 {
        ways_of_total[[1, 3, 9, 27].iter().map(|place| throw / place % 3).sum::<usize>()] += 1;
    }
    let mut luck = Luck::seeded(0);
    let mut ends = Vec::new();
    let mut open = vec![(Pending::new(command, RealTime(0), true), 81_u128.pow(rolls))];
    while let Some((mut pending, ways)) = open.pop() {
        match pending.run_with(state, &mut luck, &Vec::new()) {
            Step::Done(finished) => ends.push((finished.outcome.text(), ways)),
            Step::Waiting(question, _) => {
                let answers = match question.asking {
                    Asking::Dice { .. } => {
                        (-4..).zip(ways_of_total).map(|(total, n)| (thrown(total), ways / 81 * n)).collect()
                    }
                    _ => vec![(yes(), ways)],
                };
                for (answer, ways) in answers {
                    let mut next = pending.clone();
                    next.answer(&question, answer);
                    open.push((next, ways));
                }
            }
            other => panic!("{other:?}"),
        }
    }
    ends
}

#[track_caller]
fn assert_agrees(ends: &[(String, u128)], saying: &str, shown: Chance) {
    let counted: u128 = ends.iter().filter(|(text, _)| text.contains(saying)).map(|(_, ways)| ways).sum();
    let all: u128 = ends.iter().map(|(_, ways)| ways).sum();
    assert_eq!(counted * shown.out_of(), shown.ways() * all, "{saying}");
}

#[test]
fn means_and_ends_at_every_difficulty() {
    for difficulty in Level::HARDEST.and_below() {
        let (means, ends) = (vec![Level::FAIR, Level::GREAT], vec![Level::POOR, Level::SUPERB]);
        let odds = Casting::quick(&means, &ends, difficulty).unwrap().odds().unwrap();
        let ends = every_end(&Wizard::default(), means_ends::Command::CastQuickly { means, ends, difficulty }, 4);
        assert_agrees(&ends, "works:", odds.success);
        assert_agrees(&ends, "goes astray", odds.mishap);
        assert_agrees(&ends, "disastrous", odds.disaster);
        assert_agrees(&ends, "nothing happens", odds.nothing);
    }
}

#[test]
fn noun_and_verb_at_every_difficulty() {
    let stored = |difficulty| Prepared { id: PreparedId(1), name: "Spark".into(), difficulty, bonus: 2 };
    for difficulty in Level::HARDEST.and_below() {
        let mut book =
            book(&[(SkillKind::Noun, "Fire", Some(Level::GREAT)), (SkillKind::Verb, "Create", Some(Level::GOOD))]);
        book.draft = recipe(&book, &["Fire", "Create"], difficulty);
        let caster = Caster { book, prepared: vec![stored(difficulty)], ..Caster::new("Greyham") };
        let cases = [
            (
                Command::Cast { favourite: None },
                "works",
                noun_verb::odds(Level::GREAT, Level::GOOD, Level::FAIR, difficulty),
            ),
            (
                Command::Prepare { favourite: None },
                "is prepared",
                noun_verb::preparation_odds(Level::GREAT, Level::GOOD, difficulty),
            ),
            (Command::Release { spell: PreparedId(1) }, "works", noun_verb::release_odds(Level::FAIR, 2, difficulty)),
        ];
        for (command, success, odds) in cases {
            let ends = every_end(&caster, command, 3);
            assert_agrees(&ends, success, odds.works);
            assert_agrees(&ends, "Power is lost", odds.power_lost);
        }
    }
}

#[test]
fn a_quick_casting_fails_all_three_rolls_in_29791_throws() {
    let fair = Level::FAIR;
    let casting = QuickCasting::new(&[fair], &[fair], fair, fair).unwrap();
    let ends = every_end(&Caster::default(), Command::CastQuickly { casting }, 3);
    assert_agrees(&ends, "works", casting.odds().works);
    assert_agrees(&ends, "Power is lost", casting.odds().power_lost);
    let all_fail = |text: &str| ["Noun failed", "Verb failed", "Power failed"].iter().all(|part| text.contains(part));
    assert_eq!(ends.iter().filter(|(text, _)| all_fail(text)).map(|(_, ways)| ways).sum::<u128>(), 29_791);
}
