//! Foundry VTT's roll tables, of every version: exported alone, or in a compendium.

use std::collections::{BTreeMap, BTreeSet};

use super::names::name_of;
use super::value::Value;
use crate::play::Refusal;
use crate::tables::links::link_to;
use crate::tables::read::draft::{Draft, DraftRow, Place, quoted};
use crate::tables::read::numbering::some_ranges;
use crate::tables::read::range::Range;
use crate::tables::user_table::{MOST_BYTES, check_row_count, joined, too_large};
use crate::text::words_of_html;

/// The picture that Foundry gives a table, and so a result that points to one.
const TABLE_ICON: &str = "icons/svg/d20-grey.svg";

/// A compendium is a log: a later line with the same id replaces an earlier one, or deletes it.
pub(super) fn latest(values: Vec<Value>) -> Vec<Value> {
    let mut kept: Vec<Value> = Vec::new();
    let mut places = BTreeMap::new();
    for value in values {
        match value["_id"].text().map(|id| *places.entry(id.to_owned()).or_insert(kept.len())) {
            Some(place) if place < kept.len() => kept[place] = value,
            _ => kept.push(value),
        }
    }
    kept.retain(|value| !value["$$deleted"].is_true());
    kept
}

/// The results of a value that is a roll table.
pub(super) fn results_of(value: &Value) -> Option<&[Value]> {
    let results = value.any(&["results", "entries"]).list()?;
    let is_result = |result: &Value| {
        let is_placed = result["range"].list().is_some() || matches!(result["weight"], Value::Number(_));
        let has_own_keys = result.any(&["text", "_id", "type", "drawn"]).is_there();
        is_placed && (has_own_keys || (result["range"].is_there() && result.any(&["name", "description"]).is_there()))
    };
    let is_table = results.iter().any(is_result) || (results.is_empty() && value["formula"].is_there());
    (is_table || is_stored_apart(value, results)).then_some(results)
}

fn is_stored_apart(value: &Value, results: &[Value]) -> bool {
    value["_key"].text().is_some_and(|key| key.starts_with("!tables!")) && results.iter().any(|id| id.text().is_some())
}

/// The id by which results point to a table. An export has it only as the place that it came from.
pub(super) fn id_of(value: &Value) -> Option<&str> {
    results_of(value)?;
    let source = || value["flags"]["core"]["sourceId"].text().or(value["_stats"]["exportSource"]["uuid"].text());
    value["_id"].text().or_else(source).map(last_part)
}

fn last_part(uuid: &str) -> &str {
    uuid.rsplit('.').next().unwrap_or(uuid)
}

/// `ids` are those of all the tables in the file.
pub(super) fn table(value: &Value, ids: &BTreeSet<&str>) -> Option<Draft> {
    let results = results_of(value)?;
    let anchor = id_of(value).map(str::to_owned);
    let mut draft =
        Draft { title: name_of(value), anchor, rows_outrank_dice: true, gaps_roll_again: true, ..Draft::default() };
    if is_stored_apart(value, results) {
        draft.refuse("Its results are kept in other files. Export the table from Foundry instead.".to_owned());
    } else if let Err(refusal) = read_results(results, ids, &mut draft) {
        draft.refuse(refusal.reason);
    }
    if let Some(formula) = value["formula"].text().filter(|formula| !formula.trim().is_empty()) {
        draft.name_dice(formula);
        if draft.dice.is_none() {
            draft.notes.push(format!("Its formula, {}, is not read. The dice follow from the rows.", quoted(formula)));
        }
    }
    Some(draft)
}

fn read_results(results: &[Value], ids: &BTreeSet<&str>, draft: &mut Draft) -> Result<(), Refusal> {
    check_row_count(results.len())?;
    let places = (1..).map(Place::Entry);
    if results.iter().all(|result| result["range"].list().is_none_or(<[Value]>::is_empty)) {
        let weighed = |(place, result): (Place, &Value)| {
            Ok((place, result["weight"].number().unwrap_or(1.0).max(0.0), cells_of(result, ids)?))
        };
        draft.by_weight(places.zip(results).map(weighed).collect::<Result<_, Refusal>>()?);
        return Ok(());
    }
    let row = |(place, result): (Place, &Value)| {
        let range = range_of(result).ok_or_else(|| Refusal::new(format!("{place} has no range of whole numbers.")))?;
        Ok(DraftRow { place, range, cells: cells_of(result, ids)? })
    };
    let rows: Vec<DraftRow> = places.zip(results).map(row).collect::<Result<_, Refusal>>()?;
    draw_together(&rows, draft)
}

/// Foundry draws every result whose range has the roll, so each stretch of numbers is a row of all that it draws.
fn draw_together(results: &[DraftRow], draft: &mut Draft) -> Result<(), Refusal> {
    let mut edges: BTreeMap<i32, Vec<usize>> = BTreeMap::new();
    for (position, result) in results.iter().enumerate() {
        edges.entry(result.range.low).or_default().push(position);
        edges.entry(result.range.high + 1).or_default().push(position);
    }
    let (mut drawn, mut bytes, mut shared) = (BTreeSet::new(), 0, Vec::new());
    for ((low, changes), next) in edges.iter().zip(edges.keys().skip(1)) {
        for position in changes {
            if !drawn.remove(position) {
                drawn.insert(*position);
            }
        }
        let Some(first) = drawn.first().map(|position| &results[*position]) else { continue };
        let mut row = DraftRow { range: Range::between(*low, next - 1), ..first.clone() };
        if drawn.len() > 1 {
            let each = drawn.iter().map(|position| joined(&results[*position].cells[0], &results[*position].cells[1]));
            row.cells = vec![each.collect::<Vec<_>>().join("; "), String::new()];
            shared.push((*low, next - 1));
        }
        bytes += row.cells.concat().len();
        if bytes > MOST_BYTES {
            return Err(too_large());
        }
        draft.rows.push(row);
    }
    if !shared.is_empty() {
        let numbers = some_ranges(&shared);
        draft.notes.push(format!("Two or more results share {numbers}. They come up together, as in Foundry."));
    }
    Ok(())
}

/// Foundry takes the two ends in either order.
fn range_of(result: &Value) -> Option<Range> {
    let [one, other] = result["range"].list()? else { return None };
    let (one, other) = (one.whole_number()?, other.whole_number()?);
    Some(Range::bounded(one.min(other), one.max(other)))
}

/// Version 13 has a name and a description, where earlier ones have a text.
fn cells_of(result: &Value, ids: &BTreeSet<&str>) -> Result<Vec<String>, Refusal> {
    let words = |key: &str| words_of_html(&with_links(result[key].text().unwrap_or_default(), ids));
    let (name, text, description) = (words("name")?, words("text")?, words("description")?);
    let mut parts = [name, text, description].into_iter().filter(|part| !part.is_empty());
    let first = parts.next().unwrap_or_default();
    let second = parts.find(|part| *part != first).unwrap_or_default();
    Ok(vec![link_of(result, &first, ids).unwrap_or(first), second])
}

/// Before version 13, a result from a compendium names only its pack, and not what kind of thing it is.
fn link_of(result: &Value, name: &str, ids: &BTreeSet<&str>) -> Option<String> {
    // A result that was turned back into text keeps what it pointed to.
    if result["type"].whole_number() == Some(0) || result["type"].text() == Some("text") {
        return None;
    }
    let id = result.any(&["documentUuid", "documentId", "resultId"]).text().map(last_part);
    let source = result.any(&["documentUuid", "documentCollection", "collection"]).text().unwrap_or_default();
    let is_table = names_tables(source) || (!source.is_empty() && result["img"].text() == Some(TABLE_ICON));
    id.filter(|id| ids.contains(id)).or(Some(name).filter(|name| is_table && !name.is_empty())).map(link_to)
}

/// "RollTable.x", or a pack like "world.loot-tables" but not "world.vegetables".
fn names_tables(source: &str) -> bool {
    let is_word = |word: &str| ["table", "tables", "rolltable", "rolltables"].contains(&word);
    source.to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(is_word)
}

/// Has a link like `@Compendium[world.loot.x]{Gems}` roll its table, if it is known to lead to one.
fn with_links(text: &str, ids: &BTreeSet<&str>) -> String {
    let link = |part: &str| {
        let (kind, rest) = part.split_once('[')?;
        let (target, rest) = rest.split_once(']').filter(|_| ["UUID", "Compendium", "RollTable"].contains(&kind))?;
        let labelled = rest.strip_prefix('{').and_then(|label| label.split_once('}'));
        match (last_part(target), labelled) {
            (id, _) if ids.contains(id) => Some(format!("[{id}]{}", labelled.map_or(rest, |(_, rest)| rest))),
            (_, Some((label, rest))) if names_tables(target) => Some(format!("[{label}]{rest}")),
            _ => None,
        }
    };
    let mut parts = text.split('@');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| text + &link(part).unwrap_or_else(|| format!("@{part}")))
}
