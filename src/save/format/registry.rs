//! Every kind of document, so that text of any of them can be checked.

use std::any::Any;

use serde_json::Value;

use super::character::cast_of;
use super::json::typed;
use super::kind::{CHARACTER, DocumentKind};
use super::part_kind::{self, PART_KINDS};
use super::summary::Summary;
use super::{SaveError, Settings};
use crate::board::Game;
use crate::fudge::{means_ends::Wizard, noun_verb::Caster};
use crate::havokk::Party;
use crate::knave::Campaign;
use crate::knave::delve::{CampaignNote, KeyedPlace};
use crate::knave::fight::OwnFoe;
use crate::play::{Document, Id};
use crate::tables::{Bookmarks, DiceTray, UserTable};

pub(crate) const CAMPAIGN: DocumentKind = DocumentKind::of::<Campaign>("Campaign");

/// What is stored, in the order of an export and of every list.
pub(crate) const KINDS: &[DocumentKind] = &[
    CAMPAIGN,
    DocumentKind::of::<KeyedPlace>("Place").within_campaign(),
    DocumentKind::of::<CampaignNote>("Note").within_campaign(),
    DocumentKind::of::<OwnFoe>("Foe of your bestiary"),
    DocumentKind::of::<Wizard>("Means & Ends caster"),
    DocumentKind::of::<Caster>("Noun-Verb caster"),
    DocumentKind::of::<Party>("Havokk party"),
    DocumentKind::of::<Game>("Knaves & Knights game"),
    DocumentKind::of::<UserTable>("Table"),
    DocumentKind::of::<DiceTray>("Dice").sole(),
    DocumentKind::of::<Bookmarks>("Bookmarks").sole(),
    DocumentKind::of::<Settings>("Preferences").sole(),
];

impl DocumentKind {
    pub(crate) const fn of<D: Document>(label: &'static str) -> Self {
        Self {
            upgrade: D::upgrade,
            with_preferences: with_preferences::<D>,
            ..Self::new::<D>(D::KIND, label, check::<D>)
        }
    }

    const fn sole(self) -> Self {
        Self { sole: true, ..self }
    }

    const fn within_campaign(self) -> Self {
        Self { of_campaign: true, ..self }
    }

    /// One that an export may hold.
    pub(crate) fn named(name: &str) -> Option<Self> {
        KINDS.iter().copied().chain([CHARACTER]).find(|kind| kind.name == name)
    }

    /// All that the bin may hold. A deletion goes by the name of the first of these in it.
    pub(crate) fn binned() -> impl Iterator<Item = Self> {
        KINDS.iter().copied().chain(PART_KINDS.iter().map(|part| part.kind))
    }
}

impl Summary {
    pub(crate) fn of<D: Document>(state: &D) -> Self {
        Self {
            title: state.title(),
            deserves_spare_copy: state.deserves_spare_copy(),
            cast: cast_of(state),
            parts: part_kind::ids_in(state),
            campaign: campaign_of(state),
        }
    }
}

pub(crate) fn campaign_of(state: &dyn Any) -> Option<Id> {
    let of_place = state.downcast_ref::<KeyedPlace>().map(|place| place.campaign);
    of_place.or(state.downcast_ref::<CampaignNote>().map(|note| note.campaign))
}

fn check<D: Document>(state: &Value) -> Result<Summary, String> {
    valid::<D>(state).map(|state| Summary::of(&state))
}

pub(crate) fn valid<D: Document>(state: &Value) -> Result<D, String> {
    let state = typed::<D>(state).map_err(|error| error.to_string())?;
    state.validate().map_err(|refusal| refusal.into_reason())?;
    Ok(state)
}

/// If the two do not fit together, the earlier state stands as it was.
fn with_preferences<D: Document>(earlier: &Value, present: &Value) -> Result<Value, SaveError> {
    let mut state = typed::<D>(earlier)?;
    state.keep_preferences(&typed(present)?);
    Ok(if state.validate().is_ok() { serde_json::to_value(&state)? } else { earlier.clone() })
}

/// The name of every kind of document.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name)
}
