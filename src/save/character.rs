//! A character on its own in an export. It is stored only as part of a campaign.

use serde::Deserialize;
use serde_json::Value;

use super::envelope::{self, Summary};
use super::kind::{CAMPAIGN, CHARACTER, Kind};
use super::{Backup, Change, Effect, ExportedDocument, SaveError, Settings, Vault};
use crate::dice::Luck;
use crate::knave::{Campaign, Character, Parcel};
use crate::play::{self, Document, Id, RealTime};

pub(super) fn check(state: &Value) -> Result<Summary, String> {
    let knave = Character::deserialize(state).map_err(|error| error.to_string())?;
    let title = knave.name.clone();
    Campaign { party: vec![knave], ..Campaign::default() }.validate().map_err(|refusal| refusal.reason)?;
    Ok(Summary { title, deserves_spare_copy: false })
}

impl Backup {
    pub fn of_character(knave: &Character, now: RealTime) -> Result<Self, SaveError> {
        let document = exported(CHARACTER, knave.id, serde_json::to_string(knave), now)?;
        Ok(Self::of(&knave.name, &[document], now))
    }
}

impl Vault {
    /// The campaign as it would be with an exported character in it, and what that would change.
    pub(super) fn with_character(
        &self,
        document: &ExportedDocument,
        now: RealTime,
    ) -> Result<(ExportedDocument, Change), SaveError> {
        let knave = Character::deserialize(&document.state)?;
        let (id, changed, campaign) = self.home_of(knave.id);
        let effect = match campaign.knave(knave.id) {
            Err(_) => Effect::Add,
            Ok(here) if *here == knave => Effect::AlreadyHere,
            Ok(here) => Effect::Replace { title: here.name.clone(), is_newer: changed > document.changed },
        };
        let change = Change { label: format!("Character in {}", campaign.name), title: knave.name.clone(), effect };
        let parcel = Parcel::Character(knave);
        let finished = play::edit(&campaign, &mut Luck::seeded(now.0), now, &|campaign, referee| {
            campaign.receive(&parcel, None, referee)
        });
        let finished = finished.map_err(|refusal| SaveError::Refused(refusal.reason))?;
        let mut joined = exported(CAMPAIGN, id, serde_json::to_string(&finished.state), now)?;
        joined.log = self.log(Campaign::KIND, id);
        joined.log.push(finished.outcome);
        Ok((joined, change))
    }

    /// The campaign that has this character, or else the open one, the last played, or a new one.
    fn home_of(&self, who: Id) -> (Id, RealTime, Campaign) {
        let settings = self.open::<Settings>(Id::SOLE).ok().flatten();
        let open = settings.and_then(|settings| settings.state.remembered.get(Campaign::KIND)?.parse().ok());
        let ids = self.ids(Campaign::KIND);
        let stored = ids.iter().filter_map(|id| {
            let envelope::Envelope { changed, state, .. } = self.load(CAMPAIGN.slot(*id)).ok()??;
            Some((*id, changed, Campaign::deserialize(&state).ok()?))
        });
        let best =
            stored.max_by_key(|(id, changed, campaign)| (campaign.knave(who).is_ok(), Some(*id) == open, *changed));
        best.unwrap_or_else(|| {
            let free = (who.0..u64::MAX).map(Id).find(|id| *id != Id::SOLE && !ids.contains(id));
            (free.unwrap_or(Id(1)), RealTime(0), Campaign::default())
        })
    }
}

fn exported(
    kind: Kind,
    id: Id,
    json: serde_json::Result<String>,
    now: RealTime,
) -> Result<ExportedDocument, SaveError> {
    let state: Value = serde_json::from_str(&json?)?;
    let summary = (kind.check)(&state).map_err(SaveError::Unreadable)?;
    Ok(ExportedDocument { kind, id, changed: now, state, summary, log: Vec::new() })
}
