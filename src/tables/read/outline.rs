//! Finding the tables in a document of headings, lists and prose, for Markdown and HTML alike.

use super::cells::{self, Record, dice_in, is_common_heading, title_and_dice};
use super::draft::{Draft, DraftRow, Place, joined_up};
use super::range::{Mark, Sureness};
use super::{Contents, inline, stranger, text, titles};
use crate::play::Refusal;

const USUAL_SIZES: [usize; 9] = [4, 6, 8, 10, 12, 20, 30, 50, 100];
const LONGEST_LEAD_IN: usize = 60;

pub(super) enum Block {
    Heading { level: usize, place: Place, text: String },
    Cells { caption: Option<String>, records: Vec<Record> },
    Text(Passage),
}

pub(super) struct Passage {
    pub setting: Setting,
    pub place: Place,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Paragraph,
    Code,
    Numbers,
    Bullets,
}

impl Passage {
    fn is_numbered(&self) -> bool {
        let is_row =
            |line: &&str| super::range::Range::starting(line.trim_start_matches(['*', '-', ' ', '(', '"'])).is_some();
        let rows = self.text.lines().filter(is_row).count();
        match self.setting {
            Setting::Numbers => true,
            Setting::Bullets => false,
            Setting::Paragraph | Setting::Code => {
                rows > 1 || self.text.lines().next().is_some_and(|line| is_row(&line))
            }
        }
    }

    fn is_contents_or_tasks(&self) -> bool {
        let is_link = |line: &str| ["](#", "](http", "](/", "- [ ]", "- [x]"].iter().any(|sign| line.contains(sign));
        self.text.lines().filter(|line| is_link(line)).count() * 2 > self.text.lines().count()
    }
}

/// `what` is what to call a file that has no table: "a document".
pub(super) fn read(blocks: Vec<Block>, title: Option<String>, what: &str) -> Result<Contents, Refusal> {
    let first_heading = blocks.iter().find_map(|block| match block {
        Block::Heading { text, .. } => Some(title_and_dice(text).0.to_owned()).filter(|title| !title.is_empty()),
        _ => None,
    });
    let has_cells = blocks.iter().any(|block| matches!(block, Block::Cells { .. }));
    let mut finder = Finder { has_cells, sections_end: usize::MAX, ..Finder::default() };
    let mut rest = blocks.as_slice();
    while !rest.is_empty() {
        rest = &rest[finder.take(rest)..];
    }
    finder.end_section();

    let mut drafts = joined_up(finder.drafts);
    let found = drafts.len();
    let has_numbered = drafts.iter().any(|draft| !draft.unnumbered || draft.dice.is_some());
    for draft in &mut drafts {
        draft.doubtful |= has_numbered && draft.unnumbered && draft.dice.is_none() && draft.anchor.is_none();
    }
    drafts.retain(|draft| !draft.rows.is_empty() || draft.fault.is_some());
    let has_table = drafts.iter().any(|draft| draft.rows.len() > 1 && !draft.doubtful);
    drafts.retain(|draft| !has_table || !draft.doubtful || (draft.rows.len() > 1 && draft.fault.is_none()));
    let is_mostly_prose = !has_numbered && !has_cells && finder.prose_bytes > 200 + 2 * finder.list_bytes;
    if drafts.is_empty() || is_mostly_prose {
        return Err(Refusal::new(format!("This looks like {what} with no table in it.")));
    }
    let passed = finder.passed + found - drafts.len();
    let note = match passed {
        0 => None,
        1 => Some("One passage of other text is passed over.".to_owned()),
        _ => Some(format!("{passed} passages of other text are passed over.")),
    };
    Ok(Contents { title: title.or(first_heading), drafts, notes: note.into_iter().collect() })
}

#[derive(Default)]
struct Finder {
    has_cells: bool,
    drafts: Vec<Draft>,
    /// The headings above the present block, each with its level.
    headings: Vec<(usize, String)>,
    /// The first draft under the last heading.
    section_start: usize,
    /// The paragraph right before the present block.
    lead_in: Option<String>,
    /// Until fewer blocks than this are left, numbered headings are known to head sections, not rows.
    sections_end: usize,
    passed: usize,
    prose_bytes: usize,
    list_bytes: usize,
}

impl Finder {
    /// Reads what `blocks` start with, and says how many of them that took.
    fn take(&mut self, blocks: &[Block]) -> usize {
        if blocks.len() < self.sections_end {
            match numbered_headings(blocks) {
                Ok((draft, used)) => {
                    self.add(vec![draft]);
                    return used;
                }
                Err(seen) => self.sections_end = blocks.len() + 1 - seen,
            }
        }
        match &blocks[0] {
            Block::Heading { level, text, .. } => {
                self.end_section();
                self.headings.retain(|(above, _)| above < level);
                self.headings.push((*level, text.clone()));
            }
            Block::Cells { caption, records } => {
                let mut drafts = cells::drafts(records.clone());
                if let ([draft], Some(caption)) = (drafts.as_mut_slice(), caption) {
                    entitle(draft, caption);
                }
                self.add(drafts);
            }
            Block::Text(passage) if passage.is_numbered() && !passage.is_contents_or_tasks() => {
                return self.numbered_run(blocks);
            }
            Block::Text(passage) => self.unnumbered(passage, blocks.get(1)),
        }
        1
    }

    fn names_dice(&self) -> bool {
        let heading = self.headings.last().map(|(_, text)| text);
        heading.into_iter().chain(&self.lead_in).any(|text| dice_in(text).is_some())
    }

    /// Markdown cuts a list wherever a row has a range, like "2-4.", so the pieces are put together again.
    fn numbered_run(&mut self, blocks: &[Block]) -> usize {
        let passages = blocks.iter().map_while(|block| match block {
            Block::Text(passage) if passage.is_numbered() => Some(passage),
            _ => None,
        });
        let passages: Vec<&Passage> = passages.collect();
        let (start, mut lines) = (passages[0].place, Vec::new());
        for passage in &passages {
            lines.resize(lines.len().max(passage.place.number().saturating_sub(start.number())), "");
            lines.extend(passage.text.lines());
        }
        let mut drafts = text::drafts(&lines.join("\n"), start);
        drafts.retain(|draft| !draft.unnumbered || draft.dice.is_some());
        self.passed += usize::from(drafts.is_empty());
        let under_heading = self.lead_in.is_none() && self.drafts.len() == self.section_start;
        let names_dice = self.names_dice();
        for draft in &mut drafts {
            let fits_a_die = under_heading && USUAL_SIZES.contains(&draft.rows.len());
            draft.doubtful =
                draft.rows.len() < 2 || (self.has_cells && !names_dice && draft.dice.is_none() && !fits_a_die);
        }
        self.add(drafts);
        passages.len()
    }

    fn unnumbered(&mut self, passage: &Passage, next: Option<&Block>) {
        let words = passage.text.trim();
        if let Some(anchor) = words.strip_prefix('^').filter(|anchor| !anchor.contains(char::is_whitespace)) {
            self.drafts.last_mut().into_iter().for_each(|draft| draft.anchor = Some(anchor.to_owned()));
            return;
        }
        let fills_section = self.lead_in.is_none() && next.is_none_or(|next| matches!(next, Block::Heading { .. }));
        let has_own_dice = words
            .lines()
            .next()
            .is_some_and(|first| first.starts_with(['d', 'D']) && title_and_dice(first).1.is_some());
        let is_list = match passage.setting {
            Setting::Bullets => !passage.is_contents_or_tasks() && (self.names_dice() || !self.has_cells),
            Setting::Code => false,
            _ => {
                !stranger::is_prose(words)
                    && (has_own_dice || (fills_section && !self.has_cells && self.drafts.len() == self.section_start))
            }
        };
        if is_list && words.lines().count() > 1 {
            self.list_bytes += words.len();
            return self.add(text::drafts(words, passage.place));
        }
        self.prose_bytes += words.len();
        self.passed += 1;
        self.lead_in = Some(inline::from_markdown(words));
    }

    fn add(&mut self, mut drafts: Vec<Draft>) {
        if let (Some(lead_in), [draft]) = (self.lead_in.take(), drafts.as_mut_slice()) {
            let is_short =
                lead_in.chars().count() <= LONGEST_LEAD_IN && !lead_in.contains('\n') && !lead_in.ends_with(['.', '!']);
            let is_title = is_short && !lead_in.to_lowercase().starts_with("roll ");
            let has_heading = !self.headings.is_empty() && self.drafts.len() == self.section_start;
            if is_title && draft.title.is_none() && !(has_heading && lead_in.ends_with(':') && lead_in.contains(' ')) {
                entitle(draft, &lead_in);
                self.passed -= 1;
            } else if draft.dice.is_none() && lead_in.to_lowercase().contains("roll") {
                // A sentence may name dice for some other purpose.
                (draft.dice, draft.rows_outrank_dice) = (dice_in(lead_in.trim_end_matches('.')), true);
            }
        }
        self.drafts.append(&mut drafts);
    }

    /// One table takes its heading for a title. Several under one heading go by their own columns, where they can.
    fn end_section(&mut self) {
        let drafts = &mut self.drafts[self.section_start..];
        let count = drafts.iter().filter(|draft| !draft.doubtful).count();
        let heading = self.headings.last().map(|(_, text)| text);
        for draft in drafts {
            let only_column = draft
                .headings
                .first()
                .filter(|name| draft.headings.len() == 1 && !name.to_lowercase().starts_with("result"));
            let own = titles::of_column(draft).or(only_column.cloned()).filter(|_| count > 1);
            draft.title = draft.title.take().or(own);
            let above = self.headings.iter().rev().nth(usize::from(draft.title.is_none()));
            draft.group = above.map(|(_, text)| title_and_dice(text).0.to_owned());
            if let Some(heading) = heading.filter(|_| draft.title.is_none()) {
                draft.rows_outrank_dice |= count > 1 && draft.dice.is_none();
                entitle(draft, heading);
            }
        }
        (self.section_start, self.lead_in) = (self.drafts.len(), None);
    }
}

fn entitle(draft: &mut Draft, line: &str) {
    let (title, dice) = title_and_dice(line);
    draft.title =
        Some(title.to_owned()).filter(|title| !title.is_empty() && (dice.is_none() || !is_common_heading(title)));
    draft.dice = draft.dice.or(dice);
}

/// Headings like "1. Tinker" are rows, each with what stands under it, unless that is tables of its own.
/// If they are no rows, it says how many blocks it looked at.
fn numbered_headings(blocks: &[Block]) -> Result<(Draft, usize), usize> {
    let Block::Heading { level: row_level, text, .. } = &blocks[0] else { return Err(0) };
    Mark::of_line(text, false).filter(|mark| matches!(mark.range.low, 0..=3 | 11 | 111)).ok_or(0_usize)?;
    let (mut draft, mut used) = (Draft::default(), 0);
    for block in blocks {
        let more = match block {
            Block::Heading { level, place, text } if level <= row_level => {
                let is_row = |mark: &Mark| level == row_level && mark.sureness != Sureness::Tight;
                let Some(mark) = Mark::of_line(text, false).filter(is_row) else { break };
                if dice_in(mark.text).is_some_and(|_| mark.text.ends_with(')')) {
                    return Err(used);
                }
                draft.rows.push(DraftRow {
                    place: *place,
                    range: mark.range,
                    cells: vec![mark.text.to_owned(), String::new()],
                });
                String::new()
            }
            Block::Heading { text, .. } => text.clone(),
            Block::Text(passage) if passage.setting == Setting::Numbers => return Err(used),
            Block::Text(passage) if passage.setting == Setting::Bullets => {
                let items = passage.text.lines().map(|item| item.strip_prefix("- ").unwrap_or(item));
                inline::from_markdown(&items.collect::<Vec<_>>().join("\n"))
            }
            Block::Text(passage) => inline::from_markdown(&passage.text.replace('\n', " ")),
            Block::Cells { records, .. } if records.iter().any(Record::is_numbered) => return Err(used),
            Block::Cells { records, .. } => records.iter().map(Record::text).collect::<Vec<_>>().join("\n"),
        };
        if let Some(body) = draft.rows.last_mut().map(|row| &mut row.cells[1]).filter(|_| !more.is_empty()) {
            *body += if body.is_empty() { "" } else { "\n" };
            *body += &more;
        }
        used += 1;
    }
    (draft.rows.len() > 1).then_some((draft, used)).ok_or(used)
}
