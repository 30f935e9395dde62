//! Making exports.

use super::envelope::{Envelope, Summary, VERSION};
use super::kind::{CAMPAIGN, CHARACTER, DocumentKind, KINDS};
use super::transit::{self, FORMAT};
use super::{ExportedDocument, SaveError, Vault, document_of_key};
use crate::knave::Character;
use crate::play::{Id, RealTime, slug};

/// An export ready to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub title: String,
    pub text: String,
    /// What the player must know before counting on it.
    pub warnings: Vec<String>,
}

impl Backup {
    pub fn of_character(knave: &Character, now: RealTime) -> Result<Self, SaveError> {
        let document = ExportedDocument::of(CHARACTER, knave.id.into(), knave, now)?;
        Ok(Self::of(&knave.name, &[document], now))
    }

    pub(super) fn of(title: &str, documents: &[ExportedDocument], now: RealTime) -> Self {
        let documents: Vec<String> = documents.iter().map(ExportedDocument::to_json).collect();
        let (exported, list) = (now.0, documents.join(","));
        let json = format!(r#"{{"format":"{FORMAT}","version":{VERSION},"exported":{exported},"documents":[{list}]}}"#);
        Self { title: title.to_owned(), text: transit::fold(&json), warnings: Vec::new() }
    }

    /// Such as `knavesack-our-campaign-2026-12-25.txt`. Every share sheet takes a `.txt`.
    pub fn file_name(&self, date: &str) -> String {
        format!("{}.txt", slug(&format!("knavesack {} {date}", self.title)))
    }
}

impl Vault {
    /// Every document that can be opened. One that cannot never holds up the others.
    pub fn export_all(&self, now: RealTime) -> Backup {
        self.export_kinds(KINDS, now)
    }

    /// Like [`Self::export_all`], but runs none of the rules, for when one of them has panicked.
    pub fn export_unchecked(&self, now: RealTime) -> Backup {
        let trusting = |kind: &DocumentKind| DocumentKind { check: |_| Ok(Summary::default()), ..*kind };
        self.export_kinds(&KINDS.iter().map(trusting).collect::<Vec<_>>(), now)
    }

    /// One document under its own title. A campaign takes its places and notes along.
    pub fn export(&self, kind: &str, id: Id, now: RealTime) -> Result<Backup, SaveError> {
        let exported = |(kind, id)| self.exported(DocumentKind::named(kind).ok_or(SaveError::Missing)?, id);
        let documents: Vec<_> =
            self.with_belongings(kind, &[id]).into_iter().map(exported).collect::<Result<_, _>>()?;
        Ok(Backup::of(documents.first().map_or(kind, ExportedDocument::title), &documents, now))
    }

    /// These documents and, if they are campaigns, those that belong to them.
    pub(super) fn with_belongings<'a>(&self, kind: &'a str, ids: &[Id]) -> Vec<(&'a str, Id)> {
        let kinds = KINDS.iter().filter(|other| other.of_campaign && kind == CAMPAIGN.name);
        let theirs =
            kinds.flat_map(|kind| self.all_of(*kind)).filter(|other| ids.iter().any(|id| belongs_to(other, *id)));
        ids.iter().map(|id| (kind, *id)).chain(theirs.map(|other| (other.kind.name, other.id))).collect()
    }

    pub(super) fn with_log(&self, kind: DocumentKind, id: Id, envelope: Envelope) -> ExportedDocument {
        envelope.into_document(kind, id, self.log(kind.name, id))
    }

    fn export_kinds(&self, kinds: &[DocumentKind], now: RealTime) -> Backup {
        let (mut documents, mut warnings) = (Vec::new(), Vec::new());
        for kind in kinds {
            for id in self.ids(kind.name) {
                match self.exported(*kind, id) {
                    Ok(document) => documents.push(document),
                    Err(SaveError::Newer) => {
                        warnings.push(format!("{} left out: it is from a newer version.", kind.label))
                    }
                    Err(_) => warnings.push(format!("{} left out: it is damaged.", kind.label)),
                }
            }
        }
        let mut stored = self.storage.keys().into_iter().filter_map(|key| document_of_key(&key));
        if stored.any(|(kind, _)| DocumentKind::named(&kind).is_none()) {
            warnings.push("Something is left out: it is from a newer version.".to_owned());
        }
        Backup { warnings, ..Backup::of("Backup", &documents, now) }
    }

    fn exported(&self, kind: DocumentKind, id: Id) -> Result<ExportedDocument, SaveError> {
        Ok(self.with_log(kind, id, self.load(kind.at(id))?.ok_or(SaveError::Missing)?))
    }
}

pub(super) fn belongs_to(document: &ExportedDocument, campaign: Id) -> bool {
    document.kind.of_campaign && document.state["campaign"] == campaign.to_string()
}
