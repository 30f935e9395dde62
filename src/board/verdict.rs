//! Who has won and why, in words.

use super::ending::Score;
use super::{Cause, Game, Position, Seat};

/// Read together, they make a sentence: "Ann wins", "by resignation".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Option<Seat>,
    pub headline: String,
    pub reason: String,
}

impl Game {
    pub fn verdict(&self) -> Option<Verdict> {
        let ending = self.position.ending()?;
        let reason = match ending.cause {
            Cause::Conquest => "by leaving no opponent a free pawn".to_owned(),
            Cause::Resignation => "by resignation".to_owned(),
            Cause::Goal => "by taking four pawns".to_owned(),
            Cause::Agreement => "by agreement".to_owned(),
            Cause::Deadlock => "as no side can ever win".to_owned(),
            Cause::Count => format!("on the count of pawns: {}", self.count()),
        };
        let headline = ending.winner.map_or("A draw".to_owned(), |seat| format!("{} wins", self.name(seat)));
        Some(Verdict { winner: ending.winner, headline, reason })
    }

    /// The result, or whose turn it is.
    pub fn status(&self) -> String {
        let Position { mover, round, .. } = self.position;
        match self.verdict() {
            Some(Verdict { headline, reason, .. }) => format!("{headline} {reason}"),
            None => format!("Turn {round}, {} to play", self.name(mover)),
        }
    }

    /// What told the best two apart.
    fn count(&self) -> String {
        let mut scores: Vec<Score> = self.position.playing().map(|seat| self.position.score(seat)).collect();
        scores.sort_unstable();
        let (best, next) = (scores.pop().unwrap_or_default(), scores.pop().unwrap_or_default());
        let taken = self.position.rules.layout.goal().map(|_| ("taken", best.taken, next.taken));
        let measures = taken.into_iter().chain([("free", best.free, next.free), ("in all", best.owned, next.owned)]);
        let mut level = Vec::new();
        for (measure, most, fewer) in measures {
            if most == fewer {
                level.push(format!("{most} {measure}"));
            } else if level.is_empty() {
                return format!("{most} {measure} to {fewer}");
            } else {
                return format!("level at {}, but {most} {measure} to {fewer} breaks the tie", level.join(" and "));
            }
        }
        format!("level at {}", level.join(" and "))
    }
}
