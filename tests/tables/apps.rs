//! What Foundry, Datasworn and Roll20 export, and other JSON.

use serde_json::json;

use crate::{all, assert_read, import, read, refusal, summary};

fn foundry(name: &str, formula: &str, rows: &[(i32, i32, &str)]) -> String {
    let results: Vec<_> = rows.iter().map(|(low, high, text)| json!({ "range": [low, high], "text": text })).collect();
    json!({ "_id": name, "name": name, "formula": formula, "results": results }).to_string()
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
        "one":{"_id":"x/oracles/one","name":"Peril","dice":"1d100","rows":[
          {"min":1,"max":90,"text":"__Mire__ and [gas](id:x/y)"},
          {"min":null,"max":null,"text":"Aside"},
          {"min":91,"max":100,"text":"Worse","oracle_rolls":[{"oracle":"x/oracles/two","auto":true}]}]}}},
        "b":{"name":"Mere","contents":{"two":{"_id":"x/oracles/two","name":"Peril","dice":"1d6",
          "rows":[{"roll":{"min":1,"max":6},"text":"Eels","text2":"Many"}]}}}}}"#;
    assert_eq!(
        all(text),
        ["Bog: Peril = d100: 1–90 Mire and gas; 91–100 Worse: [Mere: Peril]", "Mere: Peril = d6: 1–6 Eels/Many"]
    );
    assert_eq!(import(text).title, "Fens");
}

#[test]
fn roll20_items_keep_their_weights() {
    let text = "!import-table --Old-Doors --show\n!import-table-item --Old-Doors --Oak --2 --\n!import-table-item \
                --Old-Doors --<%%91%%><%%91%%>1t<%%91%%>Metals<%%93%%><%%93%%><%%93%%> bars --1 \
                --http://a.example/b.png\n!import-table --Metals --hide\n!import-table-item --Metals --Tin --1 --";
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
        (r#"{"Glow":"A light.","Hush":"No sound."}"#, "d2: 1 Glow/A light.; 2 Hush/No sound."),
        ("{\"name\":\"Fog\"}\n{\"name\":\"Sun\"}", "d2: 1 Fog; 2 Sun"),
        (r#"["Fog","Sun"]"#, "d2: 1 Fog; 2 Sun"),
        (r#"[{"roll":"1-5","result":"Fog"},{"roll":6,"result":"Sun"}]"#, "d6: 1–5 Fog; 6 Sun"),
    ]);
}

#[test]
fn a_foundry_result_that_points_to_a_table_rolls_it_in_every_version() {
    let gems =
        json!({ "_id": "g1", "name": "Gems", "formula": "1d1", "results": [{ "range": [1, 1], "text": "Jet" }] });
    for (mut result, row) in [
        (json!({ "type": 2, "text": "Old name", "collection": "world.loot", "resultId": "g1" }), "[Gems]"),
        (json!({ "type": "pack", "text": "Gems", "documentCollection": "world.loot", "documentId": "g1" }), "[Gems]"),
        (json!({ "type": "document", "name": "Gems", "documentUuid": "Compendium.a.b.RollTable.g1" }), "[Gems]"),
        (json!({ "type": 0, "text": "Two of @Compendium[world.loot.g1]{these}, a@b" }), "Two of [Gems], a@b"),
        (json!({ "type": 1, "text": "Maps", "collection": "RollTable", "resultId": "m" }), "[Maps]"),
        (json!({ "type": 2, "text": "Maps", "collection": "world.loot-tables", "resultId": "m" }), "[Maps]"),
        (json!({ "type": 2, "text": "Leek", "collection": "world.vegetables", "resultId": "l" }), "Leek"),
        (json!({ "type": 0, "text": "Dust", "collection": "RollTable", "resultId": "g1" }), "Dust"),
    ] {
        result["range"] = json!([1, 1]);
        let chest = json!({ "_id": "c1", "name": "Chest", "formula": "1d1", "results": [result] });
        assert_eq!(all(&format!("{chest}\n{gems}"))[0], format!("Chest = d1: 1 {row}"));
    }
}

#[test]
fn foundry_draws_all_that_overlap_and_rolls_a_gap_again() {
    let overlapping = read(&foundry("A", "1d6", &[(1, 6, "Coins"), (3, 4, "Map"), (4, 6, "Key")]));
    assert_eq!(summary(&overlapping.table), "d6: 1–2 Coins; 3 Coins; Map; 4 Coins; Map; Key; 5–6 Coins; Key");
    assert!(overlapping.notes[0].contains("share 3, 4, 5–6"));

    let slipped = read(&foundry("Oops", "d6*10+d6", &[(11, 26, "Pig"), (32, 32, "Hat"), (32, 66, "Fog")]));
    assert_eq!(summary(&slipped.table), "d66: 11–26 Pig; 31 Roll again: [Oops]; 32 Hat; Fog; 33–66 Fog");
    assert!(slipped.notes[0].contains("share 32") && slipped.notes[1].contains("no row for 31"));
    assert_read(&[(&foundry("A", "2d6", &[(3, 11, "Ash")]), "2d6: 2 Roll again: [A]; 3–11 Ash; 12 Roll again: [A]")]);
}

#[test]
fn an_oracle_that_says_to_roll_twice_does() {
    let oracle = |duplicates| {
        let again = json!([{ "oracle": null, "auto": true, "duplicates": duplicates, "number_of_rolls": 2 }]);
        let twice = json!({ "min": 6, "max": 6, "text": "Roll twice", "oracle_rolls": again });
        let rows = json!([{ "min": 1, "max": 5, "text": "Mire" }, twice]);
        json!({ "_id": "x/oracles/peril", "name": "Peril", "dice": "1d6", "rows": rows }).to_string()
    };
    let dataforged = r#"{"$id":"X/Peril","Name":"Peril","Table":[{"Floor":1,"Ceiling":5,"Result":"Mire"},
        {"Floor":6,"Ceiling":6,"Result":"Roll twice","Multiple rolls":{"Amount":2,"Allow duplicates":false}}]}"#;
    assert_read(&[
        (&oracle("reroll"), "d6: 1–5 Mire; 6 Roll twice: [Peril]; [another Peril]"),
        (&oracle("make_it_worse"), "d6: 1–5 Mire; 6 Roll twice: [Peril]; [Peril]"),
        (dataforged, "d6: 1–5 Mire; 6 Roll twice: [Peril]; [another Peril]"),
    ]);
}

#[test]
fn roll20_escapes_are_undone_in_names_and_items() {
    let text = "!import-table-item --Doors<%%91%%>1<%%93%%> --Oak<%%-%%>old[TABLEEXPORT:ESCAPE] shut --1 --";
    assert_eq!(all(text), ["Doors[1] = d1: 1 Oak--old -- shut"]);
}

#[test]
fn json_lists_are_found_under_any_key_and_keep_their_order() {
    let omens = r#"{"Omens":[{"sign":"Crow","meaning":"Bad news."},
        {"sign":"Hare","meaning":"Haste.","also":["Luck","Fear"]}]}"#;
    assert_eq!(all(omens), ["Omens = d2: 1 Crow/Bad news./; 2 Hare/Haste./Luck, Fear"]);
    assert_eq!(read(omens).table.headings, ["sign", "meaning", "also"]);

    let market = r#"{"Market":{"Stall":["Eels","Name","Rope"],"Cry":["Fresh","Cheap"]}}"#;
    assert_eq!(all(market), ["Stall = d3: 1 Eels; 2 Name; 3 Rope", "Cry = d2: 1 Fresh; 2 Cheap"]);
    assert_eq!(import(market).title, "Market");

    for text in [
        r#"{"name":"Winds","dice":"1d6","entries":[{"min":1,"max":4,"text":"Calm"},{"min":5,"max":6,"text":"Gale"}]}"#,
        r#"[{"title":"Winds","items":[{"text":"Calm","roll":[1,4]},{"text":"Gale","roll":{"from":5,"to":6}}]}]"#,
        r#"{"name":"Winds","headers":["d6","Wind"],"rows":[["1-4","Calm"],["5-6","Gale"]]}"#,
        r#"{"tables":{"Winds (d6)":{"1-4":"Calm","5-6":"Gale"}}}"#,
        r#"{"Winds":[{"result":"Calm","weight":4},{"result":"Gale","weight":2}]}"#,
    ] {
        assert_eq!(all(text), ["Winds = d6: 1–4 Calm; 5–6 Gale"], "{text}");
    }
    assert!(
        refusal(r#"[{"min":null,"max":4,"text":"Calm"},{"min":5,"max":6,"text":"Gale"}]"#)
            .contains("Entry 1 has no range")
    );
    assert_read(&[(r#"["Thick\u00a0fog\u0000","Sun"]"#, "d2: 1 Thick fog; 2 Sun")]);
    let package = r#"{"description":"Plans a trip across the moors, with maps","keywords":["trip","map"]}"#;
    assert!(refusal(package).contains("no table in it"));
}
