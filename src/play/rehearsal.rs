//! A dry run, for a preview.

use super::halt::Cause;
use super::{Document, Halt, Line, RealTime, Referee, Refusal};
use crate::dice::Luck;

/// Plays a rule on a copy, which is thrown away, and gives its lines. Dice are named and not rolled, and each
/// question is named with the answer that the lines after it suppose.
pub fn rehearse<D: Document, T>(
    state: &D,
    now: RealTime,
    rule: impl FnOnce(&mut D, &mut Referee) -> Result<T, Halt>,
) -> Result<(T, Vec<Line>), Refusal> {
    let (mut state, mut luck, no_tables) = (state.clone(), Luck::seeded(now.0), Vec::new());
    let mut referee = Referee::new(&mut luck, &no_tables, now, false, Vec::new());
    referee.is_rehearsal = true;
    referee.aside(|referee| state.catch_up(referee));
    let result = rule(&mut state, &mut referee).map_err(|halt| match *halt.0 {
        Cause::Refused(refusal) => refusal,
        Cause::Ask(question) => Refusal::new(question.text),
    })?;
    state.validate()?;
    let mut lines = referee.into_outcome().lines;
    lines.retain(|line| line.dice.is_empty());
    Ok((result, lines))
}
