//! The steps that Undo and Redo walk, and their stored form.
//!
//! A step holds the texts that one deed replaced, under whatever keys. Taking it gives the step that leads back, so
//! Redo is Undo in the other direction.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use json_patch::Patch;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::DocKey;
use crate::knave::{Campaign, fight::OwnFoe};
use crate::play::{Document, Id, Outcome};
use crate::save::format::envelope::VERSION;
use crate::save::vault::{Texts, fingerprint, key::Area};
use crate::save::{Vault, document_of_key};
use crate::tables::{Bookmarks, UserTable};

/// Steps to an activity, and bytes for all of them.
const IN_MEMORY: (usize, usize) = (30, 8_000_000);
const STORED: (usize, usize) = (5, 100_000);

/// What has a history of its own: a campaign with all that belongs to it, a caster, a game, the user's tables.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Activity(String, Id);

impl Activity {
    /// `campaign` is the one that the document belongs to.
    pub fn of(key: DocKey, campaign: Option<Id>) -> Self {
        let (kind, id) = match (campaign, key.kind) {
            (Some(campaign), _) => (Campaign::KIND, campaign),
            (_, UserTable::KIND | Bookmarks::KIND) => (UserTable::KIND, Id::SOLE),
            (_, OwnFoe::KIND) => (OwnFoe::KIND, Id::SOLE),
            _ => (key.kind, key.id),
        };
        Self(kind.to_owned(), id)
    }

    pub fn is_only(&self, key: DocKey) -> bool {
        (self.0.as_str(), self.1) == (key.kind, key.id)
    }

    /// The user's bestiary is on screen in every campaign.
    fn shows(&self, step: &Step) -> bool {
        let is_its = |other: &Self| other == self || (self.0 == Campaign::KIND && other.0 == OwnFoe::KIND);
        step.activities.iter().any(is_its) || (step.is_errand && self.is_only(DocKey::ERRANDS))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Back,
    Forward,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Step {
    pub what: String,
    pub activities: BTreeSet<Activity>,
    pub is_errand: bool,
    /// What to set each key to.
    pub texts: BTreeMap<String, Other>,
    pub outcome: Outcome,
    /// The key of the document whose log has that outcome.
    pub logged_in: Option<String>,
    /// The keys that a silent command has changed since.
    pub preferences: BTreeSet<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Other {
    Text(Option<Rc<str>>),
    /// As stored: a patch to the text that the key had when the app was left.
    Patch(Patch, #[serde(skip)] Rc<str>),
}

impl Other {
    pub fn all(texts: Texts) -> BTreeMap<String, Self> {
        texts.into_iter().map(|(key, text)| (key, Self::Text(text.map(Rc::from)))).collect()
    }

    /// Nothing, if a stored patch does not fit.
    pub fn text(&self) -> Option<Option<String>> {
        match self {
            Self::Text(text) => Some(text.as_deref().map(str::to_owned)),
            Self::Patch(patch, base) => {
                let mut json: Value = serde_json::from_str(base).ok()?;
                json_patch::patch_unsafe(&mut json, patch).ok().map(|()| Some(json.to_string()))
            }
        }
    }

    fn as_patch_to(&self, present: &Value) -> Option<Self> {
        let other: Value = serde_json::from_str(&self.text()??).ok()?;
        Some(Self::Patch(json_patch::diff(present, &other), Rc::default()))
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct History {
    version: u64,
    /// The next to take is last, in both.
    back: Vec<Step>,
    #[serde(skip)]
    forward: Vec<Step>,
    /// Of each key's text as this tab left it. A step is sound only while they hold.
    fingerprints: BTreeMap<String, u64>,
    #[serde(skip)]
    has_changed: bool,
}

impl History {
    pub fn read(vault: &Vault) -> Self {
        let stored = vault.history().and_then(|text| serde_json::from_str::<Self>(&text).ok());
        let mut history = stored.filter(|stored| stored.version == VERSION).unwrap_or_default();
        for key in history.fingerprints.keys().cloned().collect::<Vec<_>>() {
            let text = vault.text(&key);
            history.expect(&key, text.as_deref());
            let text: Rc<str> = text.unwrap_or_default().into();
            for other in history.back.iter_mut().filter_map(|step| step.texts.get_mut(&key)) {
                if let Other::Patch(_, base) = other {
                    base.clone_from(&text);
                }
            }
        }
        history
    }

    pub fn keep(&mut self, vault: &Vault) {
        if !std::mem::take(&mut self.has_changed) {
            return;
        }
        let (mut back, mut fingerprints) = (self.back.clone(), self.fingerprints.clone());
        limit(&mut back, (STORED.0, usize::MAX), |_| 0);
        for key in fingerprints.keys().filter(|key| document_of_key(key).is_some()) {
            let others: Vec<&mut Other> = back.iter_mut().filter_map(|step| step.texts.get_mut(key)).collect();
            let present =
                vault.text(key).filter(|_| !others.is_empty()).and_then(|text| serde_json::from_str(&text).ok());
            for (other, present) in others.into_iter().filter_map(|other| Some((other, present.as_ref()?))) {
                other.as_patch_to(present).into_iter().for_each(|patch| *other = patch);
            }
        }
        limit(&mut back, STORED, |step| serde_json::to_string(step).map_or(usize::MAX, |json| json.len()));
        fingerprints.retain(|key, _| back.iter().any(|step| step.texts.contains_key(key)));
        let stored = Self { version: VERSION, back, fingerprints, ..Self::default() };
        vault.keep_history(serde_json::to_string(&stored).ok().filter(|_| !stored.back.is_empty()).as_deref());
    }

    /// The latest step of an activity, unless it spans another that has moved on since.
    pub fn next(&self, way: Way, activity: &Activity) -> Option<&Step> {
        self.position(way, activity).map(|at| &self.steps(way)[at])
    }

    /// Follows [`Self::next`], once that step has been taken.
    pub fn turn(&mut self, way: Way, activity: &Activity, opposite: Step) {
        let Some(at) = self.position(way, activity) else { return };
        let (from, to) =
            if way == Way::Back { (&mut self.back, &mut self.forward) } else { (&mut self.forward, &mut self.back) };
        from.remove(at);
        to.push(opposite);
    }

    pub fn record(&mut self, step: Step) {
        cut(&mut self.forward, |undone| !undone.activities.is_disjoint(&step.activities));
        let size = |step: &Step| {
            let length = |other: &Other| if let Other::Text(Some(text)) = other { text.len() } else { 0 };
            step.texts.values().map(length).sum::<usize>().min(IN_MEMORY.1)
        };
        self.back.push(step);
        limit(&mut self.back, IN_MEMORY, size);
    }

    /// Must follow every write of this tab's, with what the keys had before and after it.
    pub fn note_write(&mut self, before: &Texts, after: &Texts) {
        // A log is added to and trimmed outside the steps that hold all of it.
        for (key, text) in before.iter().filter(|(key, _)| !Area::Log.holds(key) && !Area::Journal.holds(key)) {
            self.expect(key, text.as_deref());
            self.fingerprints.insert(key.clone(), fingerprint(after.get(key).and_then(Option::as_deref)));
        }
        self.has_changed = true;
    }

    pub fn note_preference(&mut self, key: &str) {
        for step in self.back.iter_mut().chain(&mut self.forward).filter(|step| step.texts.contains_key(key)) {
            step.preferences.insert(key.to_owned());
        }
    }

    /// Forgets the steps that hold a key, if something else than this tab's deeds has given it this text.
    pub fn expect(&mut self, key: &str, text: Option<&str>) {
        if self.fingerprints.get(key).is_some_and(|known| *known != fingerprint(text)) {
            self.fingerprints.remove(key);
            self.forget(|step| step.texts.contains_key(key));
        }
    }

    pub fn forget(&mut self, is_doomed: impl Fn(&Step) -> bool) {
        cut(&mut self.back, &is_doomed);
        cut(&mut self.forward, &is_doomed);
        self.has_changed = true;
    }

    fn steps(&self, way: Way) -> &[Step] {
        if way == Way::Back { &self.back } else { &self.forward }
    }

    fn position(&self, way: Way, activity: &Activity) -> Option<usize> {
        let steps = self.steps(way);
        let at = steps.iter().rposition(|step| activity.shows(step))?;
        steps[at + 1..].iter().all(|later| later.activities.is_disjoint(&steps[at].activities)).then_some(at)
    }
}

/// Drops the doomed steps, asking of the latest first, and all that could be reached only through them.
fn cut(steps: &mut Vec<Step>, mut is_doomed: impl FnMut(&Step) -> bool) {
    let mut ended = BTreeSet::new();
    for at in (0..steps.len()).rev() {
        if !steps[at].activities.is_disjoint(&ended) || is_doomed(&steps[at]) {
            ended.extend(steps.remove(at).activities);
        }
    }
}

fn limit(steps: &mut Vec<Step>, (depth, mut room): (usize, usize), size: impl Fn(&Step) -> usize) {
    let mut counts: BTreeMap<Activity, usize> = BTreeMap::new();
    cut(steps, |step| {
        let left = room.checked_sub(size(step));
        room = left.unwrap_or(room);
        step.activities.iter().for_each(|activity| *counts.entry(activity.clone()).or_default() += 1);
        left.is_none() || step.activities.iter().any(|activity| counts[activity] > depth)
    });
}
