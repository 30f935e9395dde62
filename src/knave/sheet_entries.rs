//! The rules of the character sheet, for looking up.

use super::{HouseRules, School};
use crate::tables::{Entry, slug};

/// The end of an id, a title and a text.
type Written = (&'static str, &'static str, &'static str);

#[rustfmt::skip]
const KNAVE: &[Written] = &[
    ("creation", "Making a knave", "Roll 3d6 for each ability in order: the lowest die is its bonus. You may swap two. Roll 1d8 for hit points. Take two days of rations and a weapon of your choice, roll for armor and gear, and tick two doubt boxes."),
    ("save", "Saves", "Roll d20 and add an ability bonus. More than 15 passes. In an opposed save, beat the other side's defense instead. With advantage keep the better of two d20, with disadvantage the worse."),
    ("attack", "Attacks", "Roll d20 and add STR in melee or WIS at range. More than the target's armor defense hits: roll the weapon's die for damage. The ideal weapon against a foe adds a die."),
    ("critical", "Critical hits", "On the attacker's natural 20, or the defender's 1, add a damage die and the armor loses 1 quality. On the attacker's 1, or the defender's 20, the weapon loses 1 quality."),
    ("harm", "Hit points and death", "At 0 hit points a character is unconscious, and below 0 dead."),
    ("quality", "Quality", "Weapons and armor have a quality, which criticals and mishaps wear down. At 0 the item is destroyed."),
    ("slots", "Item slots", "A character has as many slots as their CON defense. Most things fill one, as do a day's rations, 100 coins, or a bundle of small things of one kind. A silver is worth 10 copper, and a gold 100."),
];

#[rustfmt::skip]
const HACKS: &[Written] = &[
    ("doubt", "Doubts", "The first time each day that you try something one of your five doubts covers, save. One ticked box gives advantage, and two spare you the save. The action goes ahead either way, but a failure brings a mishap. Passing with no boxes ticks the first and, once only, gives advantage on the next roll. A natural 20 lets you tick a box. You start with two ticks, and may have four at levels 1 to 4, six at 5 to 7, seven at 8 and 9, and eight from 10."),
    ("burden", "Burdens", "Haunted and Crisis of conscience each fill an item slot; if none is free, drop something. A burden goes when you repent or make amends, or next tick the doubt that it came from."),
    ("quick-slots", "Quick slots", "Slots 1 to 4 are in your hands or on your belt, and always ready. In a fight, digging anything else out of the pack takes 1d6 rounds."),
    ("shield", "Splintering a shield", "Give up your shield to ignore all the damage of one attack. The shield is destroyed."),
    ("shard", "Shards", "Each spell lives in a faintly glowing shard, half the size of a fist, broken from its school's one crystal. Casting takes words and gestures. A shard that is cut or split turns unstable or dies."),
    ("attuning", "Attuning and auras", "You can cast only from a shard attuned to you. Attuning takes 24 hours, or longer while another's aura lingers. An aura fades over 24 hours once its owner is more than 100 yards away. Until then nobody else can cast from the shard, though they may begin attuning."),
    ("clash", "Clashing shards", "Casting from a shard calls for a save while a shard of a hostile group is active 100 yards off or nearer. A failure brings a catastrophe of the school cast, or of a random school for the five from Marvels & Malisons."),
];

#[rustfmt::skip]
const OURS: &[Written] = &[
    ("doubt-rulings", "Doubts: our rulings", "The names Parleying, Daring and Casting are ours, as is each doubt's ability. The order is save, action, mishap, so a mishap never spoils its own action. The advantage for a first pass comes even at the level's cap, and lapses after ten minutes. A tick clears every burden of its doubt. Insecure gear loses an item that has no quality. Outside a fight, Shaken lasts ten minutes. A mishap with no stated end stays on the sheet for ten minutes, or for good if it leaves a mark."),
    ("rolling-rulings", "Saves and attacks: our rulings", "Advantage and disadvantage cancel. An attacker's natural 20 always hits, and a 1 always misses. The player picks which piece of armor a critical wears down. Bare hands do d2. Any ammunition suits any bow, from any slot, and a new knave's bow comes with 20 arrows. The shield is offered after damage is rolled."),
    ("ground", "Slots and the ground: our rulings", "An item is at hand only if it lies wholly within slots 1 to 4. Armor and helmets work from any slot, and a shield only at hand. A part-filled slot of coins counts. Whatever is dropped or does not fit lies on the ground, where anyone can pick it up."),
    ("casting", "Shards and casting: our rulings", "A shard fills one slot and casts once a day, like a book. It is active while its spell runs. The save against a clash uses INT, and an unstable shard always calls for it. Attuning starts over if you go beyond 100 yards. An aura also fades when its owner dies, and is restored if they come back in time."),
    ("time", "The game clock", "A round is 10 seconds and a turn 10 minutes. A day starts at 06:00, when doubts return and spells can be cast again. The clock can run with real time, except during a fight. Setting it back leaves every timer with the time it had left."),
];

pub fn sheet_entries() -> Vec<Entry> {
    let written = |section, rules: &'static [Written]| {
        rules.iter().map(move |(id, title, text)| Entry::new(format!("knave.rule.{id}"), section, *title, *text))
    };
    let rules = written("Knave rule", KNAVE).chain(written("Knave Hacks rule", HACKS));
    rules.chain(written("Knave rule", OURS).map(Entry::ours)).chain(School::ALL.map(school_entry)).collect()
}

fn school_entry(school: School) -> Entry {
    let rules = HouseRules::default();
    let rivals: Vec<&str> = rules.schools_clashing_with(school).into_iter().map(School::name).collect();
    let text = format!(
        "Its crystal is {} ({}). By our ruling, which the house rules can change, it is in the {} group and clashes with {}.",
        school.crystal().to_ascii_lowercase(),
        school.colour(),
        rules.group(school).name(),
        rivals.join(", "),
    );
    Entry::new(format!("knave.school.{}", slug(school.name())), "School of magic", school.name(), text)
}
