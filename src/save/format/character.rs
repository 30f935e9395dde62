//! Characters on their own. They are stored as part of a campaign, but exported, binned and rescued singly.

use std::any::Any;

use serde_json::{Value, json};

use super::json::typed;
use super::summary::Summary;
use crate::knave::{Campaign, Knave};
use crate::play::{Document, Id};

pub(crate) fn check(state: &Value) -> Result<Summary, String> {
    let knave = typed::<Knave>(state).map_err(|error| error.to_string())?;
    let title = knave.name.clone();
    Campaign { party: vec![knave], ..Campaign::default() }.validate().map_err(|refusal| refusal.into_reason())?;
    Ok(Summary { title, ..Summary::default() })
}

/// Upgrades a character just as their campaign would.
pub(crate) fn upgrade(version: u64, state: &mut Value) {
    let mut campaign = json!({ "party": [state.take()] });
    Campaign::upgrade(version, &mut campaign);
    *state = campaign.pointer_mut("/party/0").map(Value::take).unwrap_or_default();
}

/// Nobody, unless `state` is a campaign.
pub(crate) fn cast_of(state: &dyn Any) -> Vec<(Id, String)> {
    let everyone = state.downcast_ref::<Campaign>().into_iter().flat_map(Campaign::everyone);
    everyone.map(|knave| (knave.id.into(), knave.name.clone())).collect()
}
