//! Every kind of document, so that text of any of them can be checked.

use super::envelope::{Check, check};
use super::{Settings, vault::Slot};
use crate::knave::Campaign;
use crate::play::{Document, Id};

#[derive(Clone, Copy, Debug)]
pub(super) struct Kind {
    pub name: &'static str,
    /// What the player calls one.
    pub label: &'static str,
    pub check: Check,
}

/// In the order of an export and of every list.
pub(super) const KINDS: &[Kind] = &[Kind::of::<Campaign>("Campaign"), Kind::of::<Settings>("Settings")];

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Kind {
    const fn of<D: Document>(label: &'static str) -> Self {
        Self { name: D::KIND, label, check: check::<D> }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        KINDS.iter().copied().find(|kind| kind.name == name)
    }

    pub(super) fn slot(self, id: Id) -> Slot<'static> {
        Slot { kind: self.name, id, check: self.check }
    }
}

/// The name of every kind of document.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name)
}
