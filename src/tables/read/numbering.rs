//! Finding a table's dice, and checking that each total has one row.

use super::draft::{Draft, DraftRow, quoted};
use super::range::Range;
use crate::dice::{Die, MOST_DICE, MOST_SIDES, Pool};
use crate::play::{Numbering, Refusal, Row, ensure};
use crate::tables::links::link_to;
use crate::tables::{UserRow, range_label};

const USUAL_SIDES: [i32; 6] = [4, 6, 8, 10, 12, 20];

pub(super) fn settle(draft: &mut Draft, notes: &mut Vec<String>) -> Result<(Pool, Vec<UserRow>), Refusal> {
    let mut rows = std::mem::take(&mut draft.rows);
    if let Some(dice) = draft.dice.filter(|_| draft.unnumbered) {
        let fits = number_in_order(&mut rows, dice);
        let fault = format!("The title says {dice}, but there are {} rows and they have no numbers.", rows.len());
        ensure(fits || draft.rows_outrank_dice, &fault)?;
    }
    read_zeros(&mut rows, draft.dice, notes);
    rows.iter().try_for_each(check_range)?;
    check_no_restart(&rows)?;
    rows.sort_by_key(|row| row.range.low);

    let named = digit_dice(&rows, draft.dice).or(draft.dice);
    let implied = implied_dice(&rows);
    let mut fit = |dice: Pool, may_pass: bool| {
        let (filled, note) = with_gaps_filled(&rows, dice, draft);
        // "21+" on a d20 can mean nothing but a row for a bonus.
        let is_open_past = |row: &DraftRow| (row.range.open_above || row.range.open_below) && is_past(row.range, dice);
        let fitted = fitted(&filled, dice, may_pass || rows.iter().any(is_open_past))?;
        notes.extend(note);
        Ok::<_, Refusal>((dice, fitted))
    };
    let blamed = |refusal| fits_no_dice(&rows).unwrap_or(refusal);
    let (dice, fitted) = match named {
        None => fit(implied, false).map_err(blamed)?,
        Some(named) if draft.rows_outrank_dice => {
            let either = fit(named, false).or_else(|refusal| fit(implied, false).map_err(|_| refusal));
            either.or_else(|refusal| fit(named, true).map_err(|_| blamed(refusal)))?
        }
        Some(named) => fit(named, true)?,
    };
    if let Some(named) = named.filter(|named| *named != dice) {
        notes.push(format!("It names {named}, but its rows fit {dice}, so it rolls {dice}."));
    }
    match rows.iter().any(|row| is_past(Range::of(row.range.high), dice)) {
        true => notes.push(format!("Some of its numbers are past what {dice} can roll: only a modifier reaches them.")),
        false => notes.extend(explanation(draft, dice, &fitted)),
    }
    Ok((dice, fitted))
}

/// Whether the dice can give none of its numbers.
fn is_past(range: Range, dice: Pool) -> bool {
    range.low > *dice.totals().end() || range.high < *dice.totals().start()
}

/// Rows that follow one another have no gap, wherever they start.
fn fits_no_dice(rows: &[DraftRow]) -> Option<Refusal> {
    let (least, most) = (rows.first()?.range.low, rows.last()?.range.high);
    (least > 1 && rows.windows(2).all(|pair| pair[1].range.follows(pair[0].range))).then(|| {
        Refusal::new(format!(
            "The rows run from {least} to {most}, and no dice roll just those numbers. If a modifier is added to \
             the roll, name the dice above the rows. If rows are missing, start the first at 1."
        ))
    })
}

fn explanation(draft: &Draft, dice: Pool, rows: &[UserRow]) -> Option<String> {
    let (least, most) = dice.totals().into_inner();
    let first = rows.first()?;
    Some(if Numbering::new(dice, first.low).reads_digits() {
        format!("This is a {dice} table: a die is rolled for each digit.")
    } else if dice.count > 1 {
        format!("The rows run from {least} to {most}, so it rolls {dice}: the middle rows come up most.")
            .replace('-', "−")
    } else if draft.unnumbered {
        let advice = match first.cells.len() {
            1 if draft.untitled => " If the first line is a title, start it with #.",
            2.. if draft.headings.is_empty() => " If the first of them names the columns, start it with #.",
            _ => "",
        };
        format!("The rows have no numbers, so each is one face of a {dice}.{advice}")
    } else if matches!(dice.die, Die::Sided(66 | 666)) {
        format!("The rows run from 1 to {most}, so it rolls one die of {most} sides.")
    } else {
        return None;
    })
}

/// Gives rows that have no numbers the totals of `dice`, if there is one for each: 11 rows for 2d6, 36 for d66.
fn number_in_order(rows: &mut [DraftRow], dice: Pool) -> bool {
    let totals = |first_row| {
        let numbering = Numbering::new(dice, first_row);
        let totals = std::iter::successors(Some(*numbering.totals().start()), |total| numbering.after(*total));
        totals.take(rows.len() + 1).collect::<Vec<i32>>()
    };
    let first_rows: &[i32] = if matches!(dice.die, Die::Sided(44 | 66 | 88 | 666)) { &[1, 11, 111] } else { &[1] };
    let Some(totals) = first_rows.iter().copied().map(totals).find(|totals| totals.len() == rows.len()) else {
        return false;
    };
    rows.iter_mut().zip(totals).for_each(|(row, total)| row.range = Range::of(total));
    true
}

/// Percentile dice show 100 as 00, and a d10 shows 10 as 0.
fn read_zeros(rows: &mut Vec<DraftRow>, dice: Option<Pool>, notes: &mut Vec<String>) {
    if rows.iter().any(|row| row.range.low < 0) || dice.is_some_and(|dice| dice.die == Die::Fudge) {
        return;
    }
    let highest = rows.iter().map(|row| row.range.low.max(row.range.high)).max().unwrap_or(0);
    // A zero can also be a row that only a penalty reaches.
    let is_open = rows.iter().any(|row| row.range.open_below && row.range.low == 0);
    if is_open || dice.is_some_and(|dice| *dice.totals().end() < highest) {
        return;
    }
    let top = [10, 100].into_iter().find(|top| highest < *top).unwrap_or(1000);
    if let Some(first) = rows.first_mut().filter(|first| first.range.low == 0 && highest == top - 1) {
        notes.push(format!("The rows start at 0, which is read as {top}, as on the dice."));
        let wrapped = DraftRow { range: Range::of(top), ..first.clone() };
        first.range.low = 1;
        if first.range.high == 0 {
            rows.remove(0);
        }
        rows.push(wrapped);
    }
    if dice.is_none() && rows.len() > 1 && (0..).zip(rows.iter()).all(|(index, row)| row.range == Range::of(index)) {
        notes.push("The rows are counted from 0, so each is moved up by one.".to_owned());
        (1..).zip(rows.iter_mut()).for_each(|(face, row)| row.range = Range::of(face));
    }
    for (position, range) in rows.iter_mut().map(|row| &mut row.range).enumerate() {
        if range.high == 0 && (range.low > 0 || (position > 0 && highest == top - 1)) {
            *range = Range { low: if range.low == 0 { top } else { range.low }, high: top, ..*range };
        }
    }
}

fn check_range(row: &DraftRow) -> Result<(), Refusal> {
    let fault = if row.range.high > i32::from(MOST_SIDES) {
        "has a number too large for a die. A spreadsheet may have turned a range into a date"
    } else if row.range.high < row.range.low {
        "has a range that runs backwards"
    } else {
        return Ok(());
    };
    Err(Refusal::new(format!("The row on {} {fault}.", described(row))))
}

fn check_no_restart(rows: &[DraftRow]) -> Result<(), Refusal> {
    let start = rows.first().map(|row| row.range.low);
    match rows.iter().skip(2).find(|row| Some(row.range.low) == start) {
        Some(row) => Err(Refusal::new(format!(
            "The numbers start again on {}, and overlap the first row. Put an empty line and a title between two \
             tables.",
            described(row)
        ))),
        None => Ok(()),
    }
}

/// The d66, d666 or the like that the rows are numbered for. Some head such a table "2d6" or "d6".
fn digit_dice(rows: &[DraftRow], named: Option<Pool>) -> Option<Pool> {
    if named.is_some_and(|dice| *dice.totals().end() > 18) {
        return None;
    }
    let (first, highest) = (rows.first()?.range.low, rows.last()?.range.high);
    let fits = |dice: &Pool| {
        let numbering = Numbering::new(*dice, first);
        let is_on_dice = |row: &DraftRow| numbering.can_give(row.range.low) && numbering.can_give(row.range.high);
        numbering.reads_digits() && rows.iter().all(is_on_dice)
    };
    let sides = match highest {
        61..=66 => 66,
        611..=666 => 666,
        _ => u16::try_from(highest).ok()?,
    };
    Some(Pool::from(Die::Sided(sides))).filter(fits)
}

fn implied_dice(rows: &[DraftRow]) -> Pool {
    let first = rows.first().map_or(Range::of(1), |row| row.range);
    let most = rows.iter().map(|row| row.range.high).max().unwrap_or(1).max(1);
    let least = first.low;
    if least < 0 {
        let is_open = first.open_below && most < 4;
        return Die::Fudge.times(if is_open { 4 } else { most.max(-least).min(MOST_DICE.into()) as u16 });
    }
    // A first row of "6 or less" and a last of "10+" is the usual way to write 2d6.
    if first.open_below && least == 6 && most == 10 && rows.last().is_some_and(|last| last.range.open_above) {
        return Die::D6.times(2);
    }
    if least <= 1 && matches!(most, 21 | 101) && rows.last().is_some_and(|last| last.range.open_above) {
        return Die::Sided(most as u16 - 1).into();
    }
    let several = (2..=6).contains(&least) && most % least == 0 && USUAL_SIDES.contains(&(most / least));
    let count = if several { least } else { 1 };
    Die::Sided((most / count) as u16).times(count as u16)
}

/// Where gaps are rolled again, each gets a row that rolls its own table. A plain die is left to shrink instead.
fn with_gaps_filled(rows: &[DraftRow], dice: Pool, draft: &Draft) -> (Vec<DraftRow>, Option<String>) {
    let (Some(first), Some(last), true) = (rows.first(), rows.last(), draft.gaps_roll_again) else {
        return (rows.to_vec(), None);
    };
    let numbering = Numbering::new(dice, first.range.low);
    let (least, most) = numbering.totals().into_inner();
    let can_shrink = dice.count == 1 && first.range.low == 1;
    let end = if can_shrink { most.min(last.range.high) } else { most };
    let again = format!("Roll again: {}", link_to(draft.title.as_deref().unwrap_or_default()));
    let (mut filled, mut gaps, mut next) = (Vec::new(), Vec::new(), Some(least));
    for row in rows.iter().map(Some).chain([None]) {
        let stop = row.map_or(end + 1, |row| row.range.low.min(end + 1));
        let gap = next.and_then(|low| Some((low, (low..stop).rfind(|total| numbering.can_give(*total))?)));
        if let Some((low, high)) = gap {
            filled.push(DraftRow { place: first.place, range: Range::between(low, high), cells: vec![again.clone()] });
            gaps.push((low, high));
        }
        next = row.and_then(|row| numbering.after(row.range.high));
        filled.extend(row.cloned());
    }
    let note = format!("There is no row for {}. Such a roll is made again, as in Foundry.", some_ranges(&gaps));
    (filled, Some(note).filter(|_| !gaps.is_empty()))
}

/// "3, 7–9", or the first few "and more".
pub(super) fn some_ranges(ranges: &[(i32, i32)]) -> String {
    const MOST_NAMED: usize = 5;
    let named: Vec<String> = ranges.iter().take(MOST_NAMED).map(|(low, high)| range_label(*low, *high)).collect();
    named.join(", ") + if ranges.len() > MOST_NAMED { " and more" } else { "" }
}

/// The rows with their ends settled, if they cover every total of `dice` once. If they `may_pass` the dice, they can
/// go on as far again: any further, and it is likelier that the wrong dice were named.
fn fitted(rows: &[DraftRow], dice: Pool, may_pass: bool) -> Result<Vec<UserRow>, Refusal> {
    let numbering = Numbering::new(dice, rows.first().map_or(1, |row| row.range.low));
    let (least, most) = numbering.totals().into_inner();
    let (may_pass, reach) = (may_pass && !numbering.reads_digits(), most.max(10));
    let is_number = |total: i32| numbering.can_give(total) || (may_pass && (-reach..=most + reach).contains(&total));
    let refuse = |reason: String| Err(Refusal::new(reason));
    let (mut fitted, mut next, mut above) = (Vec::new(), Some(least), None);
    for (position, row) in rows.iter().enumerate() {
        let Range { low, high, open_below, open_above } = row.range;
        // Books often start the first row of a 2d6 table at 1.
        let starts_early = position == 0 && low < least && (may_pass || (dice.count > 1 && low == 1));
        let ends_late = position + 1 == rows.len() && high > most && is_number(if low > most { low } else { high });
        let (low, high) = (
            if open_below || starts_early { least.min(high) } else { low },
            if open_above || ends_late { most.max(low) } else { high },
        );
        if !is_number(low) || !is_number(high) {
            return refuse(format!("The row on {} is outside what {dice} can roll.", described(row)));
        } else if let Some(above) = above.filter(|_| next.is_none_or(|next| low < next)) {
            return refuse(format!("Two rows overlap at {low}: {} and {}.", described(above), described(row)));
        } else if let Some(next) = next.filter(|next| low > *next) {
            let missing = range_label(next, (next..low).rfind(|total| is_number(*total)).unwrap_or(next));
            return refuse(format!("There is a gap: no row for {missing} before {}.", described(row)));
        }
        fitted.push(UserRow {
            low: if position == 0 && high < least { -Row::OPEN_END } else { low },
            high: if position + 1 == rows.len() && low > most { Row::OPEN_END } else { high },
            cells: row.cells.clone(),
        });
        (next, above) = (numbering.following(high), Some(row));
    }
    match next.filter(|next| *next <= most).zip(above) {
        Some((next, last)) => refuse(format!(
            "There is a gap: {dice} needs a row for {} after {}.",
            range_label(next, most),
            described(last)
        )),
        None => Ok(fitted),
    }
}

fn described(row: &DraftRow) -> String {
    let text = format!("{} {}", range_label(row.range.low, row.range.high), row.cells.join(" "));
    format!("{} ({})", row.place.in_sentence(), quoted(text.trim_end()))
}
