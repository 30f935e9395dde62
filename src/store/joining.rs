//! A knave, and each thing that they carry, is in one campaign of a phone at most, however they arrive.

use super::Contested;
use super::deed::{Change, Deed, DeedEffect};
use crate::knave::{Campaign, ItemId, Knave};
use crate::play::{Document, Id};
use crate::save::format::json::typed;
use crate::save::format::kind::CHARACTER;
use crate::save::format::part::{ITEM, Part};
use crate::save::format::registry::CAMPAIGN;
use crate::save::{ExportedDocument, SaveError, Settings};

impl Deed<'_> {
    /// They go to the campaign that has them, or else to `home`, the open one, or a new one.
    pub(super) fn take_in_knave(
        &mut self,
        arriving: &ExportedDocument,
        home: Option<Id>,
        items: Contested,
    ) -> Result<(), SaveError> {
        let (mut knave, who, open) = (typed::<Knave>(&arriving.state)?, arriving.id, self.open_campaign());
        let contested = self.settle_items(&mut knave, items)?;
        let rank = |it: &ExportedDocument| {
            (it.summary.has_sheet_of(who), Some(it.id) == home, Some(it.id) == open, it.changed)
        };
        let mut stored = match self.all_of(CAMPAIGN).into_iter().max_by_key(rank) {
            Some(found) => found,
            None => ExportedDocument::of(CAMPAIGN, Id(who.0.max(1)), &Campaign::default(), self.now)?,
        };
        let campaign = typed::<Campaign>(&stored.state)?;
        let known = campaign.everyone().find(|known| known.id == knave.id);
        let here = known.filter(|known| !known.lives_elsewhere());
        let effect = match here {
            None => DeedEffect::Add,
            Some(_) if campaign.party.contains(&knave) => DeedEffect::AlreadyHere,
            Some(here) => {
                if *here != knave {
                    self.keep_in_bin(&ExportedDocument::of(CHARACTER, who, here, stored.changed)?, Some(stored.id));
                }
                DeedEffect::Replace {
                    title: here.name.clone(),
                    is_newer: stored.changed > arriving.changed,
                    losing: Vec::new(),
                }
            }
        };
        let (name, title) = (knave.name.clone(), &campaign.name);
        let in_another = (here.is_some() && open.is_some_and(|open| open != stored.id))
            .then(|| format!("{name} belongs to another campaign here, “{title}”, and stays in that one."));
        let on_another_phone = (known.is_some() && here.is_none() && !knave.lives_elsewhere()).then(|| {
            format!("{name} lives on another phone. This sheet takes the place of their card, so they may be on both.")
        });
        let joins = Some(stored.id);
        if effect != DeedEffect::AlreadyHere {
            self.notes.push(stored.change(|campaign: &mut Campaign| knave.put_back(campaign, self.now))??);
            self.amend(ExportedDocument { changed: self.now, ..stored })?;
        }
        let (label, adjustments) =
            (format!("Knave in {title}"), in_another.into_iter().chain(on_another_phone).collect());
        self.changes.push(Change { joins, label, adjustments, contested, ..Change::of(arriving, effect) });
        Ok(())
    }

    /// An arriving campaign gives up what another campaign has by now. Its own copies of knaves go to the bin.
    pub(super) fn leave_out_doubles(
        &mut self,
        campaign: &mut ExportedDocument,
        arriving: &[Id],
    ) -> Result<Vec<String>, SaveError> {
        let (mut said, home, changed) = (Vec::new(), Some(campaign.id), campaign.changed);
        for other in self.all_of(CAMPAIGN).iter().filter(|other| !arriving.contains(&other.id)) {
            let theirs = |kind, id: Id| other.summary.parts.contains(&(kind, id));
            let (knaves, items) = campaign.change(|state: &mut Campaign| {
                let is_theirs = |knave: &Knave| !knave.lives_elsewhere() && theirs(CHARACTER.name, knave.id.into());
                let knaves: Vec<Knave> = state.everyone().filter(|knave| is_theirs(knave)).cloned().collect();
                state.party.retain(|knave| !is_theirs(knave));
                state.graveyard.retain(|grave| !is_theirs(&grave.character));
                let buried = state.graveyard.iter().flat_map(|grave| &grave.character.items);
                let items = state.items().chain(buried).filter(|item| theirs(ITEM, item.id.into()));
                let items: Vec<_> = items.map(|item| (item.id, item.label())).collect();
                items.iter().for_each(|(id, _)| state.forget_item(*id));
                (knaves, items)
            })?;
            let title = other.title();
            for knave in knaves {
                self.keep_in_bin(&ExportedDocument::of(CHARACTER, knave.id.into(), &knave, changed)?, home);
                said.push(format!(
                    "{} is in “{title}” now, and stays there. This copy goes to Deleted things.",
                    knave.name
                ));
            }
            said.extend(items.iter().map(|(_, label)| format!("{label} is in “{title}” now, and stays there.")));
        }
        Ok(said)
    }

    /// Leaves each item that has changed hands in one place, and says where they were.
    fn settle_items(&mut self, knave: &mut Knave, choice: Contested) -> Result<Vec<String>, SaveError> {
        let mut said = Vec::new();
        for mut stored in self.all_of(CAMPAIGN) {
            let campaign = typed::<Campaign>(&stored.state)?;
            let mut moved: Vec<ItemId> = Vec::new();
            for (item, holder) in campaign.changed_hands(knave) {
                moved.push(item.id);
                said.push(format!("{} is {holder} now.", item.label()));
            }
            if choice == Contested::StayPut {
                knave.items.retain(|item| !moved.contains(&item.id));
            } else if !moved.is_empty() {
                stored.change(|campaign: &mut Campaign| moved.iter().for_each(|item| campaign.forget_item(*item)))?;
                self.amend(stored)?;
            }
        }
        Ok(said)
    }

    fn open_campaign(&self) -> Option<Id> {
        let settings = self.vault.open::<Settings>(Id::SOLE).ok().flatten();
        let chosen = settings.and_then(|settings| settings.state.remembered.get(Campaign::KIND)?.parse().ok());
        let latest = self.vault.all_of(CAMPAIGN).max_by_key(|campaign| (Some(campaign.id) == chosen, campaign.changed));
        latest.map(|campaign| campaign.id)
    }
}
