//! HTML, parsed into a tree that is never shown: only its words are kept.

use scraper::{ElementRef, Html};

use super::cells::Record;
use super::draft::Place;
use super::outline::{self, Block, Passage, Setting};
use super::{Contents, inline, stranger};
use crate::play::{Refusal, ensure};

const MOST_TAGS: usize = 200_000;
/// The parser's time grows with the square of the depth.
const DEEPEST: usize = 500;
/// Cells that span rows and columns are repeated, so a small page could make huge tables.
const MOST_CELL_BYTES: usize = 4_000_000;
const BYTES_FOR_A_CELL: usize = 16;
const WIDEST_SPAN: usize = 50;
const UNSEEN: [&str; 10] =
    ["head", "script", "style", "template", "noscript", "nav", "footer", "svg", "select", "button"];
const BREAKING: [&str; 16] =
    ["br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "blockquote", "dt", "dd"];
const LEFT_OPEN: [&str; 19] = [
    "br", "hr", "img", "input", "meta", "link", "col", "source", "wbr", "area", "p", "li", "td", "th", "tr", "dt",
    "dd", "option", "tbody",
];

pub(super) fn is_html(text: &str) -> bool {
    let text = text.trim_start();
    let name: String =
        text.chars().skip(1).take_while(|letter| letter.is_ascii_alphanumeric() || "!?".contains(*letter)).collect();
    let name = name.to_lowercase();
    let is_page = ["!doctype", "html", "?xml", "head", "body", "meta"].contains(&name.as_str());
    let has_markdown =
        || text.lines().any(|line| line.starts_with("# ") || line.starts_with("##") || line.starts_with('|'));
    let is_closed = !name.is_empty() && (text.contains("</") || name == "table");
    text.starts_with('<') && (is_page || (is_closed && !has_markdown()))
}

pub(super) fn read(text: &str) -> Result<Contents, Refusal> {
    let contents = outline::read(blocks(text)?, None, "a web page or an XML file");
    if !contents.as_ref().is_ok_and(|contents| contents.drafts.iter().any(|draft| !draft.unnumbered)) {
        stranger::check_is_no_character(text)?;
    }
    contents
}

/// The words of a text that may have markup in it.
pub(super) fn words(text: &str) -> Result<String, Refusal> {
    if !text.contains(['<', '&']) {
        return Ok(inline::references(text.trim()));
    }
    check_nesting(text)?;
    Ok(words_of(Html::parse_fragment(text).root_element()))
}

pub(super) fn blocks(text: &str) -> Result<Vec<Block>, Refusal> {
    check_nesting(text)?;
    // Rows that were copied without their table would be read as bare text.
    let is_rows = text.trim_start().get(..3).is_some_and(|start| start.eq_ignore_ascii_case("<tr"));
    let page = Html::parse_document(&if is_rows { format!("<table>{text}") } else { text.to_owned() });
    let (mut blocks, mut waiting) = (Vec::new(), vec![page.root_element()]);
    let mut room = MOST_CELL_BYTES;
    let holds = |element: ElementRef, names: &[&str]| {
        element.descendent_elements().skip(1).any(|inner| names.contains(&name_of(inner)))
    };
    while let Some(element) = waiting.pop() {
        let passage = |setting, text| Block::Text(Passage { setting, place: Place::Entry(1), text });
        let items = || element.child_elements().map(|item| words_of(item).replace('\n', " "));
        match name_of(element) {
            name if UNSEEN.contains(&name) => {}
            name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                let level = name[1..].parse().unwrap_or(1);
                blocks.push(Block::Heading {
                    level,
                    place: Place::Entry(blocks.len() + 1),
                    text: words_of(element).replace('\n', " "),
                });
            }
            // A table with tables in it only lays out the page.
            "table" if !holds(element, &["table"]) => blocks.push(table(element, &mut room)?),
            "ol" if !holds(element, &["table"]) => {
                let first = element.attr("start").and_then(|start| start.parse::<u16>().ok()).map_or(1, u32::from);
                blocks.push(passage(
                    Setting::Numbers,
                    (first..).zip(items()).map(|(number, item)| format!("{number}. {item}\n")).collect(),
                ));
            }
            "ul" if !holds(element, &["table"]) => {
                let is_menu = element.child_elements().all(|item| holds(item, &["a"]));
                blocks.extend(
                    (!is_menu).then(|| passage(Setting::Bullets, items().map(|item| format!("- {item}\n")).collect())),
                );
            }
            _ if holds(element, &["table", "p", "div", "ol", "ul", "h1", "h2", "h3", "h4", "h5", "h6", "body"]) => {
                let children: Vec<ElementRef> = element.child_elements().collect();
                waiting.extend(children.into_iter().rev());
            }
            _ => blocks.extend(
                Some(words_of(element))
                    .filter(|words| !words.is_empty())
                    .map(|words| passage(Setting::Paragraph, words)),
            ),
        }
    }
    Ok(blocks)
}

fn name_of<'a>(element: ElementRef<'a>) -> &'a str {
    element.value().name()
}

fn table(table: ElementRef, room: &mut usize) -> Result<Block, Refusal> {
    let caption = table.child_elements().find(|child| name_of(*child) == "caption").map(words_of);
    let mut records = Vec::new();
    // For each column, the words of a cell from above and how many more rows it spans.
    let mut spanning: Vec<(String, usize)> = Vec::new();
    for (position, row) in table.descendent_elements().filter(|row| name_of(*row) == "tr").enumerate() {
        let mut cells: Vec<String> = Vec::new();
        let mut given = row.child_elements().filter(|cell| matches!(name_of(*cell), "td" | "th"));
        loop {
            if let Some((words, rows)) = spanning.get_mut(cells.len()).filter(|(_, rows)| *rows > 0) {
                *rows -= 1;
                // A number that spans rows is given once.
                cells.push(if super::range::Range::read(words).is_some() && cells.is_empty() {
                    String::new()
                } else {
                    words.clone()
                });
                continue;
            }
            let Some(cell) = given.next() else { break };
            let span =
                |name| cell.attr(name).and_then(|span| span.trim().parse().ok()).unwrap_or(1).clamp(1, WIDEST_SPAN);
            let mut words = words_of(cell);
            for _ in 0..span("colspan") {
                spanning.resize(spanning.len().max(cells.len() + 1), Default::default());
                spanning[cells.len()] = (words.clone(), span("rowspan") - 1);
                cells.push(std::mem::take(&mut words));
            }
        }
        let used: usize = cells.iter().map(|cell| cell.len() + BYTES_FOR_A_CELL).sum();
        *room = room.checked_sub(used).ok_or_else(|| Refusal::new("The tables of this page are too large."))?;
        let is_header = records.is_empty() && row.child_elements().all(|cell| name_of(cell) == "th");
        let record = Record::new(Place::Entry(position + 1), cells);
        if !record.text().is_empty() {
            records.push(Record { underlined: is_header && (record.cells.len() == 1 || !record.is_lone()), ..record });
        }
    }
    Ok(Block::Cells { caption, records })
}

fn words_of(element: ElementRef) -> String {
    let mut words = String::new();
    // None stands for the end of an element that breaks the line.
    let mut waiting = vec![Some(*element)];
    while let Some(next) = waiting.pop() {
        let Some(node) = next else {
            words.push('\n');
            continue;
        };
        if let Some(text) = node.value().as_text() {
            words.extend(text.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter }));
        }
        let name = node.value().as_element().map_or("", |element| element.name());
        if BREAKING.contains(&name) {
            words.push('\n');
            waiting.push(None);
        }
        if !UNSEEN.contains(&name) {
            waiting.extend(node.children().rev().map(Some));
        }
    }
    let lines = words.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    inline::references(&lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
}

fn check_nesting(text: &str) -> Result<(), Refusal> {
    let (mut depth, mut deepest, mut tags) = (0_usize, 0, 0);
    for tag in text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0)) {
        let name = tag.trim_start_matches('/').split([' ', '\n', '/']).next().unwrap_or_default().to_lowercase();
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
        if is_name && !LEFT_OPEN.contains(&name.as_str()) && !tag.ends_with('/') {
            depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { depth + 1 };
        }
        (deepest, tags) = (deepest.max(depth), tags + 1);
    }
    ensure(tags <= MOST_TAGS, &format!("This page is too large: it has more than {MOST_TAGS} tags."))?;
    ensure(
        deepest <= DEEPEST,
        &format!("This page has tags more than {DEEPEST} deep. Copy the table out of it and paste that."),
    )
}
