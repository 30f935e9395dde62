//! What a new knave carries, by d20.

use super::shelves::{RATIONS, SWORD};
use super::ware;
use crate::dice::Die;
use crate::knave::Item;
use crate::play::{Halt, RandomTable, Referee, Row, Topic, slug};

/// The highest face of a row, and the name and count of each ware that it gives.
type GearRow = (u8, &'static [(&'static str, u8)]);

struct GearTable {
    title: &'static str,
    rows: &'static [GearRow],
}

/// A sword, two days' rations, and what the gear tables give.
pub fn roll_gear(referee: &mut Referee) -> Result<Vec<Item>, Halt> {
    let mut items = vec![SWORD.item(1), RATIONS.item(1), RATIONS.item(1)];
    for table in [ARMOR, HELMETS_AND_SHIELDS, DUNGEONEERING, DUNGEONEERING, GENERAL_1, GENERAL_2] {
        let face = referee.roll(Die::D20, Topic::new("gear", table.title))?.total();
        items
            .extend(table.rows.iter().find(|(highest, _)| face <= i32::from(*highest)).into_iter().flat_map(row_items));
    }
    Ok(items.into_iter().map(|item| Item { id: referee.new_id().into(), ..item }).collect())
}

pub fn gear_tables() -> Vec<RandomTable> {
    [ARMOR, HELMETS_AND_SHIELDS, DUNGEONEERING, GENERAL_1, GENERAL_2].iter().map(GearTable::to_table).collect()
}

fn row_items((_, wares): &GearRow) -> Vec<Item> {
    wares.iter().filter_map(|(name, count)| Some(ware(name)?.item((*count).into()))).collect()
}

impl GearTable {
    fn to_table(&self) -> RandomTable {
        let mut rows: Vec<Row> = Vec::new();
        for row in self.rows {
            let labels: Vec<String> = row_items(row).iter().map(Item::label).collect();
            let text = if labels.is_empty() { "None".to_owned() } else { labels.join(" and ") };
            let low = rows.last().map_or(1, |last| last.high + 1);
            rows.push(Row { low, high: row.0.into(), name: String::new(), text });
        }
        RandomTable {
            id: format!("knave.gear.{}", slug(self.title)),
            title: self.title.to_owned(),
            dice: Die::D20.into(),
            rows,
        }
    }
}

const ARMOR: GearTable = GearTable {
    title: "Starting armor",
    rows: &[(3, &[]), (14, &[("Gambeson", 1)]), (19, &[("Brigandine", 1)]), (20, &[("Chain", 1)])],
};

const HELMETS_AND_SHIELDS: GearTable = GearTable {
    title: "Helmets and shields",
    rows: &[(13, &[]), (16, &[("Helmet", 1)]), (19, &[("Shield", 1)]), (20, &[("Helmet", 1), ("Shield", 1)])],
};

const DUNGEONEERING: GearTable = GearTable {
    title: "Dungeoneering gear",
    rows: &[
        (1, &[("Rope (50 ft)", 1)]),
        (2, &[("Block and tackle", 1)]),
        (3, &[("Candle", 5)]),
        (4, &[("Chain (10 ft)", 1)]),
        (5, &[("Chalk", 10)]),
        (6, &[("Crowbar", 1)]),
        (7, &[("Tinderbox", 1)]),
        (8, &[("Grappling hook", 1)]),
        (9, &[("Hammer", 1)]),
        (10, &[("Waterskin", 1)]),
        (11, &[("Lantern", 1)]),
        (12, &[("Lamp oil", 1)]),
        (13, &[("Padlock and key", 1)]),
        (14, &[("Manacles", 1)]),
        (15, &[("Mirror (small, silver)", 1)]),
        (16, &[("Pole (10 ft)", 1)]),
        (17, &[("Sack", 1)]),
        (18, &[("Tent (personal)", 1)]),
        (19, &[("Spike (iron)", 5)]),
        (20, &[("Torch", 5)]),
    ],
};

const GENERAL_1: GearTable = GearTable {
    title: "General gear 1",
    rows: &[
        (1, &[("Air bladder", 1)]),
        (2, &[("Bear trap", 1)]),
        (3, &[("Shovel", 1)]),
        (4, &[("Bellows", 1)]),
        (5, &[("Black grease", 1)]),
        (6, &[("Saw", 1)]),
        (7, &[("Bucket", 1)]),
        (8, &[("Caltrops (bag)", 1)]),
        (9, &[("Chisel", 1)]),
        (10, &[("Drill", 1)]),
        (11, &[("Fishing rod and tackle", 1)]),
        (12, &[("Glass marbles (bag)", 1)]),
        (13, &[("Glue (bottle)", 1)]),
        (14, &[("Pick", 1)]),
        (15, &[("Hourglass", 1)]),
        (16, &[("Net", 1)]),
        (17, &[("Iron tongs", 1)]),
        (18, &[("Lockpicks", 1)]),
        (19, &[("Metal file", 1)]),
        (20, &[("Nails", 12)]),
    ],
};

const GENERAL_2: GearTable = GearTable {
    title: "General gear 2",
    rows: &[
        (1, &[("Incense (packet)", 1)]),
        (2, &[("Large sponge", 1)]),
        (3, &[("Lens", 1)]),
        (4, &[("Perfume", 1)]),
        (5, &[("Horn", 1)]),
        (6, &[("Bottle or vial", 1)]),
        (7, &[("Soap", 1)]),
        (8, &[("Spyglass", 1)]),
        (9, &[("Tar (pot)", 1)]),
        (10, &[("Twine (300 ft)", 1)]),
        (11, &[("Fake jewels", 1)]),
        (12, &[("Book (blank)", 1)]),
        (13, &[("Cards with an extra ace", 1)]),
        (14, &[("Loaded dice", 1)]),
        (15, &[("Cookpots", 1)]),
        (16, &[("Face paint", 1)]),
        (17, &[("Whistle", 1)]),
        (18, &[("Musical instrument", 1)]),
        (19, &[("Quill and ink", 1)]),
        (20, &[("Small bell", 1)]),
    ],
};
