//! Markdown, HTML, Foundry, Datasworn and Roll20, and what is none of them.

use crate::{all, assert_read, import, read, refusal};

const SKY: &str = "| d2 | Sky |\n|---|---|\n| 1 | Fog |\n| 2 | Sun |\n";

#[test]
fn markdown_gives_its_tables_and_owns_up_to_the_prose() {
    let text = format!(
        "---\nkind: page\n---\n# Omens\nRoll at dawn.\n\n{SKY}\nThen see below.\n\n## Moods\n\n| | |\n|-|-|\n| **d2** | **Mood** |\n\
         | **1** | Calm |\n| **2** | Wild |\n\n## Sources\n- [A](http://a.example)\n- [B](http://b.example)\n"
    );
    assert_eq!(all(&text), ["Omens = d2: 1 Fog; 2 Sun", "Moods = d2: 1 Calm; 2 Wild"]);
    assert_eq!(import(&text).notes, ["3 passages of other text are passed over."]);
    assert_eq!(all(&format!("# Moor\n{SKY}\n{SKY}")), ["Sky = d2: 1 Fog; 2 Sun", "Sky 2 = d2: 1 Fog; 2 Sun"]);
}

#[test]
fn markdown_leaves_only_its_words() {
    assert_read(&[
        ("| 1 | **Hush** | _No sound_ |\n| 2 | [Glow](glow.md) | A<br>light |", "d2: 1 Hush/No sound; 2 Glow/A\nlight"),
        (
            "1. 1d6*10 gp or 1d4*100 sp\n2. Ask <name> for `dice: 1d4` [[Loot]]",
            "d2: 1 1d6*10 gp or 1d4*100 sp; 2 Ask <name> for 1d4 [Loot]",
        ),
        ("**1.** Fog\n**2.** Sun", "d2: 1 Fog; 2 Sun"),
        ("## 1. Tinker\n- Solder\n- Tin\n## 2. Drover\n- Goad", "d2: 1 Tinker/Solder\nTin; 2 Drover/Goad"),
        ("# Sky\n1. Fog\n\n2-5. Rain\n\n6. Sun", "d6: 1 Fog; 2–5 Rain; 6 Sun"),
        ("| d2 | Sky |\n|-|-|\n| 1 | Fog | thick |\n| 2 | Sun |", "d2: 1 Fog/thick; 2 Sun/"),
        ("| Roll | Sky |\n|-|-|\n| 1 | Fog |\n| 2 | Sun |\n3. Hail", "d3: 1 Fog; 2 Sun; 3 Hail"),
        ("> | d2 | Sky |\n> |-|-|\n> | 1 | Fog |\n> | 2 | Sun |", "d2: 1 Fog; 2 Sun"),
    ]);
}

#[test]
fn numbered_sections_with_tables_in_them_are_not_rows() {
    assert_eq!(import(&format!("## 1. Dawn\n{SKY}\n## 2. Dusk\n{SKY}")).tables.len(), 2);
}

#[test]
fn a_price_list_among_tables_is_offered_unticked() {
    let import = import(&format!("{SKY}\n| Item | Cost |\n|-|-|\n| Rope | 3 |\n| Sack | 1 |"));
    assert_eq!(import.tables.iter().map(|reading| reading.doubtful).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn obsidian_links_lead_to_the_tables_of_their_blocks() {
    let text = "| dice: 1d2 | Head |\n|-|-|\n|1|a `dice: [[Notes#^beasts]]` head|\n|2|none|\n^head\n\n\
                | dice: 1d2 | Animal |\n|-|-|\n|1|goat|\n|2|owl|\n^beasts";
    assert_eq!(all(text), ["Head = d2: 1 a [Animal] head; 2 none", "Animal = d2: 1 goat; 2 owl"]);
}

#[test]
fn html_gives_its_words_and_nothing_live() {
    assert_read(&[
        (
            "<table><tr><td>1</td><td>Sleet</td></tr><tr><td>2</td><td>Sun &amp; <b>wind</b><script>x()</script></td></tr></table>",
            "d2: 1 Sleet; 2 Sun & wind",
        ),
        (
            "<TABLE><TR><TH>d3<TH>Kind<TH>Foe<TR><TD>1<TD rowspan=2>Beast<TD>Rat<TR><TD>2<TD>Bat<TR><TD>3<TD colspan=2>None</TABLE>",
            "d3: 1 Beast/Rat; 2 Beast/Bat; 3 None/",
        ),
        ("<html><nav><ul><li>Home<li>About</ul></nav><h2>Sky</h2><ol><li>Fog<li>Sun</ol></html>", "d2: 1 Fog; 2 Sun"),
        ("# Sky\n\n<table>\n\n<tr><td>1<td>Fog\n\n<tr><td>2<td>Sun\n</table>", "d2: 1 Fog; 2 Sun"),
    ]);
    let page = "<!doctype html><table><tr><td><h1>Moor</h1><p>Wet.</p><table><caption>Sky</caption><tr><td>1<td>Fog<tr><td>2<td>Sun</table></table>";
    assert_eq!(all(page), ["Sky = d2: 1 Fog; 2 Sun"]);
}

fn foundry(name: &str, formula: &str, rows: &[(i32, i32, &str)]) -> String {
    let results: Vec<_> =
        rows.iter().map(|(low, high, text)| serde_json::json!({ "range": [low, high], "text": text })).collect();
    serde_json::json!({ "_id": name, "name": name, "formula": formula, "results": results }).to_string()
}

#[test]
fn foundry_tables_are_read_by_their_ranges() {
    let tolls = foundry(
        "Tolls",
        "1d2",
        &[(2, 2, "<p>[[/r 1d4]] of @UUID[RollTable.x]{Loot}</p>"), (1, 1, "A @Item[y]{penny}")],
    );
    assert_eq!(all(&tolls), ["Tolls = d2: 1 A penny; 2 1d4 of [Loot]"]);
    assert_read(&[
        (&foundry("A", "d6*10+d6", &[(11, 36, "Ash"), (41, 66, "Mud")]), "d66: 11–36 Ash; 41–66 Mud"),
        (&foundry("A", "1d2", &[(1, 1, "Ash"), (1, 1, "Oak"), (2, 2, "Mud")]), "d2: 1 Ash; Oak; 2 Mud"),
        (r#"{"name":"A","results":[{"range":[1,2],"name":"Rope","description":"Long."}]}"#, "d2: 1–2 Rope/Long."),
    ]);
    let outranked = read(&foundry("A", "1d101", &[(1, 100, "Ash")]));
    assert_eq!((outranked.table.size().as_str(), outranked.notes[0].contains("d101")), ("d100 · 1 row", true));
    assert!(refusal(&foundry("A", "1d8+1d12", &[(2, 20, "Ash")])).contains("1d8+1d12"));
    assert!(refusal(&tolls[..40]).contains("cut short"));
}

#[test]
fn a_compendium_gives_the_last_version_of_each_table() {
    let version = |name, text| foundry(name, "1d1", &[(1, 1, text)]);
    let lines = [version("A", "old"), version("B", "gone"), version("C", "kept"), version("A", "new")];
    let text = format!("{}\n{{\"$$deleted\":true,\"_id\":\"B\"}}\n", lines.join("\n"));
    assert_eq!(all(&text), ["A = d1: 1 new", "C = d1: 1 kept"]);
}

#[test]
fn datasworn_oracles_of_either_version_are_found_in_their_collections() {
    let text = r#"{"title":"Fens","datasworn_version":"0.1.0","oracles":{"a":{"name":"Bog","contents":{
        "one":{"_id":"x/oracles/one","name":"Peril","dice":"1d100","rows":[{"min":1,"max":90,"text":"__Mire__ and [gas](id:x/y)"},
          {"min":null,"max":null,"text":"Aside"},{"min":91,"max":100,"text":"Worse","oracle_rolls":[{"oracle":"x/oracles/two","auto":true}]}]}}},
        "b":{"name":"Mere","contents":{"two":{"_id":"x/oracles/two","name":"Peril","dice":"1d6","rows":[{"roll":{"min":1,"max":6},"text":"Eels","text2":"Many"}]}}}}}"#;
    assert_eq!(
        all(text),
        ["Bog: Peril = d100: 1–90 Mire and gas; 91–100 Worse [Mere: Peril]", "Mere: Peril = d6: 1–6 Eels/Many"]
    );
    assert_eq!(import(text).title, "Fens");
}

#[test]
fn roll20_items_keep_their_weights() {
    let text = "!import-table --Old-Doors --show\n!import-table-item --Old-Doors --Oak --2 --\n\
                !import-table-item --Old-Doors --<%%91%%><%%91%%>1t<%%91%%>Metals<%%93%%><%%93%%><%%93%%> bars --1 --http://a.example/b.png\n\
                !import-table --Metals --hide\n!import-table-item --Metals --Tin --1 --";
    assert_eq!(all(text), ["Old Doors = d3: 1–2 Oak; 3 [Metals] bars", "Metals = d1: 1 Tin"]);
    assert!(refusal("!import-table-item --A --Oak --many --").contains("“many” for its weight"));
}

#[test]
fn json_may_be_fenced_and_have_its_numbers_spelled_otherwise() {
    let tolls = r#"{"name":"Tolls","results":[{"range":[1.0,"3"],"text":"Ash"}]}"#;
    assert_read(&[(&format!("```json\n{tolls}\n```"), "d3: 1–3 Ash"), (&format!("// Tolls\n{tolls}"), "d3: 1–3 Ash")]);
    assert!(refusal(&format!("Here it is\n{tolls}")).contains("JSON with other text"));
    assert!(refusal(&tolls.replace("1.0", "null")).contains("Entry 1 has no range"));
}

#[test]
fn plain_json_lists_are_read() {
    assert_read(&[
        (r#"["Fog","Sun"]"#, "d2: 1 Fog; 2 Sun"),
        (r#"[{"roll":"1-5","result":"Fog"},{"roll":6,"result":"Sun"}]"#, "d6: 1–5 Fog; 6 Sun"),
    ]);
}

#[test]
fn what_is_no_table_is_called_what_it_looks_like() {
    for (text, what) in [
        ("output\n  A [animal] in the fog\n\nanimal\n  goat\n  owl^2", "Perchance"),
        (
            "name: Brannoc\nclass: fighter\nlevel: 3\nstats:\n  str: 14\n  dex: 9\ninventory:\n  - rope\n  - sack",
            "type one in",
        ),
        ("Brannoc\nSTR 14 DEX 9 CON 12\nINT 8 WIS 11 CHA 10\n1. Rope\n2. Sack\n3. Axe", "character"),
        (
            r#"{"name":"Brannoc","abilities":{"str":{"value":14},"dex":{"value":9},"con":{"value":12}},"hp":7}"#,
            "character",
        ),
        ("<?xml version=\"1.0\"?><pc><str>14</str><dex>9</dex><con>12</con><hp>7</hp></pc>", "character"),
        (r#"{"theme":"dark","volume":3}"#, "JSON data with no table"),
        ("import random\ndef roll():\n    return random.randint(1, 6)\nprint(roll())", "program"),
        ("server:\n  port: 80\n  host: here\nlog: quiet", "YAML"),
        ("name: Sky\nentries:\n  - Fog\n  - Sun", "YAML"),
        ("Date,Amount\n2024-01-02,3\n2024-01-03,4", "ledger"),
        ("<html><body><p>Hello.</p></body></html>", "web page"),
        ("# Notes\n\nWe met at the inn.\n\n## Later\n\nIt rained.", "document"),
        (
            "We left the inn at dawn and walked for most of the morning. The road was\nwet and the mule complained without pause until we reached the old ford at\nnoon, and there we ate.",
            "prose",
        ),
    ] {
        assert!(refusal(text).contains(what), "{text:?}: {}", refusal(text));
    }
    assert_read(&[
        ("Glow: a light\nHush: no sound", "d2: 1 Glow: a light; 2 Hush: no sound"),
        ("Strength\nDexterity\nWisdom\nCharisma", "d4: 1 Strength; 2 Dexterity; 3 Wisdom; 4 Charisma"),
    ]);
}
