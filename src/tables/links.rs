//! Rows that roll another table by its name: "A chest of [Treasure]".

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::user_table::joined;
use super::{RandomTable, UserTable};
use crate::play::{Halt, Line, Referee, Refusal, ensure, fold};

/// How many tables may follow the first, one inside another.
pub const DEEPEST_LINKS: usize = 5;
const MOST_LINKED_ROLLS: usize = 50;

/// A title as links compare it, so that "[angel-arms]" finds "Angel Arms".
pub(super) fn link_key(name: &str) -> String {
    let key: String = fold(name).chars().filter(|letter| letter.is_alphanumeric()).collect();
    if key.is_empty() { name.to_owned() } else { key }
}

/// Each name in square brackets, single or double, with where it stands, brackets and all.
pub(super) fn links(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.match_indices('[').filter_map(|(start, _)| {
        let inside = &text[start + 1..];
        let name = &inside[..inside.find(['[', ']']).filter(|at| inside[*at..].starts_with(']'))?];
        let end = start + name.len() + 2;
        let doubled = usize::from(text[..start].ends_with('[') && text[end..].starts_with(']'));
        (!name.is_empty()).then_some((start - doubled..end + doubled, name))
    })
}

/// `text`, from a row of `table`, with a result in place of each of the user's tables that it names.
pub fn roll_links(table: &RandomTable, text: &str, referee: &mut Referee) -> Result<String, Halt> {
    Chain::new(&[]).roll(table, text, referee)
}

/// The tables that are being rolled, one inside another.
pub(super) struct Chain<'a> {
    built_in: &'a [RandomTable],
    open: Vec<RandomTable>,
    rolls: usize,
}

impl<'a> Chain<'a> {
    pub fn new(built_in: &'a [RandomTable]) -> Self {
        Self { built_in, open: Vec::new(), rolls: 0 }
    }

    pub fn roll(&mut self, table: &RandomTable, text: &str, referee: &mut Referee) -> Result<String, Halt> {
        self.open.push(table.clone());
        let (mut result, mut done) = (String::new(), 0);
        for (place, name) in links(text) {
            let ours = || self.built_in.iter().find(|ours| link_key(&ours.title) == link_key(name));
            let linked = referee.own_tables().linked(name, &table.id).or_else(|| Some(referee.table(ours()?.clone())));
            let Some(linked) = linked else { continue };
            self.check(&linked)?;
            let (roll, row) = linked.roll(referee)?;
            let working = format!("{} on {}", roll.total(), linked.dice);
            referee.say(Line::step(&linked.title).working(working).dice(roll.shown()).rule(&linked.id));
            result += &text[done..place.start];
            result += &self.roll(&linked, &joined(&row.name, &row.text), referee)?;
            done = place.end;
        }
        self.open.pop();
        Ok(result + &text[done..])
    }

    fn check(&mut self, next: &RandomTable) -> Result<(), Refusal> {
        let path = self.open.iter().chain([next]).map(|table| table.title.as_str()).collect::<Vec<_>>().join(" → ");
        // A stand-in goes by two ids, so it is known by its rows.
        let is_open = self.open.iter().any(|open| open.title == next.title && open.rows == next.rows);
        ensure(!is_open, &format!("These tables roll each other in a loop: {path}. Edit one of their rows."))?;
        ensure(
            self.open.len() <= DEEPEST_LINKS,
            &format!("Tables can roll each other at most {DEEPEST_LINKS} deep: {path}."),
        )?;
        self.rolls += 1;
        ensure(self.rolls <= MOST_LINKED_ROLLS, &format!("One roll can lead to at most {MOST_LINKED_ROLLS} others."))
    }
}

impl UserTable {
    /// The keys of all that its rows name in brackets.
    pub(super) fn link_keys(&self) -> BTreeSet<String> {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.flat_map(|cell| links(cell)).map(|(_, name)| link_key(name)).collect()
    }
}

/// A warning for a preview, if rolling one of the `new` tables can lead back to it.
pub fn loop_warning<'a>(new: &[&'a UserTable], stored: impl Iterator<Item = &'a UserTable>) -> Option<String> {
    let all = stored.chain(new.iter().copied());
    let named: BTreeMap<String, BTreeSet<String>> =
        all.map(|table| (link_key(&table.title), table.link_keys())).collect();
    let looping = new.iter().find(|table| {
        let start = link_key(&table.title);
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![&start]);
        while let Some(key) = waiting.pop() {
            waiting.extend(named.get(key).into_iter().flatten().filter(|next| reached.insert(*next)));
        }
        reached.contains(&start)
    })?;
    Some(format!("The rows of “{}” can lead back to it. A roll that goes round that loop is refused.", looping.title))
}
