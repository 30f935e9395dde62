//! Rolling the tables that a row names, one inside another, and finding loops among them.

use std::collections::{BTreeMap, BTreeSet};

use super::links::{ANOTHER, keys_in, link_key, links};
use super::user_table::joined;
use super::{RandomTable, Row, UserTable};
use crate::play::{Halt, Line, Referee, Refusal, ensure};

/// How many tables may follow the first, one inside another.
pub const DEEPEST_LINKS: usize = 5;
const MOST_LINKED_ROLLS: usize = 50;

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
        let mut had: Vec<(String, i32)> = Vec::new();
        for (place, written) in links(text) {
            let find = |name| Some((name, self.find(name, table, referee)?));
            let Some((name, linked)) = find(written).or_else(|| find(written.strip_prefix(ANOTHER)?)) else { continue };
            // On "Roll twice", that row itself is rolled again, as books rule.
            let own_keys = is_same(table, &linked).then(|| [link_key(name), link_key(&linked.title)]);
            let leads_back = |row: &Row| {
                own_keys
                    .as_ref()
                    .is_some_and(|own| keys_in(&row.name).chain(keys_in(&row.text)).any(|key| own.contains(&key)))
            };
            let is_repeat = |row: &Row| name != written && had.contains(&(linked.id.clone(), row.low));
            let is_fresh = |row: &Row| !leads_back(row) && !is_repeat(row);
            let can_be_fresh = linked.rows.iter().any(is_fresh);
            self.check_path(&linked, own_keys.is_some() && !linked.rows.iter().all(leads_back))?;
            let row =
                self.roll_until(&linked, |row| if can_be_fresh { is_fresh(row) } else { !leads_back(row) }, referee)?;
            had.push((linked.id.clone(), row.low));
            result += &text[done..place.start];
            result += &self.roll(&linked, &joined(&row.name, &row.text), referee)?;
            done = place.end;
        }
        self.open.pop();
        Ok(result + &text[done..])
    }

    fn find(&self, name: &str, from: &RandomTable, referee: &Referee) -> Option<RandomTable> {
        let ours = || self.built_in.iter().find(|ours| link_key(&ours.title) == link_key(name));
        referee.own_tables().linked(name, &from.id).or_else(|| Some(referee.table(ours()?.clone())))
    }

    fn roll_until<'t>(
        &mut self,
        table: &'t RandomTable,
        is_wanted: impl Fn(&Row) -> bool,
        referee: &mut Referee,
    ) -> Result<&'t Row, Halt> {
        loop {
            self.rolls += 1;
            ensure(
                self.rolls <= MOST_LINKED_ROLLS,
                &format!("One roll can lead to at most {MOST_LINKED_ROLLS} others."),
            )?;
            let (roll, row) = table.roll(referee)?;
            let is_wanted = is_wanted(row);
            let working = format!("{} on {}{}", roll.total(), table.dice, if is_wanted { "" } else { ", so again" });
            referee.say(Line::step(&table.title).working(working).dice(roll.shown()).rule(&table.id));
            if is_wanted {
                return Ok(row);
            }
        }
    }

    /// A table that `rolls_itself` has a way out, and is no loop.
    fn check_path(&self, next: &RandomTable, rolls_itself: bool) -> Result<(), Refusal> {
        let path = self.open.iter().chain([next]).map(|table| table.title.as_str()).collect::<Vec<_>>().join(" → ");
        let is_loop = !rolls_itself && self.open.iter().any(|open| is_same(open, next));
        ensure(!is_loop, &format!("These tables roll each other in a loop: {path}. Edit one of their rows."))?;
        ensure(
            self.open.len() <= DEEPEST_LINKS,
            &format!("Tables can roll each other at most {DEEPEST_LINKS} deep: {path}."),
        )
    }
}

/// A stand-in goes by two ids, so it is known by its rows.
fn is_same(one: &RandomTable, other: &RandomTable) -> bool {
    one.title == other.title && one.rows == other.rows
}

impl UserTable {
    /// The keys of all that its rows name in brackets.
    pub(super) fn link_keys(&self) -> BTreeSet<String> {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.flat_map(|cell| keys_in(cell)).collect()
    }

    /// The same, less its own key if some row does not roll it again.
    fn onward_keys(&self) -> BTreeSet<String> {
        let (own, mut keys) = (link_key(&self.title), self.link_keys());
        if !self.rows.iter().all(|row| row.cells.iter().flat_map(|cell| keys_in(cell)).any(|key| key == own)) {
            keys.remove(&own);
        }
        keys
    }
}

/// A warning for a preview, if rolling one of the `new` tables can lead back to it.
pub fn loop_warning<'a>(new: &[&'a UserTable], stored: impl Iterator<Item = &'a UserTable>) -> Option<String> {
    let all = stored.chain(new.iter().copied());
    let named: BTreeMap<String, BTreeSet<String>> =
        all.map(|table| (link_key(&table.title), table.onward_keys())).collect();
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
