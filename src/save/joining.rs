//! Taking in one character, from a file, a code or the bin.

use super::arrival::{Arrival, Change, Effect};
use super::character::receive;
use super::import::{Contested, Imported};
use super::json::typed;
use super::kind::{CAMPAIGN, CHARACTER};
use super::safe_storage::Entries;
use super::{ExportedDocument, SaveError, Settings, Vault};
use crate::knave::{Campaign, Character, Item, ItemId};
use crate::play::{Document, Id, RealTime};

/// What taking in one character comes to.
pub(super) struct Joining {
    campaign: ExportedDocument,
    /// Their version on this phone, if that is another.
    replaced: Option<ExportedDocument>,
    pub change: Change,
}

impl Vault {
    pub(super) fn take_in_character(
        &self,
        knave: &ExportedDocument,
        items: Contested,
        now: RealTime,
    ) -> Result<Imported, SaveError> {
        let Joining { campaign, replaced, change } = self.joining(knave, items, now)?;
        let mut changes: Entries = self.copy_in_bin(knave, None).map(|key| (key, None)).into_iter().collect();
        if change.effect == Effect::AlreadyHere {
            return self.take_in(Vec::new(), changes, now);
        }
        let kept = replaced.map(|replaced| replaced.in_bin(self.next_batch(now), None));
        changes.extend(kept.map(|(key, text)| (key, Some(text))));
        let mut imported =
            self.take_in(vec![Arrival::new(campaign, Effect::Merge, change.adjustments)], changes, now)?;
        imported.character = Some(knave.id);
        Ok(imported)
    }

    pub(super) fn joining(
        &self,
        arriving: &ExportedDocument,
        items: Contested,
        now: RealTime,
    ) -> Result<Joining, SaveError> {
        let mut knave = typed::<Character>(&arriving.state)?;
        let open = self.open_campaign();
        let (id, changed, mut campaign) = self.home_of(arriving.id, open);
        let told = |(item, holder): (&Item, String)| (item.id, format!("{} is {holder} now.", item.label()));
        let (moved, contested): (Vec<ItemId>, Vec<String>) =
            campaign.changed_hands(&knave).into_iter().map(told).unzip();
        match items {
            Contested::StayPut => knave.items.retain(|item| !moved.contains(&item.id)),
            Contested::GoBack => moved.into_iter().for_each(|item| campaign.forget_item(item)),
        }
        let here = campaign.everyone().find(|here| here.id == knave.id && !here.lives_elsewhere());
        let effect = match here {
            None => Effect::Add,
            Some(_) if campaign.party.contains(&knave) => Effect::AlreadyHere,
            Some(here) => {
                Effect::Replace { title: here.name.clone(), is_newer: changed > arriving.changed, losing: Vec::new() }
            }
        };
        let in_another = here.filter(|_| open.is_some_and(|open| open != id)).map(|here| {
            format!("{} belongs to another campaign here, “{}”, and stays in that one.", here.name, campaign.name)
        });
        let card = campaign.everyone().find(|card| card.id == knave.id && card.lives_elsewhere());
        let on_another_phone = card.filter(|_| !knave.lives_elsewhere()).map(|card| {
            format!(
                "{} lives on another phone. This sheet takes the place of their card, so they may be on both.",
                card.name
            )
        });
        let replaced = here.filter(|here| **here != knave);
        let replaced = replaced.map(|here| ExportedDocument::of(CHARACTER, arriving.id, here, changed)).transpose()?;
        let (label, title) = (format!("Character in {}", campaign.name), knave.name.clone());
        let outcome = receive(&mut campaign, &knave, now)?;
        let mut campaign = ExportedDocument::of(CAMPAIGN, id, &campaign, now)?;
        campaign.log = self.log(Campaign::KIND, id);
        campaign.log.push(outcome);
        let adjustments = in_another.into_iter().chain(on_another_phone).collect();
        Ok(Joining {
            campaign,
            replaced,
            change: Change { label, title, cast: Vec::new(), effect, adjustments, contested },
        })
    }

    fn open_campaign(&self) -> Option<Id> {
        let settings = self.open::<Settings>(Id::SOLE).ok().flatten();
        let chosen = settings.and_then(|settings| settings.state.remembered.get(Campaign::KIND)?.parse().ok());
        let latest = self.all_of(CAMPAIGN).max_by_key(|campaign| (Some(campaign.id) == chosen, campaign.changed));
        latest.map(|campaign| campaign.id)
    }

    /// The campaign that has this character, or else the open one, or a new one.
    fn home_of(&self, who: Id, open: Option<Id>) -> (Id, RealTime, Campaign) {
        let rank = |found: &ExportedDocument| (found.summary.has_sheet_of(who), Some(found.id) == open, found.changed);
        let read = |found: ExportedDocument| Some((found.id, found.changed, typed(&found.state).ok()?));
        self.all_of(CAMPAIGN).max_by_key(rank).and_then(read).unwrap_or_else(|| {
            let taken = self.ids(Campaign::KIND);
            let free = (who.0..u64::MAX).map(Id).find(|id| *id != Id::SOLE && !taken.contains(id));
            (free.unwrap_or(Id(1)), RealTime(0), Campaign::default())
        })
    }
}
