//! Our rulings for a delve, for looking up.

use crate::tables::Entry;

pub fn entries() -> Vec<Entry> {
    let entry = |(id, title, other_names, text): &(&str, &str, &'static [&'static str], &str)| {
        Entry::new(format!("knave.rule.{id}"), "Knave rule", *title, *text).ours().also_called(other_names)
    };
    RULINGS.iter().map(entry).collect()
}

#[rustfmt::skip]
static RULINGS: [(&str, &str, &[&str], &str); 6] = [
    ("wanderers", "Wanderers", &["wandering monsters", "random encounter", "encounter check", "dungeon turn"],
     "When the check is on, every second turn outside a fight brings wanderers on a 1 in 6. They are 2d6×10 feet \
      away, or as many yards in the wilds, and roll their reaction. The chance, the interval and the table can be \
      changed."),
    ("strangers", "Strangers", &["npc", "non-player character"],
     "A stranger has a name, a roll on each of Knave's tables of traits, and something that they want."),
    ("loot", "Splitting loot", &["treasure", "shares", "divide"],
     "Everyone gets the same coins. Gold that does not divide is changed into silver, and silver into copper; the \
      last coppers stay in the loot. Each thing goes to whoever has the most free slots, or stays if nobody has room."),
    ("hirelings", "Hirelings", &["retainers", "torchbearer", "porter", "mercenaries", "wages"],
     "A hireling, or retainer, has hit points, armor, morale, a wage and a few slots, and does not count against \
      CHA. Their employer pays at each dawn, and what cannot be paid is owed. On 2d6 over their morale they flee or \
      refuse. A hireling is down at 0 HP, and otherwise heals fully in a night."),
    ("mounts", "Mounts, carts and chests", &["donkey", "mule", "horse", "wagon", "storage", "pack animal"],
     "Each holds things in slots of its own: a riding or war horse 10, a donkey 20, an ox 30, a carriage 30, a cart \
      40 and a wagon 80. Any of these can be changed."),
    ("short-nights", "Short nights", &["sleep", "late rest"],
     "A rest begun after midnight is too short, so the party chooses: sleep eight hours, count it as a night all the \
      same, or wait for dawn with no meal and no healing."),
];
