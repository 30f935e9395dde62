//! Datasworn's oracles, and those of Dataforged before it.

use std::collections::BTreeSet;

use super::names::name_of;
use super::value::Value;
use crate::tables::links::ANOTHER;
use crate::tables::read::draft::{Draft, DraftRow, Place, quoted};
use crate::tables::read::range::Range;
use crate::text::inline;

const TEXTS: [&str; 3] = ["text", "text2", "text3"];
const OLDER_TEXTS: [&str; 3] = ["result", "summary", "description"];
const MOST_FURTHER_ROLLS: i32 = 5;
/// Longer than any id of theirs. Each further roll repeats it.
const LONGEST_ID: usize = 200;

/// The rows of a value that is an oracle, and the keys of their texts.
pub(super) fn rows_of(value: &Value) -> Option<(&[Value], [&'static str; 3])> {
    let rows = value.any(&["rows", "table"]).list()?;
    let is_used = |keys: &[&str; 3]| rows.iter().any(|row| row[keys[0]].text().is_some() && range_of(row).is_some());
    Some((rows, [TEXTS, OLDER_TEXTS].into_iter().find(is_used)?))
}

pub(super) fn id_of(value: &Value) -> Option<&str> {
    rows_of(value)?;
    value.any(&["_id", "$id", "id"]).text().filter(|id| id.len() <= LONGEST_ID)
}

/// `group` is the name of the collection that it is in, and `ids` are those of all the oracles in the file.
pub(super) fn oracle(value: &Value, group: Option<&str>, ids: &BTreeSet<&str>) -> Option<Draft> {
    let ((rows, keys), id) = (rows_of(value)?, id_of(value));
    // A column such as "Likely" or "Table A" means little without its collection's name.
    let is_part = |name: &str| {
        value["oracle_type"].text().is_some_and(|kind| kind.starts_with("column")) || name.starts_with("Table ")
    };
    let title = name_of(value).map(|name| match group.filter(|_| is_part(&name)) {
        Some(group) => format!("{group}: {name}"),
        None => name,
    });
    let mut draft = Draft { title, anchor: id.map(str::to_owned), rows_outrank_dice: true, ..Draft::default() };
    if let Some(dice) = value["dice"].text() {
        draft.name_dice(dice);
    }
    if value["column_labels"][keys[1]].is_there() {
        draft.headings = keys.map(|key| value["column_labels"][key].text().unwrap_or_default().to_owned()).into();
    }
    let own_name = id.map(str::to_owned).or(draft.title.clone());
    for (place, row) in (1..).map(Place::Entry).zip(rows) {
        let mut cells: Vec<String> = keys.map(|key| inline(row[key].text().unwrap_or_default().trim())).into();
        let links = further_rolls(row, own_name.as_deref(), ids).join("; ");
        if !links.is_empty() {
            let joint = if cells[0].ends_with(char::is_alphanumeric) { ": " } else { " " };
            cells[0] = format!("{}{joint}{links}", cells[0]).trim_start().to_owned();
        }
        match range_of(row) {
            Some(range) => draft.rows.push(DraftRow { place, range, cells }),
            None => draft.left_out.push(format!("{}, {}, which no roll gives", place.in_sentence(), quoted(&cells[0]))),
        }
    }
    Some(draft)
}

fn range_of(row: &Value) -> Option<Range> {
    let ends = [(row, "min", "max"), (&row["roll"], "min", "max"), (row, "floor", "ceiling")];
    ends.iter()
        .find_map(|(ends, low, high)| Some(Range::bounded(ends[low].whole_number()?, ends[high].whole_number()?)))
}

/// A link for each roll that a row says to make at once. One that names no oracle is on the row's `own`.
/// An oracle of another file gets none: its id would mean nothing to the reader.
fn further_rolls(row: &Value, own: Option<&str>, ids: &BTreeSet<&str>) -> Vec<String> {
    let mut links = Vec::new();
    let mut add = |oracle: &Value, times: i32, may_repeat: bool| {
        let Some(name) = oracle.text().map_or(own, |id| ids.get(id).copied()) else { return };
        let link = |time| if time == 0 || may_repeat { format!("[{name}]") } else { format!("[{ANOTHER}{name}]") };
        links.extend((0..times.min(MOST_FURTHER_ROLLS)).map(link));
    };
    for roll in row["oracle_rolls"].list().into_iter().flatten().filter(|roll| roll["auto"].is_true()) {
        let may_repeat = roll["duplicates"].text().is_some_and(|duplicates| duplicates != "reroll");
        add(&roll["oracle"], roll["number_of_rolls"].whole_number().unwrap_or(1), may_repeat);
    }
    row["Oracle rolls"].list().into_iter().flatten().for_each(|oracle| add(oracle, 1, true));
    let again = &row["Multiple rolls"];
    add(&Value::Null, again["Amount"].whole_number().unwrap_or(0), again["Allow duplicates"].is_true());
    links
}
