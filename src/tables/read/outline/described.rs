//! Headings that each name a thing and describe it, as in a list of spells.

use super::parts::{Part, Setting, parts};
use crate::play::fold;
use crate::tables::read::draft::{Draft, Place};
use crate::tables::read::heading_words::dice_in;
use crate::tables::read::titles;
use crate::tables::user_table::LONGEST_ROW;
use crate::text::{Block, Kind};

/// A heading with one of these words belongs to a manual or to notes.
const OF_A_DOCUMENT: [&str; 16] = [
    "introduction",
    "overview",
    "contents",
    "installation",
    "install",
    "usage",
    "license",
    "licence",
    "credits",
    "contributing",
    "changelog",
    "summary",
    "notes",
    "session",
    "chapter",
    "faq",
];
/// In bytes, on average. Longer sections are chapters.
const LONGEST_DESCRIPTION: usize = 1500;

/// Below every heading's.
const LEVEL_OF_BOLD: usize = 7;

#[derive(Default)]
pub(super) struct Described {
    pub drafts: Vec<Draft>,
    /// How many passages and tables are in none of them.
    pub unread: usize,
}

impl Described {
    /// The lists that are `wanted`. Spells may have their names in bold instead.
    pub fn find(blocks: &[Block], whole: &[Part], wanted: &dyn Fn(&Draft) -> bool) -> Self {
        let mut found = Self::default();
        found.look_in(whole, [None, None], wanted);
        if found.drafts.is_empty() {
            found.unread = 0;
            let headed: Vec<Block> = blocks.iter().flat_map(with_lead_as_heading).collect();
            found.look_in(&parts(&headed), [None, None], &|draft| draft.names_spells() && wanted(draft));
        }
        found
    }

    /// `above` has the two nearest headings. Each call goes down a level, which bounds this.
    fn look_in(&mut self, parts: &[Part], above: [Option<&str>; 2], wanted: &dyn Fn(&Draft) -> bool) {
        let start = parts.iter().position(|part| part.level().is_some()).unwrap_or(parts.len());
        self.unread += start;
        for run in sections(&parts[start..]).chunk_by(|one, next| one.level == next.level) {
            match list(run, above).filter(wanted) {
                Some(draft) => self.drafts.push(draft),
                None => {
                    run.iter().for_each(|section| self.look_in(section.body, [Some(section.name), above[0]], wanted))
                }
            }
        }
    }
}

fn with_lead_as_heading(block: &Block) -> Vec<Block> {
    let Some(lead) = block.lead().filter(|_| block.kind == Kind::Paragraph) else { return vec![block.clone()] };
    let text = block.text[lead.len()..].trim_start_matches([':', '.', '-', '–', '—', ' ', '\n']);
    let halves = [(Kind::Heading(LEVEL_OF_BOLD), lead.trim_end_matches([':', '.'])), (Kind::Paragraph, text)];
    let halves = halves.into_iter().filter(|(_, text)| !text.is_empty());
    halves.map(|(kind, text)| Block { line: block.line, ..Block::new(kind, text) }).collect()
}

struct Headed<'a> {
    level: usize,
    place: Place,
    name: &'a str,
    /// With any lesser headings.
    body: &'a [Part],
}

fn sections(mut parts: &[Part]) -> Vec<Headed<'_>> {
    let mut sections = Vec::new();
    while let [Part::Heading { level, place, text }, rest @ ..] = parts {
        let length = rest.iter().take_while(|part| part.level().is_none_or(|inner| inner > *level)).count();
        sections.push(Headed { level: *level, place: *place, name: text, body: &rest[..length] });
        parts = &rest[length..];
    }
    sections
}

impl Headed<'_> {
    /// It has a name, and a sentence or more about it.
    fn describes(&self) -> bool {
        // Several lines with no full stop are a list.
        let is_prose = |text: &str| {
            !text.contains('\n')
                || text.contains(". ")
                || text.trim_end_matches([')', '"', '”']).ends_with(['.', '!', '?'])
        };
        let is_sentence = |part: &Part| match part {
            Part::Text(passage) => passage.setting == Setting::Paragraph && is_prose(&passage.text),
            _ => false,
        };
        self.body.iter().take_while(|part| part.level().is_none()).any(is_sentence) && dice_in(self.name).is_none()
    }

    fn has_sections(&self) -> bool {
        self.body.iter().filter_map(Part::level).nth(1).is_some()
    }

    fn is_of_a_document(&self) -> bool {
        let is_code = |part: &Part| matches!(part, Part::Text(passage) if passage.setting == Setting::Code);
        let is_telling = |word: &str| OF_A_DOCUMENT.contains(&word) || word.starts_with(|it: char| it.is_ascii_digit());
        fold(self.name).split([' ', ':']).any(is_telling) || self.body.iter().any(is_code)
    }

    fn row(&self) -> (Place, Vec<String>) {
        let mut text = String::new();
        self.body.iter().for_each(|part| part.add_to(&mut text));
        (self.place, vec![self.name.to_owned(), text])
    }
}

fn list(run: &[Headed], [title, group]: [Option<&str>; 2]) -> Option<Draft> {
    let count = |holds: &dyn Fn(&Headed) -> bool| run.iter().filter(|section| holds(section)).count();
    if count(&|it| it.describes()) * 4 <= run.len() * 3 || count(&|it| it.has_sections()) * 2 >= run.len() {
        return None;
    }
    let mut draft = Draft {
        title: title.map(titles::shortened),
        group: group.map(titles::shortened),
        headings: vec!["Name".to_owned(), "Text".to_owned()],
        notes: vec!["Each heading is read as a row, with the text under it.".to_owned()],
        ..Draft::default()
    };
    draft.one_to_a_face(run.iter().map(Headed::row));
    let lengths = || draft.rows.iter().map(|row| row.cells[1].len());
    let is_list = match draft.names_spells() {
        true => run.len() > 1,
        false => run.len() > 2 && count(&|it| it.is_of_a_document()) == 0 && lengths().all(|it| it <= LONGEST_ROW),
    };
    (is_list && lengths().sum::<usize>() <= LONGEST_DESCRIPTION * run.len()).then_some(draft)
}
