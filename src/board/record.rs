//! What everyone saw happen on the board, turn by turn. It holds no hand and no draw.

use serde::{Deserialize, Serialize};

use super::packed::StoredRecord;
use super::recorded_act::Turn;
use super::{Board, Play, Position, RecordedAct, Seat, Shown};
use crate::play::{Refusal, ensure};

/// Beyond these, the oldest turns are forgotten. It keeps a stored game under about 50 kB.
const MOST_TURNS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredRecord", into = "StoredRecord")]
pub struct Record {
    /// The board before the first of the turns.
    pub(super) start: Board,
    turns: Vec<Turn>,
    /// The game is over, so the record is stored packed.
    pub(super) is_complete: bool,
}

/// One turn, ready to be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub seat: Seat,
    pub round: u32,
    pub deeds: Vec<Shown>,
    /// After the deeds.
    pub board: Board,
}

impl Record {
    /// Every recorded turn, oldest first. The last may still be going on.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.turns.iter().scan(self.start, |board, Turn(seat, round, deeds)| {
            let deeds = deeds.iter().map(|deed| deed.enact(*seat, board)).collect();
            Some(Scene { seat: *seat, round: *round, deeds, board: *board })
        })
    }

    /// Adds to the turn of the mover of `before`, opening it if need be.
    pub(super) fn note(&mut self, before: &Position, deed: Option<RecordedAct>) {
        if self.turns.is_empty() {
            self.start = before.board;
        }
        match self.turns.last_mut() {
            Some(Turn(seat, round, deeds)) if (*seat, *round) == (before.mover, before.round) => deeds.extend(deed),
            _ => self.turns.push(Turn(before.mover, before.round, deed.into_iter().collect())),
        }
        if self.turns.len() > MOST_TURNS {
            let Turn(seat, _, deeds) = self.turns.remove(0);
            for deed in deeds {
                deed.enact(seat, &mut self.start);
            }
        }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        // No turn has more than a roll for each square, a hand of cards, six steps and three players going out.
        let fits = self.turns.len() <= MOST_TURNS && self.turns.iter().all(|Turn(.., deeds)| deeds.len() <= 80);
        ensure(fits, "The record of the turns is too long.")
    }
}

impl Scene {
    pub fn plays(&self) -> impl Iterator<Item = Play> {
        self.deeds.iter().filter_map(|shown| if let RecordedAct::Play(play) = shown.deed { Some(play) } else { None })
    }
}

impl From<Record> for StoredRecord {
    fn from(record: Record) -> Self {
        Self::new(record.start, record.turns, record.is_complete)
    }
}

impl TryFrom<StoredRecord> for Record {
    type Error = &'static str;

    fn try_from(stored: StoredRecord) -> Result<Self, Self::Error> {
        let is_complete = stored.is_packed();
        let (start, turns) = stored.opened().ok_or("the record of the turns is damaged")?;
        Ok(Self { start, turns, is_complete })
    }
}
