//! Documents and commands with their types hidden, so that the store is compiled once and not for each kind.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::{with_luck, with_vault};
use crate::play::{Answer, Document, Finished, Id, Pending, Question, RealTime, Step};
use crate::save::SaveError;

pub type State = Arc<dyn AnyDocument>;
pub type Underway = Rc<RefCell<dyn AnyPending>>;

pub trait AnyDocument: Any + Send + Sync {
    fn is_same(&self, other: &dyn AnyDocument) -> bool;
    fn title(&self) -> String;
    fn json(&self) -> Option<String>;
    fn write(&self, id: Id, revision: u64, pending: Option<&dyn AnyPending>, now: RealTime) -> Result<u64, SaveError>;
}

pub trait AnyPending: Any {
    fn run(&mut self, state: &dyn AnyDocument) -> Step<State>;
    fn answer(&mut self, question: &Question, answer: Answer);
}

/// A document as storage has it.
pub struct Found {
    pub revision: u64,
    pub changed: RealTime,
    pub state: State,
    pub pending: Option<Underway>,
}

/// What the store must know of a kind before it has a document of it.
pub struct Kind {
    pub name: &'static str,
    pub read: fn(Id) -> Result<Option<Found>, SaveError>,
}

impl Kind {
    pub fn of<D: Document>() -> &'static Self {
        &const { Self { name: D::KIND, read: read::<D> } }
    }
}

pub fn pending<D: Document>(pending: Pending<D::Command>) -> Underway {
    Rc::new(RefCell::new(PendingOn::<D>(pending)))
}

pub fn finished<D: Document>(Finished { state, outcome, sealed }: Finished<D>) -> Finished<State> {
    Finished { state: Arc::new(state), outcome, sealed }
}

fn read<D: Document>(id: Id) -> Result<Option<Found>, SaveError> {
    Ok(with_vault(|vault| vault.open::<D>(id))?.map(|stored| Found {
        revision: stored.revision,
        changed: stored.changed,
        state: Arc::new(stored.state),
        pending: stored.pending.map(pending::<D>),
    }))
}

impl<D: Document> AnyDocument for D {
    fn is_same(&self, other: &dyn AnyDocument) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn title(&self) -> String {
        Document::title(self)
    }

    fn json(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    fn write(&self, id: Id, revision: u64, pending: Option<&dyn AnyPending>, now: RealTime) -> Result<u64, SaveError> {
        let pending = pending.and_then(|pending| (pending as &dyn Any).downcast_ref::<PendingOn<D>>());
        with_vault(|vault| vault.write(id, revision, self, pending.map(|pending| &pending.0), now))
    }
}

struct PendingOn<D: Document>(Pending<D::Command>);

impl<D: Document> AnyPending for PendingOn<D> {
    fn run(&mut self, state: &dyn AnyDocument) -> Step<State> {
        let Some(state) = (state as &dyn Any).downcast_ref::<D>() else { return Step::Stale };
        match with_luck(|luck| self.0.run(state, luck)) {
            Step::Done(done) => Step::Done(finished(done)),
            Step::Waiting(question, so_far) => Step::Waiting(question, so_far),
            Step::Refused(refusal) => Step::Refused(refusal),
            Step::Stale => Step::Stale,
        }
    }

    fn answer(&mut self, question: &Question, answer: Answer) {
        self.0.answer(question, answer);
    }
}
