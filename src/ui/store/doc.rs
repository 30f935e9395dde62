//! A screen's handle on a document.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use crate::ui::widgets::Memo;
use leptos::prelude::*;

use super::erased::{self, Kind, State};
use super::slot::{Manner, Slot};
use super::{Place, refuse, remember, settings, with_luck, with_vault};
use crate::browser::page;
use crate::dice::Luck;
use crate::play::{self, Document, Finished, Id, Outcome, Pending, Referee, Refusal};

type Change<'a, D> = &'a dyn Fn(&mut D, &mut Referee) -> Result<(), Refusal>;

/// Cheap to copy into any closure, and good for as long as the app runs.
pub struct Doc<D: Document> {
    place: Place,
    manner: Manner,
    kind: PhantomData<D>,
}

impl<D: Document> Clone for Doc<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Document> Copy for Doc<D> {}

impl<D: Document> PartialEq for Doc<D> {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

/// Finding and making documents.
impl<D: Document> Doc<D> {
    pub fn open(id: Id) -> Option<Self> {
        Place::open(Kind::of::<D>(), id).map(Self::at)
    }

    /// All of this kind but the sole one, last changed first. It parses each, so keep it for lists.
    pub fn all() -> Vec<Self> {
        Place::open_all(Kind::of::<D>()).into_iter().map(Self::at).collect()
    }

    /// The one last made current, or failing that the last changed.
    pub fn current() -> Option<Self> {
        Place::current(Kind::of::<D>()).map(Self::at)
    }

    pub fn create(state: D) -> Result<Self, Refusal> {
        state.validate()?;
        Place::create(Kind::of::<D>(), Arc::new(state)).map(Self::at)
    }

    pub fn make_current(self) {
        remember(D::KIND, &self.id().to_string());
    }

    fn at(place: Place) -> Self {
        Self { place, manner: Manner::Shown, kind: PhantomData }
    }

    fn slot(self) -> &'static Slot {
        self.place.slot()
    }
}

impl<D: Document + Default> Doc<D> {
    /// The one that a phone has only one of. It is stored when first changed.
    pub fn sole() -> Self {
        Self::at(Place::sole(Kind::of::<D>(), Self::blank))
    }

    /// The current one, or a blank that is stored when first changed.
    pub fn current_or_blank() -> Self {
        Self::at(Place::current_or_blank(Kind::of::<D>(), Self::blank))
    }

    fn blank() -> State {
        Arc::new(D::default())
    }
}

/// Reading. Inside `live`, each of these redraws the region when its answer may have changed.
impl<D: Document> Doc<D> {
    pub fn id(self) -> Id {
        self.slot().key.1
    }

    pub fn get(self) -> Arc<D> {
        let slot = self.slot();
        slot.state_changed.track();
        Self::typed(slot.current())
    }

    fn typed(state: Arc<dyn Any + Send + Sync>) -> Arc<D> {
        state.downcast().unwrap_or_else(|_| unreachable!("a place holds one kind for good"))
    }

    /// The state with real time counted up to this moment, which the next change will store.
    pub fn up_to_date(self) -> Arc<D> {
        let state = self.get();
        let caught_up = with_luck(|luck| play::edit(&*state, luck, page::now(), &|_, _| Ok(())));
        caught_up.map_or(state, |finished| Arc::new(finished.state))
    }

    /// A part of the state, so that a region is redrawn only when that part changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(self, pick: impl Fn(&D) -> T + Send + Sync + 'static) -> Memo<T> {
        Memo::new(move |_| pick(&self.get()))
    }

    /// Oldest first.
    pub fn log(self) -> Vec<Outcome> {
        self.slot().history_changed.track();
        with_vault(|vault| vault.log(D::KIND, self.id()))
    }

    pub fn can_undo(self) -> bool {
        self.slot().history_changed.track();
        self.slot().can_undo()
    }

    pub fn is_waiting(self) -> bool {
        self.slot().history_changed.track();
        self.slot().is_waiting()
    }
}

/// Changing. The `try_` forms hand a refusal back, for a form to show; the others show it themselves.
impl<D: Document> Doc<D> {
    /// Changes through this handle are logged and undoable, but raise no result.
    pub fn quiet(self) -> Self {
        Self { manner: Manner::Quiet, ..self }
    }

    /// Changes through this handle are only stored: no result, no log, no undo.
    pub fn silent(self) -> Self {
        Self { manner: Manner::Silent, ..self }
    }

    pub fn play(self, command: D::Command) {
        show_refusal(self.try_play(command));
    }

    /// Succeeds as soon as the command is done or has put its first question.
    pub fn try_play(self, command: D::Command) -> Result<(), Refusal> {
        self.slot().ensure_idle()?;
        self.slot().advance(erased::pending::<D>(Pending::new(command, page::now(), uses_physical_dice())), self.manner)
    }

    pub fn edit(self, change: impl Fn(&mut D, &mut Referee) -> Result<(), Refusal>) {
        show_refusal(self.change(&change));
    }

    pub fn try_edit(self, change: impl Fn(&mut D, &mut Referee) -> Result<(), Refusal>) -> Result<(), Refusal> {
        self.change(&change)
    }

    pub fn undo(self) {
        self.slot().undo(self.manner == Manner::Shown);
    }

    /// Moves it to the bin, from which Settings can restore it.
    pub fn delete(self) {
        self.slot().delete();
    }

    fn change(self, change: Change<D>) -> Result<(), Refusal> {
        commit(self.slot(), self.manner, &|state, luck| {
            play::edit(&*Self::typed(state), luck, page::now(), change).map(erased::finished)
        })
    }
}

type Edit<'a> = &'a dyn Fn(State, &mut Luck) -> Result<Finished<State>, Refusal>;

fn commit(slot: &Slot, manner: Manner, edit: Edit) -> Result<(), Refusal> {
    slot.ensure_idle()?;
    // A copy, since the edit may itself want the app's luck.
    let mut luck = Luck::seeded(with_luck(|luck| luck.bits()));
    slot.commit(untrack(|| edit(slot.current(), &mut luck))?, manner)
}

fn uses_physical_dice() -> bool {
    untrack(|| settings().get().physical_dice)
}

fn show_refusal(result: Result<(), Refusal>) {
    if let Err(refusal) = result {
        refuse(&refusal.reason);
    }
}
