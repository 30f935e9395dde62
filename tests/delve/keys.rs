//! The keys are our own, in the layouts of published ones. The answers are model-labelled.

use knavesack::knave::delve::{KeyedPlace, PlaceCommand as Do, RoomId};
use knavesack::knave::read::{Outline, RoomNumber, read_key};
use knavesack::play::Id;
use knavesack::play::script::Script;

pub fn names(outline: &Outline) -> Vec<String> {
    outline.rooms().map(|(name, _)| name).collect()
}

fn place(key: &str) -> KeyedPlace {
    KeyedPlace::from_key(Id(1), key).unwrap()
}

fn rooms(place: &KeyedPlace) -> Vec<(&str, &str)> {
    place.rooms.iter().map(|room| (room.name.as_str(), room.text.as_str())).collect()
}

/// Cases are parted by blank lines. Each is its text, with ¶ for a blank line, then "=> " with any title and the rooms,
/// and "?? " with all of the outline's remarks, if it has any.
#[test]
fn keys_as_they_are_written() {
    let mut faults = Vec::new();
    for case in include_str!("keys.txt").split("\n\n").filter(|case| !case.starts_with("//")) {
        let (text, expected) = case.trim_end().split_once("\n=> ").unwrap();
        let outline = read_key(&text.replace('¶', "")).unwrap();
        let remarks: Vec<String> = outline.remarks().into_iter().filter(|remark| !remark.is_empty()).collect();
        let remarks = if remarks.is_empty() { String::new() } else { format!("\n?? {}", remarks.join(" ")) };
        let title = outline.title.as_ref().map(|title| format!("{title}: ")).unwrap_or_default();
        let read = format!("{title}{}{remarks}", names(&outline).join(" | "));
        if read != expected {
            faults.push(format!("{text}\n  want {expected}\n  got  {read}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn odd_spaces_start_rooms_all_the_same() {
    let key = read_key("1.\u{a0}Quay. Gulls.\n\u{c}2. Store. Salt.\n   3. Office. Ink.\n4.Roof. Slates.").unwrap();
    assert_eq!(names(&key), ["1. Quay", "2. Store", "3. Office", "4. Roof"]);
}

#[test]
fn numbers_and_lists_inside_a_room_start_no_room() {
    for inside in [
        "3 goblins sleep here.\n10' pit.\n2d6 rats\n1.5 tons of salt",
        "Roll d4:\n1. rat\n2. bat\n3. cat\n4. hat",
        "Roll d6:\n1. Rat\n2. Bat\n3. Cat\n4. Hat\n5. Mat\n6. Vat",
        "Roll d2:\n\n1) rat\n2) bat",
        "The levers:\n1. Up\n2. Down",
        "Roll 2d2:\n2. Rat\n3. Bat\n4. Cat",
        "   1. Rat\n   2. Bat\n   3. Cat",
        "3 Orcs: AC 14, HD 1",
    ] {
        let place = place(&format!("1. Hall\n2. Crypt\n{inside}\n3. Well\n4. Stair"));
        assert_eq!(rooms(&place), [("1. Hall", ""), ("2. Crypt", inside.trim()), ("3. Well", ""), ("4. Stair", "")]);
    }
}

#[test]
fn what_belongs_to_no_room_is_about_the_place() {
    let mine = place(
        "# Salt Mine\n## History\nIt flooded.\n## 1. Adit\nDrips.\n## 2. Gallery\nCarts.\n\
         ## Brine wight\n6 HP, 12 STR, pick (d8)\n## Rumours\nNone true.",
    );
    assert_eq!(
        (mine.name.as_str(), rooms(&mine)),
        ("Salt Mine", vec![("1. Adit", "Drips."), ("2. Gallery", "Carts.")])
    );
    assert_eq!(
        mine.about,
        "## History\nIt flooded.\n\n## Brine wight\n6 HP, 12 STR, pick (d8)\n\n## Rumours\nNone true."
    );

    let warren = place(
        "The Warren\nA. WEST BURROW\nDry.\n1. Mouth. Roots.\n2. Den. Straw.\nB. EAST BURROW\nWet.\n3. Sump. Mud.",
    );
    assert_eq!(rooms(&warren), [("1. Mouth", "Roots."), ("2. Den", "Straw."), ("3. Sump", "Mud.")]);
    assert_eq!(warren.about, "A. WEST BURROW\nDry.\n\nB. EAST BURROW\nWet.");
}

#[test]
fn a_pdf_loses_its_page_numbers_its_running_heads_and_its_wrapping() {
    let room = |number| {
        format!("{number} Cell. The straw in here is old and\nblack, and something has been\nsleeping in it.\n")
    };
    let mut lines: Vec<String> = (1..=24).map(room).collect::<String>().lines().map(str::to_owned).collect();
    for (page, at) in [(9, 70), (8, 46), (7, 22)] {
        lines.insert(at, format!("{page}\nThe Old Gaol"));
    }
    let gaol = place(&format!("The Old Gaol\n{}", lines.join("\n")));
    assert_eq!((gaol.name.as_str(), gaol.about.as_str(), gaol.rooms.len()), ("The Old Gaol", "", 24));
    for room in &gaol.rooms {
        assert_eq!(room.text, "The straw in here is old and black, and something has been sleeping in it.");
    }
}

#[test]
fn what_can_be_tapped_stays_in_the_text() {
    for line in ["2d6 rats guard 30 gp", "Bog imp: AC 12, HD 1", "A ghoul waits here.", "Ghouls. They feed."] {
        assert_eq!(place(&format!("1. {line}")).rooms[0].text, line);
    }
}

#[test]
fn an_outline_is_joined_and_split_before_it_is_added() {
    let mut outline =
        read_key("Mind the step.\n1. Hall. Damp.\n2. Crypt. Bones.\nThe well. Deep.\n4. Stair. Steep.").unwrap();
    assert_eq!(outline.remarks()[3], "3 is missing.");
    outline.split(2, 1);
    outline.join(2);
    outline.split(0, 0);
    let place = KeyedPlace::from_outline(Id(1), outline).unwrap();
    let expected =
        [("Mind the step", ""), ("1. Hall", "Damp.\n2. Crypt. Bones."), ("The well", "Deep."), ("4. Stair", "Steep.")];
    assert_eq!((rooms(&place), place.about.as_str()), (expected.to_vec(), ""));
}

#[test]
fn stored_rooms_are_joined_and_split_again_as_they_were() {
    let (mut place, mut script) =
        (place("1. Hall. Damp.\n2. Two rats gnaw a boot. It is new.\n3. Well. Deep.\n4. Stair"), Script::seeded(1));
    let before = place.clone();
    for room in [3, 2] {
        script.play(&mut place, Do::JoinRoom { room: RoomId(room) }, &[]).unwrap();
    }
    assert_eq!(
        rooms(&place),
        [("1. Hall", "Damp.\n2. Two rats gnaw a boot. It is new.\n3. Well\nDeep."), ("4. Stair", "")]
    );
    for line in [2, 1] {
        script.play(&mut place, Do::SplitRoom { room: RoomId(1), line }, &[]).unwrap();
    }
    assert_eq!(rooms(&place), rooms(&before));
    assert!(script.play(&mut place, Do::JoinRoom { room: RoomId(1) }, &[]).is_err());
    assert!(script.play(&mut place, Do::SplitRoom { room: RoomId(1), line: 1 }, &[]).is_err());
}

#[test]
fn a_rooms_number_can_be_looked_up_however_it_is_written() {
    let place = place("Room 1: Hall\nRoom 2b - Crypt");
    assert_eq!(place.rooms.iter().position(|room| room.number() == RoomNumber::of("2B")), Some(1));
    assert_eq!(RoomNumber::of("A long hall"), None);
}

#[test]
fn three_hundred_rooms_are_read_and_a_deleted_rooms_id_is_not_used_again() {
    let key: String = (1..=300).map(|number| format!("{number}. Cell. It holds {number} cp.\n")).collect();
    let (mut place, mut script) = (place(&key), Script::seeded(1));
    script.play(&mut place, Do::DeleteRoom { room: RoomId(300) }, &[]).unwrap();
    script.play(&mut place, Do::AddRoom { name: "Annex".into(), text: String::new() }, &[]).unwrap();
    assert_eq!((place.rooms.len(), place.rooms[299].id), (300, RoomId(301)));
}

#[test]
fn what_is_no_key_is_refused_with_its_cause() {
    for (key, reason) in [
        (" \n", "Paste or type a room"),
        ("{\"name\": \"Loot\"}", "Watabou’s One Page Dungeon"),
        ("{\"title\": \"Vault\", \"notes\": [", "cut short"),
        ("%PDF-1.7", "This is a PDF"),
        (&"a".repeat(1_000_001), "at most 1000000 characters"),
        (&"a\n".repeat(30_001), "at most 30000 lines"),
    ] {
        let refusal = KeyedPlace::from_key(Id(1), key).unwrap_err();
        assert!(refusal.reason.contains(reason) && refusal.field == Some("key"), "{refusal:?}");
    }
}
