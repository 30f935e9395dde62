//! A backup of everything.

use super::{Vault, document_of_key};
use crate::play::RealTime;
use crate::save::format::kind::DocumentKind;
use crate::save::format::registry::KINDS;
use crate::save::format::summary::Summary;
use crate::save::{Backup, SaveError};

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

    fn export_kinds(&self, kinds: &[DocumentKind], now: RealTime) -> Backup {
        let (mut documents, mut warnings) = (Vec::new(), Vec::new());
        for kind in kinds {
            for id in self.ids(kind.name) {
                match self.document(*kind, id) {
                    Ok(Some(document)) => documents.push(self.with_log(document)),
                    Err(SaveError::Newer) => {
                        warnings.push(format!("{} left out: it is from a newer version.", kind.label))
                    }
                    _ => warnings.push(format!("{} left out: it is damaged.", kind.label)),
                }
            }
        }
        let mut stored = self.disk.keys().into_iter().filter_map(|key| document_of_key(&key));
        if stored.any(|(kind, _)| DocumentKind::named(&kind).is_none()) {
            warnings.push("Something is left out: it is from a newer version.".to_owned());
        }
        Backup { warnings, ..Backup::of("Backup", &documents, now) }
    }
}
