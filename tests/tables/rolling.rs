//! Rolling on tables, with physical dice.

use std::sync::Arc;

use knavesack::dice::{Die, Luck};
use knavesack::knave;
use knavesack::play::script::die;
use knavesack::play::{Asking, Id, Outcome, Pending, RealTime, Step};
use knavesack::tables::{
    Bookmarks, BookmarksCommand, Collection, DEEPEST_LINKS, Own, TableChanges, TableRoll, UserTable, Way, loop_warning,
};

use crate::read;

pub fn own(texts: &[&str]) -> Own {
    Own((1..).map(Id).zip(texts.iter().map(|text| Arc::new(read(text).table))).collect())
}

/// The outcome, and the die that each question asked for.
fn play(own: &Own, table: &str, way: Way, faces: &[i32]) -> Result<(Outcome, Vec<Die>), String> {
    play_roll(own, TableRoll::new(table, way, &knave::tables(), own), faces)
}

pub fn play_roll(own: &Own, roll: TableRoll, faces: &[i32]) -> Result<(Outcome, Vec<Die>), String> {
    let (table, command) = (roll.table.clone(), BookmarksCommand::from(roll));
    let (mut pending, mut faces, mut asked) = (Pending::new(command, RealTime(0), true), faces.iter(), Vec::new());
    loop {
        match pending.run_with(&Bookmarks::default(), &mut Luck::seeded(1), own) {
            Step::Done(finished) => {
                assert_eq!((faces.next(), finished.state.recent.as_slice()), (None, &[table][..]));
                return Ok((finished.outcome, asked));
            }
            Step::Waiting(question, _) => {
                let Asking::Dice { pool, .. } = question.asking else { panic!("{question:?}") };
                asked.push(pool.die);
                pending.answer(&question, die(*faces.next().expect("a face")));
            }
            Step::Refused(refusal) => return Err(refusal.reason),
            Step::Stale => panic!("the answers do not fit"),
        }
    }
}

/// The headline of a roll on the first table.
fn answer(own: &Own, way: Way, faces: &[i32]) -> String {
    play(own, &UserTable::table_id(Id(1)), way, faces)
        .map_or_else(|reason| reason, |(outcome, _)| outcome.lines[0].text.clone())
}

fn given(number: &str) -> Way {
    Way::Given { number: number.to_owned() }
}

#[test]
fn a_name_heads_the_result_and_its_text_follows() {
    let own = own(&["Weather\n1. Fog: thick\n2-6. Sun"]);
    assert_eq!(
        play(&own, &UserTable::table_id(Id(1)), Way::WholeRow, &[1]).unwrap().0.text(),
        "Fog (Weather: 1 on d6)\nthick"
    );
    assert_eq!([answer(&own, given("4"), &[]), answer(&own, given("7"), &[])], ["Sun", "d6 rolls from 1 to 6."]);
}

#[test]
fn a_d66_is_two_d6_but_66_plain_rows_are_one_die() {
    let id = UserTable::table_id(Id(1));
    let digits = own(&["11-26. Ash\n31-66. Mud"]);
    let (outcome, asked) = play(&digits, &id, Way::WholeRow, &[3, 1]).unwrap();
    assert_eq!((outcome.text().as_str(), asked), ("Mud (My table: 31 on d66)", vec![Die::D6; 2]));
    assert!(answer(&digits, given("19"), &[]).contains("a die for each digit"));

    let stored = r#"{"title":"Old","dice":{"count":1,"die":{"sided":66}},
        "rows":[{"low":1,"high":9,"cells":["Ash"]},{"low":10,"high":66,"cells":["Mud"]}]}"#;
    let plain = Own(vec![(Id(1), Arc::new(serde_json::from_str(stored).unwrap()))]);
    let (outcome, asked) = play(&plain, &id, Way::WholeRow, &[7]).unwrap();
    assert_eq!((outcome.lines[0].text.as_str(), asked), ("Ash", vec![Die::Sided(66)]));
}

#[test]
fn zeros_and_minus_signs_can_be_given() {
    assert_eq!(answer(&own(&["1-99. Ash\n100. Gold"]), given("00"), &[]), "Gold");
    assert_eq!(answer(&own(&["4dF,Luck\n-4 - -2,Bad\n-1 - 4,Good"]), given("−3"), &[]), "Bad");
}

#[test]
fn columns_are_rolled_alone_or_each_afresh() {
    let own = own(&["d2,Name,Trade\n1,Ada,Smith\n2,Bram,Cook"]);
    assert_eq!(answer(&own, Way::Column { column: 1 }, &[2]), "Cook");
    assert_eq!(answer(&own, Way::EachColumn, &[2, 1]), "Bram · Smith");
}

#[test]
fn a_row_rolls_the_tables_that_it_names() {
    let mut own = own(&[
        "Chest\n1. [treasure] and [Treasure] [sic]\n2. [Daring mishaps]",
        "Treasure\n1. Tin\n2. Lead",
        "Treasure\n1. Gold\n2. Gems",
    ]);
    assert_eq!(answer(&own, Way::WholeRow, &[1, 2, 1]), "Lead and Tin [sic]");
    assert!(play(&own, &UserTable::table_id(Id(1)), Way::WholeRow, &[2, 1]).is_ok());
    for position in [0, 2] {
        Arc::make_mut(&mut own.0[position].1).collection =
            Some(Collection { id: Id(5), title: "Hoard".to_owned(), position });
    }
    assert_eq!(answer(&own, Way::WholeRow, &[1, 2, 1]), "Gems and Gold [sic]");
}

#[test]
fn a_loop_is_warned_of_and_refused_and_so_is_too_long_a_chain() {
    let looping = own(&["Hen\n1. [Egg]\n2. Cluck", "Egg\n1. [Hen]\n2. Yolk"]);
    assert!(answer(&looping, Way::WholeRow, &[1, 1]).contains("loop: Hen → Egg → Hen"));
    assert!(loop_warning(&[&looping.0[0].1], std::iter::once(&*looping.0[1].1)).is_some());
    assert_eq!(loop_warning(&[&looping.0[0].1], std::iter::empty()), None);

    let texts: Vec<String> =
        (0..=DEEPEST_LINKS + 1).map(|at| format!("Step {at}\n1. [Step {}]\n2. End", at + 1)).collect();
    let chain = own(&texts.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(answer(&chain, Way::WholeRow, &[1, 1, 1, 1, 1, 2]), "End");
    assert!(answer(&chain, Way::WholeRow, &[1; 6]).contains("at most 5 deep"));
}

#[test]
fn a_built_in_table_is_rolled_as_its_stand_in() {
    let mut own = own(&["Pratfalls\n1-4. Your hat blows away"]);
    Arc::make_mut(&mut own.0[0].1).stands_in_for = Some("knave.mishap.daring".to_owned());
    let (outcome, asked) = play(&own, "knave.mishap.daring", Way::WholeRow, &[4]).unwrap();
    assert_eq!((outcome.lines[0].text.as_str(), asked), ("Your hat blows away", vec![Die::D4]));
}

#[test]
fn a_tapped_row_claims_no_face_that_was_not_given() {
    let own = own(&["Weather\n1. Fog\n2-4. Rain"]);
    let said = |low| play(&own, &UserTable::table_id(Id(1)), Way::Row { low }, &[]).unwrap().0.text();
    assert_eq!([said(1), said(2)], ["Fog (Weather: 1 on d4)", "Rain (Weather: 2–4 on d4)"]);
}

#[test]
fn a_row_may_roll_its_own_table_and_does_not_come_up_again() {
    let own = own(&["Omen\n1. Crow\n2. Hare\n3. [Omen] and [Omen]\n4. [Omen] and [another Omen]"]);
    assert_eq!(answer(&own, Way::WholeRow, &[3, 4, 3, 1, 1]), "Crow and Crow");
    assert_eq!(answer(&own, Way::WholeRow, &[4, 1, 1, 4, 2]), "Crow and Hare");
    assert_eq!(loop_warning(&[&own.0[0].1], std::iter::empty()), None);

    let endless = self::own(&["Echo\n1. [Echo]\n2. Far [Echo]"]);
    assert!(answer(&endless, Way::WholeRow, &[1]).contains("loop: Echo → Echo"));
    assert!(loop_warning(&[&endless.0[0].1], std::iter::empty()).is_some());
    assert_eq!(answer(&self::own(&["Cry\n1. Ho\n2. [Cry] [another Cry]"]), Way::WholeRow, &[2, 1, 1]), "Ho Ho");
}

#[test]
fn a_link_follows_a_renamed_table_until_another_takes_the_old_title() {
    let mut own = own(&["Chest\n1. Some [treasure]\n2. Dust", "Treasure\n1. Tin\n2. Lead", "Finds\n1. Gold\n2. Gems"]);
    let rename = |own: &mut Own, position: usize, title: &str| {
        let changes = TableChanges { title: Some(title.to_owned()), ..TableChanges::default() };
        changes.apply(Arc::make_mut(&mut own.0[position].1)).unwrap();
    };
    (0..30).for_each(|count| rename(&mut own, 1, &format!("Hoard {count}")));
    assert_eq!(answer(&own, Way::WholeRow, &[1, 1]), "Some Tin");
    assert_eq!(own.clone().with_present_titles().0[0].1.rows[0].cells, ["Some [Hoard 29]"]);
    assert_eq!(knavesack::play::Document::validate(&*own.0[1].1), Ok(()));

    rename(&mut own, 2, "Treasure");
    assert_eq!(answer(&own, Way::WholeRow, &[1, 1]), "Some Gold");
}
