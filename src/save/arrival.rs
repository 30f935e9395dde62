//! What becomes of each document that is imported or restored. The preview and the deed both come from here, so the
//! one cannot promise what the other does not do.

use serde_json::Value;

use super::json::typed;
use super::kind::{CAMPAIGN, DocumentKind};
use super::{ExportedDocument, SaveError, Vault, merge};
use crate::knave::Campaign;
use crate::play::{Document, Id, RealTime, Span};
use crate::tables::UserTable;

/// A running clock that would leap further than this comes back stopped.
const LONGEST_LEAP: Span = Span::HOUR;

/// What an import would do with one document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub label: String,
    pub title: String,
    /// The names of its characters.
    pub cast: Vec<String>,
    pub effect: Effect,
    /// Sentences on what does not come in just as the file has it, or needs a second thought.
    pub adjustments: Vec<String>,
    /// Sentences on the items of an arriving character that are somewhere else by now.
    pub contested: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Add,
    Replace {
        /// Of what is here.
        title: String,
        /// What is here was changed later than the file's.
        is_newer: bool,
        /// The characters here that the file's copy lacks.
        losing: Vec<String>,
    },
    /// It is joined to what is here.
    Merge,
    AlreadyHere,
}

pub(super) struct Arrival {
    /// As it will be stored.
    pub document: ExportedDocument,
    pub change: Change,
}

struct Occasion {
    exported: RealTime,
    now: RealTime,
    /// It is somebody else's tables.
    sent: bool,
    /// Of all that arrives.
    ids: Vec<Id>,
}

impl Arrival {
    pub(super) fn new(document: ExportedDocument, effect: Effect, adjustments: Vec<String>) -> Self {
        let table = (document.kind.name == UserTable::KIND).then(|| typed::<UserTable>(&document.state).ok()).flatten();
        let size = table.map(|table| format!(" · {}", table.size())).unwrap_or_default();
        let (label, title) = (format!("{}{size}", document.kind.label), document.title().to_owned());
        let change =
            Change { label, title, cast: document.summary.names(), effect, adjustments, contested: Vec::new() };
        Self { document, change }
    }
}

impl Vault {
    /// `exported` is when the file was made, or 0.
    pub(super) fn arrivals(
        &self,
        documents: &[ExportedDocument],
        exported: RealTime,
        now: RealTime,
    ) -> Result<Vec<Arrival>, SaveError> {
        let ids: Vec<Id> = documents.iter().map(|document| document.id).collect();
        // A backup has more than tables in it, so these were sent by someone.
        let sent = exported.0 > 0 && documents.iter().all(|document| document.kind.name == UserTable::KIND);
        let occasion = Occasion { exported, now, sent, ids };
        documents.iter().map(|document| self.arrival(document.clone(), &occasion)).collect()
    }

    fn arrival(&self, mut document: ExportedDocument, occasion: &Occasion) -> Result<Arrival, SaveError> {
        let (exported, now, mut adjustments) = (occasion.exported, occasion.now, Vec::new());
        let ExportedDocument { kind, id, .. } = document;
        let here = self.load(kind.at(id))?;
        let is_here =
            |document: &ExportedDocument| here.as_ref().is_some_and(|here| (kind.same)(&here.state, &document.state));
        if kind.sole {
            adjustments.extend(merge::join(&mut document, here.as_ref().map(|here| &here.state), exported, now)?);
        } else if kind == CAMPAIGN && !is_here(&document) {
            adjustments.extend(stop_stale_clock(&mut document, now)?);
            adjustments.extend(self.held_by_other_campaigns(&document, &occasion.ids));
            adjustments.extend(here.as_ref().map(|here| news_already_shown(&here.state)).transpose()?.flatten());
        } else if occasion.sent {
            adjustments.extend(displace_nothing(&mut document, here.as_ref().map(|here| &here.state))?);
        }
        let effect = match &here {
            None => Effect::Add,
            Some(_) if is_here(&document) => Effect::AlreadyHere,
            Some(_) if kind.sole => {
                document.log = self.log(kind.name, id);
                Effect::Merge
            }
            Some(here) => Effect::Replace {
                is_newer: here.changed > document.changed,
                losing: here.summary.names_beyond(&document.summary),
                title: here.summary.title.clone(),
            },
        };
        Ok(Arrival::new(document, effect, adjustments))
    }

    fn held_by_other_campaigns(&self, campaign: &ExportedDocument, arriving: &[Id]) -> Vec<String> {
        let others = self.all_of(CAMPAIGN).filter(|other| !arriving.contains(&other.id));
        let shared = |other: ExportedDocument| {
            let both = other
                .summary
                .cast
                .iter()
                .filter(|(who, _)| campaign.summary.has_sheet_of(*who) && other.summary.has_sheet_of(*who));
            let names: Vec<&str> = both.map(|(_, name)| name.as_str()).collect();
            let (names, title) = (names.join(", "), other.title());
            (!names.is_empty())
                .then(|| format!("Another campaign here, “{title}”, also has {names}: they will be in both."))
        };
        others.filter_map(shared).collect()
    }

    /// Every stored document of a kind that can be opened, without its log.
    pub(super) fn all_of(&self, kind: DocumentKind) -> impl Iterator<Item = ExportedDocument> {
        let read = move |id| Some(self.load(kind.at(id)).ok()??.into_document(kind, id, Vec::new()));
        self.ids(kind.name).into_iter().filter_map(read)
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

fn news_already_shown(campaign: &Value) -> Result<Option<String>, SaveError> {
    let words = "Awards that were shown after this copy was made may already have been paid on players’ phones.";
    Ok(typed::<Campaign>(campaign)?.table.has_shown_news().then(|| words.to_owned()))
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
