//! The numbers of a PDF's pages, which would otherwise be taken for rows.

use crate::tables::read::range::Range;

const FORM_FEED: &str = "\u{c}";

/// The lines on which a number stands alone beside a form feed, and the rows around it do not need it.
pub(super) fn numbers(lines: &[&str]) -> Vec<usize> {
    let is_filled = |at: &usize| lines[*at] == FORM_FEED || !lines[*at].trim().is_empty();
    let is_alone = |at: &usize| lines[*at].trim().parse::<u16>().is_ok();
    let is_by_a_break = |at: usize| {
        let around = [(0..at).rfind(is_filled), (at + 1..lines.len()).find(is_filled)];
        around.into_iter().flatten().any(|other| lines[other] == FORM_FEED)
    };
    // A number that is alone anywhere else is the table's own, and so may they all be.
    if !lines.contains(&FORM_FEED) || !(0..lines.len()).filter(is_alone).all(is_by_a_break) {
        return Vec::new();
    }
    let numbered: Vec<(usize, Range)> =
        (0..lines.len()).filter_map(|at| Some((at, Range::starting(lines[at].trim())?.0))).collect();
    let range = |index: usize| numbered.get(index).map(|(_, range)| *range);
    let follows = |next: Option<Range>, last: Option<Range>| next.zip(last).is_some_and(|(it, last)| it.follows(last));
    let is_a_row = |index: &usize| {
        let (before, own, after) = (index.checked_sub(1).and_then(range), range(*index), range(index + 1));
        !follows(after, before) && (follows(own, before) || follows(after, own))
    };
    (0..numbered.len()).filter(|index| !is_a_row(index)).map(|index| numbered[index].0).filter(is_alone).collect()
}
