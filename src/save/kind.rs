//! Every kind of document, so that text of any of them can be checked.

use serde_json::Value;

use super::envelope::{Check, check};
use super::{Settings, character, vault::Address};
use crate::board::Game;
use crate::fudge::{means_ends::Wizard, noun_verb::Caster};
use crate::havokk::Party;
use crate::knave::Campaign;
use crate::play::{Document, Id};
use crate::tables::{Bookmarks, DiceTray, UserTable};

#[derive(Clone, Copy, Debug)]
pub(super) struct DocumentKind {
    pub name: &'static str,
    /// What the player calls one.
    pub label: &'static str,
    pub check: Check,
    pub upgrade: fn(u64, &mut Value),
    /// A phone has only one, under [`Id::SOLE`].
    pub sole: bool,
}

pub(super) const CAMPAIGN: DocumentKind = DocumentKind::of::<Campaign>("Campaign");

/// What is stored, in the order of an export and of every list.
pub(super) const KINDS: &[DocumentKind] = &[
    CAMPAIGN,
    DocumentKind::of::<Wizard>("Means & Ends caster"),
    DocumentKind::of::<Caster>("Noun-Verb caster"),
    DocumentKind::of::<Party>("Havokk party"),
    DocumentKind::of::<Game>("Knaves & Knights game"),
    DocumentKind::of::<UserTable>("Table"),
    DocumentKind::of::<DiceTray>("Dice").sole(),
    DocumentKind::of::<Bookmarks>("Bookmarks").sole(),
    DocumentKind::of::<Settings>("Preferences").sole(),
];

/// Stored as part of a campaign, and on its own only in an export or the bin.
pub(super) const CHARACTER: DocumentKind = DocumentKind {
    name: "character",
    label: "Character",
    check: character::check,
    upgrade: character::upgrade,
    sole: false,
};

impl PartialEq for DocumentKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl DocumentKind {
    const fn of<D: Document>(label: &'static str) -> Self {
        Self { name: D::KIND, label, check: check::<D>, upgrade: D::upgrade, sole: false }
    }

    const fn sole(self) -> Self {
        Self { sole: true, ..self }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        KINDS.iter().copied().chain([CHARACTER]).find(|kind| kind.name == name)
    }

    pub(super) fn at(self, id: Id) -> Address<'static> {
        Address { kind: self.name, id, check: self.check }
    }
}

/// The name of every kind of document.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name)
}
