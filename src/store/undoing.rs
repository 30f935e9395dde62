//! Undo and redo of an open document.

use super::history::Deed;
use super::open::AnyOpen;
use super::{Event, Manner, Open, Report, Store};
use crate::play::{Document, Refusal};

impl<D: Document> Open<D> {
    /// What Undo would take back, such as "drop Rations".
    pub fn undoable(&self) -> Option<String> {
        self.history.borrow().latest().filter(|_| !self.is_waiting()).map(|deed| deed.what.clone())
    }

    pub(super) fn take_back(&self, store: &Store, manner: Manner) -> Result<(), Refusal> {
        self.ensure_idle()?;
        let after = self.state();
        let before = self.history.borrow_mut().state_before(&after);
        store.emit(Event::History(self.key()));
        let before = before.ok_or_else(nothing_to_undo)?;
        self.write(store, &before, None)?;
        let deed = self.history.borrow().latest().cloned().ok_or_else(nothing_to_undo)?;
        // An action from before a restart has its lines only in the log.
        let outcome = deed.logged.then(|| self.log(store).pop()).flatten();
        if deed.logged {
            store.vault.pop_log(D::KIND, self.id());
        }
        self.history.borrow_mut().step_back(after, outcome.unwrap_or_default());
        self.last.take();
        self.set_state(store, before);
        let report = Report::TookBack { key: self.key(), what: deed.what };
        store.emit(Event::Report((manner == Manner::Shown).then_some(report)));
        Ok(())
    }

    pub(super) fn bring_back(&self, store: &Store, manner: Manner) -> Result<(), Refusal> {
        self.ensure_idle()?;
        let undone = self.history.borrow().undone().ok_or_else(|| Refusal::new("There is nothing to redo."))?;
        self.write(store, &undone.after, None)?;
        let deed = Deed { what: undone.what, logged: self.append_to_log(store, &undone.outcome) };
        let outcome = undone.outcome.or_done(&deed.what);
        self.history.borrow_mut().step_forward(self.state(), deed);
        self.set_state(store, undone.after);
        store.emit(Event::History(self.key()));
        let report = Report::Played { key: self.key(), outcome, can_undo: true, can_repeat: false, can_correct: false };
        store.emit(Event::Report((manner == Manner::Shown).then_some(report)));
        Ok(())
    }
}

fn nothing_to_undo() -> Refusal {
    Refusal::new("There is nothing to undo.")
}
