//! Characters, items, spells, rooms and cards: parts of a document that go to the bin on their own.
//!
//! No rule has to remember the bin. Each write compares the parts before and after, so whatever has left is kept,
//! however it left.

use std::any::Any;
use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::envelope::{Envelope, Summary};
use super::json::typed;
use super::kind::DocumentKind;
use super::knave_parts::KeptCard;
use super::magic_parts::KeptSpell;
use super::{ExportedDocument, SaveError};
use crate::fudge::{means_ends::Wizard, noun_verb::Caster};
use crate::havokk::HavokkCard;
use crate::knave::{Item, Knave, Spell, delve::Room};
use crate::play::{Document, Id, RealTime, Refusal};

pub(crate) const ITEM: &str = <Item as Part>::NAME;

pub(crate) const PART_KINDS: &[PartKind] = &[
    PartKind::of::<Knave>(),
    PartKind::of::<KeptCard>(),
    PartKind::of::<Item>(),
    PartKind::of::<Spell>(),
    PartKind::of::<Room>(),
    PartKind::of::<KeptSpell<Wizard>>(),
    PartKind::of::<KeptSpell<Caster>>(),
    PartKind::of::<HavokkCard>(),
];

pub(crate) trait Part: PartialEq + Serialize + DeserializeOwned + 'static {
    type Home: Document;

    const NAME: &'static str;
    const LABEL: &'static str;

    /// What tells the parts of this kind in a home apart. It runs on every write.
    fn ids(home: &Self::Home) -> Vec<Id>;

    /// A copy of one that `other` lacks, unless it needs no entry of its own.
    fn copy(home: &Self::Home, id: Id, other: &Summary) -> Option<Self>;

    fn title(&self) -> String;

    /// Whether a home already has this one, which was binned under `id`.
    fn is_in(&self, home: &Self::Home, id: Id) -> bool {
        Self::ids(home).contains(&id)
    }

    /// Puts it back, and says where in a sentence.
    fn put_back(self, home: &mut Self::Home, now: RealTime) -> Result<String, Refusal>;
}

/// The kind and id of each part of a document.
pub(crate) type PartIds = BTreeSet<(&'static str, Id)>;

type Found = Result<Vec<(Id, Value)>, SaveError>;
/// The home with the part in it, and where that is in a sentence; or nothing, if the home had it already.
type PutBack = Result<Option<(Value, String)>, SaveError>;

/// A [`Part`] with its types hidden.
pub(crate) struct PartKind {
    pub kind: DocumentKind,
    pub home: &'static str,
    ids: fn(&dyn Any) -> Vec<Id>,
    /// The parts of a home that the summary of another state lacks.
    beyond: fn(&Value, &Summary) -> Found,
    /// Takes the part and its home.
    pub put_back: fn(&ExportedDocument, &Value, RealTime) -> PutBack,
}

impl PartKind {
    pub(crate) const fn of<P: Part>() -> Self {
        Self {
            kind: DocumentKind::new::<P>(P::NAME, P::LABEL, check::<P>),
            home: P::Home::KIND,
            ids: |home| home.downcast_ref().map(P::ids).unwrap_or_default(),
            beyond: beyond::<P>,
            put_back: put_back::<P>,
        }
    }
}

/// The rules check a part when it is put back, since they need its home for that.
fn check<P: Part>(state: &Value) -> Result<Summary, String> {
    let part = typed::<P>(state).map_err(|misfit| misfit.to_string())?;
    Ok(Summary { title: part.title(), ..Summary::default() })
}

fn beyond<P: Part>(home: &Value, other: &Summary) -> Found {
    let home = typed::<P::Home>(home)?;
    let lacking = P::ids(&home).into_iter().filter(|id| !other.parts.contains(&(P::NAME, *id)));
    let copies = lacking.filter_map(|id| Some((id, P::copy(&home, id, other)?)));
    copies.map(|(id, part)| Ok((id, serde_json::to_value(part)?))).collect()
}

fn put_back<P: Part>(binned: &ExportedDocument, home: &Value, now: RealTime) -> PutBack {
    let (part, mut home) = (typed::<P>(&binned.state)?, typed::<P::Home>(home)?);
    if part.is_in(&home, binned.id) {
        return Ok(None);
    }
    let words = part.put_back(&mut home, now)?;
    home.validate()?;
    Ok(Some((serde_json::to_value(home)?, words)))
}

pub(crate) fn ids_in(home: &dyn Any) -> PartIds {
    PART_KINDS.iter().flat_map(|part| (part.ids)(home).into_iter().map(|id| (part.kind.name, id))).collect()
}

/// The parts that have left a document of this kind, whose text was `old_text`.
pub(crate) fn leavers(kind: &str, old_text: &str, before: &Summary, after: &Summary) -> Vec<ExportedDocument> {
    let gone = &before.parts - &after.parts;
    let old = (!gone.is_empty()).then(|| Envelope::read(kind, old_text, &|_| Ok(Summary::default())).ok());
    let Some(Envelope { state, changed, .. }) = old.flatten() else { return Vec::new() };
    let kinds = PART_KINDS.iter().filter(|part| gone.iter().any(|(kind, _)| *kind == part.kind.name));
    let found = kinds.flat_map(|part| {
        let states = (part.beyond)(&state, after).unwrap_or_default().into_iter();
        states.filter_map(move |(id, state)| ExportedDocument::checked(part.kind, id, state, changed).ok())
    });
    found.collect()
}
