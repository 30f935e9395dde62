//! Characters on their own. They are stored as part of a campaign, but exported, binned and rescued singly.

use std::any::Any;

use serde::Deserialize;
use serde_json::{Value, json};

use super::envelope::{self, Summary};
use super::json::typed;
use super::kind::{CAMPAIGN, CHARACTER, DocumentKind};
use super::{Backup, Change, Effect, ExportedDocument, SaveError, Settings, Vault};
use crate::dice::Luck;
use crate::knave::{Campaign, Character, Parcel};
use crate::play::{self, Document, Id, RealTime};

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

fn everyone(campaign: &Campaign) -> impl Iterator<Item = &Character> {
    campaign.party.iter().chain(campaign.graveyard.iter().map(|grave| &grave.character))
}

fn id_of(knave: &Character) -> Id {
    Id(knave.id.0)
}

/// Nobody, unless `state` is a campaign.
pub(super) fn cast_of(state: &dyn Any) -> Vec<(Id, String)> {
    state.downcast_ref().into_iter().flat_map(everyone).map(|knave| (id_of(knave), knave.name.clone())).collect()
}

/// Every character that stands whole in `text`, whatever has become of the rest of it.
fn characters_in(text: &str) -> Vec<ExportedDocument> {
    let character_at = |(start, _): (usize, &str)| {
        let mut state = Value::deserialize(&mut serde_json::Deserializer::from_str(&text[start..])).ok()?;
        let id = state["id"].as_str()?.parse().ok()?;
        // Damaged text may have lost its version, so the first version is tried if the present one fails.
        document(CHARACTER, id, state.clone(), RealTime(0)).ok().or_else(|| {
            envelope::migrate(CHARACTER.name, 1, &mut state);
            document(CHARACTER, id, state, RealTime(0)).ok()
        })
    };
    text.match_indices('{').filter_map(character_at).collect()
}

impl Backup {
    pub fn of_character(knave: &Character, now: RealTime) -> Result<Self, SaveError> {
        Ok(Self::of(&knave.name, &[exported(knave, now)?], now))
    }
}

/// What taking in one character comes to.
pub(super) struct Joining {
    pub campaign: ExportedDocument,
    pub replaced: Option<ExportedDocument>,
    pub change: Change,
}

impl Vault {
    /// Puts a copy in the bin, before a character is replaced by another version of themselves.
    pub fn keep_character(&self, knave: &Character, now: RealTime) -> Result<(), SaveError> {
        self.put_in_bin(&exported(knave, now)?, now)
    }

    /// However a character leaves a campaign, whose text was `old_text`, they go to the bin.
    pub(super) fn keep_leavers(
        &self,
        old_text: &str,
        before: &Summary,
        after: &Summary,
        now: RealTime,
    ) -> Result<(), SaveError> {
        let left = |who: Id| before.name_of(who).is_some() && after.name_of(who).is_none();
        if !before.cast.iter().any(|(who, _)| left(*who)) {
            return Ok(());
        }
        characters_in(old_text).iter().filter(|knave| left(knave.id)).try_for_each(|knave| self.put_in_bin(knave, now))
    }

    /// One who is back just as they left, as after an undo, is no longer deleted.
    pub(super) fn unbin_arrivals(&self, new_text: &str, before: &Summary, after: &Summary) {
        let is_back = |who: Id| before.name_of(who).is_none() && !self.bin_keys_of(CHARACTER.name, who).is_empty();
        if after.cast.iter().any(|(who, _)| is_back(*who)) {
            let arrivals = characters_in(new_text).into_iter().filter(|knave| is_back(knave.id));
            arrivals.filter_map(|knave| self.copy_in_bin(&knave)).for_each(|key| self.purge(&key));
        }
    }

    /// Bins the characters of a damaged text that its last good copy lacks, and says so.
    pub(super) fn rescue_characters(&self, damaged: &str, spare: Option<&Summary>) -> String {
        let mut rescued = characters_in(damaged);
        rescued.retain(|knave| {
            spare.is_none_or(|spare| spare.name_of(knave.id).is_none()) && self.put_in_bin(knave, RealTime(0)).is_ok()
        });
        match rescued.iter().map(ExportedDocument::title).collect::<Vec<_>>().join(", ").as_str() {
            "" => String::new(),
            names => format!(" {names} could still be read, and can be restored there, under Deleted things."),
        }
    }

    pub(super) fn joining(&self, arriving: &ExportedDocument, now: RealTime) -> Result<Joining, SaveError> {
        let knave = typed::<Character>(&arriving.state)?;
        let (id, changed, campaign) = self.home_of(arriving.id);
        let here = everyone(&campaign).find(|here| here.id == knave.id);
        let effect = match here {
            None => Effect::Add,
            Some(_) if campaign.party.contains(&knave) => Effect::AlreadyHere,
            Some(here) => {
                Effect::Replace { title: here.name.clone(), is_newer: changed > arriving.changed, losing: Vec::new() }
            }
        };
        let replaced = here.filter(|here| **here != knave).map(|here| exported(here, changed)).transpose()?;
        let (label, title) = (format!("Character in {}", campaign.name), knave.name.clone());
        let parcel = Parcel::Character(knave);
        let finished = play::edit(&campaign, &mut Luck::seeded(now.0), now, &|campaign, referee| {
            campaign.receive(&parcel, None, referee)
        });
        let finished = finished.map_err(|refusal| SaveError::Refused(refusal.into_reason()))?;
        let state = serde_json::from_str(&serde_json::to_string(&finished.state)?)?;
        let mut campaign = document(CAMPAIGN, id, state, now)?;
        campaign.log = self.log(Campaign::KIND, id);
        campaign.log.push(finished.outcome);
        Ok(Joining { campaign, replaced, change: Change { label, title, cast: Vec::new(), effect } })
    }

    /// The campaign that has this character, or else the open one, the last played, or a new one.
    fn home_of(&self, who: Id) -> (Id, RealTime, Campaign) {
        let settings = self.open::<Settings>(Id::SOLE).ok().flatten();
        let open = settings.and_then(|settings| settings.state.remembered.get(Campaign::KIND)?.parse().ok());
        let ids = self.ids(Campaign::KIND);
        let stored = ids.iter().filter_map(|id| Some((*id, self.load(CAMPAIGN.at(*id)).ok()??)));
        let best =
            stored.max_by_key(|(id, found)| (found.summary.name_of(who).is_some(), Some(*id) == open, found.changed));
        let read =
            |(id, found): (Id, envelope::Envelope)| Some((id, found.changed, typed::<Campaign>(&found.state).ok()?));
        best.and_then(read).unwrap_or_else(|| {
            let free = (who.0..u64::MAX).map(Id).find(|id| *id != Id::SOLE && !ids.contains(id));
            (free.unwrap_or(Id(1)), RealTime(0), Campaign::default())
        })
    }
}

fn exported(knave: &Character, changed: RealTime) -> Result<ExportedDocument, SaveError> {
    document(CHARACTER, id_of(knave), serde_json::from_str(&serde_json::to_string(knave)?)?, changed)
}

pub(super) fn document(
    kind: DocumentKind,
    id: Id,
    state: Value,
    changed: RealTime,
) -> Result<ExportedDocument, SaveError> {
    let summary = (kind.check)(&state).map_err(SaveError::Unreadable)?;
    Ok(ExportedDocument { kind, id, changed, state, summary, log: Vec::new() })
}
