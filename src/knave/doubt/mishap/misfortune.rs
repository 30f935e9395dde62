//! A roll on a table of mishaps or catastrophes, or on the user's stand-in for it.

use crate::play::{Halt, Line, RandomTable, Referee, Row};
use crate::tables::roll_links;

pub(crate) struct Misfortune {
    pub total: i32,
    pub row: Row,
    pub is_ours: bool,
    /// Whether a row named like one of ours has its effects. A stand-in's has only if its owner asked.
    pub has_effects: bool,
}

impl Misfortune {
    /// Rolls, and says the line that `tell` makes of the row's name, and of the row itself if it has its effects.
    pub fn roll(
        ours: RandomTable,
        tell: impl FnOnce(&str, Option<&Row>) -> Line,
        referee: &mut Referee,
    ) -> Result<Self, Halt> {
        let stand_in = referee.own_tables().stand_in(&ours.id);
        let table = stand_in.as_ref().map_or(&ours, |own| &own.table);
        let (roll, row) = table.roll(referee)?;
        let (total, is_ours) = (roll.total(), stand_in.is_none());
        let name = if row.name.is_empty() { &table.title } else { &row.name };
        let has_effects = stand_in.as_ref().is_none_or(|own| own.with_effects);
        let line = tell(name, has_effects.then_some(row));
        let rule = if is_ours { table.row_id(row) } else { ours.id.clone() };
        referee.say(line.working(format!("{}: {total}", table.title)).dice(roll.shown()).rule(rule));
        let row = Row { text: roll_links(table, &row.text, referee)?, ..row.clone() };
        Ok(Self { total, row, is_ours, has_effects })
    }
}
