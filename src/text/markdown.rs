//! Markdown, Obsidian's included. The parser says where blocks begin and end, and their words are cut from the
//! source, so that whatever it would pass over is kept too.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::html::{self, Breaks};
use super::{Block, Kind, inline, pipes};
use crate::play::Refusal;

/// Whether the text has something that only Markdown has. Plain text has lists too.
pub(super) fn is_markdown(text: &str) -> bool {
    let has_markup = |(above, line): (&str, &str)| {
        let line = unquoted(line);
        let hashes = line.bytes().take_while(|sign| *sign == b'#').count();
        // In a stat block, "# Appearing" is no heading.
        let is_heading = line[hashes..].starts_with(' ') && (hashes > 1 || (hashes == 1 && above.trim().is_empty()));
        let is_underline =
            (line.starts_with("===") || line.starts_with("---")) && pipes::is_rule(line) && !above.trim().is_empty();
        let has_bold = |mark| {
            let mut parts = line.split(mark);
            parts.next().is_some_and(|before| !before.ends_with(char::is_alphanumeric))
                && parts.next().is_some_and(|bold| bold.contains(char::is_alphanumeric))
                && parts.next().is_some()
        };
        is_heading
            || is_underline
            || has_bold("**")
            || has_bold("__")
            || (line.contains('|') && pipes::is_rule(line))
            || line.starts_with("```")
            || ["](", "<table", "<TABLE", "<summary"].iter().any(|sign| line.contains(sign))
    };
    std::iter::once("").chain(text.lines()).zip(text.lines()).any(has_markup)
}

pub(super) fn blocks(text: &str) -> Result<Vec<Block>, Refusal> {
    let source: String = text.lines().flat_map(|line| [if only_lays_out(line) { "" } else { line }, "\n"]).collect();
    let mut reader = Reader { source: &source, blocks: Vec::new(), done: 0, line: 1, items: 0, marker: None };
    for (event, place) in Parser::new_ext(&source, Options::ENABLE_TABLES).into_offset_iter() {
        reader.read(event, place)?;
    }
    reader.paragraphs(source.len());
    Ok(reader.blocks)
}

/// A line that wraps or pages what follows, in HTML, Pandoc or the Homebrewery. After a tag, Markdown would not be
/// read.
fn only_lays_out(line: &str) -> bool {
    let line = line.trim();
    let tag = line.strip_prefix('<').and_then(|tag| tag.strip_suffix('>')).filter(|tag| !tag.contains('>'));
    let name = tag.and_then(|tag| tag.trim_start_matches('/').split([' ', '/']).next());
    name.is_some_and(|name| ["div", "details", "section", "center", "br", "hr", "img"].contains(&name))
        || ["\\page", "\\column", "\\newpage", "}}", "\u{c}"].contains(&line)
        || (line.starts_with("{{") && !line.contains([' ', '}']))
        || (line.starts_with(":::") && line.split_whitespace().count() <= 2)
}

/// Without its indent and the marks of a quotation. The sign of ">10" is the text's own.
fn unquoted(line: &str) -> &str {
    let mut rest = line.trim_start();
    while let Some(inner) = rest.strip_prefix('>') {
        if inner.starts_with(|next: char| next.is_ascii_digit() || next == '=') {
            break;
        }
        rest = inner.trim_start();
    }
    rest
}

struct Line<'a> {
    number: usize,
    /// The column of its first word.
    indent: usize,
    words: &'a str,
}

struct Reader<'a> {
    source: &'a str,
    blocks: Vec<Block>,
    /// Everything before this offset is in a block.
    done: usize,
    /// The line that `done` is on.
    line: usize,
    /// How many list items are open.
    items: usize,
    /// The item that has no words yet.
    marker: Option<Block>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, event: Event, place: Range<usize>) -> Result<(), Refusal> {
        match event {
            Event::Start(Tag::Item) => {
                self.item(place);
                self.items += 1;
            }
            Event::End(TagEnd::Item) => {
                self.paragraphs(place.end);
                self.blocks.extend(self.marker.take());
                self.items -= 1;
            }
            _ if place.end <= self.done => {}
            Event::Start(Tag::Paragraph | Tag::CodeBlock(CodeBlockKind::Indented)) => self.paragraphs(place.end),
            Event::Start(Tag::BlockQuote(_)) => self.paragraphs(place.start),
            Event::Start(Tag::Heading { level, .. }) => self.heading(level as usize, place),
            Event::Start(Tag::Table(_)) => {
                let lines = self.lines_at(place);
                self.table(&lines);
            }
            Event::Start(Tag::CodeBlock(_)) => self.code(place),
            Event::Start(Tag::HtmlBlock) => self.html(place)?,
            Event::Rule => drop(self.lines_at(place)),
            _ => {}
        }
        Ok(())
    }

    /// The source from `done` up to `end`.
    fn take(&mut self, end: usize) -> &'a str {
        let taken = self.source.get(self.done..end).unwrap_or_default();
        self.done += taken.len();
        self.line += taken.matches('\n').count();
        taken
    }

    fn lines_up_to(&mut self, end: usize) -> Vec<Line<'a>> {
        let (source, start, first) = (self.source, self.done, self.line);
        let line = |(number, line): (usize, &'a str)| {
            let words = unquoted(line);
            let is_cut = number == first && !words.is_empty();
            let marks = if is_cut { source[..start].rsplit('\n').next().unwrap_or_default() } else { "" };
            let before = marks.chars().chain(line[..line.len() - words.len()].chars());
            Line { number, indent: before.map(|sign| if sign == '\t' { 4 } else { 1 }).sum(), words }
        };
        (first..).zip(self.take(end).lines()).map(line).collect()
    }

    /// Whatever stands between the last block and `place` is kept first.
    fn lines_at(&mut self, place: Range<usize>) -> Vec<Line<'a>> {
        self.paragraphs(place.start);
        self.lines_up_to(place.end)
    }

    /// An item's first words are the item's own, even if they are a heading.
    fn add(&mut self, block: Block) {
        let block = match self.marker.take() {
            Some(item) if matches!(block.kind, Kind::Paragraph | Kind::Heading(_)) => {
                Block { kind: item.kind, depth: item.depth, ..block }
            }
            item => {
                self.blocks.extend(item);
                Block { depth: self.items + block.depth, ..block }
            }
        };
        self.blocks.push(block);
    }

    fn item(&mut self, place: Range<usize>) {
        let marked = self.source[place.clone()].trim_start_matches([' ', '\t', '\n', '>']);
        let start = place.end - marked.len();
        let length = marked.bytes().take_while(u8::is_ascii_digit).count() + 1;
        if start >= self.done {
            self.paragraphs(start);
            let kind = Kind::Item(self.take(start + length).to_owned());
            let item = Block { depth: self.items, line: Some(self.line), ..Block::new(kind, "") };
            self.blocks.extend(self.marker.replace(item));
        }
    }

    fn paragraphs(&mut self, end: usize) {
        for lines in self.lines_up_to(end).split(|line| line.words.is_empty()) {
            if lines.iter().filter(|line| line.words.starts_with('|')).count() > 1 {
                self.table(lines);
            } else {
                self.words(Kind::Paragraph, lines);
            }
        }
    }

    fn words(&mut self, kind: Kind, lines: &[Line]) {
        let Some(first) = lines.first() else { return };
        // Markdown sees no list that is set in under a line like "1-3. Roots", so the indent must tell.
        let written = |line: &Line| {
            let is_set_in = line.indent >= first.indent + 2 && line.words.starts_with(|it: char| it.is_ascii_digit());
            " ".repeat(if is_set_in { line.indent - first.indent } else { 0 }) + line.words.trim_end()
        };
        let source = lines.iter().map(written).collect::<Vec<_>>().join("\n");
        let is_link = first.words.trim_start_matches('*').starts_with('[') && first.words.contains("](");
        let block = Block { line: Some(first.number), is_link, ..Block::of_marked(kind, &inline::marked(&source)) };
        if !block.text.is_empty() {
            self.add(block);
        }
    }

    fn heading(&mut self, level: usize, place: Range<usize>) {
        let mut lines = self.lines_at(place);
        if let [line] = lines.as_mut_slice() {
            let words = line.words.trim_start_matches('#').trim();
            line.words = Some(words.trim_end_matches('#')).filter(|rest| rest.ends_with(' ')).unwrap_or(words);
        } else {
            lines.pop();
        }
        // A rule right under a run of lines does not make a heading of them.
        self.words(if lines.len() > 1 { Kind::Paragraph } else { Kind::Heading(level) }, &lines);
    }

    /// Markdown takes the lines right above and below a table for rows of it.
    fn table(&mut self, lines: &[Line]) {
        let from = lines.iter().position(|line| line.words.contains('|')).unwrap_or(0);
        let to = lines.iter().rposition(|line| line.words.contains('|')).map_or(lines.len(), |last| last + 1);
        self.words(Kind::Paragraph, &lines[..from]);
        let line = lines.get(from).map(|line| line.number);
        let piped: Vec<&str> = lines[from..to].iter().map(|line| line.words).collect();
        let rows = pipes::pipe_rows(&piped, line.unwrap_or_default());
        if !rows.is_empty() {
            self.add(Block { line, ..Block::new(Kind::Table(rows), "") });
        }
        self.words(Kind::Paragraph, &lines[to..]);
    }

    fn code(&mut self, place: Range<usize>) {
        self.paragraphs(place.start);
        let first = self.line;
        // A fence may name a language, in one word.
        let is_fence = |line: &str| {
            let named = unquoted(line).strip_prefix("```").or(unquoted(line).strip_prefix("~~~"));
            named.is_some_and(|name| name.split_whitespace().count() <= 1)
        };
        let lines: Vec<&str> = self.take(place.end).lines().collect();
        let from = usize::from(lines.first().is_some_and(|line| is_fence(line)));
        let to = lines.len() - usize::from(lines.len() > 1 && is_fence(lines[lines.len() - 1]));
        let text = lines[from..to].join("\n");
        if !text.trim().is_empty() {
            self.add(Block { line: Some(first + from), ..Block::new(Kind::Code, text) });
        }
    }

    /// An HTML table may have empty lines in it, at which Markdown would cut it up.
    fn html(&mut self, place: Range<usize>) -> Result<(), Refusal> {
        self.paragraphs(place.start);
        let opens_table = self.source[place.clone()].to_ascii_lowercase().contains("<table");
        let mut tags = self.source.as_bytes()[place.start..].windows("</table>".len());
        let (end, breaks) = match opens_table.then(|| tags.position(|tag| tag.eq_ignore_ascii_case(b"</table>"))) {
            Some(Some(at)) => (place.end.max(place.start + at + "</table>".len()), Breaks::AtTags),
            Some(None) => (self.source.len(), Breaks::AtTags),
            None => (place.end, Breaks::AsTyped),
        };
        for mut block in html::blocks(self.take(end), breaks)? {
            if block.bold.is_empty() {
                Block { text: block.text, bold: block.bold, .. } =
                    Block::of_marked(Kind::Paragraph, &inline::marked(&block.text));
            }
            self.add(block);
        }
        Ok(())
    }
}
