use knavesack::knave::delve::{KeyedPlace, PlaceCommand as Do, RoomId, read_key, sums_in};
use knavesack::knave::fight::foes_in;
use knavesack::play::Id;
use knavesack::play::script::Script;
use proptest::prelude::*;

fn names(key: &str) -> Vec<String> {
    read_key(key).rooms.into_iter().map(|(name, _)| name).collect()
}

#[test]
fn rooms_are_numbered_in_many_ways() {
    for (key, expected) in [
        ("1. Hall. Damp.\n2. Crypt: bones", ["1. Hall", "2. Crypt"]),
        ("1) Hall\r\nDamp.\r\n\r\n2) Crypt\r\nBones.", ["1) Hall", "2) Crypt"]),
        ("**1. Hall.** Damp.\n\n**2. Crypt** bones", ["1. Hall", "2. Crypt"]),
        ("1. **Hall**: damp\n2. **Crypt** — bones", ["1. Hall", "2. Crypt"]),
        ("Room 1: Hall\nDamp.\nRoom 2 - Crypt\nBones.", ["Room 1: Hall", "Room 2 Crypt"]),
        ("A1. Hall\nA2b. Crypt", ["A1. Hall", "A2b. Crypt"]),
        ("1 - Hall\n2 – Crypt", ["1 Hall", "2 Crypt"]),
        ("1a. Hall\n1b. Crypt", ["1a. Hall", "1b. Crypt"]),
        ("1 Hall\nDamp.\n\n2 Crypt\n3 goblins sleep here.", ["1 Hall", "2 Crypt"]),
        ("## Hall\nDamp.\n### Chest\nEmpty.\n## Crypt\nBones.", ["Hall", "Crypt"]),
        ("# Tomb\n## 1. Hall\n1. a rat\n2. a bat\n## 2. Crypt", ["1. Hall", "2. Crypt"]),
        ("# Tomb\n## Rooms\n1. Hall\n2. Crypt", ["1. Hall", "2. Crypt"]),
    ] {
        assert_eq!(names(key), expected, "{key}");
    }
}

#[test]
fn numbers_and_lists_inside_a_room_start_no_room() {
    for inside in [
        "3 goblins sleep here.\n10' pit.\n2d6 rats\n1.5 tons of salt",
        "Roll d4:\n1. rat\n2. bat\n3. cat\n4. hat",
        "Roll d2:\n\n1) rat\n2) bat",
        "The levers:\n1. up\n2. down",
        "   1. rat\n   2. bat\n   3. cat",
    ] {
        let key = read_key(&format!("1. Hall\n2. Crypt\n{inside}\n3. Well\n4. Stair"));
        assert_eq!(
            key.rooms.iter().map(|(name, _)| &name[3..]).collect::<Vec<_>>(),
            ["Hall", "Crypt", "Well", "Stair"],
            "{inside}"
        );
        assert_eq!(key.rooms[1].1, inside.trim());
    }
}

#[test]
fn a_title_a_table_of_wanderers_and_a_second_level_keep_their_places() {
    let key = read_key("The Tomb\nWanderers (d2):\n1. rat\n2. bat\n\n1. Hall\n2. Crypt\nLevel 2\n1. Well");
    assert_eq!((key.title.as_deref(), key.about.as_str()), (Some("The Tomb"), "Wanderers (d2):\n1. rat\n2. bat"));
    assert_eq!(
        key.rooms.iter().map(|(name, _)| name).collect::<Vec<_>>(),
        ["1. Hall", "2. Crypt", "Level 2", "1. Well"]
    );
}

#[test]
fn what_can_be_tapped_stays_in_the_text() {
    for line in ["2d6 rats guard 30 gp", "Bog imp: AC 12, HD 1", "A ghoul waits here."] {
        assert_eq!(read_key(&format!("1. {line}")).rooms[0].1, line);
    }
}

#[test]
fn the_sample_has_foes_a_stat_line_and_coins() {
    let place = KeyedPlace::sample(Id(1));
    let foes: Vec<_> = place.rooms.iter().flat_map(|room| foes_in(&room.text)).map(|found| found.label).collect();
    assert_eq!(foes, ["1d6 Giant rats", "3 Goblins", "Tallow man"]);
    assert_eq!(place.rooms.iter().flat_map(|room| sums_in(&room.text)).count(), 5);
}

#[test]
fn three_hundred_rooms_are_read_and_a_deleted_rooms_id_is_not_used_again() {
    let key: String = (1..=300).map(|number| format!("{number}. Cell. It holds {number} cp.\n")).collect();
    let (mut place, mut script) = (KeyedPlace::from_key(Id(1), &key).unwrap(), Script::seeded(1));
    script.play(&mut place, Do::DeleteRoom { room: RoomId(300) }, &[]).unwrap();
    script.play(&mut place, Do::AddRoom { name: "Annex".into(), text: String::new() }, &[]).unwrap();
    assert_eq!((place.rooms.len(), place.rooms[299].id), (300, RoomId(301)));
    assert_eq!(KeyedPlace::from_key(Id(1), " \n").unwrap_err().field, Some("key"));
}

proptest! {
    #[test]
    fn no_word_of_a_key_is_lost(lines in prop::collection::vec(r"(# |## |[0-3]\. |[1-3]\) |[1-3] |\*\*|Level |)[a-cé]{0,4}(\. |: | |\*\*|)[a-c😀]{0,70}", 0..12)) {
        let text = lines.join("\n");
        let key = read_key(&text);
        let rooms: String = key.rooms.iter().map(|(name, text)| format!("{name} {text} ")).collect();
        let kept = format!("{} {} {rooms}", key.title.unwrap_or_default(), key.about);
        for word in text.split(|letter: char| !letter.is_alphanumeric()) {
            prop_assert!(kept.contains(word), "{word} is not in {kept}");
        }
    }
}
