//! A document's blocks as the search for tables sees them, with each list in one piece.

use crate::tables::read::cells::Record;
use crate::tables::read::draft::Place;
use crate::tables::read::range::Range;
use crate::text::{Block, Kind};

pub(super) enum Part {
    Heading { level: usize, place: Place, text: String },
    Cells { caption: String, records: Vec<Record> },
    Text(Passage),
}

pub(super) struct Passage {
    pub setting: Setting,
    pub place: Place,
    pub text: String,
    /// Most of its items are links, as in a table of contents, or boxes to tick.
    pub is_menu: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Paragraph,
    Code,
    Numbers,
    Bullets,
}

impl Passage {
    pub fn is_numbered(&self) -> bool {
        let is_row = |line: &&str| Range::starting(line.trim_start_matches(['*', '-', ' ', '(', '"'])).is_some();
        match self.setting {
            Setting::Numbers => true,
            Setting::Bullets => false,
            Setting::Paragraph | Setting::Code => {
                self.text.lines().filter(is_row).count() > 1
                    || self.text.lines().next().is_some_and(|line| is_row(&line))
            }
        }
    }
}

impl Part {
    /// Puts all that it says under the text of a row.
    pub fn add_to(&self, text: &mut String) {
        *text += if text.is_empty() { "" } else { "\n" };
        *text += &self.words();
    }

    pub fn level(&self) -> Option<usize> {
        if let Self::Heading { level, .. } = self { Some(*level) } else { None }
    }

    fn words(&self) -> String {
        match self {
            Self::Heading { text, .. } => text.clone(),
            Self::Cells { records, .. } => records.iter().map(Record::text).collect::<Vec<_>>().join("\n"),
            Self::Text(passage) if passage.setting == Setting::Paragraph => passage.text.replace('\n', " "),
            Self::Text(passage) => {
                let lines = passage.text.lines().filter(|line| !line.is_empty());
                lines.map(|line| line.strip_prefix("- ").unwrap_or(line)).collect::<Vec<_>>().join("\n")
            }
        }
    }
}

pub(super) fn parts(blocks: &[Block]) -> Vec<Part> {
    let (mut parts, mut rest) = (Vec::new(), blocks);
    while let Some(block) = rest.first() {
        let place = block.line.map_or(Place::Entry(1), Place::Line);
        let passage = |setting| Part::Text(Passage { setting, place, text: block.text.clone(), is_menu: false });
        let mut used = 1;
        parts.push(match &block.kind {
            Kind::Heading(level) => {
                let place = block.line.map_or(Place::Entry(parts.len() + 1), Place::Line);
                Part::Heading { level: *level, place, text: block.text.clone() }
            }
            Kind::Table(rows) => Part::Cells { caption: block.text.clone(), records: Record::of_rows(rows) },
            Kind::Paragraph => passage(Setting::Paragraph),
            Kind::Code => passage(Setting::Code),
            Kind::Item(_) => {
                // A table inside a list is read for itself.
                let is_inside = |next: &Block| next.depth > block.depth && !matches!(next.kind, Kind::Table(_));
                let goes_on = |next: &&Block| is_inside(next) || list_setting(next) == list_setting(block);
                used = rest.iter().take_while(goes_on).count();
                Part::Text(list(&rest[..used], place))
            }
        });
        rest = &rest[used..];
    }
    parts
}

fn list_setting(block: &Block) -> Option<Setting> {
    let Kind::Item(marker) = &block.kind else { return None };
    Some(if marker.starts_with(|first: char| first.is_ascii_digit()) { Setting::Numbers } else { Setting::Bullets })
}

/// A bullet has one line, with all that is under it. Numbered items keep their lines, since those may be rows too.
fn list(blocks: &[Block], place: Place) -> Passage {
    let (margin, setting) = (blocks[0].depth, list_setting(&blocks[0]).unwrap_or(Setting::Bullets));
    let mut lines: Vec<String> = Vec::new();
    let (mut items, mut links) = (0, 0);
    for block in blocks {
        let is_item = block.depth <= margin;
        items += usize::from(is_item);
        links += usize::from(is_item && (block.is_link || ["[ ]", "[x]"].iter().any(|it| block.text.starts_with(it))));
        let joined = || block.written().split_whitespace().collect::<Vec<_>>().join(" ");
        match (lines.last_mut(), block.line.filter(|_| setting == Setting::Numbers)) {
            (_, Some(line)) => {
                lines.resize(lines.len().max(line.saturating_sub(place.number())), String::new());
                let indent = if is_item { "" } else { "   " };
                lines.extend(block.written().lines().map(|line| format!("{indent}{line}")));
            }
            (Some(item), None) if !is_item => *item = std::mem::take(item) + " " + &joined(),
            _ if setting == Setting::Bullets => lines.push(format!("-{}", &joined()[1..])),
            _ => lines.push(joined()),
        }
    }
    Passage { setting, place, text: lines.join("\n"), is_menu: links * 2 > items }
}
