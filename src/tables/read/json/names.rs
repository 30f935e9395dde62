//! What an object is called.

use super::value::Value;
use crate::tables::read::titles;

pub(super) const NAMES: [&str; 3] = ["name", "title", "label"];

pub(super) fn name_in(value: &Value) -> Option<&str> {
    NAMES.iter().find_map(|key| value[key].text()).map(str::trim).filter(|name| !name.is_empty())
}

pub(super) fn name_of(value: &Value) -> Option<String> {
    name_in(value).map(titles::shortened)
}
