//! What becomes of each document that is imported or restored.

use serde_json::Value;

use super::deed::{Change, Deed, DeedEffect};
use super::{Contested, merge};
use crate::knave::{Campaign, fight::OwnFoe};
use crate::play::{Document, Id, RealTime, Span};
use crate::save::format::json::typed;
use crate::save::format::kind::CHARACTER;
use crate::save::format::registry::CAMPAIGN;
use crate::save::{ExportedDocument, SaveError};
use crate::tables::UserTable;

/// A running clock that would leap further than this comes back stopped.
const LONGEST_LEAP: Span = Span::HOUR;

impl Deed<'_> {
    /// `exported` is when the file was made, or 0.
    pub(super) fn take_in(
        &mut self,
        documents: &[ExportedDocument],
        exported: RealTime,
        items: Contested,
    ) -> Result<(), SaveError> {
        let ids: Vec<Id> = documents.iter().map(|document| document.id).collect();
        // A backup has more than tables in it, so these were sent by someone.
        let sent = exported.0 > 0 && documents.iter().all(|document| document.kind.name == UserTable::KIND);
        documents.iter().try_for_each(|document| match document.kind == CHARACTER {
            true => self.take_in_knave(document, None, items),
            false => self.take_in_document(document.clone(), sent, &ids),
        })
    }

    fn take_in_document(
        &mut self,
        mut document: ExportedDocument,
        sent: bool,
        arriving: &[Id],
    ) -> Result<(), SaveError> {
        let (kind, mut adjustments) = (document.kind, Vec::new());
        let here = self.document(kind, document.id)?;
        let state_here = here.as_ref().map(|here| &here.state);
        let is_here = |document: &ExportedDocument| state_here.is_some_and(|here| (kind.same)(here, &document.state));
        if kind.sole {
            adjustments.extend(merge::join(&mut document, state_here)?);
        } else if kind == CAMPAIGN && !is_here(&document) {
            adjustments.extend(stop_stale_clock(&mut document, self.now)?);
            adjustments.extend(self.leave_out_doubles(&mut document, arriving)?);
            adjustments.extend(news_already_shown([Some(&document.state), state_here])?);
        } else if sent {
            adjustments.extend(displace_nothing(&mut document, state_here)?);
        }
        let is_same = is_here(&document);
        let here = here.map(|here| self.vault.with_log(here));
        // A note changes the journal and nothing else.
        let is_told_here = |here: &ExportedDocument| {
            let lasting = |of: &ExportedDocument| of.log.iter().flat_map(|it| it.lasting().lines).collect::<Vec<_>>();
            lasting(here).starts_with(&lasting(&document))
        };
        let effect = match &here {
            None if self.keeps_foe_like(&document)? => DeedEffect::AlreadyHere,
            None => DeedEffect::Add,
            Some(here) if is_same && is_told_here(here) => DeedEffect::AlreadyHere,
            Some(_) if kind.sole => DeedEffect::Merge,
            Some(here) => {
                self.keep_in_bin(here, None);
                let (is_newer, losing) =
                    (here.changed > document.changed, here.summary.names_beyond(&document.summary));
                DeedEffect::Replace { title: here.title().to_owned(), is_newer, losing }
            }
        };
        let mut change = Change { adjustments, ..Change::of(&document, effect) };
        if kind.name == UserTable::KIND {
            change.label += &format!(" · {}", typed::<UserTable>(&document.state)?.size());
        }
        match change.effect {
            DeedEffect::AlreadyHere => {}
            DeedEffect::Merge => self.amend(document)?,
            _ => self.put(document)?,
        }
        self.changes.push(change);
        Ok(())
    }

    /// Two phones that kept the same foe gave it different ids.
    fn keeps_foe_like(&self, document: &ExportedDocument) -> Result<bool, SaveError> {
        let foe = (document.kind.name == OwnFoe::KIND).then(|| typed::<OwnFoe>(&document.state)).transpose()?;
        let is_it =
            |id| self.vault.document(document.kind, id).ok().flatten().and_then(|kept| typed(&kept.state).ok()) == foe;
        Ok(foe.is_some() && self.vault.ids(OwnFoe::KIND).into_iter().any(is_it))
    }
}

fn displace_nothing(table: &mut ExportedDocument, here: Option<&Value>) -> Result<Option<String>, SaveError> {
    let mine = here.map(typed::<UserTable>).transpose()?;
    table.change(|table: &mut UserTable| {
        let asked = table.stands_in_for.take();
        *table = table.clone().received(mine.as_ref());
        let words =
            "Its sender rolls it in place of a built-in table. It does not take that place here unless you choose so.";
        (asked.is_some() && asked != table.stands_in_for).then(|| words.to_owned())
    })
}

/// Of the arriving campaign and the one here. A referee's new phone has only the first.
fn news_already_shown(versions: [Option<&Value>; 2]) -> Result<Option<String>, SaveError> {
    let words = "Awards that were shown after this copy was made may already have been paid on players’ phones.";
    let campaigns: Vec<Campaign> = versions.into_iter().flatten().map(typed).collect::<Result<_, _>>()?;
    let has_players = |it: &Campaign| it.table.has_shown_news() || it.party.iter().any(|knave| knave.lives_elsewhere());
    Ok(campaigns.iter().any(has_players).then(|| words.to_owned()))
}

/// The days that a backup lay in a drawer were not played, so they must not burn its torches.
fn stop_stale_clock(document: &mut ExportedDocument, now: RealTime) -> Result<Option<String>, SaveError> {
    let clock = typed::<Campaign>(&document.state)?.clock;
    if clock.jump(now).is_none() && clock.reading(now) <= clock.now + LONGEST_LEAP {
        return Ok(None);
    }
    document.change(|campaign: &mut Campaign| campaign.clock.running_since = None)?;
    Ok(Some(format!(
        "Its clock was running with real time. It comes back stopped at {}, without the time since.",
        clock.now
    )))
}
