//! JSON: one value, or one to a line as in a Foundry compendium. Tables may be anywhere in it.

use serde_json::Value;

use super::cells::{self, Record};
use super::draft::{Draft, Place};
use super::{Contents, datasworn, foundry, stranger};
use crate::play::Refusal;
use crate::tables::user_table::MOST_COLUMNS;

/// None if the text does not set out to be JSON. A list may well start "[1] Fog" or "{a|b}".
pub(super) fn read(text: &str) -> Option<Result<Contents, Refusal>> {
    // A paste from a forum or a chat has fences or a comment around it. Blanks keep the lines' numbers.
    let is_wrapping = |line: &str| ["```", "//", "#"].iter().any(|start| line.starts_with(start));
    let text = &text.lines().map(|line| if is_wrapping(line) { "" } else { line }).collect::<Vec<_>>().join("\n");
    let opening: String = text.chars().filter(|letter| !letter.is_whitespace()).take(3).collect();
    let is_meant = ["{\"", "[{\"", "[\"", "[[\""].iter().any(|start| opening.starts_with(start));
    if !opening.starts_with(['{', '[']) {
        return None;
    }
    match serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>() {
        Ok(values) => Some(contents(values)),
        Err(_) if !is_meant => None,
        Err(error) if error.is_eof() => Some(Err(Refusal::new("This JSON file is cut short. Export it again."))),
        Err(error) => Some(Err(Refusal::new(format!(
            "This JSON file is damaged at line {}, column {}.",
            error.line(),
            error.column()
        )))),
    }
}

fn contents(values: Vec<Value>) -> Result<Contents, Refusal> {
    let values = foundry::latest(values);
    let mut drafts = Vec::new();
    values.iter().for_each(|value| gather(value, None, &mut drafts));
    datasworn::drop_links_that_lead_nowhere(&mut drafts);
    let whole = values.first().filter(|_| values.len() == 1);
    if drafts.is_empty() {
        drafts.extend(whole.into_iter().flat_map(listed));
    }
    if drafts.is_empty() {
        values.iter().take(1).try_for_each(|value| stranger::check_is_no_character(&value.to_string()))?;
        if whole
            .is_some_and(|value| value.get("system").or(value.get("data")).is_some() && value["type"] == "character")
        {
            return Err(stranger::character());
        }
        return Err(Refusal::new(
            "This is JSON data with no table in it. Foundry's roll tables and Datasworn's oracles can be read.",
        ));
    }
    let is_package = whole.is_some_and(|value| value.get("datasworn_version").is_some());
    let notes =
        is_package.then(|| "Only its oracles are read. Moves, assets and other text are passed over.".to_owned());
    Ok(Contents { title: whole.and_then(name_of).map(str::to_owned), drafts, notes: notes.into_iter().collect() })
}

/// serde_json refuses values more than 128 deep, which bounds this.
fn gather(value: &Value, group: Option<&str>, drafts: &mut Vec<Draft>) {
    if let Some(draft) = foundry::table(value).or_else(|| datasworn::oracle(value, group)) {
        drafts.push(Draft { group: group.map(str::to_owned), ..draft });
    }
    match value {
        Value::Array(items) => items.iter().for_each(|item| gather(item, group, drafts)),
        Value::Object(fields) => fields.values().for_each(|field| gather(field, name_of(value).or(group), drafts)),
        _ => {}
    }
}

pub(super) fn name_of(value: &Value) -> Option<&str> {
    ["name", "title", "Name", "label"].iter().find_map(|key| value[key].as_str()).filter(|name| !name.trim().is_empty())
}

/// A whole number, even if it is written as 3.0 or as text.
pub(super) fn whole_number(value: &Value) -> Option<i32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0).then_some(number as i32)
}

/// A plain list of results, of rows of cells, or of objects whose keys are the headings.
fn listed(value: &Value) -> Vec<Draft> {
    let list = ["entries", "results", "rows"].iter().find_map(|key| value.get(key)).unwrap_or(value);
    let Some(items) = list.as_array().filter(|items| items.len() > 1) else { return Vec::new() };
    let cell = |value: &Value| match value {
        Value::String(text) => Some(text.trim().to_owned()),
        Value::Number(number) => Some(number.to_string()),
        Value::Null => Some(String::new()),
        _ => None,
    };
    let keys: Vec<String> = items[0].as_object().map(|fields| fields.keys().cloned().collect()).unwrap_or_default();
    if keys.len() > MOST_COLUMNS {
        return Vec::new();
    }
    let record = |(position, item): (usize, &Value)| {
        let cells: Option<Vec<String>> = match item {
            Value::Array(cells) => cells.iter().map(cell).collect(),
            Value::Object(fields) if fields.keys().all(|key| keys.contains(key)) => {
                keys.iter().map(|key| cell(&item[key])).collect()
            }
            Value::String(_) => cell(item).map(|text| vec![text]),
            _ => None,
        };
        Some(Record::new(Place::Entry(position + 1), cells.filter(|cells| !cells.is_empty())?))
    };
    let Some(mut records) = items.iter().enumerate().map(record).collect::<Option<Vec<Record>>>() else {
        return Vec::new();
    };
    if !keys.is_empty() {
        if !keys.iter().any(|key| cells::is_common_heading(key) || cells::is_roll_heading(key)) {
            return Vec::new();
        }
        records.insert(0, Record { underlined: true, ..Record::new(Place::Entry(0), keys.clone()) });
    }
    let titled = |draft: Draft| Draft { title: name_of(value).map(str::to_owned).or(draft.title.clone()), ..draft };
    cells::drafts(records).into_iter().map(titled).collect()
}
