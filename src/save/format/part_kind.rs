//! Every kind of part, with its type hidden.

use std::any::Any;

use serde_json::Value;

use super::SaveError;
use super::json::typed;
use super::kind::DocumentKind;
use super::knave_parts::KeptCard;
use super::magic_parts::KeptSpell;
use super::part::Part;
use super::summary::{PartIds, Summary};
use crate::fudge::{means_ends::Wizard, noun_verb::Caster};
use crate::havokk::HavokkCard;
use crate::knave::{Item, Knave, Spell, delve::Room};
use crate::play::{Document, Id, RealTime};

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

type Found = Result<Vec<(Id, Value)>, SaveError>;
/// The home with the part in it, and where that is in a sentence; or nothing, if the home had it already.
type PutBack = Result<Option<(Value, String)>, SaveError>;

/// A [`Part`] with its types hidden.
pub(crate) struct PartKind {
    pub kind: DocumentKind,
    pub home: &'static str,
    ids: fn(&dyn Any) -> Vec<Id>,
    /// The parts of a home that the summary of another state lacks.
    pub beyond: fn(&Value, &Summary) -> Found,
    /// Takes the part, under the id that it was binned with, and its home.
    pub put_back: fn(Id, &Value, &Value, RealTime) -> PutBack,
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

fn put_back<P: Part>(id: Id, part: &Value, home: &Value, now: RealTime) -> PutBack {
    let (part, mut home) = (typed::<P>(part)?, typed::<P::Home>(home)?);
    if part.is_in(&home, id) {
        return Ok(None);
    }
    let words = part.put_back(&mut home, now)?;
    home.validate()?;
    Ok(Some((serde_json::to_value(home)?, words)))
}

pub(crate) fn ids_in(home: &dyn Any) -> PartIds {
    PART_KINDS.iter().flat_map(|part| (part.ids)(home).into_iter().map(|id| (part.kind.name, id))).collect()
}
