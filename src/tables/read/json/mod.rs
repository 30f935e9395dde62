//! JSON: one value, or one to a line as in a Foundry compendium. Tables may be anywhere in it.

mod datasworn;
mod foundry;
mod lists;
mod names;
mod value;

use std::collections::BTreeSet;

use self::lists::Lists;
use self::names::{name_in, name_of};
use self::value::Value;
use super::draft::{Contents, Draft};
use super::{stranger, titles};
use crate::play::Refusal;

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
        Ok(values) => Some(contents(&whole(foundry::latest(values)), text)),
        Err(_) if !is_meant => None,
        Err(error) if error.is_eof() => Some(Err(Refusal::new("This JSON file is cut short. Export it again."))),
        Err(error) => Some(Err(Refusal::new(format!(
            "This JSON file is damaged at line {}, column {}.",
            error.line(),
            error.column()
        )))),
    }
}

/// Values that each have a line are a list.
fn whole(values: Vec<Value>) -> Value {
    <[Value; 1]>::try_from(values).map_or_else(Value::List, |[only]| only)
}

fn contents(whole: &Value, text: &str) -> Result<Contents, Refusal> {
    let mut found = Vec::new();
    gather(whole, None, &mut found);
    let ids: BTreeSet<&str> =
        found.iter().filter_map(|(value, _)| foundry::id_of(value).or_else(|| datasworn::id_of(value))).collect();
    let draft = |(value, group): (&Value, Option<&str>)| {
        let draft = foundry::table(value, &ids);
        let group = group.map(titles::shortened);
        let draft = draft.or_else(|| datasworn::oracle(value, group.as_deref(), &ids))?;
        Some(Draft { group, ..draft })
    };
    let drafts: Vec<Draft> = found.into_iter().filter_map(draft).collect();
    if drafts.is_empty() {
        return listed(whole, text);
    }
    let note = "Only its oracles are read. Moves, assets and other text are passed over.";
    let notes = whole["datasworn_version"].is_there().then(|| note.to_owned()).into_iter().collect();
    Ok(Contents { title: name_of(whole), drafts, notes })
}

/// The tables of Foundry and Datasworn, each with the name of what it is in. serde_json refuses values more than 128
/// deep, which bounds this.
fn gather<'a>(value: &'a Value, group: Option<&'a str>, found: &mut Vec<(&'a Value, Option<&'a str>)>) {
    if foundry::results_of(value).is_some() || datasworn::rows_of(value).is_some() {
        found.push((value, group));
    }
    let inner = name_in(value).or(group);
    value.list().into_iter().flatten().for_each(|item| gather(item, group, found));
    value.fields().iter().for_each(|(_, field)| gather(field, inner, found));
}

/// A character or an app's settings may have a list or two as well, so lists count only if they are most of the file.
fn listed(whole: &Value, text: &str) -> Result<Contents, Refusal> {
    let mut lists = Lists::default();
    lists.gather(whole, &Value::Null, None, None);
    if lists.drafts.iter().all(|draft| draft.unnumbered && draft.dice.is_none()) && whole.list().is_none() {
        let has_score = ["level", "hp", "xp"].iter().any(|key| whole[key].number().is_some());
        let has_rows = whole.any(&["entries", "results", "rows", "table"]).is_there();
        if whole["type"].text() == Some("character") || (has_score && name_in(whole).is_some() && !has_rows) {
            return Err(stranger::character());
        }
        stranger::check_is_no_character(text)?;
    }
    let names_dice = lists.drafts.iter().any(|draft| draft.dice.is_some());
    if lists.drafts.is_empty() || (lists.bytes_passed > 2 * lists.bytes_read && !names_dice) {
        return Err(no_table());
    }
    let only_key = if let [(key, _)] = whole.fields() { Some(key.replace('_', " ")) } else { None };
    let note = (lists.bytes_passed > 0).then(|| "Text that is in no list is passed over.".to_owned());
    let title = name_of(whole).or(only_key.filter(|key| lists.drafts.len() > 1 && key != "tables"));
    Ok(Contents { title, drafts: lists.drafts, notes: note.into_iter().collect() })
}

fn no_table() -> Refusal {
    Refusal::new(
        "This is JSON data with no table in it. Lists, Foundry's roll tables and Datasworn's oracles can be read.",
    )
}
