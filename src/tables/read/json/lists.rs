//! JSON of no known app: lists of results, of rows of cells, or of objects whose keys are the headings.

use super::names::{NAMES, name_of};
use super::value::Value;
use crate::tables::read::cells::{self, Record};
use crate::tables::read::draft::{Draft, Place};
use crate::tables::read::heading_words::is_roll_heading;
use crate::tables::read::range::{Mark, Range, Sureness};
use crate::tables::read::titles;
use crate::tables::user_table::MOST_COLUMNS;

/// A list under one of these keys is titled by the object that has it.
const ROWS: [&str; 10] =
    ["entries", "results", "rows", "items", "table", "values", "options", "list", "data", "outcomes"];
const HEADINGS: [&str; 5] = ["headings", "headers", "header", "columns", "colLabels"];
/// The heading of the numbers that are found under other keys.
const ROLL: &str = "Roll";
const DICE: [&str; 4] = ["dice", "die", "formula", "roll"];
const ENDS: [[&str; 2]; 5] = [["min", "max"], ["low", "high"], ["from", "to"], ["floor", "ceiling"], ["start", "end"]];

/// The lists of a file, and how much of its text is in them.
#[derive(Default)]
pub(super) struct Lists {
    pub drafts: Vec<Draft>,
    pub bytes_read: usize,
    pub bytes_passed: usize,
}

impl Lists {
    /// `title` is what the value is called, and `group` what the thing around it is. `headings` are those beside it.
    pub fn gather(&mut self, value: &Value, headings: &Value, title: Option<&str>, group: Option<&str>) {
        if let Some(drafts) = tables(value, headings) {
            self.bytes_read +=
                drafts.iter().flat_map(|it| &it.rows).flat_map(|row| &row.cells).map(String::len).sum::<usize>();
            for mut draft in drafts {
                title.into_iter().for_each(|title| draft.entitle(title));
                self.drafts.push(Draft { group: group.map(str::to_owned), ..draft });
            }
            return;
        }
        let name = name_of(value);
        let (title, group) = if name.is_some() { (name.as_deref(), title.or(group)) } else { (title, group) };
        let (dice, headings) = (value.any(&DICE).text(), value.any(&HEADINGS));
        let has_rows = value.any(&ROWS).is_there();
        self.bytes_passed += value.text().map_or(0, str::len);
        value.list().into_iter().flatten().for_each(|item| self.gather(item, &Value::Null, title, group));
        for (key, field) in value.fields() {
            let first = self.drafts.len();
            let is_about_rows = match field {
                Value::Text(_) => is_among(key, &NAMES) || is_among(key, &DICE),
                _ => has_rows && (is_among(key, &HEADINGS) || key == "colStyles"),
            };
            if is_among(key, &ROWS) {
                self.gather(field, headings, title, group);
            } else if !is_about_rows {
                self.gather(field, &Value::Null, Some(&titles::shortened(&key.replace('_', " "))), title);
            }
            if let ([draft], Some(dice)) = (&mut self.drafts[first..], dice.filter(|dice| dice.len() < 40)) {
                draft.name_dice(dice);
            }
        }
    }
}

fn is_among(key: &str, keys: &[&str]) -> bool {
    keys.iter().any(|other| other.eq_ignore_ascii_case(key))
}

/// What the keys of an object are, if it has a row under each: their numbers, or the names of what they describe.
fn key_heading(fields: &[(String, Value)]) -> Option<&'static str> {
    let describes = |value: &Value| match value {
        Value::Text(text) => text.ends_with(['.', '!', '?']),
        _ => value.any(&["text", "description", "effect"]).text().is_some(),
    };
    if fields.iter().all(|(key, _)| Range::read(key).is_some()) {
        return Some(ROLL);
    }
    fields.iter().all(|(_, value)| describes(value) && name_of(value).is_none()).then_some("Name")
}

/// None unless the value is a list of rows, or an object of them.
fn tables(value: &Value, headings: &Value) -> Option<Vec<Draft>> {
    let items: Vec<(Option<(&str, &str)>, &Value)> = match value {
        Value::List(items) => items.iter().map(|item| (None, item)).collect(),
        Value::Object(fields) => {
            let heading = key_heading(fields)?;
            fields.iter().map(|(key, item)| (Some((heading, key.as_str())), item)).collect()
        }
        _ => return None,
    };
    let rows: Vec<Vec<(&str, String)>> = items.into_iter().map(row).collect::<Option<_>>()?;
    if rows.len() < 2 || !rows.iter().flatten().any(|(_, cell)| cell.contains(char::is_alphabetic)) {
        return None;
    }
    let mut draft = Draft::default();
    let mut keys: Vec<&str> = Vec::new();
    for (key, _) in rows.iter().flatten().filter(|(key, _)| !key.is_empty()) {
        if keys.len() > 2 * MOST_COLUMNS {
            draft.refuse(format!("Its entries have too many fields: a table can have at most {MOST_COLUMNS} columns."));
            return Some(vec![draft]);
        } else if !keys.contains(key) {
            keys.push(key);
        }
    }
    let has_range = |row: &Vec<(&str, String)>| row.iter().any(|(key, _)| *key == ROLL);
    if let Some(position) = rows.iter().position(|row| !has_range(row)).filter(|_| keys.contains(&ROLL)) {
        draft.refuse(format!("{} has no range of whole numbers.", Place::Entry(position + 1)));
        return Some(vec![draft]);
    }
    let record = |(position, row): (usize, &Vec<(&str, String)>)| {
        let under = |key: &&str| row.iter().find(|(other, _)| other == key).map_or("", |(_, cell)| cell).to_owned();
        let bare = row.iter().filter(|(key, _)| key.is_empty()).map(|(_, cell)| cell.clone());
        Record::new(Place::Entry(position + 1), keys.iter().map(under).chain(bare).collect())
    };
    let mut records: Vec<Record> = rows.iter().enumerate().map(record).filter(|it| !it.text().is_empty()).collect();
    let is_listed = |record: &Record| {
        Mark::of_line(record.first(), false).is_some_and(|mark| mark.sureness == Sureness::Punctuated)
    };
    if keys.is_empty() && records.iter().all(|record| record.cells.len() == 1) && !records.iter().all(is_listed) {
        draft.one_to_a_face(records.into_iter().map(|record| (record.place, record.cells)));
        return Some(vec![draft]);
    }
    if keys.is_empty() {
        keys.extend(
            headings.list().into_iter().flatten().take(2 * MOST_COLUMNS).map(|it| it.text().unwrap_or_default()),
        );
    }
    if !keys.is_empty() {
        let headings = keys.iter().map(|key| titles::shortened(key).replace('_', " ")).collect();
        records.insert(0, Record { underlined: true, ..Record::new(Place::Entry(0), headings) });
    }
    Some(cells::drafts(records))
}

/// Each cell under its key, if it has one. None if the item holds tables of its own.
fn row<'a>((own_key, item): (Option<(&'a str, &str)>, &'a Value)) -> Option<Vec<(&'a str, String)>> {
    let mut cells: Vec<(&str, String)> = own_key.map(|(heading, key)| (heading, key.to_owned())).into_iter().collect();
    match item {
        Value::List(items) if own_key.is_none() => {
            items.iter().try_for_each(|item| words(item).map(|cell| cells.push(("", cell))))?;
        }
        Value::Object(fields) => {
            let ends = ends_of(item);
            cells.extend(ends.as_ref().map(|(_, range)| (ROLL, range.clone())));
            for (key, field) in
                fields.iter().filter(|(key, _)| ends.as_ref().is_none_or(|(ends, _)| !is_among(key, ends)))
            {
                if is_among(key, &ROWS) && field.list().is_some() {
                    return None;
                }
                cells.push((key, is_roll_heading(key).then(|| range(field)).flatten().or_else(|| words(field))?));
            }
        }
        _ => cells.push((if own_key.is_some() { "Result" } else { "" }, words(item)?)),
    }
    Some(cells)
}

/// The keys of an object's lowest and highest roll, and the range that they make.
fn ends_of(item: &Value) -> Option<([&'static str; 2], String)> {
    ENDS.into_iter().find_map(|ends| {
        let low = item[ends[0]].whole_number()?;
        Some((ends, format!("{low} to {}", item[ends[1]].whole_number()?)))
    })
}

/// `[1, 4]`, `[1, 2, 3, 4]` or `{"min": 1, "max": 4}`
fn range(field: &Value) -> Option<String> {
    let Some(ends) = field.list() else { return ends_of(field).map(|(_, range)| range) };
    let numbers: Vec<i32> = ends.iter().map(Value::whole_number).collect::<Option<_>>()?;
    let is_range = numbers.len() == 2 || numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    Some(format!("{} to {}", numbers.first()?, numbers.last()?)).filter(|_| is_range)
}

/// None if it is nested too deep for a cell.
fn words(value: &Value) -> Option<String> {
    let plain = |value: &Value| match value {
        Value::Null => Some(String::new()),
        Value::Bool(holds) => Some(if *holds { "yes" } else { "no" }.to_owned()),
        Value::Number(number) => Some(number.to_string()),
        Value::Text(text) => Some(text.trim().to_owned()),
        Value::List(_) | Value::Object(_) => None,
    };
    let parts: Option<Vec<String>> = match value {
        Value::List(items) => items.iter().map(plain).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| Some(format!("{key} {}", plain(field)?))).collect(),
        _ => return plain(value),
    };
    Some(parts?.join(", "))
}
