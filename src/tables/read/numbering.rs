//! Finding a table's dice, and checking that each total has one row.

use super::heading::Head;
use super::range::Range;
use super::{Numbered, quoted};
use crate::dice::{Die, MOST_SIDES, Pool};
use crate::play::Refusal;
use crate::tables::{UserRow, range_label};

const USUAL_SIDES: [i32; 6] = [4, 6, 8, 10, 12, 20];

pub(super) fn settle(
    mut rows: Vec<Numbered>,
    head: &Head,
    notes: &mut Vec<String>,
) -> Result<(Pool, Vec<UserRow>), Refusal> {
    let count = rows.len();
    if let Some(dice) = head.dice.filter(|dice| !head.numbered && dice.totals() != (1..=count as i32)) {
        return Err(Refusal::new(format!(
            "The title says {dice}, but there are {count} rows and they have no numbers."
        )));
    }
    read_zeros(&mut rows, notes);
    rows.iter().try_for_each(check_range)?;
    check_no_restart(&rows)?;
    for row in std::mem::take(&mut rows) {
        rows.insert(rows.partition_point(|other| other.range.low <= row.range.low), row);
    }
    let named = if renumber_d66(&mut rows, notes) { None } else { head.dice };
    let dice = named.unwrap_or_else(|| implied_dice(&rows));
    for range in rows.iter_mut().map(|row| &mut row.range) {
        if range.open_below {
            range.low = range.low.min(*dice.totals().start());
        }
        if range.open_above {
            range.high = range.high.max(*dice.totals().end());
        }
    }
    check_cover(&rows, dice)?;

    if !head.numbered {
        let advice = match rows.first().is_some_and(|row| row.cells.len() > 1) {
            true if head.headings.is_empty() => " If the first of them names the columns, start it with #.",
            false if head.title.is_none() => " If the first line is a title, start it with #.",
            _ => "",
        };
        notes.push(format!("The rows have no numbers, so each is one face of a {dice}.{advice}"));
    } else if dice.count > 1 {
        let (least, most) = dice.totals().into_inner();
        notes.push(format!("The rows run from {least} to {most}, so it rolls {dice}: the middle rows come up most."));
    }
    let row = |row: Numbered| UserRow { low: row.range.low, high: row.range.high, cells: row.cells };
    Ok((dice, rows.into_iter().map(row).collect()))
}

/// Percentile dice show 100 as 00, and a d10 shows 10 as 0.
fn read_zeros(rows: &mut Vec<Numbered>, notes: &mut Vec<String>) {
    let highest = rows.iter().map(|row| row.range.low.max(row.range.high)).max().unwrap_or(0);
    let top = if highest < 10 {
        10
    } else if highest < 100 {
        100
    } else {
        1000
    };
    if let Some(first) = rows.first_mut().filter(|first| first.range.low == 0 && highest == top - 1) {
        notes.push(format!("The rows start at 0, which is read as {top}, as on the dice."));
        let wrapped = Numbered { line: first.line, range: Range::of(top), cells: first.cells.clone() };
        first.range.low = 1;
        if first.range.high == 0 {
            rows.remove(0);
        }
        rows.push(wrapped);
    }
    for (position, range) in rows.iter_mut().map(|row| &mut row.range).enumerate() {
        if range.high == 0 && (range.low > 0 || position > 0) {
            *range = Range { low: if range.low == 0 { top } else { range.low }, high: top, ..*range };
        }
    }
}

fn check_range(row: &Numbered) -> Result<(), Refusal> {
    let fault = if row.range.high > i32::from(MOST_SIDES) {
        "has a number too large for a die. A spreadsheet may have turned a range into a date"
    } else if row.range.high < row.range.low {
        "has a range that runs backwards"
    } else {
        return Ok(());
    };
    Err(Refusal::new(format!("The row on {} {fault}.", described(row))))
}

fn check_no_restart(rows: &[Numbered]) -> Result<(), Refusal> {
    let start = rows.first().map(|row| row.range.low);
    match rows.iter().skip(2).find(|row| Some(row.range.low) == start) {
        Some(row) => Err(Refusal::new(format!(
            "The numbers start again on {}, and overlap the first row. Bring in one table at a time.",
            described(row)
        ))),
        None => Ok(()),
    }
}

/// A d66 is two d6 read as tens and units: 36 equal chances.
fn renumber_d66(rows: &mut [Numbered], notes: &mut Vec<String>) -> bool {
    let on_dice = |number: i32| (1..=6).contains(&(number / 10)) && (1..=6).contains(&(number % 10));
    let spans_all =
        rows.first().map(|row| row.range.low) == Some(11) && rows.last().map(|row| row.range.high) == Some(66);
    if !spans_all || !rows.iter().all(|row| on_dice(row.range.low) && on_dice(row.range.high)) {
        return false;
    }
    let in_order = |number: i32| (number / 10 - 1) * 6 + number % 10;
    for range in rows.iter_mut().map(|row| &mut row.range) {
        (range.low, range.high) = (in_order(range.low), in_order(range.high));
    }
    notes.push("This is a d66 table. Its rows are numbered again from 1 to 36, with the same chances.".to_owned());
    true
}

fn implied_dice(rows: &[Numbered]) -> Pool {
    let least = rows.first().map_or(1, |row| row.range.low);
    let most = rows.iter().map(|row| row.range.high).max().unwrap_or(1).max(1);
    let several = (2..=6).contains(&least) && most % least == 0 && USUAL_SIDES.contains(&(most / least));
    let count = if several { least } else { 1 };
    Die::Sided((most / count) as u16).times(count as u16)
}

fn check_cover(rows: &[Numbered], dice: Pool) -> Result<(), Refusal> {
    let (least, most) = dice.totals().into_inner();
    let refuse = |reason: String| Err(Refusal::new(reason));
    let mut above: Option<&Numbered> = None;
    for row in rows {
        let (Range { low, high, .. }, next) = (row.range, above.map_or(least, |above| above.range.high + 1));
        if low < least || high > most {
            return refuse(format!("The row on {} is outside what {dice} can roll.", described(row)));
        } else if let Some(above) = above.filter(|_| low < next) {
            return refuse(format!("Two rows overlap at {low}: {} and {}.", described(above), described(row)));
        } else if low > next {
            return refuse(format!(
                "There is a gap: no row for {} before {}.",
                range_label(next, low - 1),
                described(row)
            ));
        }
        above = Some(row);
    }
    match above.filter(|last| last.range.high < most) {
        Some(last) => {
            let missing = range_label(last.range.high + 1, most);
            refuse(format!("There is a gap: {dice} needs a row for {missing} after {}.", described(last)))
        }
        None => Ok(()),
    }
}

fn described(row: &Numbered) -> String {
    let text = format!("{} {}", range_label(row.range.low, row.range.high), row.cells.join(" "));
    format!("line {} ({})", row.line, quoted(text.trim_end()))
}
