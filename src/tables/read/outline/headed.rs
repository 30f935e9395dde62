//! Tables whose rows are numbered headings, each with what stands under it.

use super::parts::{Part, Setting};
use crate::dice::Pool;
use crate::tables::read::cells::Record;
use crate::tables::read::draft::{Draft, DraftRow};
use crate::tables::read::heading_words::dice_in;
use crate::tables::read::range::{Mark, Sureness};

/// Headings like "1. Tinker" are rows. With tables under them they are sections, unless they fit the `dice` above.
/// If they are no rows, it says how many parts it looked at.
pub(super) fn rows(parts: &[Part], dice: Option<Pool>) -> Result<(Draft, usize), usize> {
    let Part::Heading { level: row_level, text, .. } = &parts[0] else { return Err(0) };
    Mark::of_line(text, false).filter(|mark| matches!(mark.range.low, 0..=3 | 11 | 111)).ok_or(0_usize)?;
    let (mut draft, mut used) = (Draft::default(), 0);
    for part in parts {
        match part {
            Part::Heading { level, place, text } if level <= row_level => {
                let is_row = |mark: &Mark| level == row_level && mark.sureness != Sureness::Tight;
                let Some(mark) = Mark::of_line(text, false).filter(is_row) else { break };
                if dice_in(mark.text).is_some_and(|_| mark.text.ends_with(')')) {
                    return Err(used);
                }
                let cells = vec![mark.text.to_owned(), String::new()];
                draft.rows.push(DraftRow { place: *place, range: mark.range, cells });
            }
            _ if dice.is_none() && has_numbers(part) => return Err(used),
            _ => draft.rows.last_mut().into_iter().for_each(|row| part.add_to(&mut row.cells[1])),
        }
        used += 1;
    }
    let fits = dice.zip(draft.rows.last()).is_some_and(|(dice, last)| *dice.totals().end() == last.range.high);
    (draft.rows.len() > 1 && (fits || !parts[..used].iter().any(has_numbers))).then_some((draft, used)).ok_or(used)
}

fn has_numbers(part: &Part) -> bool {
    match part {
        Part::Heading { .. } => false,
        Part::Cells { records, .. } => records.iter().any(Record::is_numbered),
        Part::Text(passage) => passage.setting == Setting::Numbers,
    }
}
