//! Format 2 kept the coming recap inside the campaign. Its lines now belong to the log, and so to the journal.

use serde_json::Value;

use super::json::{self, typed};
use crate::play::{Line, Mark, Outcome};

/// Takes the last recap, and the events since, out of a state of that version.
pub(super) fn take(version: u64, state: &mut Value) -> Vec<Line> {
    let Some(delve) = state.get_mut("delve").filter(|_| version == 2) else { return Vec::new() };
    let last = delve["last_recap"].as_str().filter(|recap| !recap.is_empty());
    let last = last.map(|recap| Line::plain(recap).mark(Mark::Recap));
    last.into_iter().chain(typed::<Vec<Line>>(&json::take(delve, "events")).unwrap_or_default()).collect()
}

/// The latest of those lines are in the log already, and lack only their time. The rest go before it.
pub(crate) fn join(mut chronicle: Vec<Line>, mut log: Vec<Outcome>) -> Vec<Outcome> {
    // An old last good copy may bring them a second time.
    if log.iter().flat_map(|outcome| &outcome.lines).any(|line| line.at.is_some()) {
        return log;
    }
    for line in log.iter_mut().flat_map(|outcome| &mut outcome.lines).rev().filter(|line| line.lasts()) {
        let Some(event) = chronicle.pop_if(|event| event.text == line.text) else { break };
        line.at = event.at;
    }
    chronicle.into_iter().map(|line| Outcome { lines: vec![line] }).chain(log).collect()
}
