use knavesack::knave::Campaign;
use knavesack::knave::read::foes_in;
use proptest::prelude::*;
use proptest::sample::select;

use crate::stat_lines::read;
use crate::table::seeded;

/// The fields of one foe, each in any of its spellings.
fn fields() -> impl Strategy<Value = Vec<&'static str>> {
    let spellings: [&[&str]; 8] = [
        &["AC 14", "AC 5 [14]", "Armor Class: 14", "**AC** 14", "AD 14"],
        &["HD 3", "Hit Dice: 3*", "LVL 3", "LV 3"],
        &["hp 13", "HP: 13", "Hit Points 13"],
        &["Att 2 × claw (1d4), 1 × bite (1d8)", "ATK 2 claw (d4) and 1 bite (d8)", "Attacks: 2 claw (1-4), bite (1-8)"],
        &["THAC0 15 [+4]", "AB +4"],
        &["ML 9", "MRL 9", "Morale: 9 (11 in its lair)"],
        &["MV 120’ (40’)", "Move 12", "SV D12 W13 P14 B15 S16 (3)"],
        &["NA 2d4 (3d6)", "No. Appearing: 1d6", "XP 35"],
    ];
    spellings.map(select).to_vec().prop_shuffle()
}

const PROSE: &[&str] = &[
    "It heals 2d6 hp each night.",
    "Its touch does 3d8 damage to wood.",
    "They are led by a 6 HD (27hp) chief.",
    "Attacks at night, in packs of 2d10.",
    "Anything of 2 HD or less flees for 1d4 rounds.",
    "It breathes fire (4d6).",
    "Treasure: 3d6 gp and a +1 sword.",
    "In its shell it has AC 19 and takes 1d4 less.",
    "Special: drains 1 level, 1d6 hp a round.",
];

const PIECES: &[&str] = &[
    "AC ",
    "HD ",
    "hp",
    "HP ",
    "THAC0 ",
    "Att ",
    "Dam ",
    "D ",
    "NA ",
    "ML ",
    "Armor",
    "STR",
    "Name",
    "goblins",
    "claw",
    "d",
    "1",
    "4",
    "12",
    "0",
    "1d6",
    "99999999999",
    "-",
    "+",
    " - ",
    "–",
    "½",
    "(",
    ")",
    "[",
    "]",
    ",",
    ":",
    ";",
    ". ",
    " ",
    " ",
    "\n",
    "\n\n",
    "|",
    "\t",
    "/",
    " or ",
    " and ",
    "×",
    "x",
    "é",
    "İ",
    "ｘ",
    "s",
    "# ",
    "**",
    "<b",
    "```",
    "Attack: +5 ",
    "Hit: ",
    "Multiattack",
    " -d2",
    "/round",
    "F4",
    "No armor",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_order_and_layout_of_fields_change_no_number(
        fields in fields(),
        joint in select(&[", ", "; ", " ", "\n", "\n\n", " | ", "\n- "][..]),
    ) {
        let text = format!("Fen cat{}{}", if joint.contains('\n') { joint } else { ": " }, fields.join(joint));
        prop_assert_eq!(read(&text), "Fen cat: 14, 13, 2×claw +4 1d4 & bite +4 1d8, 9", "{}", text);
    }

    #[test]
    fn where_the_lines_are_wrapped_changes_no_number(fields in fields(), width in 24..70usize) {
        let mut text = String::from("FEN CAT\n");
        for paragraph in ["A grey hunter that keeps to the reeds. It screams like a child.", &fields.join(", ")] {
            for word in paragraph.split(' ') {
                let column = text.rsplit('\n').next().unwrap().chars().count();
                text += if column == 0 { "" } else if column + word.len() >= width { "\n" } else { " " };
                text += word;
            }
            text += "\n";
        }
        prop_assert_eq!(read(&text), "FEN CAT: 14, 13, 2×claw +4 1d4 & bite +4 1d8, 9", "{}", text);
    }

    #[test]
    fn prose_with_dice_in_it_changes_no_number(
        fields in fields(),
        kept in 3..=8usize,
        before in prop::sample::subsequence(PROSE, 0..3),
        after in prop::sample::subsequence(PROSE, 0..4),
        joint in select(&[". ", "\n", ".\n\n"][..]),
    ) {
        let line = fields[..kept].join(", ");
        let plain = format!("Fen cat\n{line}");
        prop_assume!(Campaign::default().read_foes(&plain).is_ok());
        let text = format!("Fen cat\n{}\n{line}{joint}{}", before.join(" "), after.join(" "));
        prop_assert_eq!(read(&text), read(&plain), "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_foes_or_a_refusal(
        start in select(&["", "Imp AC 12, HD 1, ", "Imp HD 1, Att "][..]),
        pieces in prop::collection::vec(select(PIECES), 0..24),
    ) {
        let text = format!("{start}{}", pieces.concat());
        match Campaign::default().read_foes(&text) {
            Ok(blocks) => prop_assert!(!blocks.is_empty()),
            Err(refusal) => prop_assert_eq!(refusal.field, Some("stat_line")),
        }
        let mut end = 0;
        for mention in foes_in(&text, &Default::default()) {
            prop_assert!(end <= mention.range.start && text.get(mention.range.clone()).is_some());
            end = mention.range.end;
        }
    }
}
