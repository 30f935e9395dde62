//! A row like "1-3. Roots:" with a list of three under it is three rows.

use crate::tables::read::draft::Place;
use crate::tables::read::range::{Mark, Sureness};
use crate::tables::user_table::joined;

/// A longer text would be repeated on every row.
const LONGEST_LEAD: usize = 200;

pub(super) fn indent_of(line: &str) -> usize {
    line.chars().take_while(|letter| letter.is_whitespace()).map(|space| if space == '\t' { 4 } else { 1 }).sum()
}

/// Rewrites the lines of each such list as rows, and leaves every line where it is.
pub(super) fn spread(lines: &mut [String], start: Place, notes: &mut Vec<String>) {
    for at in 0..lines.len() {
        let Some(rows) = rows_under(&lines[at], &lines[at + 1..]) else { continue };
        notes.push(format!("{} has an item under it for each of its numbers, so each is a row.", start.down(at)));
        lines[at].clear();
        for (below, row) in rows {
            lines[at + 1 + below] = row;
        }
    }
}

fn mark_of(line: &str) -> Option<Mark<'_>> {
    Mark::of_line(line.trim(), false).filter(|mark| mark.sureness != Sureness::Tight)
}

fn bulleted(line: &str) -> Option<&str> {
    ["- ", "* ", "• "].iter().find_map(|bullet| line.trim().strip_prefix(bullet))
}

/// Each item's place among the lines `below`, and the row that it makes. They count from 1, or as their row does.
fn rows_under(line: &str, below: &[String]) -> Option<Vec<(usize, String)>> {
    let lead = mark_of(line).filter(|lead| lead.range.low < lead.range.high && lead.text.len() <= LONGEST_LEAD)?;
    let margin = indent_of(line);
    let is_set_in = |item: &str| indent_of(item) >= margin + 2;
    let mut items = below.iter().enumerate().filter(|(_, item)| !item.trim().is_empty());
    let (mut rows, mut shift) = (Vec::new(), None);
    for face in lead.range.low..=lead.range.high {
        let (at, item) = items.next().filter(|(_, item)| is_set_in(item) || lead.text.ends_with(':'))?;
        let words = match bulleted(item).filter(|_| is_set_in(item)) {
            Some(words) => words,
            None => {
                let mark = mark_of(item).filter(|mark| mark.range.low == mark.range.high)?;
                let shift = *shift.get_or_insert(if mark.range.low == 1 { face - 1 } else { 0 });
                (mark.range.low + shift == face).then_some(mark.text)?
            }
        };
        let name = lead.text.trim_end_matches([':', '.', ' ']);
        rows.push((at, format!("{}{face}. {}", " ".repeat(margin.min(8)), joined(name, words))));
    }
    items
        .next()
        .is_none_or(|(_, next)| !is_set_in(next) || (mark_of(next).is_none() && bulleted(next).is_none()))
        .then_some(rows)
}
