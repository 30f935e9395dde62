//! Markdown, Obsidian's included.

use std::ops::Range;

use pulldown_cmark::{Event, MetadataBlockKind, Options, Parser, Tag};

use super::cells::is_roll_heading;
use super::draft::Place;
use super::outline::{self, Block, Passage, Setting};
use super::{Contents, html, inline, text};
use crate::play::Refusal;

/// None unless the text has something that only Markdown has. A lone "# Title" also stands over CSV.
pub(super) fn read(source: &str) -> Option<Result<Contents, Refusal>> {
    let front = front_matter(source);
    let is_header = |line: &str| line.split_once([',', ';', '\t']).is_some_and(|(first, _)| is_roll_heading(first));
    if source.starts_with(['#', '"']) && source.lines().nth(1).is_some_and(is_header) {
        return None;
    }
    let mut reader =
        Reader { source, blocks: Vec::new(), done: front.len(), line: (0, 1), has_markup: !front.is_empty() };
    if let Err(refusal) = reader.read(front.len()) {
        return Some(Err(refusal));
    }
    let is_heading = |block: &Block| matches!(block, Block::Heading { .. });
    let is_list = |block: &Block| matches!(block, Block::Text(passage) if matches!(passage.setting, Setting::Numbers | Setting::Bullets));
    let sections = reader.blocks.windows(2).filter(|pair| is_heading(&pair[0]) && !is_heading(&pair[1])).count();
    let has_outline = sections > 1 || (sections == 1 && reader.blocks.iter().any(is_list));
    let has_numbered_headings =
        source.lines().filter(|line| line.starts_with("##")).count() > 1 && reader.blocks.iter().all(is_heading);
    if !(reader.has_markup || has_outline || has_numbered_headings) {
        return None;
    }
    let title =
        front.lines().find_map(|line| line.strip_prefix("title:")).map(|title| title.trim().trim_matches(['"', '\'']));
    Some(outline::read(reader.blocks, title.filter(|title| !title.is_empty()).map(str::to_owned), "a document"))
}

/// Only at the very start: further down, the same marks are rules between sections.
fn front_matter(source: &str) -> &str {
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let first = source.starts_with(['-', '+']).then(|| Parser::new_ext(source, options).into_offset_iter().next());
    match first.flatten() {
        Some((Event::Start(Tag::MetadataBlock(kind)), place))
            if kind == MetadataBlockKind::PlusesStyle || source[place.clone()].contains(':') =>
        {
            &source[..place.end]
        }
        _ => "",
    }
}

struct Reader<'a> {
    source: &'a str,
    blocks: Vec<Block>,
    /// Everything before this offset is in a block.
    done: usize,
    /// An offset, and the number of its line.
    line: (usize, usize),
    has_markup: bool,
}

impl Reader<'_> {
    fn read(&mut self, from: usize) -> Result<(), Refusal> {
        let source = self.source;
        let mut bullets_end = 0;
        for (event, place) in Parser::new_ext(&source[from..], Options::ENABLE_TABLES).into_offset_iter() {
            let place = place.start + from..place.end + from;
            let Event::Start(tag) = event else { continue };
            if place.start < self.done {
                continue;
            }
            match tag {
                Tag::Heading { level, .. } => self.heading(level as usize, place),
                Tag::Table(_) => self.table(place),
                Tag::Paragraph if source[place.clone()].lines().filter(|line| line.starts_with('|')).count() > 1 => {
                    let had_markup = self.has_markup;
                    self.table(place);
                    self.has_markup = had_markup;
                }
                Tag::Paragraph => self.passage(Setting::Paragraph, place),
                Tag::CodeBlock(_) => self.passage(Setting::Code, place),
                // A table inside a list is read for itself.
                Tag::List(_) if source[place.clone()].contains("|-") || source[place.clone()].contains("| -") => {}
                Tag::List(Some(_)) => self.passage(Setting::Numbers, place),
                Tag::List(None) => {
                    bullets_end = place.end;
                    let place = self.place_of(place.start);
                    self.blocks.push(Block::Text(Passage { setting: Setting::Bullets, place, text: String::new() }));
                }
                Tag::Item if place.start < bullets_end => self.bullet(place),
                Tag::HtmlBlock => self.html(place)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn place_of(&mut self, offset: usize) -> Place {
        let (counted, line) = self.line;
        self.line = (offset, line + self.source.get(counted..offset).unwrap_or_default().matches('\n').count());
        Place::Line(self.line.1)
    }

    /// The lines at `place`, without the marks of a quotation.
    fn take(&mut self, place: Range<usize>) -> (Place, Vec<String>) {
        self.done = place.end;
        let unquoted = |line: &str| {
            if line.starts_with("> ") || line == ">" { line.trim_start_matches(['>', ' ']) } else { line }.to_owned()
        };
        (self.place_of(place.start), self.source[place].lines().map(unquoted).collect())
    }

    fn heading(&mut self, level: usize, place: Range<usize>) {
        let (start, mut lines) = self.take(place);
        let is_underlined = lines.len() > 1;
        if is_underlined {
            lines.pop();
        }
        // A rule right under a run of rows does not make a heading of them.
        if lines.len() > 1 {
            return self.blocks.push(Block::Text(Passage {
                setting: Setting::Paragraph,
                place: start,
                text: lines.join("\n"),
            }));
        }
        let line = lines.concat();
        let words = line.split(" {#").next().unwrap_or_default().trim_matches(['#', ' ']);
        self.blocks.push(Block::Heading { level, place: start, text: inline::from_markdown(words) });
    }

    fn passage(&mut self, setting: Setting, place: Range<usize>) {
        let (place, lines) = self.take(place);
        self.blocks.push(Block::Text(Passage { setting, place, text: lines.join("\n") }));
    }

    fn bullet(&mut self, place: Range<usize>) {
        let (_, lines) = self.take(place);
        let item = lines.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ");
        if let Some(Block::Text(list)) = self.blocks.last_mut() {
            list.text += &format!("- {}\n", item.get(1..).unwrap_or_default().trim());
        }
    }

    /// The cells are cut from the source, since Markdown drops those that a row has beyond its header's.
    fn table(&mut self, place: Range<usize>) {
        let (start, lines) = self.take(place);
        let from = lines.iter().position(|line| line.contains('|')).unwrap_or(0);
        let to = lines.iter().rposition(|line| line.contains('|')).map_or(lines.len(), |last| last + 1);
        let around = |from: usize, to: usize| {
            (from < to).then(|| {
                Block::Text(Passage {
                    setting: Setting::Paragraph,
                    place: start.down(from),
                    text: lines[from..to].join("\n"),
                })
            })
        };
        self.blocks.extend(around(0, from));
        self.blocks.push(Block::Cells {
            caption: None,
            records: text::pipe_records(&lines[from..to].join("\n"), start.down(from)),
        });
        self.blocks.extend(around(to, lines.len()));
        self.has_markup = true;
    }

    /// An HTML table may have empty lines in it, at which Markdown would cut it up.
    fn html(&mut self, place: Range<usize>) -> Result<(), Refusal> {
        let opens_table = self.source[place.clone()].to_ascii_lowercase().contains("<table");
        let rest = &self.source.as_bytes()[place.start..];
        let closing = opens_table.then(|| rest.windows(8).position(|tag| tag.eq_ignore_ascii_case(b"</table>")));
        self.done = match closing {
            Some(Some(at)) => place.end.max(place.start + at + 8),
            Some(None) => self.source.len(),
            None => place.end,
        };
        self.blocks.extend(html::blocks(&self.source[place.start..self.done])?);
        self.has_markup |= opens_table;
        Ok(())
    }
}
