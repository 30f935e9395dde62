//! The blocks that every reader starts from.

use knavesack::text::{Block, Format, Kind, Source, tidy};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

fn blocks(text: &str) -> Vec<Block> {
    Source::new(text).unwrap().blocks().unwrap()
}

/// Each block as written, after a dot for each item that it is inside and a hash for each level of a heading.
fn outline(text: &str) -> Vec<String> {
    let shown = |block: &Block| {
        let level = if let Kind::Heading(level) = block.kind { level } else { 0 };
        format!("{}{}{}", "·".repeat(block.depth), "#".repeat(level), block.written())
    };
    blocks(text).iter().map(shown).collect()
}

fn bold(block: &Block) -> Vec<&str> {
    block.bold.iter().map(|bold| &block.text[bold.clone()]).collect()
}

#[test]
fn markdown_and_html_give_the_same_blocks() {
    let markdown =
        "## Weir ##\n\n**Foam** and\n*reeds*.\n\n3. Lock\n   - Weed\n\n   Rust.\n4. Gate\n\n|d2|Sky|\n|-|-|\n|1|Fog|";
    let html = "<h2>Weir</h2><p><b>Foam </b>and<br> <i>reeds</i>.<ol start=3><li>Lock<ul><li>Weed</ul><p>Rust.\
                <li><p>Gate</p></ol><table><tr><th>d2<th>Sky<tr><td>1<td>Fog</table>";
    for text in [markdown, html] {
        let right = ["##Weir", "Foam and\nreeds.", "3. Lock", "·- Weed", "·Rust.", "4. Gate", "d2 | Sky\n1 | Fog"];
        assert_eq!(outline(text), right);
        let blocks = blocks(text);
        assert_eq!(blocks[1].lead(), Some("Foam"));
        assert!(matches!(&blocks[6].kind, Kind::Table(rows) if rows[0].is_header && !rows[1].is_header));
    }
    assert_eq!(blocks(markdown).iter().filter_map(|block| block.line).collect::<Vec<_>>(), [1, 3, 6, 7, 9, 10, 12]);
}

#[test]
fn markers_stay_as_written() {
    assert_eq!(outline("# A\n1) Nave\n1) Apse\n\n* 7. Vestry"), ["#A", "1) Nave", "1) Apse", "*", "·7. Vestry"]);
}

#[test]
fn bold_is_found_however_loosely_it_is_typed() {
    let block = &blocks("**1** Yard, 3 __old\nhounds__ HD 2**\n**Door: **oak <b>and</b> `dice: 1d4`")[0];
    assert_eq!(block.text, "1 Yard, 3 old\nhounds HD 2**\nDoor: oak and 1d4");
    assert_eq!(bold(block), ["1", "old\nhounds", "Door:", "and"]);
}

#[test]
fn front_matter_gives_only_its_title() {
    let source = Source::new("\u{feff}---\r\nlayout: page\r\ntitle: \"Heron Keep\"\r\n---\r\nGate").unwrap();
    assert_eq!((source.title.as_deref(), source.text.as_str()), (Some("Heron Keep"), "\n\n\n\nGate"));
    assert!(Source::new("---\nHD: 2\nAC: 12\n---\nBites.").unwrap().text.contains("HD: 2"));
}

#[test]
fn what_only_styles_a_page_is_left_out() {
    let text = "<div class=\"wide\">\n## Gate {.red}\n![](map.png){.big}\n</div>\n\n> [!note] Read\n> [aloud](a.md)\n\n\
                <details>\n<summary>1. Cold</summary>\nFrost\nfalls.\n</details>\n<!-- later -->";
    assert_eq!(outline(text), ["##Gate", "Read\naloud", "######1. Cold", "Frost\nfalls."]);
    let page = "<html><title>A</title><nav><nav>B</nav>C</nav><script>'<p>D'</script><svg/>E &amp; F";
    assert_eq!(outline(page), ["E & F"]);
}

#[test]
fn what_markdown_would_swallow_is_kept() {
    let text = "# A\n[Trap]: poison\n\n>10 Friendly\n\n```\n**as**  typed\n```\nFog\nSun\n---\n\n    Set in";
    assert_eq!(outline(text), ["#A", "[Trap]: poison", ">10 Friendly", "**as**  typed", "Fog\nSun", "Set in"]);
}

#[test]
fn a_list_or_a_stat_line_alone_is_plain() {
    for text in ["1. Fog\n- Sun", "Troll HD 6** AC 4, HD 2**", "Orc\n# Appearing: 1d6", "|1|Fog|\n|2|Sun|"] {
        assert_eq!(Source::new(text).unwrap().format, Format::Plain, "{text}");
    }
}

#[test]
fn odd_letters_become_plain_ones() {
    let raw = "1.\u{a0}ﬁre\u{200b}\u{2009}pit\r\n\u{c}2.\tWa\u{ad}ter\r\u{1b}[1;32mwell\u{2}s";
    assert_eq!(tidy(raw).unwrap(), "1. fire pit\n\u{c}\n2.\tWater\nwells");
}

#[test]
fn no_nesting_makes_a_page_larger_than_its_words() {
    let open: String = (0..400).map(|at| format!("<b id={at}>")).collect();
    assert_eq!(blocks(&format!("<html><p>{open}{}", "<p>x".repeat(2000))).len(), 2000);
    assert_eq!(outline(&format!("<html>{}Deep", "<div/>".repeat(5000))), ["Deep"]);
    let spans = format!("<table>{}{}", "<td colspan=50 rowspan=50>x".repeat(100), "<tr>".repeat(50));
    assert!(Source::new(&spans).unwrap().blocks().unwrap_err().reason.contains("span too many"));
}

const MARKDOWN: &str = "(\n|\n\n| |\t|    |> |- |1\\. |2\\) |#{1,3} |\\*\\*|\\*|_|\\||\
    \n\\|-\\|-\\|\n|\n---\n|\n===\n|`|\n``` \\* |\\[|\\]: |é){0,4} ";
const HTML: &str =
    "(</?(p|div|b|a|h2|ol|ul|li|table|tr|td|th|caption|pre|br|summary)( rowspan=2| colspan=2)?>| |\n|&nbsp;){0,4}";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_word_is_lost_or_moved(marks in prop_oneof![vec(MARKDOWN, 1..9), vec(HTML, 1..9)], is_page: bool) {
        let start = if is_page { "<html>" } else { "# A\n" };
        let text: String = marks.iter().zip('a'..).map(|(mark, word)| format!("{mark}zz{word} ")).collect();
        let blocks = blocks(&format!("{start}{text}"));
        let kept: String = blocks.iter().map(Block::written).collect();
        let places: Option<Vec<usize>> =
            ('a'..).take(marks.len()).map(|word| kept.find(&format!("zz{word}"))).collect();
        prop_assert!(places.is_some_and(|places| places.is_sorted()), "{:?} gave {:?}", text, kept);
        prop_assert!(blocks.iter().flat_map(bold).all(|bold| bold == bold.trim() && !bold.is_empty()));
    }
}
