//! Foundry VTT's roll tables, of every version: exported alone, or in a compendium.

use std::collections::BTreeMap;

use serde_json::Value;

use super::cells::name_dice;
use super::draft::{Draft, DraftRow, Place};
use super::html;
use super::json::{name_of, whole_number};
use super::range::Range;
use crate::play::Refusal;

/// A compendium is a log: a later line with the same id replaces an earlier one, or deletes it.
pub(super) fn latest(values: Vec<Value>) -> Vec<Value> {
    let mut kept: Vec<Value> = Vec::new();
    let mut places = BTreeMap::new();
    for value in values {
        match value["_id"].as_str().map(|id| *places.entry(id.to_owned()).or_insert(kept.len())) {
            Some(place) if place < kept.len() => kept[place] = value,
            _ => kept.push(value),
        }
    }
    kept.retain(|value| value["$$deleted"] != true);
    kept
}

pub(super) fn table(value: &Value) -> Option<Draft> {
    let results = value["results"].as_array().or(value["entries"].as_array())?;
    let is_result =
        |result: &Value| result["range"].is_array() || (result["weight"].is_number() && result.get("text").is_some());
    let is_stored_apart =
        value["_key"].as_str().is_some_and(|key| key.starts_with("!tables!")) && results.iter().any(Value::is_string);
    if !(results.iter().any(is_result) || is_stored_apart || (results.is_empty() && value.get("formula").is_some())) {
        return None;
    }
    let mut draft = Draft { title: name_of(value).map(str::to_owned), rows_outrank_dice: true, ..Draft::default() };
    if is_stored_apart {
        draft.refuse("Its results are kept in other files. Export the table from Foundry instead.".to_owned());
    } else if let Err(refusal) = read_results(results, &mut draft) {
        draft.refuse(refusal.reason);
    }
    if let Some(formula) = value["formula"].as_str().filter(|formula| !formula.trim().is_empty()) {
        name_dice(&mut draft, formula);
        if draft.dice.is_none() {
            draft
                .notes
                .push(format!("Its formula, {}, is not read. The dice follow from the rows.", super::quoted(formula)));
        }
    }
    Some(draft)
}

fn read_results(results: &[Value], draft: &mut Draft) -> Result<(), Refusal> {
    let places = (1..).map(Place::Entry);
    if results.iter().all(|result| result["range"].as_array().is_none_or(Vec::is_empty)) {
        let weighed =
            |(place, result): (Place, &Value)| Ok((place, result["weight"].as_f64().unwrap_or(1.0), cells_of(result)?));
        draft.by_weight(places.zip(results).map(weighed).collect::<Result<_, Refusal>>()?);
        return Ok(());
    }
    let mut rows: BTreeMap<(i32, i32), DraftRow> = BTreeMap::new();
    for (place, result) in places.zip(results) {
        let range = range_of(result).ok_or_else(|| Refusal::new(format!("{place} has no range of whole numbers.")))?;
        let cells = cells_of(result)?;
        match rows.get_mut(&(range.low, range.high)) {
            // Foundry draws every result whose range has the roll.
            Some(row) => {
                draft.notes.push(format!(
                    "{place} has the same numbers as {}, so both come up together.",
                    row.place.in_sentence()
                ));
                for (cell, more) in row.cells.iter_mut().zip(cells).filter(|(_, more)| !more.is_empty()) {
                    *cell += if cell.is_empty() { "" } else { "; " };
                    *cell += &more;
                }
            }
            None => drop(rows.insert((range.low, range.high), DraftRow { place, range, cells })),
        }
    }
    draft.rows = rows.into_values().collect();
    Ok(())
}

fn range_of(result: &Value) -> Option<Range> {
    Some(Range::bounded(whole_number(&result["range"][0])?, whole_number(&result["range"][1])?))
}

/// Version 13 has a name and a description, where earlier ones have a text.
fn cells_of(result: &Value) -> Result<Vec<String>, Refusal> {
    let words = |key: &str| html::words(result[key].as_str().unwrap_or_default());
    let (name, text, description) = (words("name")?, words("text")?, words("description")?);
    let mut parts = [name, text, description].into_iter().filter(|part| !part.is_empty());
    let first = parts.next().unwrap_or_default();
    let second = parts.find(|part| *part != first).unwrap_or_default();
    let sources = ["collection", "documentCollection", "documentUuid"];
    let is_table = sources.iter().any(|key| result[key].as_str().is_some_and(|source| source.contains("RollTable")));
    Ok(vec![
        if is_table && !first.is_empty() && !first.starts_with('[') { format!("[{first}]") } else { first },
        second,
    ])
}
