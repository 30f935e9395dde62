//! The plain parts that a text is made of, whatever it was written in.

use std::ops::Range;

/// While words are gathered, these stand around what is bold. No tidied text holds them.
pub(super) const BOLD: char = '\u{1}';
pub(super) const BOLD_END: char = '\u{2}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub kind: Kind,
    /// Words without markup, with `\n` where the source breaks a line. Of a table, its caption.
    pub text: String,
    /// The bytes of `text` that are bold, in order.
    pub bold: Vec<Range<usize>>,
    /// How many list items it is inside: 0 for an item of the outermost list, 1 for that item's second paragraph.
    pub depth: usize,
    /// The line that it starts on, from 1. HTML has none.
    pub line: Option<usize>,
    /// It starts with a link, as the entries of a menu or a table of contents do.
    pub is_link: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With its level, from 1 to 6.
    Heading(usize),
    Paragraph,
    /// A fenced paragraph, whose text is just as it was typed.
    Code,
    /// With its marker as written: `-`, `*`, `3.` or `12)`.
    Item(String),
    Table(Vec<Row>),
}

/// At least one of its cells has text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub cells: Vec<String>,
    pub is_header: bool,
    pub line: Option<usize>,
}

impl Block {
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), bold: Vec::new(), depth: 0, line: None, is_link: false }
    }

    /// From words that have [`BOLD`] and [`BOLD_END`] in them.
    pub(super) fn of_marked(kind: Kind, marked: &str) -> Self {
        let mut block = Self::new(kind, String::new());
        let mut start = None;
        for letter in marked.chars().chain([BOLD_END]) {
            match letter {
                BOLD => start = start.or(Some(block.text.len())),
                BOLD_END => block.embolden_from(start.take()),
                _ if letter.is_whitespace() && block.text.is_empty() => {}
                _ => block.text.push(letter),
            }
        }
        block.text.truncate(block.text.trim_end().len());
        block
    }

    fn embolden_from(&mut self, start: Option<usize>) {
        let Some(start) = start else { return };
        let words = self.text[start..].trim_start();
        let from = self.text.len() - words.len();
        let to = from + words.trim_end().len();
        match self.bold.last_mut() {
            _ if from == to => {}
            Some(last) if self.text[last.end..from].bytes().all(|between| between == b' ') => last.end = to,
            _ => self.bold.push(from..to),
        }
    }

    /// The bold words that it starts with.
    pub fn lead(&self) -> Option<&str> {
        self.bold.first().filter(|bold| bold.start == 0).map(|bold| &self.text[bold.clone()])
    }

    /// All of its words: an item's after its marker, and a table's with a line to each row and ` | ` between cells.
    pub fn written(&self) -> String {
        match &self.kind {
            Kind::Item(marker) => format!("{marker} {}", self.text).trim_end().to_owned(),
            Kind::Table(rows) => {
                let caption = Some(self.text.clone()).filter(|caption| !caption.is_empty());
                caption.into_iter().chain(rows.iter().map(|row| row.cells.join(" | "))).collect::<Vec<_>>().join("\n")
            }
            _ => self.text.clone(),
        }
    }
}

/// Their words, with a line to each and no bullets.
pub(super) fn joined(blocks: &[Block]) -> String {
    let words = |block: &Block| match &block.kind {
        Kind::Item(marker) if marker == "-" => block.text.clone(),
        _ => block.written(),
    };
    blocks.iter().map(words).filter(|words| !words.is_empty()).collect::<Vec<_>>().join("\n")
}
