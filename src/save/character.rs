//! Characters on their own. They are stored as part of a campaign, but exported, binned and rescued singly.

use std::any::Any;

use serde::Deserialize;
use serde_json::{Value, json};

use super::envelope::{self, Summary};
use super::json::typed;
use super::kind::CHARACTER;
use super::{ExportedDocument, SaveError, Vault};
use crate::dice::Luck;
use crate::knave::{Campaign, Character};
use crate::play::{self, Document, Id, Outcome, RealTime, Refusal};

pub(super) fn check(state: &Value) -> Result<Summary, String> {
    let knave = typed::<Character>(state).map_err(|error| error.to_string())?;
    let title = knave.name.clone();
    Campaign { party: vec![knave], ..Campaign::default() }.validate().map_err(|refusal| refusal.into_reason())?;
    Ok(Summary { title, ..Summary::default() })
}

/// Upgrades a character just as their campaign would.
pub(super) fn upgrade(version: u64, state: &mut Value) {
    let mut campaign = json!({ "party": [state.take()] });
    Campaign::upgrade(version, &mut campaign);
    *state = campaign.pointer_mut("/party/0").map(Value::take).unwrap_or_default();
}

/// Nobody, unless `state` is a campaign.
pub(super) fn cast_of(state: &dyn Any) -> Vec<(Id, String)> {
    let everyone = state.downcast_ref::<Campaign>().into_iter().flat_map(Campaign::everyone);
    everyone.map(|knave| (knave.id.into(), knave.name.clone())).collect()
}

/// Every character that stands whole in `text`, whatever has become of the rest of it.
fn characters_in(text: &str) -> Vec<ExportedDocument> {
    let character_at = |(start, _): (usize, &str)| {
        let mut state = Value::deserialize(&mut serde_json::Deserializer::from_str(&text[start..])).ok()?;
        let id = state["id"].as_str()?.parse().ok()?;
        // Damaged text may have lost its version, so the first version is tried if the present one fails.
        ExportedDocument::checked(CHARACTER, id, state.clone(), RealTime(0)).ok().or_else(|| {
            envelope::migrate(CHARACTER.name, 1, &mut state);
            ExportedDocument::checked(CHARACTER, id, state, RealTime(0)).ok()
        })
    };
    text.match_indices('{').filter_map(character_at).collect()
}

/// Adds a character to a campaign, or brings them up to date there.
pub(super) fn receive(campaign: &mut Campaign, knave: &Character, now: RealTime) -> Result<Outcome, Refusal> {
    let finished =
        play::edit(campaign, &mut Luck::seeded(now.0), now, &|campaign, referee| campaign.admit(knave, referee))?;
    *campaign = finished.state;
    Ok(finished.outcome)
}

impl Vault {
    /// Puts a copy in the bin, before a character is replaced by another version of themselves.
    pub fn keep_character(&self, knave: &Character, now: RealTime) -> Result<(), SaveError> {
        self.put_in_bin(&[ExportedDocument::of(CHARACTER, knave.id.into(), knave, now)?], None, now)
    }

    /// Bins the characters of a damaged text that its last good copy lacks, and says so.
    pub(super) fn rescue_characters(&self, damaged: &str, spare: Option<&Summary>) -> String {
        let mut rescued = characters_in(damaged);
        rescued.retain(|knave| spare.is_none_or(|spare| spare.name_of(knave.id).is_none()));
        self.put_in_bin(&rescued, None, RealTime(0)).ok();
        rescued.retain(|knave| self.copy_in_bin(knave, None).is_some());
        match rescued.iter().map(ExportedDocument::title).collect::<Vec<_>>().join(", ").as_str() {
            "" => String::new(),
            names => format!(" {names} could still be read, and can be restored there, under Deleted things."),
        }
    }
}
