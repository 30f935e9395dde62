//! A screen's handle on a document.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::slot::{Keeping, Manner, OpenDocument, Slot};
use super::{
    OPEN, ids_of, open_document, refuse, remember, remembered, settings, tell, track_listing, with_luck, with_vault,
};
use crate::browser::page;
use crate::play::{self, Document, Id, Outcome, Pending, RealTime, Referee, Refusal};
use crate::ui::mount::at_root;

type Change<'a, D> = &'a dyn Fn(&mut D, &mut Referee) -> Result<(), Refusal>;

/// Cheap to copy into any closure, and good for as long as the app runs.
pub struct Doc<D: Document> {
    id: Id,
    slot: StoredValue<Rc<Slot<D>>, LocalStorage>,
    manner: Manner,
}

thread_local! {
    /// The handle of each open document, as a `Doc` of its type.
    static HANDLES: RefCell<BTreeMap<super::Key, Box<dyn Any>>> = RefCell::default();
    /// For each kind, the id of the blank that stands in while none is stored.
    static BLANKS: RefCell<BTreeMap<&'static str, Id>> = RefCell::default();
}

impl<D: Document> Clone for Doc<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Document> Copy for Doc<D> {}

impl<D: Document> PartialEq for Doc<D> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Finding and making documents.
impl<D: Document> Doc<D> {
    pub fn open(id: Id) -> Option<Self> {
        track_listing();
        let doc = Self::already_open(id).or_else(|| Slot::load(id).map(|slot| Self::register(id, slot)))?;
        doc.slot().exists().then_some(doc)
    }

    /// All of this kind but the sole one, last changed first. It parses each, so keep it for lists.
    pub fn all() -> Vec<Self> {
        let mut docs: Vec<Self> = Vec::new();
        for doc in ids_of(D::KIND).into_iter().filter(|id| *id != Id::SOLE).filter_map(Self::open) {
            docs.insert(docs.partition_point(|other| other.changed_at() >= doc.changed_at()), doc);
        }
        docs
    }

    /// The one last made current, or failing that the last changed.
    pub fn current() -> Option<Self> {
        let chosen = remembered(D::KIND).and_then(|id| id.parse().ok()).and_then(Self::open);
        chosen.or_else(|| Self::all().first().copied())
    }

    pub fn create(state: D) -> Result<Self, Refusal> {
        state.validate()?;
        let id = new_id();
        let doc = Self::register(id, Slot::blank(id, state));
        doc.slot().store(&doc.slot().current(), None)?;
        Ok(doc)
    }

    pub fn make_current(self) {
        remember(D::KIND, &self.id.to_string());
    }

    fn already_open(id: Id) -> Option<Self> {
        HANDLES.with_borrow(|handles| handles.get(&(D::KIND, id))?.downcast_ref().copied())
    }

    fn register(id: Id, slot: Slot<D>) -> Self {
        let slot = Rc::new(slot);
        OPEN.with_borrow_mut(|open| open.insert((D::KIND, id), slot.clone()));
        let doc = Self { id, slot: at_root(|| StoredValue::new_local(slot)), manner: Manner::Shown };
        HANDLES.with_borrow_mut(|handles| handles.insert((D::KIND, id), Box::new(doc)));
        doc
    }

    fn slot(self) -> Rc<Slot<D>> {
        self.slot.get_value()
    }
}

impl<D: Document + Default> Doc<D> {
    /// The one that a phone has only one of. It is stored when first changed.
    pub fn sole() -> Self {
        Self::stored_or_blank(Id::SOLE)
    }

    /// The current one, or a blank that is stored when first changed.
    pub fn current_or_blank() -> Self {
        Self::current().unwrap_or_else(|| Self::stored_or_blank(blank_id(D::KIND)))
    }

    fn stored_or_blank(id: Id) -> Self {
        let fresh = || Self::register(id, Slot::load(id).unwrap_or_else(|| Slot::blank(id, D::default())));
        let doc = Self::already_open(id).unwrap_or_else(fresh);
        let slot = doc.slot();
        if slot.keeping.get() == Keeping::Deleted {
            slot.keeping.set(Keeping::Blank);
            slot.set_state(Arc::default());
        }
        doc
    }
}

/// Reading. Inside `live`, each of these redraws the region when its answer may have changed.
impl<D: Document> Doc<D> {
    pub fn id(self) -> Id {
        self.id
    }

    pub fn get(self) -> Arc<D> {
        let slot = self.slot();
        slot.state_changed.track();
        slot.current()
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

    pub fn changed_at(self) -> RealTime {
        self.slot().changed_at.get()
    }

    /// Oldest first.
    pub fn log(self) -> Vec<Outcome> {
        self.slot().history_changed.track();
        with_vault(|vault| vault.log(D::KIND, self.id))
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
        let slot = self.slot();
        slot.ensure_idle()?;
        let physical_dice = untrack(|| settings().get().physical_dice);
        slot.advance(Pending::new(command, page::now(), physical_dice), self.manner)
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
        match with_vault(|vault| vault.delete(D::KIND, self.id, page::now())) {
            Ok(_) => {
                self.slot().mark_deleted();
                tell(&format!("Deleted {}. It can be restored in Settings.", self.slot().current().title()));
            }
            Err(error) => refuse(&error.to_string()),
        }
    }

    fn change(self, change: Change<D>) -> Result<(), Refusal> {
        let slot = self.slot();
        slot.ensure_idle()?;
        // A copy, since the change may itself want the app's luck.
        let mut luck = crate::dice::Luck::seeded(with_luck(|luck| luck.bits()));
        slot.commit(untrack(|| play::edit(&*slot.current(), &mut luck, page::now(), change))?, self.manner)
    }
}

fn new_id() -> Id {
    Id(with_luck(|luck| luck.bits()))
}

/// A deleted blank keeps its id in the bin, so the next blank takes a new one.
fn blank_id(kind: &'static str) -> Id {
    let unused = |id: &Id| open_document((kind, *id)).is_none_or(|document| document.is_blank());
    let id = BLANKS.with_borrow(|blanks| blanks.get(kind).copied()).filter(unused).unwrap_or_else(new_id);
    BLANKS.with_borrow_mut(|blanks| blanks.insert(kind, id));
    id
}

fn show_refusal(result: Result<(), Refusal>) {
    if let Err(refusal) = result {
        refuse(&refusal.reason);
    }
}
