//! Finding the tables in a document of headings, lists and prose, for Markdown and HTML alike.

mod described;
mod headed;
mod parts;

use self::described::Described;
use self::parts::{Part, Passage, Setting};
use super::draft::{Contents, Draft, joined_up};
use super::heading_words::{dice_in, title_and_dice};
use super::text::{self, Origin};
use super::{cells, stranger, titles};
use crate::play::Refusal;
use crate::text::{Block, Kind};

const USUAL_SIZES: [usize; 9] = [4, 6, 8, 10, 12, 20, 30, 50, 100];
const LONGEST_LEAD_IN: usize = 60;
const LONGEST_HEADING: usize = 200;

/// Whether it is more than a title over some lines.
pub(super) fn is_document(blocks: &[Block]) -> bool {
    let is_heading = |block: &Block| matches!(block.kind, Kind::Heading(_));
    let sections = blocks.windows(2).filter(|pair| is_heading(&pair[0]) && !is_heading(&pair[1])).count();
    let has = |is_wanted: fn(&Kind) -> bool| blocks.iter().any(|block| is_wanted(&block.kind));
    let subheadings = blocks.iter().filter(|block| matches!(block.kind, Kind::Heading(2..))).count();
    has(|kind| matches!(kind, Kind::Table(_)))
        || sections > 1
        || (sections == 1 && has(|kind| matches!(kind, Kind::Item(_))))
        || (subheadings > 1 && blocks.iter().all(is_heading))
}

/// `what` is what to call a file that has no table: "a document".
pub(super) fn read(blocks: &[Block], what: &str) -> Result<Contents, Refusal> {
    let parts = parts::parts(blocks);
    let mut first_heading = parts.iter().find_map(|part| match part {
        Part::Heading { text, .. } => Some(title_and_dice(text).0.to_owned()).filter(|title| !title.is_empty()),
        _ => None,
    });
    let has_cells = parts.iter().any(|part| matches!(part, Part::Cells { .. }));
    let mut finder = Finder { has_cells, sections_end: usize::MAX, ..Finder::default() };
    let mut rest = parts.as_slice();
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
    let mut passed = finder.passed + found - drafts.len();

    // Beside a table with numbers, described things are its rules, unless they are spells that outnumber its rows.
    let is_rolled = |draft: &Draft| !draft.doubtful && (!draft.unnumbered || draft.dice.is_some());
    let most_rows = drafts.iter().filter(|draft| is_rolled(draft)).map(|draft| draft.rows.len()).max();
    let is_wanted = |draft: &Draft| most_rows.is_none_or(|most| draft.names_spells() && draft.rows.len() > most);
    let described = Described::find(blocks, &parts, &is_wanted);
    let is_described = !described.drafts.is_empty();
    if is_described {
        // The lists of a spell's range and duration are no tables.
        drafts.retain(is_rolled);
        passed = described.unread.saturating_sub(drafts.len());
        first_heading = first_heading.filter(|_| described.drafts[0].title.is_some());
        drafts.splice(..0, described.drafts);
    }
    let is_mostly_prose =
        !is_described && !has_numbered && !has_cells && finder.prose_bytes > 200 + 2 * finder.list_bytes;
    if drafts.is_empty() || is_mostly_prose {
        return Err(Refusal::new(format!("This looks like {what} with no table in it.")));
    }
    // "Category: Core", under "Action", titles nothing if the document has just one table.
    if let [Draft { title: Some(title), group: Some(group), .. }] = drafts.as_mut_slice()
        && ["Category: ", "Source: ", "Type: ", "Tags: "].iter().any(|label| title.starts_with(label))
    {
        title.clone_from(group);
    }
    let note = match passed {
        0 => None,
        1 => Some("One passage of other text is passed over.".to_owned()),
        _ => Some(format!("{passed} passages of other text are passed over.")),
    };
    Ok(Contents { title: first_heading, drafts, notes: note.into_iter().collect() })
}

#[derive(Default)]
struct Finder {
    has_cells: bool,
    drafts: Vec<Draft>,
    /// The headings above the present part, each with its level.
    headings: Vec<(usize, String)>,
    /// The first draft under the last heading.
    section_start: usize,
    /// The paragraph right before the present part.
    lead_in: Option<String>,
    /// Until fewer parts than this are left, numbered headings are known to head sections, not rows.
    sections_end: usize,
    passed: usize,
    prose_bytes: usize,
    list_bytes: usize,
}

impl Finder {
    /// Reads what `parts` start with, and says how many of them that took.
    fn take(&mut self, parts: &[Part]) -> usize {
        if parts.len() < self.sections_end {
            match headed::rows(parts, self.headings.last().and_then(|(_, text)| title_and_dice(text).1)) {
                Ok((draft, used)) => {
                    self.add(vec![draft]);
                    return used;
                }
                Err(seen) => self.sections_end = parts.len() + 1 - seen,
            }
        }
        match &parts[0] {
            Part::Heading { level, text, .. } => {
                self.end_section();
                self.headings.retain(|(above, _)| above < level);
                self.headings.push((*level, text.chars().take(LONGEST_HEADING).collect()));
            }
            Part::Cells { caption, records } => {
                let mut drafts = cells::drafts(records.clone());
                if let ([draft], false) = (drafts.as_mut_slice(), caption.is_empty()) {
                    draft.entitle(caption);
                }
                self.add(drafts);
            }
            Part::Text(passage) if passage.is_numbered() => return self.numbered_run(parts),
            Part::Text(passage) => self.unnumbered(passage, parts.get(1)),
        }
        1
    }

    fn names_dice(&self) -> bool {
        let heading = self.headings.last().map(|(_, text)| text);
        heading.into_iter().chain(&self.lead_in).any(|text| dice_in(text).is_some())
    }

    /// Markdown cuts a list wherever a row has a range, like "2-4.", so the pieces are put together again.
    fn numbered_run(&mut self, parts: &[Part]) -> usize {
        let passages = parts.iter().map_while(|part| match part {
            Part::Text(passage) if passage.is_numbered() => Some(passage),
            _ => None,
        });
        let passages: Vec<&Passage> = passages.collect();
        let (start, mut lines) = (passages[0].place, Vec::new());
        for passage in &passages {
            lines.resize(lines.len().max(passage.place.number().saturating_sub(start.number())), "");
            lines.extend(passage.text.lines());
        }
        let mut drafts = text::drafts(&lines.join("\n"), start, Origin::Blocks);
        drafts.retain(|draft| !draft.unnumbered || draft.dice.is_some());
        self.passed += usize::from(drafts.is_empty());
        let under_heading = self.lead_in.is_none() && self.drafts.len() == self.section_start;
        let (names_dice, is_menu) = (self.names_dice(), passages.iter().all(|passage| passage.is_menu));
        for draft in &mut drafts {
            let fits_a_die = under_heading && USUAL_SIZES.contains(&draft.rows.len());
            let is_aside = is_menu || (self.has_cells && !fits_a_die);
            draft.doubtful = draft.rows.len() < 2 || (is_aside && !names_dice && draft.dice.is_none());
        }
        self.add(drafts);
        passages.len()
    }

    fn unnumbered(&mut self, passage: &Passage, next: Option<&Part>) {
        let words = passage.text.trim();
        if let Some(anchor) = words.strip_prefix('^').filter(|anchor| !anchor.contains(char::is_whitespace)) {
            self.drafts.last_mut().into_iter().for_each(|draft| draft.anchor = Some(anchor.to_owned()));
            return;
        }
        let fills_section = self.lead_in.is_none() && next.is_none_or(|next| matches!(next, Part::Heading { .. }));
        let has_own_dice = words
            .lines()
            .next()
            .is_some_and(|first| first.starts_with(['d', 'D']) && title_and_dice(first).1.is_some());
        let is_list = match passage.setting {
            Setting::Bullets => self.names_dice() || !(self.has_cells || passage.is_menu),
            Setting::Code => false,
            _ => {
                !stranger::is_prose(words)
                    && (has_own_dice || (fills_section && !self.has_cells && self.drafts.len() == self.section_start))
            }
        };
        if is_list && words.lines().count() > 1 {
            self.list_bytes += words.len();
            return self.add(text::drafts(words, passage.place, Origin::Blocks));
        }
        self.prose_bytes += words.len();
        self.passed += 1;
        self.lead_in = Some(words.to_owned());
    }

    fn add(&mut self, mut drafts: Vec<Draft>) {
        if let (Some(lead_in), [draft]) = (self.lead_in.take(), drafts.as_mut_slice()) {
            let is_short =
                lead_in.chars().count() <= LONGEST_LEAD_IN && !lead_in.contains('\n') && !lead_in.ends_with(['.', '!']);
            let is_title = is_short && !lead_in.to_lowercase().starts_with("roll ");
            let has_heading = !self.headings.is_empty() && self.drafts.len() == self.section_start;
            if is_title && draft.title.is_none() && !(has_heading && lead_in.ends_with(':') && lead_in.contains(' ')) {
                draft.entitle(&lead_in);
                self.passed -= 1;
            } else if draft.dice.is_none() && lead_in.to_lowercase().contains("roll") {
                // A sentence may name dice for some other purpose.
                (draft.dice, draft.rows_outrank_dice) = (dice_in(lead_in.trim_end_matches('.')), true);
                draft.note_formulas(&lead_in);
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
                draft.entitle(heading);
            }
        }
        (self.section_start, self.lead_in) = (self.drafts.len(), None);
    }
}
