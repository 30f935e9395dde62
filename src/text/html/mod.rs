//! HTML, of which only the words are kept.
//!
//! It is read tag by tag, and no tree is built: a browser's way of mending a tree can make a small page huge.

mod table;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use self::table::Table;
use super::block::{BOLD, BOLD_END, joined};
use super::{Block, Kind, inline};
use crate::play::Refusal;

const MOST_TAGS: usize = 200_000;
const UNSEEN: [&str; 11] =
    ["title", "script", "style", "template", "noscript", "iframe", "nav", "footer", "svg", "select", "button"];
const PARTING: [&str; 18] = [
    "p",
    "div",
    "blockquote",
    "dl",
    "hr",
    "section",
    "article",
    "aside",
    "header",
    "main",
    "figure",
    "figcaption",
    "details",
    "center",
    "address",
    "caption",
    "form",
    "body",
];
/// A cell that spans rows or columns is repeated. All cells may come to this many times the page's size.
const MOST_GROWTH: usize = 30;
const MOST_CELL_BYTES: usize = 16_000_000;

/// Where a line ends.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Breaks {
    #[default]
    AtTags,
    /// At the source's own line breaks too, as in Markdown.
    AsTyped,
}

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

/// The words of a text that may have tags in it, with a line to each paragraph.
pub fn words_of_html(text: &str) -> Result<String, Refusal> {
    if !text.contains(['<', '&']) {
        return Ok(inline::references(text.trim()));
    }
    Ok(joined(&blocks(text, Breaks::AtTags)?))
}

pub(super) fn blocks(source: &str, breaks: Breaks) -> Result<Vec<Block>, Refusal> {
    if source.matches('<').count() > MOST_TAGS {
        return Err(Refusal::new(format!("This page is too large: it has more than {MOST_TAGS} tags.")));
    }
    let mut reader = Reader { breaks, room: MOST_CELL_BYTES.min(MOST_GROWTH * source.len()), ..Reader::default() };
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for Ok(token) in Tokenizer::new_with_emitter(source, emitter) {
        match token {
            Token::StartTag(tag) => reader.open(&String::from_utf8_lossy(&tag.name), &tag),
            Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name))?,
            Token::String(text) => reader.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.end_item();
    while !reader.tables.is_empty() {
        reader.end_table()?;
    }
    Ok(reader.blocks)
}

fn number(tag: &StartTag<()>, attribute: &str) -> Option<usize> {
    let value = tag.attributes.get(attribute.as_bytes())?;
    String::from_utf8_lossy(value).trim().parse::<u16>().ok().map(usize::from)
}

fn heading_level(name: &str) -> Option<usize> {
    match name {
        "summary" => Some(6),
        _ => name.strip_prefix('h')?.parse().ok().filter(|level| (1..=6).contains(level)),
    }
}

#[derive(Default)]
struct Reader {
    breaks: Breaks,
    /// A cell's blocks stand here too, until its table ends.
    blocks: Vec<Block>,
    /// Of the block that is being read.
    words: String,
    /// The space or line break that goes before the next word.
    gap: Option<char>,
    starts_with_link: bool,
    heading: Option<usize>,
    /// The item that has no words yet.
    marker: Option<Block>,
    /// For each open list, its next number if it has numbers.
    lists: Vec<Option<usize>>,
    tables: Vec<Table>,
    /// The element that hides what is in it, and how many of its kind are open.
    unseen: Option<(String, usize)>,
    is_bold: bool,
    is_link: bool,
    is_preformatted: bool,
    /// The bytes that cells may still take.
    room: usize,
}

impl Reader {
    fn open(&mut self, name: &str, tag: &StartTag<()>) {
        if let Some((unseen, open)) = &mut self.unseen {
            *open += usize::from(unseen == name && !tag.self_closing);
            return;
        }
        match name {
            _ if UNSEEN.contains(&name) => self.unseen = (!tag.self_closing).then(|| (name.to_owned(), 1)),
            "ol" | "ul" => {
                self.end_item();
                self.lists.push((name == "ol").then(|| number(tag, "start").unwrap_or(1)));
            }
            "li" => self.item(number(tag, "value")),
            "table" | "tr" | "td" | "th" => self.open_in_table(name, tag),
            _ => self.switch(name, true),
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Refusal> {
        if let Some((unseen, open)) = &mut self.unseen {
            *open -= usize::from(unseen == name);
            self.unseen.take_if(|(_, open)| *open == 0);
            return Ok(());
        }
        match name {
            "ol" | "ul" => {
                self.end_item();
                self.lists.pop();
            }
            "li" => self.end_item(),
            "table" => self.end_table()?,
            _ => self.switch(name, false),
        }
        Ok(())
    }

    /// A tag whose nesting does not matter.
    fn switch(&mut self, name: &str, opens: bool) {
        match (name, heading_level(name)) {
            ("br", _) => self.gap = Some('\n'),
            ("b" | "strong", _) => self.is_bold = opens,
            ("a", _) => self.is_link = opens,
            ("dt" | "dd", _) => {
                self.end_block();
                self.is_bold = opens && name == "dt";
            }
            ("pre", _) => {
                self.end_block();
                self.is_preformatted = opens;
            }
            (_, Some(level)) => {
                self.end_block();
                self.heading = opens.then_some(level);
            }
            _ if PARTING.contains(&name) => self.end_block(),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if self.unseen.is_some() {
            return;
        }
        let keeps_lines = self.breaks == Breaks::AsTyped || self.is_preformatted;
        let mut is_first = true;
        for letter in text.chars() {
            if letter == '\n' && keeps_lines {
                self.gap = Some('\n');
            } else if letter.is_whitespace() {
                self.gap.get_or_insert(' ');
            } else if !letter.is_control() {
                self.starts_with_link |= self.words.is_empty() && self.is_link;
                self.words.extend(self.gap.take());
                self.words.extend((std::mem::take(&mut is_first) && self.is_bold).then_some(BOLD));
                self.words.push(letter);
            }
        }
        self.words.extend((self.is_bold && !is_first).then_some(BOLD_END));
    }

    fn end_block(&mut self) {
        if self.words.is_empty() {
            return;
        }
        let words = inline::references(&std::mem::take(&mut self.words));
        let own = self.heading.take().map_or(Kind::Paragraph, Kind::Heading);
        let (kind, depth) = self.marker.take().map_or((own, self.lists.len()), |item| (item.kind, item.depth));
        let words = if matches!(kind, Kind::Heading(_)) { words.replace('\n', " ") } else { words };
        let is_link = std::mem::take(&mut self.starts_with_link);
        self.blocks.push(Block { depth, is_link, ..Block::of_marked(kind, &words) });
    }

    fn end_item(&mut self) {
        self.end_block();
        self.blocks.extend(self.marker.take());
    }

    fn item(&mut self, value: Option<usize>) {
        self.end_item();
        let marker = match self.lists.last_mut() {
            Some(Some(next)) => {
                let number = value.unwrap_or(*next);
                *next = number + 1;
                format!("{number}.")
            }
            _ => "-".to_owned(),
        };
        self.marker = Some(Block { depth: self.lists.len().saturating_sub(1), ..Block::new(Kind::Item(marker), "") });
    }

    /// Rows that were copied without their table get one.
    fn open_in_table(&mut self, name: &str, tag: &StartTag<()>) {
        self.end_item();
        let at = self.blocks.len();
        if name == "table" || self.tables.is_empty() {
            self.tables.last_mut().into_iter().for_each(|outer| outer.holds_table = true);
            self.tables.push(Table::new(at, self.lists.len()));
        }
        match (self.tables.last_mut(), name) {
            (Some(table), "tr") => table.start_row(),
            (Some(table), "td" | "th") => {
                table.start_cell(at, name == "th", number(tag, "colspan"), number(tag, "rowspan"));
            }
            _ => {}
        }
    }

    fn end_table(&mut self) -> Result<(), Refusal> {
        self.end_item();
        let Some(table) = self.tables.pop() else { return Ok(()) };
        self.lists.truncate(table.depth);
        table.gather(&mut self.blocks, &mut self.room)
    }
}
