//! Datasworn's oracles, and those of Dataforged before it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::cells::name_dice;
use super::draft::{Draft, DraftRow, Place};
use super::json::{name_of, whole_number};
use super::range::Range;
use super::{inline, quoted};
use crate::tables::links::links;

const TEXTS: [&str; 3] = ["text", "text2", "text3"];
const OLDER_TEXTS: [&str; 3] = ["result", "summary", "description"];
const DATAFORGED_TEXTS: [&str; 3] = ["Result", "Summary", "Description"];
const MOST_FURTHER_ROLLS: u64 = 5;

/// `group` is the name of the collection that it is in.
pub(super) fn oracle(value: &Value, group: Option<&str>) -> Option<Draft> {
    let rows = ["rows", "Table", "table"].iter().find_map(|key| value[key].as_array())?;
    let keys = [TEXTS, OLDER_TEXTS, DATAFORGED_TEXTS]
        .into_iter()
        .find(|keys| rows.iter().any(|row| row[keys[0]].is_string() && range_of(row).is_some()))?;
    let id = value["_id"].as_str();
    // A column such as "Likely" or "Table A" means little without its collection's name.
    let is_part = |name: &str| {
        value["oracle_type"].as_str().is_some_and(|kind| kind.starts_with("column")) || name.starts_with("Table ")
    };
    let title = name_of(value).map(|name| {
        group.filter(|_| is_part(name)).map_or_else(|| name.to_owned(), |group| format!("{group}: {name}"))
    });
    let mut draft = Draft { title, anchor: id.map(str::to_owned), rows_outrank_dice: true, ..Draft::default() };
    if let Some(dice) = value["dice"].as_str() {
        name_dice(&mut draft, dice);
    }
    if value["column_labels"].get(keys[1]).is_some() {
        draft.headings = keys.map(|key| value["column_labels"][key].as_str().unwrap_or_default().to_owned()).into();
    }
    for (place, row) in (1..).map(Place::Entry).zip(rows) {
        let mut cells: Vec<String> =
            keys.map(|key| inline::from_markdown(row[key].as_str().unwrap_or_default().trim())).into();
        cells[0].extend(further_rolls(row).filter(|other| Some(*other) != id).map(|other| format!(" [{other}]")));
        match range_of(row) {
            Some(range) => draft.rows.push(DraftRow { place, range, cells }),
            None => draft.left_out.push(format!("{}, {}, which no roll gives", place.in_sentence(), quoted(&cells[0]))),
        }
    }
    Some(draft)
}

fn range_of(row: &Value) -> Option<Range> {
    let ends = [(row, "min", "max"), (&row["roll"], "min", "max"), (row, "Floor", "Ceiling")];
    ends.iter()
        .find_map(|(ends, low, high)| Some(Range::bounded(whole_number(&ends[low])?, whole_number(&ends[high])?)))
}

/// The ids of the oracles that a row says to roll at once.
fn further_rolls(row: &Value) -> impl Iterator<Item = &str> {
    let rolls = row["oracle_rolls"].as_array().into_iter().flatten().filter(|roll| roll["auto"] == true);
    rolls.flat_map(|roll| {
        let times = roll["number_of_rolls"].as_u64().unwrap_or(1).min(MOST_FURTHER_ROLLS);
        std::iter::repeat_n(roll["oracle"].as_str(), times as usize).flatten()
    })
}

/// The id of an oracle in another file would mean nothing to the reader.
pub(super) fn drop_links_that_lead_nowhere(drafts: &mut [Draft]) {
    let known: BTreeSet<String> = drafts.iter().filter_map(|draft| draft.anchor.clone()).collect();
    let oracles = drafts.iter_mut().filter(|draft| draft.anchor.is_some());
    for cell in oracles.flat_map(|draft| &mut draft.rows).filter_map(|row| row.cells.first_mut()) {
        let is_lost = |name: &str| name.contains("oracle") && name.contains('/') && !known.contains(name);
        let lost: Vec<_> = links(cell).filter(|(_, name)| is_lost(name)).map(|(place, _)| place).collect();
        lost.into_iter().rev().for_each(|place| cell.replace_range(place, ""));
        cell.truncate(cell.trim_end().len());
    }
}
