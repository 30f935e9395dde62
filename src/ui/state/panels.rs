//! The stack of panels over the screen. Back or Escape closes the top one.

use leptos::prelude::*;

use super::Feedback;
use super::entries::Standing;

#[derive(Clone)]
pub struct Panel {
    pub id: u64,
    pub title: String,
    pub tall: bool,
    pub body: ViewFn,
}

#[derive(Clone, Copy)]
pub struct Panels {
    /// The top one is last.
    stack: RwSignal<Vec<Panel>>,
    opened: StoredValue<u64>,
    standing: Standing,
    feedback: Feedback,
}

impl Panels {
    pub(super) fn new(standing: Standing, feedback: Feedback) -> Self {
        Self { stack: RwSignal::default(), opened: StoredValue::new(0), standing, feedback }
    }

    /// `body` runs once. It may outlive whatever opened it, so hand it ids and values, and no signals of a row's.
    pub fn open(self, title: impl Into<String>, body: impl Into<ViewFn>) {
        self.feedback.dismiss();
        self.open_keeping_result(title, body);
    }

    /// For a glance at something, after which the result is still wanted.
    pub fn open_keeping_result(self, title: impl Into<String>, body: impl Into<ViewFn>) {
        self.push(title.into(), false, body.into());
    }

    /// A panel of fixed height, for a list that grows and shrinks under the finger.
    pub fn open_tall(self, title: impl Into<String>, body: impl Into<ViewFn>) {
        self.feedback.dismiss();
        self.push(title.into(), true, body.into());
    }

    /// Closes the top one.
    pub fn close(self) {
        self.stack.maybe_update(|stack| stack.pop().is_some());
    }

    /// Closes this one alone, even if it has just opened another.
    pub fn close_panel(self, id: u64) {
        self.stack.update(|stack| stack.retain(|panel| panel.id != id));
    }

    pub fn close_all(self) {
        self.stack.maybe_update(|stack| !std::mem::take(stack).is_empty());
    }

    /// Leaves this many open.
    pub fn close_to(self, depth: usize) {
        self.stack.update(|stack| stack.truncate(depth));
    }

    pub fn stack(self) -> Vec<Panel> {
        self.stack.get()
    }

    pub fn top(self) -> Option<u64> {
        self.stack.with(|stack| stack.last().map(|panel| panel.id))
    }

    pub fn depth(self) -> usize {
        self.stack.with_untracked(Vec::len)
    }

    /// Gives Back an entry to use up for a question that lies over them.
    pub fn guard_question(self) {
        self.standing.guard_back(self.depth() + 1);
    }

    fn push(self, title: String, tall: bool, body: ViewFn) {
        self.opened.update_value(|opened| *opened += 1);
        self.stack.write().push(Panel { id: self.opened.get_value(), title, tall, body });
        self.standing.guard_back(self.depth());
    }
}
