//! Stored state.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Action, GameTime, Referee, Refusal};

/// Something stored under one key: a campaign, a caster, a game, a table.
pub trait Document: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Every change that can be made to it. One is stored while it waits for an answer.
    type Command: Action<Self> + Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Names the kind in storage keys and exports, so it can never change.
    const KIND: &'static str;

    /// What a list or an import preview calls this one.
    fn title(&self) -> String;

    /// Checks every bound and cross-reference that the rules count on. It runs on whatever is read
    /// and after every change, so nothing is stored that could not be opened again.
    fn validate(&self) -> Result<(), Refusal>;

    /// Rewrites a state that format `version` stored into the next format. The state may be any JSON at all.
    fn upgrade(_version: u64, _state: &mut serde_json::Value) {}

    /// Runs before every command, to let real time pass.
    fn catch_up(&mut self, _referee: &mut Referee) {}

    /// What its clock shows, to date the journal by.
    fn game_time(&self) -> Option<GameTime> {
        None
    }

    /// Undo has gone back to this state: takes over from `present` whatever silent commands set.
    fn keep_preferences(&mut self, _present: &Self) {}

    /// Whether its log is still worth its room in storage.
    fn needs_log(&self) -> bool {
        true
    }

    /// Whether a last good copy is worth its room in storage.
    fn deserves_spare_copy(&self) -> bool {
        true
    }
}
