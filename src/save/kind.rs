//! Every kind of document, so that text of any of them can be checked.

use super::envelope::{Check, check};
use super::{Settings, character, vault::Slot};
use crate::board::Game;
use crate::fudge::{means_ends::Wizard, noun_verb::Caster};
use crate::havokk::Party;
use crate::knave::Campaign;
use crate::play::{Document, Id};
use crate::tables::{Bookmarks, DiceTray, UserTable};

#[derive(Clone, Copy, Debug)]
pub(super) struct Kind {
    pub name: &'static str,
    /// What the player calls one.
    pub label: &'static str,
    pub check: Check,
    /// A phone has only one, under [`Id::SOLE`].
    pub sole: bool,
}

pub(super) const CAMPAIGN: Kind = Kind::of::<Campaign>("Campaign");

/// What is stored, in the order of an export and of every list.
pub(super) const KINDS: &[Kind] = &[
    CAMPAIGN,
    Kind::of::<Wizard>("Means & Ends caster"),
    Kind::of::<Caster>("Noun-Verb caster"),
    Kind::of::<Party>("Havokk party"),
    Kind::of::<Game>("Knaves & Knights game"),
    Kind::of::<UserTable>("Table"),
    Kind::of::<DiceTray>("Dice").sole(),
    Kind::of::<Bookmarks>("Bookmarks").sole(),
    Kind::of::<Settings>("Preferences").sole(),
];

/// Stored as part of a campaign, and on its own only in an export or the bin.
pub(super) const CHARACTER: Kind = Kind { name: "character", label: "Character", check: character::check, sole: false };

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Kind {
    const fn of<D: Document>(label: &'static str) -> Self {
        Self { name: D::KIND, label, check: check::<D>, sole: false }
    }

    const fn sole(self) -> Self {
        Self { sole: true, ..self }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        KINDS.iter().copied().chain([CHARACTER]).find(|kind| kind.name == name)
    }

    pub(super) fn slot(self, id: Id) -> Slot<'static> {
        Slot { kind: self.name, id, check: self.check }
    }
}

/// The name of every kind of document.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name)
}
