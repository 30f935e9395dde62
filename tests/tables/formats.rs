//! Markdown and HTML, and what is no table at all.

use crate::{all, assert_read, import, read, refusal};

const SKY: &str = "| d2 | Sky |\n|---|---|\n| 1 | Fog |\n| 2 | Sun |\n";

#[test]
fn markdown_gives_its_tables_and_owns_up_to_the_prose() {
    let text = format!(
        "---\nkind: page\n---\n# Omens\nRoll at dawn.\n\n{SKY}\nThen see below.\n\n## Moods\n\n| | |\n|-|-|\n| **d2** \
         | **Mood** |\n| **1** | Calm |\n| **2** | Wild |\n\n## Sources\n- [A](http://a.example)\n- \
         [B](http://b.example)\n"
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
            "<table><tr><td>1</td><td>Sleet</td></tr>\
             <tr><td>2</td><td>Sun &amp; <b>wind</b><script>x()</script></td></tr></table>",
            "d2: 1 Sleet; 2 Sun & wind",
        ),
        (
            "<TABLE><TR><TH>d3<TH>Kind<TH>Foe<TR><TD>1<TD rowspan=2>Beast<TD>Rat\
             <TR><TD>2<TD>Bat<TR><TD>3<TD colspan=2>None</TABLE>",
            "d3: 1 Beast/Rat; 2 Beast/Bat; 3 None/",
        ),
        ("<html><nav><ul><li>Home<li>About</ul></nav><h2>Sky</h2><ol><li>Fog<li>Sun</ol></html>", "d2: 1 Fog; 2 Sun"),
        ("# Sky\n\n<table>\n\n<tr><td>1<td>Fog\n\n<tr><td>2<td>Sun\n</table>", "d2: 1 Fog; 2 Sun"),
    ]);
    let page = "<!doctype html><table><tr><td><h1>Moor</h1><p>Wet.</p>\
        <table><caption>Sky</caption><tr><td>1<td>Fog<tr><td>2<td>Sun</table></table>";
    assert_eq!(all(page), ["Sky = d2: 1 Fog; 2 Sun"]);
}

#[test]
fn folded_sections_are_rows() {
    let fold = |name, text| format!("<details>\n<summary>{name}</summary>\n{text}\n</details>\n");
    let folds = fold("1. Cold feet", "Frost follows.") + &fold("2. Loud heart", "All hear it.");
    for text in [format!("## D2 Curses\n{folds}"), format!("<h2>D2 Curses</h2>{}", folds.replace('\n', ""))] {
        assert_eq!(all(&text), ["Curses = d2: 1 Cold feet/Frost follows.; 2 Loud heart/All hear it."]);
    }
}

#[test]
fn numbered_headings_that_fit_their_dice_are_rows_whatever_is_under_them() {
    let text = "# d2 Curses\n<summary>\n**1. Cold**\n</summary>\n\n<summary>2. Loud</summary>\n\n1. Cough\n2. Sing";
    assert_eq!(all(text), ["Curses = d2: 1 Cold/; 2 Loud/1. Cough\n2. Sing"]);
}

#[test]
fn spells_are_the_same_however_their_names_are_set_off() {
    let spells = [("Glow", "A light."), ("Hush", "No sound."), ("Leap", "A jump.")];
    for (start, form, end) in [
        ("# Spells\n\n", "### NAME\nTEXT\n", ""),
        ("# Spells\n\n", "**NAME**\nTEXT\n\n", ""),
        ("# Spells\n\n", "**NAME:** TEXT\n\n", "## Credits\nMine"),
        ("Spells\n\n", "NAME\nTEXT\n\n", ""),
        ("<h1>Spells</h1><dl>", "<dt>NAME<dd>TEXT", "</dl>"),
    ] {
        let list = spells.map(|(name, text)| form.replace("NAME", name).replace("TEXT", text)).concat();
        let right = "Spells = d3: 1 Glow/A light.; 2 Hush/No sound.; 3 Leap/A jump.";
        assert_eq!(all(&format!("{start}{list}{end}")), [right], "{form}");
    }
    assert_eq!(read("# Spells\n## Glow\nA light\n## Hush\n静けさ。").table.rows.len(), 2);
    let levels = "# Spells\n## Level 1\n### Glow\nLight.\n### Hush\nQuiet.\n## Level 2\n### Fly\nUp.\n#### \
        Reversed\nDown.\n### Dig\nIn.";
    assert_eq!(
        all(levels),
        ["Level 1 = d2: 1 Glow/Light.; 2 Hush/Quiet.", "Level 2 = d2: 1 Fly/Up.\nReversed\nDown.; 2 Dig/In."]
    );
}

#[test]
fn headings_that_each_describe_a_thing_are_rows() {
    let spells = |stats: &str| {
        format!(
            "# Necromancy\n\n## Last Word\n{stats}A skull speaks.\n\n## Cold Trail\n{stats}The dead point.\n\n## \
             Rust\n{stats}Age a lock."
        )
    };
    assert_eq!(
        all(&spells("")),
        ["Necromancy = d3: 1 Last Word/A skull speaks.; 2 Cold Trail/The dead point.; 3 Rust/Age a lock."]
    );
    let table = read(&spells("- Range: touch\n- Lasts: a turn\n\n")).table;
    assert_eq!((table.spell_list, table.rows[2].cells[1].as_str()), (true, "Range: touch\nLasts: a turn\nAge a lock."));
    assert!(refusal("# Tool\n## Install\nFetch it.\n## Usage\nRun it.\n## Thanks\nTo all.").contains("no table in it"));
    assert_eq!(
        import(&format!("# Travel\n## Pace\nSlow.\n## Food\nDaily.\n## Rest\nNightly.\n\n{SKY}")).tables.len(),
        1
    );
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
        (r#"{"name":"Brannoc","level":2,"items":["rope","sack"]}"#, "character"),
        (r#"{"theme":"dark","volume":3}"#, "JSON data with no table"),
        ("import random\ndef roll():\n    return random.randint(1, 6)\nprint(roll())", "program"),
        ("server:\n  port: 80\n  host: here\nlog: quiet", "YAML"),
        ("name: Sky\nentries:\n  - Fog\n  - Sun", "YAML"),
        ("Date,Amount\n2024-01-02,3\n2024-01-03,4", "ledger"),
        ("<html><body><p>Hello.</p></body></html>", "web page"),
        ("# Notes\n\nWe met at the inn.\n\n## Later\n\nIt rained.", "document"),
        (
            "We left the inn at dawn and walked for most of the morning. The road was\nwet and the mule complained \
             without pause until we reached the old ford at\nnoon, and there we ate.",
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
