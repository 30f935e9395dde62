use knavesack::havokk::{Area, Pile, Sight, Square};
use knavesack::play::Outcome;
use knavesack::play::script::{die, pick};

use crate::*;

fn at(column: u8, row: u8) -> Square {
    Square { column, row }
}

fn place(party: &mut Party, creature: CreatureId, square: Square) -> Result<Outcome, Unfinished> {
    script().play(party, Command::Place { creature, square }, &[])
}

fn obstruct(party: &mut Party, square: Square) {
    act(party, Command::ToggleObstacle { square });
}

/// The Hero on A1, the Orc on C3 and the Ghoul on E1.
fn field() -> Party {
    let mut party = party(HavokkCard { damage: 4, needs_sight: true, ..spell(&[]) });
    for (id, square) in [(HERO, at(0, 0)), (ORC, at(2, 2)), (GHOUL, at(4, 0))] {
        place(&mut party, id, square).unwrap();
    }
    party
}

#[test]
fn sight_agrees_with_walking_the_line() {
    // In 48 steps, a line of up to 4 squares stops exactly on every edge that it crosses.
    const STEPS: i32 = 48;
    let squares = || (0..25).map(|index| at(index % 5, index / 5));
    for (from, to) in squares().flat_map(|from| squares().map(move |to| (from, to))) {
        for blocker in squares().filter(|blocker| ![from, to].contains(blocker)) {
            let gap = |start: u8, end: u8, centre: u8, step: i32| {
                (i32::from(start) * (STEPS - step) + i32::from(end) * step - i32::from(centre) * STEPS).abs()
            };
            let gaps = (0..=STEPS).map(|step| {
                gap(from.column, to.column, blocker.column, step).max(gap(from.row, to.row, blocker.row, step))
            });
            let expected = match gaps.min().unwrap().cmp(&(STEPS / 2)) {
                std::cmp::Ordering::Less => Sight::Blocked,
                std::cmp::Ordering::Equal => Sight::Unclear,
                std::cmp::Ordering::Greater => Sight::Clear,
            };
            assert_eq!(from.sight_past(blocker, to), expected, "{from} to {to} past {blocker}");
        }
    }
}

#[test]
fn a_blocked_card_is_not_spent() {
    let mut party = field();
    party.cards[0].anima_cost = 2;
    obstruct(&mut party, at(1, 1));
    let before = party.clone();
    assert_says(&play(&mut party, &[ORC], &[]), "No line of sight to Orc.");
    assert_eq!(party, before);
}

#[test]
fn a_grazed_corner_goes_to_the_lore_master_or_to_fate() {
    let check = Answer::Number(0);
    let cases = [
        (vec![pick("blocked")], Pile::Hand),
        (vec![pick("fate"), die(1)], Pile::Hand),
        (vec![pick("clear"), check.clone()], Pile::Discard),
        (vec![pick("fate"), die(2), check], Pile::Discard),
    ];
    for (answers, pile) in cases {
        let mut party = field();
        obstruct(&mut party, at(1, 0));
        play(&mut party, &[ORC], &answers);
        assert_eq!(party.cards[0].pile, pile);
    }
}

#[test]
fn where_height_matters_the_lore_master_may_overrule_the_grid() {
    let mut party = field();
    party.table.height_matters = true;
    play(&mut party, &[ORC], &[pick("blocked")]);
    assert_eq!((party.cards[0].pile, change(&party, ORC)), (Pile::Hand, 0));
    obstruct(&mut party, at(1, 1));
    play(&mut party, &[ORC], &[pick("clear"), Answer::Number(0)]);
    assert_eq!(change(&party, ORC), -4);
}

#[test]
fn allies_block_by_the_tables_choice_and_the_fallen_never_do() {
    let sight = |party: &Party| party.sight_to(party.creature(ORC).unwrap());
    let mut party = field();
    place(&mut party, ALLY, at(1, 1)).unwrap();
    assert_eq!(sight(&party), Sight::Blocked);
    party.table.allies_block_sight = false;
    assert_eq!(sight(&party), Sight::Clear);
    assert_says(&format!("{:?}", place(&mut party, GHOUL, at(1, 1))), "Wolf is on B2");
    place(&mut party, ALLY, at(1, 1)).unwrap();
    place(&mut party, GHOUL, at(1, 1)).unwrap();
    assert_eq!(sight(&party), Sight::Blocked);
    act(&mut party, Command::ChangeHp { creature: GHOUL, by: -99 });
    assert_eq!(sight(&party), Sight::Clear);
    act(&mut party, Command::ClearGrid);
    assert_eq!(sight(&party), Sight::Unmapped);
}

#[test]
fn every_chosen_target_must_be_seen_but_only_one_in_an_area() {
    let mut party = field();
    obstruct(&mut party, at(1, 1));
    party.cards[0].area = Area::Targets(3);
    assert_says(&play(&mut party, &[ALLY, GHOUL, ORC], &[]), "No line of sight to Orc.");
    party.cards[0].area = Area::Units(4);
    assert_says(&play(&mut party, &[ORC], &[]), "No line of sight to Orc.");
    assert_eq!((party.cards[0].pile, [ALLY, GHOUL, ORC].map(|id| change(&party, id))), (Pile::Hand, [0; 3]));
    play(&mut party, &[ORC, GHOUL], &checks(&[0]));
    assert_eq!(change(&party, ORC), -4);
}
