//! Editing a table, and choosing a stand-in.

use std::sync::Arc;

use knavesack::play::script::{Script, Unfinished};
use knavesack::play::{Id, OwnTables, RealTime};
use knavesack::tables::{Own, Role, TableChanges, TableCommand, UserTable};

use crate::{read, summary};

const DARING: &str = "knave.mishap.daring";

fn edited(table: &UserTable, changes: TableChanges) -> Result<UserTable, Unfinished> {
    let mut table = table.clone();
    Script::seeded(1).play(&mut table, TableCommand::Edit { changes }, &[]).map(|_| table)
}

fn with_rows(table: &UserTable, rows: String) -> Result<UserTable, Unfinished> {
    edited(table, TableChanges { rows: Some(rows), ..TableChanges::default() })
}

#[test]
fn a_list_reopens_as_a_list() {
    assert_eq!(read("Weather\n1. Fog\n2-4. Rain").table.to_text(), "1. Fog\n2–4. Rain\n");
}

#[test]
fn an_added_line_becomes_a_row_and_the_die_follows() {
    for typed in ["1. Fog\n2-4. Rain", "d4,Sky\n1,Fog\n2-4,Rain"] {
        let table = read(typed).table;
        for line in ["5. Hail", "5 Hail", "| 5 | Hail |", "\n5) Hail", "Hail"] {
            let saved = with_rows(&table, table.to_text() + line).unwrap();
            assert_eq!(summary(&saved), "d5: 1 Fog; 2–4 Rain; 5 Hail", "{typed:?} and {line:?}");
        }
        let shorter = with_rows(&table, table.to_text().replace("2–4", "2")).unwrap();
        assert_eq!(summary(&shorter), "d2: 1 Fog; 2 Rain");
    }
}

#[test]
fn a_line_that_fits_no_row_stops_the_save() {
    let table = read("1. Fog\n2-4. Rain").table;
    for rows in ["Hail\n1. Fog\n2-4. Rain", "1. Fog\n2-4. Rain\n7. Hail"] {
        let Err(Unfinished::Refused(refusal)) = with_rows(&table, rows.to_owned()) else {
            panic!("{rows:?} was saved")
        };
        assert_eq!((refusal.field, refusal.reason.contains("Hail")), (Some("rows"), true));
    }
}

#[test]
fn an_edit_leaves_alone_what_it_does_not_send() {
    let table = UserTable { spell_list: true, ..read("1. Fog\n2. Sun").table };
    let saved = edited(&table, TableChanges { title: Some("Sky".to_owned()), ..TableChanges::default() }).unwrap();
    assert_eq!(saved, UserTable { title: "Sky".to_owned(), former_titles: vec![table.title.clone()], ..table });
}

#[test]
fn the_last_chosen_table_alone_stands_in_and_undo_brings_back_the_one_before() {
    let chosen = |own: &Own, title: &str| {
        let role = Role::StandIn { built_in: DARING.to_owned(), rank: own.next_rank(RealTime(0)) };
        Arc::new(
            edited(
                &read(&format!("{title}\n1. A\n2. B")).table,
                TableChanges { role: Some(role), ..TableChanges::default() },
            )
            .unwrap(),
        )
    };
    let mut own = Own::default();
    own.0.push((Id(9), chosen(&own, "Old")));
    own.0.push((Id(1), chosen(&own, "New")));
    let standing = |own: &Own| own.stand_in(DARING).map(|own| (own.table.title, own.with_effects));
    assert_eq!((own.replaced_by(Id(9)), own.replaced_by(Id(1))), (None, Some(DARING)));
    assert_eq!(standing(&own), Some(("New".to_owned(), false)));
    own.0.pop();
    Arc::make_mut(&mut own.0[0].1).with_effects = true;
    assert_eq!(standing(&own), Some(("Old".to_owned(), true)));
}

#[test]
fn a_received_table_stands_in_only_where_the_takers_copy_did() {
    let plain = read("1. Fog\n2. Sun").table;
    let theirs = UserTable { stands_in_for: Some(DARING.to_owned()), rank: 7, with_effects: true, ..plain.clone() };
    assert_eq!(theirs.clone().received(None), plain);
    assert_eq!(plain.received(Some(&theirs)), theirs);
}
