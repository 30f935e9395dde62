//! The steps that Undo and Redo walk, and their stored form.
//!
//! A tap only keeps a pointer to the state that it replaced. When the app is idle, that becomes a JSON patch from the
//! state after it, which is small in memory and in storage.

use std::sync::Arc;

use json_patch::Patch;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::play::{Document, Outcome};
use crate::save::FORMAT_VERSION;

const DEPTH: usize = 30;
const STORED_DEPTH: usize = 5;

/// What one action was.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Deed {
    pub what: String,
    /// It has an entry in the log.
    pub logged: bool,
}

#[derive(Clone)]
pub(super) struct Undone<D> {
    pub after: Arc<D>,
    pub what: String,
    pub outcome: Outcome,
}

pub(super) struct History<D> {
    /// Oldest first. Each patch turns the state before the next step into the state before its own.
    packed: Vec<(Deed, Patch)>,
    /// The steps after those, each with the state before it.
    fresh: Vec<(Deed, Arc<D>)>,
    /// The next to redo is last.
    undone: Vec<Undone<D>>,
}

#[derive(Serialize, Deserialize)]
struct StoredHistory {
    version: u64,
    /// Of the document whose state the last patch applies to.
    revision: u64,
    steps: Vec<(Deed, Patch)>,
}

impl<D> Default for History<D> {
    fn default() -> Self {
        Self { packed: Vec::new(), fresh: Vec::new(), undone: Vec::new() }
    }
}

impl<D: Document> History<D> {
    /// Nothing, unless the text was stored for this very revision.
    pub fn read(text: &str, revision: u64) -> Option<Self> {
        let stored: StoredHistory = serde_json::from_str(text).ok()?;
        let fits = (stored.version, stored.revision) == (FORMAT_VERSION, revision);
        fits.then(|| Self { packed: stored.steps, ..Self::default() })
    }

    /// The text to store, unless there is nothing to undo.
    pub fn write(&mut self, state: &D, revision: u64) -> Option<String> {
        self.pack(state);
        let steps = self.packed[self.packed.len().saturating_sub(STORED_DEPTH)..].to_vec();
        let stored = StoredHistory { version: FORMAT_VERSION, revision, steps };
        serde_json::to_string(&stored).ok().filter(|_| !stored.steps.is_empty())
    }

    pub fn latest(&self) -> Option<&Deed> {
        self.fresh.last().map(|(deed, _)| deed).or(self.packed.last().map(|(deed, _)| deed))
    }

    pub fn undone(&self) -> Option<Undone<D>> {
        self.undone.last().cloned()
    }

    pub fn record(&mut self, before: Arc<D>, deed: Deed, sealed: bool) {
        if sealed {
            *self = Self::default();
            return;
        }
        self.undone.clear();
        self.fresh.push((deed, before));
        let too_many = (self.packed.len() + self.fresh.len()).saturating_sub(DEPTH);
        let of_packed = too_many.min(self.packed.len());
        self.packed.drain(..of_packed);
        self.fresh.drain(..too_many - of_packed);
    }

    /// Notes a change that is no step of its own. The next Undo takes it back too.
    pub fn pass_over(&mut self, before: &D, sealed: bool) {
        if sealed {
            *self = Self::default();
        }
        self.undone.clear();
        // The last patch fits only the state that is about to go.
        self.state_before(before);
    }

    /// What the latest step replaced. Patches that do not give a valid state are forgotten.
    pub fn state_before(&mut self, state: &D) -> Option<Arc<D>> {
        if self.fresh.is_empty() {
            let (deed, patch) = self.packed.pop()?;
            match patched(state, &patch) {
                Some(before) => self.fresh.push((deed, Arc::new(before))),
                None => self.packed.clear(),
            }
        }
        self.fresh.last().map(|(_, before)| before.clone())
    }

    /// Follows [`Self::state_before`], once that state is stored.
    pub fn step_back(&mut self, after: Arc<D>, outcome: Outcome) {
        self.undone.extend(self.fresh.pop().map(|(deed, _)| Undone { after, what: deed.what, outcome }));
    }

    pub fn step_forward(&mut self, before: Arc<D>, deed: Deed) {
        self.undone.pop();
        self.fresh.push((deed, before));
    }

    fn pack(&mut self, state: &D) {
        if self.fresh.is_empty() {
            return;
        }
        let json = |state: &D| serde_json::to_value(state).unwrap_or(Value::Null);
        let (mut after, place) = (json(state), self.packed.len());
        while let Some((deed, before)) = self.fresh.pop() {
            let before = json(&before);
            self.packed.insert(place, (deed, json_patch::diff(&after, &before)));
            after = before;
        }
    }
}

fn patched<D: Document>(state: &D, patch: &Patch) -> Option<D> {
    let mut json = serde_json::to_value(state).ok()?;
    json_patch::patch_unsafe(&mut json, patch).ok()?;
    // The very reader that `save` uses: each other one compiles every stored type again.
    serde_path_to_error::deserialize::<_, D>(&json).ok().filter(|before| before.validate().is_ok())
}
