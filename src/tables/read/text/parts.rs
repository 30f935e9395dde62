//! Finding where one table of a text ends and the next begins.

use std::collections::BTreeSet;
use std::ops::Range as Span;

use crate::tables::read::heading_words::{is_roll_heading, title_and_dice};
use crate::tables::read::range::Range;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// A line that starts with a number.
#[derive(Clone, Copy)]
struct NumberedLine {
    position: usize,
    range: Range,
    indent: usize,
    /// The sign after the number.
    sign: char,
}

/// The lines of each table. There is at least one part.
pub(super) fn tables(lines: &[&str]) -> Vec<Span<usize>> {
    let lines = outside_quotes(lines);
    let mut starts = titled_starts(&lines).unwrap_or_else(|| numbered_starts(&lines));
    starts.push(lines.len());
    starts.windows(2).map(|ends| ends[0]..ends[1]).collect()
}

/// A quoted cell may have line breaks, and what follows one must not be taken for a row or a title.
fn outside_quotes<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut inside = false;
    let outside = |line: &&'a str| {
        let shown = if inside { "…" } else { *line };
        let opens_cell = line.starts_with('"') || [",\"", ";\"", "\t\""].iter().any(|start| line.contains(start));
        inside ^= line.matches('"').count() % 2 == 1 && (inside || opens_cell);
        shown
    };
    lines.iter().map(outside).collect()
}

fn is_empty(line: &str) -> bool {
    line.chars().all(|letter| letter.is_whitespace() || matches!(letter, ',' | ';'))
}

fn is_header(line: &str) -> bool {
    let cells = line.trim_start_matches(['|', ' ']).split_once(SEPARATORS);
    cells.is_some_and(|(first, _)| is_roll_heading(first.trim_matches([' ', '"'])))
}

fn numbered(position: usize, line: &str) -> Option<NumberedLine> {
    let (range, rest) = Range::starting(line.trim_start_matches([' ', '\t', '|', '"', '*', '(']))?;
    let sign = rest.chars().next().filter(|sign| !sign.is_alphanumeric())?;
    Some(NumberedLine { position, range, indent: line.len() - line.trim_start().len(), sign })
}

fn numbered_starts(lines: &[&str]) -> Vec<usize> {
    let rows: Vec<NumberedLine> =
        lines.iter().enumerate().filter_map(|(position, line)| numbered(position, line)).collect();
    let (mut starts, mut first) = (vec![0], 0);
    let mut headers: BTreeSet<&str> = lines[..rows.first().map_or(0, |row| row.position)].iter().copied().collect();
    for at in 1..rows.len() {
        let (row, before, opening) = (rows[at], rows[at - 1], rows[first]);
        let between = &lines[before.position + 1..row.position];
        let empty = between.iter().position(|line| is_empty(line));
        let goes_on = row.range.follows(before.range);
        let header = between.iter().rposition(|line| is_header(line));
        let is_headed = header.is_some_and(|header| !goes_on || empty.is_some() || headers.contains(between[header]));
        let is_titled = !goes_on && empty.is_some() && between.iter().any(|line| title_and_dice(line).1.is_some());
        let counts_again = at - first > 1
            && !between.is_empty()
            && row.range.low <= before.range.low.min(3)
            && row.indent <= opening.indent
            && (empty.is_some() || row.sign == opening.sign)
            && rows.get(at + 1).is_some_and(|next| next.range.follows(row.range));
        if is_headed || is_titled || counts_again {
            // With no empty line to part them, the header and the line above it belong to the second table.
            let above = header.map_or(between.len().saturating_sub(1), |header| header.saturating_sub(1));
            starts.push(before.position + 1 + empty.unwrap_or(above).min(header.unwrap_or(usize::MAX)));
            headers.extend(header.map(|header| between[header]));
            first = at;
        }
    }
    starts
}

/// Lists with no numbers, each under a title such as "Weather:" or "d6 Weather" that follows an empty line.
fn titled_starts(lines: &[&str]) -> Option<Vec<usize>> {
    let is_title = |position: &usize| {
        let line = lines[*position].trim();
        let names_dice = title_and_dice(line).1.is_some() && (line.starts_with(['d', 'D']) || line.ends_with(')'));
        let is_set_apart = lines[..*position].last().is_none_or(|above| is_empty(above));
        is_set_apart && (line.ends_with(':') || names_dice) && numbered(0, line).is_none()
    };
    let mut starts: Vec<usize> = (0..lines.len()).filter(is_title).collect();
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    let filled = |lines: &[&str]| lines.iter().filter(|line| !is_empty(line)).count();
    let all_have_rows = starts.iter().zip(ends).all(|(start, end)| filled(&lines[start + 1..end]) > 1);
    let numbered_lines = lines.iter().filter_map(|line| numbered(0, line)).count();
    if starts.len() < 2 || !all_have_rows || filled(&lines[..starts[0]]) > 0 || numbered_lines * 2 > filled(lines) {
        return None;
    }
    starts[0] = 0;
    Some(starts)
}
