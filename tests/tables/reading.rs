use knavesack::play::Id;
use knavesack::tables::decode_text;

use crate::{all, assert_read, read, read_table, refusal, summary};

const WEATHER: &str = "d6: 1 Fog; 2–4 Rain, then hail; 5 Frost; 6 Sun";
const FORMS: [&str; 15] = [
    "| d6 | Weather |\n|---|---|\n| 1 | Fog |\n| 2–4 | Rain, then hail |\n| 5 | Frost |\n| 6 | Sun |",
    "Weather (d6)\n\n1. Fog\n2-4. Rain,\nthen hail\n5) Frost\n6: Sun",
    "Roll;Result\n1;Fog\n2-4;Rain, then hail\n;\n5;Frost\n6;Sun",
    "1\tFog\n2 - 4\tRain, then hail\n5\tFrost\n6\tSun",
    "Roll,Result\n1,Fog\n2-4,\"Rain, then hail\"\n5,Frost\n6,Sun\n",
    "Weather,\n,\nRoll,Result\n\"1\",\"Fog\"\n\n2-4,\"Rain, then hail\"\n5,Frost\n6,Sun\n,\n,\n",
    "| 1 | Fog |\n| 2–4 | Rain, then hail |\n| 5 | Frost |\n| 6 | Sun |",
    "1 | Fog\n2–4 | Rain, then hail\n5 | Frost\n6 | Sun",
    "1,Fog\n2-4,Rain, then hail\n5,Frost\n6,Sun",
    "1, Fog\n2-4, \"Rain, then hail\"\n5, Frost\n6, Sun",
    "d6 Weather\n1 Fog\n2 to 4 Rain, then hail\n5 Frost\n6 Sun",
    "1 - Fog\n2-4 - Rain, then hail\n5 - Frost\n6 - Sun",
    "sep=;\nResult;Roll\nFog;1\nRain, then hail;2-4\nFrost;5\nSun;6",
    ",Roll,Result,\n,6.0,Sun,\n,5.0,Frost,\n,'2-4,\"Rain, then hail\",\n,1.0,Fog,",
    "1.\tFog\n2-4.\tRain,\nthen hail\n5.\tFrost\n6.\tSun",
];

#[test]
fn every_form_is_the_same_table_in_every_encoding_and_line_ending() {
    for form in FORMS.iter().flat_map(|form| ["\n", "\r\n", "\r"].map(|ending| form.replace('\n', ending))) {
        let marked = format!("\u{feff}{form}");
        let files: [Vec<u8>; 5] = [
            form.clone().into_bytes(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            form.chars().map(|letter| if letter == '–' { 0x96 } else { letter as u8 }).collect(),
        ];
        for bytes in files {
            assert_eq!(summary(&read(&decode_text(&bytes)).table), WEATHER, "{form:?}");
        }
    }
}

#[test]
fn windows_1252_keeps_its_letters() {
    assert_eq!(decode_text(b"1. \x93Caf\xe9\x94 for 5 \x80\n2. Inn"), "1. “Café” for 5 €\n2. Inn");
}

#[test]
fn a_long_file_is_guessed_from_where_its_first_accent_is() {
    let plain = "Fog\n".repeat(20_000);
    assert!(decode_text(&[plain.as_bytes(), b"Caf\xe9 au lait"].concat()).ends_with("Café au lait"));
    // Three bytes to a word, so that the sample ends inside a letter in one of these.
    for start in ["é", "éa", "éaa"] {
        let text = format!("{start}{}", "é ".repeat(20_000));
        assert!(decode_text(text.as_bytes()) == text, "{start}");
    }
}

#[test]
fn the_title_comes_from_above_the_rows_the_header_or_the_file() {
    for form in [0, 1, 5, 10] {
        assert_eq!(read(FORMS[form]).table.title, "Weather", "{form}");
    }
    assert_eq!(read_table("Moor_weather.csv", FORMS[2]).unwrap().table.title, "Moor weather");
}

#[test]
fn rows_without_numbers_get_a_face_each() {
    for text in [
        "Fog\nRain, then hail\n3 suns",
        "# Weather\n- Fog\n- Rain, then hail\n- 3 suns",
        "Weather (d3)\nFog\nRain, then hail\n3 suns",
        "Weather\n\nFog\nRain, then hail\n3 suns",
        "Result\nFog\n\"Rain, then hail\"\n3 suns",
    ] {
        let reading = read(text);
        assert_eq!(summary(&reading.table), "d3: 1 Fog; 2 Rain, then hail; 3 3 suns", "{text:?}");
        assert!(reading.notes.last().unwrap().contains("one face of a d3"));
    }
    assert_eq!(summary(&read("1d6 wolves\n2d4 rats, hungry").table), "d2: 1 1d6 wolves; 2 2d4 rats, hungry");
    assert_eq!(summary(&read("Fog, thick\nRain, thin").table), "d2: 1 Fog, thick; 2 Rain, thin");
    assert_eq!(summary(&read("1,000 coins\nA sword\nA map").table), "d3: 1 1,000 coins; 2 A sword; 3 A map");
}

#[test]
fn the_dice_follow_from_the_numbers() {
    for (text, expected, note) in [
        ("01–05 Ash\n06–95 Mud\n96–00 Gold", "d100: 1–5 Ash; 6–95 Mud; 96–100 Gold", None),
        ("01-99,Mud\n00,Gold", "d100: 1–99 Mud; 100 Gold", None),
        ("00-49,Ash\n50-99,Mud", "d100: 1–49 Ash; 50–99 Mud; 100 Ash", Some("read as 100")),
        ("2. Ash\n3-11. Mud\n12. Gold", "2d6: 2 Ash; 3–11 Mud; 12 Gold", Some("rolls 2d6")),
        ("3-10\tAsh\n11-18\tMud", "3d6: 3–10 Ash; 11–18 Mud", Some("rolls 3d6")),
        ("2d6,Move\n6-,Miss\n7-9,Cost\n10+,Hit", "2d6: 2–6 Miss; 7–9 Cost; 10–12 Hit", Some("rolls 2d6")),
        ("d66;Find\n11-36;Ash\n41-66;Mud", "d66: 11–36 Ash; 41–66 Mud", Some("d66")),
    ] {
        let reading = read(text);
        assert_eq!(summary(&reading.table), expected);
        assert_eq!(reading.notes.len(), usize::from(note.is_some()), "{text:?}");
        assert!(note.is_none_or(|note| reading.notes[0].contains(note)), "{:?}", reading.notes);
    }
}

#[test]
fn more_columns_are_kept() {
    let table = read("d2,Foe,Number,Mood\n1,Wolves,1d6,Hungry\n2,Pilgrims,,Lost").table;
    assert_eq!(table.headings, ["Foe", "Number", "Mood"]);
    let rows = table.to_random_table(Id(1)).rows;
    assert_eq!((rows[0].name.as_str(), rows[0].text.as_str()), ("Wolves", "Number: 1d6 · Mood: Hungry"));
    assert_eq!(rows[1].text, "Mood: Lost");
}

#[test]
fn a_pipe_table_with_no_header_keeps_its_first_row() {
    let table =
        read("| 1 | Can’t whistle: your lips dry up.2 |\n| 2–4 | Dizzy: sit for 1d6+3 minutes (i.e., 4–9). |").table;
    let rows = table.to_random_table(Id(1)).rows;
    assert_eq!((rows[0].name.as_str(), rows[0].text.as_str()), ("Can’t whistle", "your lips dry up.2"));
    assert_eq!((rows[1].low, rows[1].high), (2, 4));
    let metals = read("| Sun | Gold | Yellow |\n| Moon | Silver | White |").table;
    assert_eq!(summary(&metals), "d2: 1 Sun/Gold/Yellow; 2 Moon/Silver/White");
}

#[test]
fn spell_lists_give_names_and_texts() {
    for text in [
        "Spell,Effect\nGlow,\"A light, faint\"\nHush,No sound",
        "```csv\n# Spells\nFrom the hedge\nEffect,Name\n\"A light, faint\",Glow\nNo sound,Hush\n```",
        "Spells:\nGlow: A light, faint\nHush: No sound",
        "Hedge spells\nName\tDescription\nGlow\tA light, faint\nHush\tNo sound",
    ] {
        let table = read(text).table;
        let spells: Vec<_> = table.to_spell_list().spells.into_iter().map(|spell| [spell.name, spell.text]).collect();
        assert!(table.spell_list, "{text:?}");
        assert_eq!(spells, [["Glow", "A light, faint"], ["Hush", "No sound"]], "{text:?}");
    }
}

#[test]
fn what_goes_wrong_with_a_spell_is_no_spell() {
    for title in ["Spell mishaps", "Necromancy (d2)"] {
        assert!(!read(&format!("# {title}\n1. Rot: it spreads\n2. Chill: it lingers")).table.spell_list, "{title}");
    }
}

#[test]
fn a_spell_level_is_not_a_roll() {
    let spells =
        read("Level,Spell,Effect\n1,Glow,A light\n1,Hush,No sound\n2,Leap,A jump").table.to_spell_list().spells;
    assert_eq!((spells[1].name.as_str(), spells[1].text.as_str()), ("Hush", "Level: 1 · Effect: No sound"));
}

#[test]
fn a_price_is_not_a_roll() {
    assert_eq!(summary(&read("Cost,Item\n1.5,Chalk\n12,Rope\n3,Sack").table), "d3: 1 1.5/Chalk; 2 12/Rope; 3 3/Sack");
}

#[test]
fn a_header_over_unnumbered_rows_is_known_by_a_word_or_a_mark_and_noted() {
    for header in ["Name,Trade", "Person,Notes", "#Person,Trade", "Name, Trade"] {
        let gap = if header.contains(' ') { " " } else { "" };
        let reading = read(&format!("{header}\nAda,{gap}Smith\nBram,{gap}Cook"));
        assert_eq!(summary(&reading.table), "d2: 1 Ada/Smith; 2 Bram/Cook", "{header}");
        assert!(reading.notes[0].contains("Line 1 is read as headings") && !reading.table.headings[0].contains('#'));
    }
    assert!(read("Person,Trade\nAda,Smith").notes[0].contains("names the columns, start it with #"));
}

#[test]
fn a_stray_space_does_not_join_cells_that_the_header_keeps_apart() {
    assert_eq!(summary(&read("d2,Sky,Lasts\n1,Fog, an hour\n2,Sun,a day").table), "d2: 1 Fog/an hour; 2 Sun/a day");
}

#[test]
fn numbers_and_quotes_in_the_text_stay_there() {
    for (text, expected) in [
        ("1. It lasts\n2 minutes\n2. Sun", "d2: 1 It lasts 2 minutes; 2 Sun"),
        ("1 - 2d6 wolves\n2 - Sun", "d2: 1 2d6 wolves; 2 Sun"),
        ("1 - 3 wolves\n2 - 10 rats\n3 - Sun", "d3: 1 3 wolves; 2 10 rats; 3 Sun"),
        ("1\t\"Help!\" he cries\n2\t\"Unclosed\n3\tSun", "d3: 1 \"Help!\" he cries; 2 \"Unclosed; 3 Sun"),
    ] {
        assert_eq!(summary(&read(text).table), expected);
    }
}

#[test]
fn whatever_is_left_out_or_joined_is_noted() {
    let notes = read("Weather\nFor the moors\nRoll,Result\n1,Fog\n,and rain\n2,Sun\nFrom my notebook").notes;
    for (note, part) in notes.iter().zip(["“For the moors”", "“From my notebook”", "“and rain”"]) {
        assert!(note.contains(part), "{note}");
    }
    assert_eq!(notes.len(), 3);
}

#[test]
fn a_fault_names_its_row() {
    for (text, cause) in [
        ("1,Fog\n2-3,Rain\n5,Frost\n6,Sun", "no row for 4 before line 3 (“5 Frost”)"),
        ("1. Fog\n2-5. Rain\n5. Frost", "overlap at 5: line 2 (“2–5 Rain”) and line 3 (“5 Frost”)"),
        ("Roll,Result\n1,Fog\n02-Apr,Rain\n5,Frost", "Line 3, “02-Apr Rain”: “02-Apr” looks like a range"),
        ("02-Jan;Fog\n04-Mar;Rain\n06-May;Sun", "Line 1, “02-Jan Fog”"),
        ("1\tFog\n2/4/2025\tRain\n5\tSun", "into a date"),
        ("1 Fog\n02-Apr Rain\n5 Frost\n6 Sun", "into a date"),
        ("1,Fog\n45749,Rain\n5,Sun", "line 2 (“45749 Rain”)"),
        ("d8,Sky\n1,Fog\n2-6,Sun", "d8 needs a row for 7–8"),
        ("d4,Sky\n1,Fog\n2-20,Sun", "outside what d4 can roll"),
        ("d12,Sky\n2,Fog\n3-12,Sun", "no row for 1"),
        ("Sum,Sky\n2,Fog\n3-23,Sun", "run from 2 to 23, and no dice"),
        ("1,Fog\n4-2,Sun", "runs backwards"),
        ("1,Fog\ntwo,Rain\n3,Sun", "Line 2, “two Rain”, needs a number"),
        ("1,Fog\n2,\n3,Sun", "Row 2 has no text"),
        ("| 1 | Fog |\n| 2 | Sun |\n| 1 | Ash |\n| 2 | Mud |", "start again on line 3"),
        ("Weather (d6)\nFog\nSun", "says d6, but there are 2 rows"),
        (" \n", "no rows"),
        ("Roll,Result", "no rows"),
        ("d6,Sky,Hours", "no rows"),
        ("{\\rtf1\\ansi\n1. Fog\\\n2. Sun}", "rich text"),
        ("PK\u{3}\u{4}", "Save it as CSV"),
        ("\u{89}PNG\r\n\u{1a}\n\0", "not a text file"),
    ] {
        assert!(refusal(text).contains(cause), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn a_formula_above_the_rows_is_their_roll_if_they_hold_just_its_totals() {
    for (text, roll) in [
        ("Forest (d8+d12)\n2-10 Fog\n11-20 Rain", "d8+d12"),
        ("# Forest (1d12+1d8)\n2-10 Fog\n11-20 Rain", "1d12+1d8"),
        ("d8+d12\n2-10 Fog\n11-20 Rain", "d8+d12"),
        ("d12 + d8 Encounter\n2-10 Fog\n11-20 Rain", "d12+d8"),
        ("## Forest\n\nRoll d8+d12.\n\n| Roll | Sky |\n|-|-|\n| 2-10 | Fog |\n| 11-20 | Rain |", "d8+d12"),
        ("Forest (d6+2)\n3-5 Fog\n6-8 Rain", "d6+2"),
        ("d6+2,Sky\n3-5,Fog\n6-8,Rain", "d6+2"),
    ] {
        assert!(refusal(text).starts_with(&format!("It rolls {roll}, and")), "{text:?}: {}", refusal(text));
    }
    assert_eq!(all("Forest (d8 + d8)\n2-9 Fog\n10-16 Rain"), ["Forest (d8 + d8) = 2d8: 2–9 Fog; 10–16 Rain"]);
    assert_read(&[
        ("Goblins (2d4+1)\n1-3 Asleep\n4-6 Awake", "d6: 1–3 Asleep; 4–6 Awake"),
        ("Forest (d6*10+d6)\n11-36 Fog\n41-66 Rain", "d66: 11–36 Fog; 41–66 Rain"),
    ]);
}

#[test]
fn the_limits_hold_exactly() {
    assert_eq!(read(&"Fog\n".repeat(2000)).table.rows.len(), 2000);
    assert!(refusal(&"Fog\n".repeat(2001)).contains("at most 2000"));
    let full = format!("{}\n", "x".repeat(1000)).repeat(200);
    assert_eq!(read(&full).table.rows.len(), 200);
    assert!(refusal(&format!("{full}x")).contains("at most 200 kB"));
    assert!(refusal(&full.repeat(6)).contains("at most 200 kB"));
    assert!(refusal(&full.repeat(21)).contains("at most 4 MB"));
    assert!(refusal(&"a\n".repeat(30_001)).contains("at most 30000"));
    assert!(refusal(&"d2,A\n1,a\n2,b\n\n".repeat(501)).contains("at most 500"));
    assert!(refusal(&format!("<html>{}", "<p>".repeat(200_000))).contains("more than 200000 tags"));
}

#[test]
fn an_empty_file_is_called_so() {
    for text in ["", "\u{feff}", " \r\n"] {
        let refusal = read_table("omens.csv", text).unwrap_err();
        assert_eq!((refusal.reason.as_str(), refusal.field), ("This file is empty.", None));
    }
}
