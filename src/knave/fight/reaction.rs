//! How strangers take to the party.

use crate::dice::Die;
use crate::play::{Halt, Line, RandomTable, Referee, Row};

pub fn reaction_table() -> RandomTable {
    let rows = [
        (2, 2, "Hostile", "They mean the party harm."),
        (3, 5, "Unfriendly", "They want the party gone."),
        (6, 8, "Unsure", "They wait to see what the party does."),
        (9, 11, "Talkative", "They are ready to listen, and to deal."),
        (12, 12, "Helpful", "They take the party's side."),
    ];
    let row = |(low, high, name, text): (i32, i32, &str, &str)| Row { low, high, name: name.into(), text: text.into() };
    RandomTable {
        id: "knave.reaction".into(),
        title: "Reaction".into(),
        dice: Die::D6.times(2),
        rows: rows.map(row).into(),
    }
}

pub(super) fn roll_reaction(referee: &mut Referee) -> Result<(), Halt> {
    let table = referee.table(reaction_table());
    let (roll, row) = table.roll(referee)?;
    let mut words = [&row.name, &row.text].into_iter().filter(|words| !words.is_empty());
    let line =
        Line::result(words.next().unwrap_or(&table.title)).working(format!("{} on {}", roll.total(), table.dice));
    referee.say(line.dice(roll.shown()).rule("knave.rule.reaction"));
    words.for_each(|text| referee.say(Line::plain(text)));
    Ok(())
}
