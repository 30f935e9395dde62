//! Undo and Redo. Each is asked for by any document of an activity.

use super::history::{Activity, Other, Step, Way};
use super::{DocKey, Manner, Report, Store, StoreEvent};
use crate::play::{Outcome, Refusal};
use crate::save::format::envelope::{self, Envelope};
use crate::save::vault::{IfFull, Texts};
use crate::save::{SaveError, document_of_key};

impl Store {
    /// What Undo would take back, such as "drop Rations".
    pub fn undoable(&self, key: DocKey) -> Option<String> {
        self.next_step(Way::Back, key).map(|step| step.what)
    }

    /// What that step said.
    pub fn latest(&self, key: DocKey) -> Option<Outcome> {
        self.next_step(Way::Back, key).map(|step| step.outcome)
    }

    pub fn redoable(&self, key: DocKey) -> Option<String> {
        self.next_step(Way::Forward, key).map(|step| step.what)
    }

    pub fn undo(&self, key: DocKey, manner: Manner) -> Result<(), Refusal> {
        let step = self.take_step(Way::Back, key, "There is nothing to undo.")?;
        self.emit(StoreEvent::Report((manner == Manner::Shown).then_some(Report::TookBack { key, what: step.what })));
        Ok(())
    }

    pub fn redo(&self, key: DocKey, manner: Manner) -> Result<(), Refusal> {
        let step = self.take_step(Way::Forward, key, "There is nothing to redo.")?;
        let outcome = step.outcome.or_done(&step.what);
        let report = Report::Played { key, outcome, can_undo: true, can_repeat: false, can_correct: false };
        self.emit(StoreEvent::Report((manner == Manner::Shown).then_some(report)));
        Ok(())
    }

    pub(super) fn activity_of(&self, key: DocKey) -> Activity {
        self.known(key).map_or_else(|_| Activity::of(key, None), |document| document.activity())
    }

    pub(super) fn next_step(&self, way: Way, key: DocKey) -> Option<Step> {
        let step = self.history().borrow().next(way, &self.activity_of(key)).cloned()?;
        let asking = self.prompt().map(|prompt| self.activity_of(prompt.key));
        asking.is_none_or(|asking| !step.activities.contains(&asking)).then_some(step)
    }

    fn take_step(&self, way: Way, key: DocKey, if_none: &str) -> Result<Step, Refusal> {
        let (activity, step) = (self.activity_of(key), self.next_step(way, key).ok_or_else(|| Refusal::new(if_none))?);
        self.emit(StoreEvent::Steps);
        step.texts.keys().for_each(|key| self.history().borrow_mut().expect(key, self.vault.text(key).as_deref()));
        if self.next_step(way, key).is_none_or(|still| !still.texts.keys().eq(step.texts.keys())) {
            self.reload();
            return Err(SaveError::Conflict.into());
        }
        let Some(texts) = self.texts_for(&step) else {
            self.history().borrow_mut().forget(|other| !other.activities.is_disjoint(&step.activities));
            return Err(Refusal::new(if_none));
        };
        let before = self.change(&texts, IfFull::HoldInMemory)?;
        if let Some((kind, id)) = step.logged_in.as_deref().and_then(document_of_key) {
            match way {
                Way::Back => self.vault.retract(&kind, id, &step.outcome),
                Way::Forward => self.vault.append_log(&kind, id, &step.outcome),
            }
        }
        self.history().borrow_mut().turn(way, &activity, Step { texts: Other::all(before), ..step.clone() });
        Ok(step)
    }

    /// A document goes back under a new revision, and with the preferences that have been set since.
    fn texts_for(&self, step: &Step) -> Option<Texts> {
        let text_for = |key: &String, other: &Other| {
            let text = other.text()?;
            let Some((kind, _)) = document_of_key(key) else { return Some(text) };
            let kind = self.kind_named(&kind)?;
            let read = |text: String| Envelope::read(kind.name, &text, &kind.check).ok();
            let keeps = step.preferences.contains(key);
            let blank = (keeps && kind.sole).then(|| envelope::text(1, self.now(), "{}", None));
            let Some(text) = text.or(blank) else { return Some(None) };
            let mut other = read(text)?;
            if let Some(present) = keeps.then(|| self.vault.text(key).and_then(read)).flatten() {
                other.state = (kind.with_preferences)(&other.state, &present.state).ok()?;
            }
            if !step.is_errand {
                other.changed = self.now();
            }
            Some(Some(other.text_at(self.vault.revision(kind, key).unwrap_or(0).max(other.revision) + 1)))
        };
        step.texts.iter().map(|(key, other)| Some((key.clone(), text_for(key, other)?))).collect()
    }
}
