use knavesack::play::script::{Script, Unfinished, dice, die};
use knavesack::play::{Document, Id};
use knavesack::tables::{
    Bookmarks, DiceCommand, DiceTray, Found, Library, Piece, UserTable, excerpt, pieces, unit_starting,
};

use crate::read;

fn roll(name: &str, text: &str) -> DiceCommand {
    DiceCommand::Roll { name: name.to_owned(), roll: text.parse().unwrap(), unit: String::new() }
}

#[test]
fn dice_in_a_sentence_give_their_total_with_its_unit() {
    for (after, face, headline) in [
        (" minutes to pass.", 4, "Unsettled: 4 minutes"),
        (" minutes to pass.", 1, "Unsettled: 1 minute"),
        (" giant rats attack", 3, "Unsettled: 3 giant rats"),
        (" STR damage each round", 2, "Unsettled: 2 STR damage"),
        (" gold rings, bent", 2, "Unsettled: 2 gold rings"),
        (" gold in a sack", 2, "Unsettled: 2 gold"),
        ("gp", 2, "Unsettled: 2 gp"),
        (" oxen.", 2, "Unsettled: 2 oxen"),
        ("' deep", 2, "Unsettled: 2'"),
        (" of the guards", 2, "Unsettled: 2"),
        ("-round search", 2, "Unsettled: 2"),
        (", then rats", 2, "Unsettled: 2"),
        ("", 2, "Unsettled: 2"),
    ] {
        let unit = unit_starting(after).to_owned();
        let command = DiceCommand::Roll { name: "Unsettled".to_owned(), roll: "d6".parse().unwrap(), unit };
        let outcome = Script::seeded(1).play(&mut DiceTray::default(), command, &[die(face)]).unwrap();
        assert_eq!(outcome.lines[0].text, headline, "{after}");
    }
}

#[test]
fn physical_dice_are_asked_for_a_pool_at_a_time() {
    let answers = [dice(&[6, 2]), die(3), die(4)];
    let outcome = Script::seeded(1).play(&mut DiceTray::default(), roll("Axe", "2d6!+d4"), &answers).unwrap();
    assert_eq!(outcome.text(), "Axe: 15 (2d6!+d4: 6 + 3 + 2 + 4 = 15)");
}

#[test]
fn the_app_rolls_a_huge_pool_itself_and_lists_every_die() {
    let outcome = Script::seeded(1).play(&mut DiceTray::default(), roll("", "1000d6"), &[]).unwrap();
    let faces: Vec<i32> = outcome.lines[1].working.split(' ').map(|face| face.parse().unwrap()).collect();
    assert_eq!((faces.len(), faces.iter().sum::<i32>().to_string()), (1000, outcome.lines[0].text.clone()));
}

#[test]
fn saved_rolls_need_names_of_their_own() {
    let (mut script, mut tray) = (Script::seeded(1), DiceTray::default());
    let mut save = |name: &str| match script.play(
        &mut tray,
        DiceCommand::Save { name: name.to_owned(), roll: "d8".parse().unwrap() },
        &[],
    ) {
        Err(Unfinished::Refused(refusal)) => refusal.field,
        _ => None,
    };
    assert_eq!([save("Épée"), save("epee"), save(" ")], [None, Some("name"), Some("name")]);
    assert_eq!(tray.saved.iter().map(|saved| saved.name.as_str()).collect::<Vec<_>>(), ["Épée"]);
    script.play(&mut tray, DiceCommand::Forget { name: "Épée".to_owned() }, &[]).unwrap();
    assert_eq!(tray, DiceTray::default());
}

#[test]
fn rows_with_one_name_have_different_ids() {
    let table = read("1. Wolf: old\n2. Wolf: young\n3. 2: a pair").table.to_random_table(Id(7));
    let library = Library { entries: Vec::new(), tables: vec![table.clone()] };
    for row in &table.rows {
        assert_eq!(library.find(&table.row_id(row)), Some(Found::Row(&table, row)));
    }
    assert_eq!(table.rows[1].text, "Wolf: young");
}

#[test]
fn a_stored_table_with_a_fault_is_refused() {
    let faults: [fn(&mut UserTable); 5] = [
        |table| table.rows[1].high = i32::MAX,
        |table| table.rows[1].low = 3,
        |table| table.rows[1].cells.clear(),
        |table| table.dice.count = 0,
        |table| drop(table.rows.pop()),
    ];
    for fault in faults {
        let mut table = read("1. Fog\n2-6. Sun").table;
        fault(&mut table);
        assert!(table.validate().is_err(), "{table:?}");
    }
}

#[test]
fn dice_in_a_row_are_found_whole() {
    let text = "Hide 1d6+3 minutes, find 3d6 × 20 coins or a d20, take 2d4! A 1d6-round search - 2 odd6 d6s, d8 - 1 \
        each, 2d6 · 5 gp [old].";
    let found = pieces(text, &[]).into_iter().filter_map(|piece| match piece {
        Piece::Dice(written, _) => Some(written),
        _ => None,
    });
    assert_eq!(found.collect::<Vec<_>>(), ["1d6+3", "3d6 × 20", "d20", "2d4", "1d6", "d8 - 1", "2d6"]);
}

#[test]
fn an_excerpt_takes_in_its_focus() {
    let text = format!("{}needle{}", "hé ".repeat(100), " hay".repeat(100));
    let cut = excerpt(&text, 400, 60);
    assert!(cut.starts_with("… hé") && cut.contains("needle") && cut.ends_with("hay …") && cut.len() < 80, "{cut}");
    assert_eq!(excerpt("short text", 6, 60), "short text");
}

#[test]
fn one_roll_is_made_several_times_with_each_total_apart() {
    let several = |times| DiceCommand::RollSeveral { name: "Save".to_owned(), roll: "d20+2".parse().unwrap(), times };
    let outcome = Script::seeded(1).play(&mut DiceTray::default(), several(3), &[die(4), die(20), die(9)]).unwrap();
    assert_eq!(outcome.lines[0].text, "Save: 6 · 22 · 11");
    assert_eq!(outcome.lines[1..].iter().map(|line| line.dice[0].face).collect::<Vec<_>>(), [4, 20, 9]);
    for times in [0, 21] {
        let refused = Script::seeded(1).play(&mut DiceTray::default(), several(times), &[]);
        assert!(matches!(refused, Err(Unfinished::Refused(_))));
    }
}

#[test]
fn the_pin_of_a_deleted_table_stays_until_its_room_is_needed() {
    let mut bookmarks = Bookmarks { pinned: (1..=49).map(|at| at.to_string()).collect(), ..Bookmarks::default() };
    let mut toggle = |id: &str| {
        let command = bookmarks.toggling(id, &|id| id == "7");
        let is_done = Script::seeded(1).play(&mut bookmarks, command, &[]).is_ok();
        (is_done, bookmarks.is_pinned(id), bookmarks.is_pinned("7"), bookmarks.pinned.len())
    };
    assert_eq!(toggle("last"), (true, true, true, 50));
    assert_eq!(toggle("last"), (true, false, true, 49));
    toggle("last");
    assert_eq!(toggle("one more"), (true, true, false, 50));
    assert_eq!(toggle("too many"), (false, false, false, 50));
}
