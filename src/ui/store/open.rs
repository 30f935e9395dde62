//! The list of open documents, and finding one on it or in storage.

use std::cell::RefCell;

use super::erased::{Kind, State};
use super::slot::{Keeping, Slot};
use super::{remembered, track_listing, with_luck, with_vault};
use crate::play::{Id, Refusal};

thread_local! {
    /// A document stays open for as long as the app runs.
    static OPEN: RefCell<Vec<&'static Slot>> = const { RefCell::new(Vec::new()) };
}

/// Where a document is on the list.
#[derive(Clone, Copy, PartialEq)]
pub struct Place(usize);

impl Place {
    pub fn slot(self) -> &'static Slot {
        OPEN.with_borrow(|open| open[self.0])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..OPEN.with_borrow(Vec::len)).map(Self)
    }

    /// Only if it is open already.
    pub fn of(kind: &str, id: Id) -> Option<Self> {
        Self::all().find(|place| place.slot().key == (kind, id))
    }

    pub fn open(kind: &'static Kind, id: Id) -> Option<Self> {
        track_listing();
        Self::load(kind, id).filter(|place| place.slot().exists())
    }

    /// Those in storage and those that only memory had room for, but not the sole one; last changed first.
    pub fn open_all(kind: &'static Kind) -> Vec<Self> {
        track_listing();
        for id in with_vault(|vault| vault.ids(kind.name)).into_iter().filter(|id| *id != Id::SOLE) {
            Self::load(kind, id);
        }
        let age = |place: &Self| (place.slot().changed_at.get(), place.slot().key.1);
        let mut places: Vec<Self> = Vec::new();
        for place in Self::of_kind(kind).filter(|place| place.slot().exists()) {
            places.insert(places.partition_point(|other| age(other) > age(&place)), place);
        }
        places
    }

    pub fn current(kind: &'static Kind) -> Option<Self> {
        let chosen = remembered(kind.name).and_then(|id| Self::open(kind, id.parse().ok()?));
        chosen.or_else(|| Self::open_all(kind).first().copied())
    }

    pub fn create(kind: &'static Kind, state: State) -> Result<Self, Refusal> {
        let place = Self::add(Slot::blank(kind, new_id(), state.clone()));
        place.slot().store(&*state, None).map(|()| place)
    }

    pub fn sole(kind: &'static Kind, blank: fn() -> State) -> Self {
        let place = Self::load(kind, Id::SOLE).unwrap_or_else(|| Self::add(Slot::blank(kind, Id::SOLE, blank())));
        let slot = place.slot();
        if slot.keeping.get() == Keeping::Deleted {
            slot.keeping.set(Keeping::Blank);
            slot.set_state(blank());
        }
        place
    }

    pub fn current_or_blank(kind: &'static Kind, blank: fn() -> State) -> Self {
        let unused = || Self::of_kind(kind).find(|place| place.slot().keeping.get() == Keeping::Blank);
        Self::current(kind).or_else(unused).unwrap_or_else(|| Self::add(Slot::blank(kind, new_id(), blank())))
    }

    fn of_kind(kind: &Kind) -> impl Iterator<Item = Self> {
        Self::all().filter(|place| place.slot().key.0 == kind.name && place.slot().key.1 != Id::SOLE)
    }

    fn load(kind: &'static Kind, id: Id) -> Option<Self> {
        Self::of(kind.name, id).or_else(|| Slot::load(kind, id).map(Self::add))
    }

    fn add(slot: Slot) -> Self {
        OPEN.with_borrow_mut(|open| {
            open.push(Box::leak(Box::new(slot)));
            Self(open.len() - 1)
        })
    }
}

fn new_id() -> Id {
    Id(with_luck(|luck| luck.bits()))
}
