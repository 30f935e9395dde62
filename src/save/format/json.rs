//! Typed values out of JSON, with the place of any fault.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

/// Displays like "party[0].hp: invalid type: null, expected i32".
pub(crate) type Misfit = serde_path_to_error::Error<serde_json::Error>;

pub(crate) fn typed<T: DeserializeOwned>(json: &Value) -> Result<T, Misfit> {
    serde_path_to_error::deserialize(json)
}

pub(crate) fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Takes a field out of what may not be an object at all.
pub(crate) fn take(holder: &mut Value, field: &str) -> Value {
    holder.get_mut(field).map(Value::take).unwrap_or_default()
}
