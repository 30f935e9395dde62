//! The evening so far, for telling next week.

use serde::{Deserialize, Serialize};

use super::cut;
use crate::knave::Campaign;
use crate::play::{GameTime, Line, Mark};

/// A line worth retelling. The log cannot serve, since a long evening pushes its start out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub at: GameTime,
    pub mark: Mark,
    pub text: String,
}

impl Event {
    pub const KEPT: usize = 300;
    pub const LONGEST: usize = 1000;
}

const SECTIONS: [(Mark, &str); 8] = [
    (Mark::Room, "Rooms"),
    (Mark::Fight, "Fights"),
    (Mark::Death, "Deaths"),
    (Mark::Mishap, "Mishaps"),
    (Mark::Tick, "Ticks"),
    (Mark::Loot, "Loot"),
    (Mark::Xp, "XP"),
    (Mark::Note, "Notes"),
];

impl Campaign {
    /// Keeps what the recap will need of an action's lines.
    pub(crate) fn chronicle(&mut self, lines: &[Line]) {
        let (at, delve) = (self.clock.now, &mut self.delve);
        delve.events.extend(lines.iter().filter_map(|line| {
            let mark = line.mark.filter(|mark| *mark != Mark::Time)?;
            Some(Event { at, mark, text: cut(&line.text, Event::LONGEST) })
        }));
        let dropped = delve.events.drain(..delve.events.len().saturating_sub(Event::KEPT)).count();
        delve.events_dropped = delve.events_dropped.saturating_add(dropped as u32);
    }

    /// All since the last recap, as Markdown.
    pub fn recap(&self) -> Option<String> {
        let events = &self.delve.events;
        let (from, to) = (events.first()?.at, events.last()?.at);
        let span = if from == to { from.to_string() } else { format!("{from} to {to}") };
        let mut recap = format!("# {}\n\n{span}\n", as_text(&self.name));
        if self.delve.events_dropped > 0 {
            recap += &format!("\nEarlier events left out: {}.\n", self.delve.events_dropped);
        }
        for (mark, title) in SECTIONS {
            let told = events.iter().filter(|event| event.mark == mark);
            let items: String = told.map(|event| format!("- {}: {}\n", event.at, as_text(&event.text))).collect();
            if !items.is_empty() {
                recap += &format!("\n## {title}\n\n{items}");
            }
        }
        Some(recap)
    }

    pub(super) fn close_recap(&mut self) {
        self.delve.last_recap = self.recap().unwrap_or_default();
        self.delve.events.clear();
        self.delve.events_dropped = 0;
    }
}

/// One line that Markdown shows as written. It never starts a line, so marks that act only there are left alone.
fn as_text(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        if "\\`*_[]<>#&~|$@".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}
