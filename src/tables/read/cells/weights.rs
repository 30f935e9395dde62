//! Rows that say how likely they are, and not which numbers roll them.

use super::plain;
use super::record::{Record, in_step, ranges_in};
use crate::play::fold;
use crate::tables::read::draft::{Draft, quoted};
use crate::tables::read::heading_words::is_roll_heading;

const HEADINGS: [&str; 12] = [
    "weight",
    "weights",
    "weighting",
    "chance",
    "chances",
    "probability",
    "odds",
    "frequency",
    "likelihood",
    "percent",
    "%",
    "wt",
];
/// Beside these, "Weight" is how heavy a thing is.
const GEAR_HEADINGS: [&str; 6] = ["cost", "price", "value", "damage", "slots", "quantity"];

/// The table by its weights, if it has a column of them, with the plain reading as the other choice.
pub(super) fn read(records: &[Record], start: &Draft) -> Option<Draft> {
    let top = records.iter().position(|record| !record.is_lone())?;
    // A line that groups the columns may stand above their headings.
    let is_words = |record: &Record| record.cells.iter().all(|cell| weight(cell).is_none());
    let names_weights =
        |record: &Record| is_words(record) && record.cells.iter().any(|cell| HEADINGS.contains(&fold(cell).as_str()));
    let top = top + usize::from(records.get(top + 1).is_some_and(names_weights) && is_words(&records[top]));
    let has_header = is_words(&records[top]);
    let first_row = top + usize::from(has_header);
    let body = &records[first_row..];
    let column = if has_header { headed_column(&records[top], body) } else { bare_column(body) }?;

    let mut draft = start.clone();
    let mut above: Vec<Record> = records[..top].iter().filter(|record| record.is_lone()).cloned().collect();
    draft.left_out.extend(records[..top].iter().filter(|record| !record.is_lone()).map(Record::described));
    above.push(Record::new(records[top].place, vec!["1".to_owned(), "row".to_owned()]));
    let titled = plain(above, Draft::default(), false);
    draft.title = titled.title;
    draft.left_out.extend(titled.left_out);
    let others = |record: &Record| {
        let cells = record.cells.iter().enumerate().filter(|(position, _)| *position != column);
        cells.map(|(_, cell)| cell.clone()).collect::<Vec<String>>()
    };
    if has_header {
        draft.headings = others(&records[top]);
    }
    let mut rows = Vec::new();
    for record in body {
        match weight(record.cell(column)) {
            Some(weight) => rows.push((record.place, weight, others(record))),
            None => {
                draft.refuse(format!("{}, {}, needs a number for its weight.", record.place, quoted(&record.text())))
            }
        }
    }
    draft.by_weight(rows);
    let mut unweighted =
        Draft { headings: if has_header { records[top].cells.clone() } else { Vec::new() }, ..Draft::default() };
    unweighted.one_to_a_face(body.iter().map(|record| (record.place, record.cells.clone())));
    Some(Draft { unweighted: Some(Box::new(unweighted)), ..draft })
}

fn headed_column(header: &Record, body: &[Record]) -> Option<usize> {
    let words: Vec<String> = header.cells.iter().map(|cell| fold(cell).replace("(%)", "").trim().to_owned()).collect();
    let column = words.iter().position(|word| HEADINGS.contains(&word.as_str()))?;
    let counts_rows = |column| ranges_in(body, column).is_some_and(|ranges| ranges.len() > 1 && in_step(&ranges));
    let has_rolls = words.iter().any(|word| is_roll_heading(word)) || (column > 0 && counts_rows(0));
    let is_gear = words[column].starts_with('w')
        && words.iter().any(|word| GEAR_HEADINGS.iter().any(|gear| word.starts_with(gear)));
    let weighed = body.iter().filter(|record| weight(record.cell(column)).is_some()).count();
    let has_spans = ranges_in(body, column).is_some_and(|ranges| ranges.iter().any(|range| range.low < range.high));
    (!has_rolls && !is_gear && !has_spans && weighed * 2 > body.len()).then_some(column)
}

/// With no header: a number after each text, or percentages in front that add up to 100.
fn bare_column(body: &[Record]) -> Option<usize> {
    let is_pair = |record: &Record| record.cells.iter().skip(2).all(String::is_empty);
    let weighs = |column: usize| {
        body.iter().all(|record| {
            weight(record.cell(column)).is_some() && record.cell(1 - column).contains(char::is_alphabetic)
        })
    };
    if body.len() < 2
        || !body.iter().all(is_pair)
        || body.iter().any(|record| record.is_numbered() && !record.first().ends_with('%'))
    {
        return None;
    }
    let sum: f64 = body.iter().filter_map(|record| weight(record.first())).sum();
    if weighs(1) { Some(1) } else { (weighs(0) && (sum - 100.0).abs() < 0.01).then_some(0) }
}

fn weight(cell: &str) -> Option<f64> {
    let figures = cell.trim_end_matches(['%', ' ']);
    let written = match figures.split_once(',') {
        Some((whole, rest)) if rest.len() == 3 && whole != "0" => format!("{whole}{rest}"),
        _ => figures.replace(',', "."),
    };
    written.parse().ok().filter(|weight: &f64| weight.is_finite() && !written.starts_with(['-', '+']))
}
