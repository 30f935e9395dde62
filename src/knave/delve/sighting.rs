//! The last thing that the dice put in front of the party.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::play::{Line, Outcome, Refusal, Tone, ensure};
use crate::text::cut;

/// The latest such roll. It stays in view, so that its foes can be fought and its coins gathered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub title: String,
    /// Such as the distance and the reaction.
    pub detail: String,
    pub text: String,
    #[serde(default)]
    pub sort: Sighted,
    /// The keys of its finds that were gathered.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) taken: BTreeSet<String>,
}

/// What can be done with a sighting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sighted {
    #[default]
    Scene,
    /// Its first sentence lists things to gather.
    Treasure,
    /// The party may have to save.
    Trap,
    /// Whoever it names is not here to be fought.
    Rumour,
}

impl Sighting {
    const LONGEST: usize = 4000;

    pub(super) fn new(title: &str, detail: &str, text: &str) -> Self {
        let (title, detail, text) = (cut(title, 80), cut(detail, 300), cut(text, Self::LONGEST));
        Self { title, detail, text, sort: Sighted::Scene, taken: BTreeSet::new() }
    }

    /// Every rumour has the same title, so a note of one takes its first words.
    pub fn note_title(&self) -> String {
        if self.sort == Sighted::Rumour {
            cut(&format!("Rumour: {}", self.text).replace('\n', " "), 48)
        } else {
            self.title.clone()
        }
    }

    /// Takes out of a result what this shows, for where both are in view.
    pub fn leave_out_of(&self, outcome: &mut Outcome) {
        if outcome.lines.iter().any(|line| line.text == self.text) {
            let is_shown = |line: &Line| [&self.title, &self.detail, &self.text].contains(&&line.text);
            outcome.lines.retain(|line| line.tone == Tone::Step || !is_shown(line));
            if outcome.summary().is_none() {
                outcome.lines.push(Line::plain(&self.title));
            }
        }
    }

    /// Before anything was gathered from it.
    pub fn as_rolled(&self) -> Self {
        Self { taken: BTreeSet::new(), ..self.clone() }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        let mut texts = [&self.title, &self.detail, &self.text].into_iter().chain(&self.taken);
        let fits = texts.all(|text| text.chars().count() <= Self::LONGEST) && self.taken.len() <= Self::LONGEST;
        ensure(fits, "The last roll of the delve is too long.")
    }
}
