//! Everything that has a price.

use super::ware::{Ware, WareKind, armor, bundle, gear, hireling, holder, light, melee, ranged, unslotted};
use crate::dice::Die;
use crate::knave::Item;
use crate::play::{Span, fold};

pub struct Shelf {
    pub name: &'static str,
    pub wares: &'static [Ware],
}

pub const SWORD: Ware = melee("Sword", 10, Die::D8, 2, 1);
pub const ARROWS: Ware = Ware { kind: WareKind::Ammunition, ..bundle("Arrows", 5, 20, 20) };
pub const RATIONS: Ware = Ware { kind: WareKind::Rations, ..gear("Rations", 5) };
pub const LANTERN: Ware = gear("Lantern", 30);
pub const LAMP_OIL: Ware = light("Lamp oil", 5, FOUR_HOURS);
const FOUR_HOURS: Span = Span(4 * Span::HOUR.0);

pub fn wares() -> impl Iterator<Item = &'static Ware> {
    SHELVES.iter().flat_map(|shelf| shelf.wares)
}

/// One purchase of everything that can be carried, with no ids yet.
pub fn catalogue() -> Vec<Item> {
    wares().filter(|ware| ware.is_carried()).map(|ware| ware.item(ware.count)).collect()
}

pub fn ware(name: &str) -> Option<&'static Ware> {
    let name = fold(name);
    // Folding every name would be slow, and none on the list has an accent.
    wares().find(|ware| {
        ware.name.chars().filter(|letter| *letter != '\'').map(|letter| letter.to_ascii_lowercase()).eq(name.chars())
    })
}

pub static SHELVES: [Shelf; 12] = [
    Shelf {
        name: "Weapons",
        wares: &[
            melee("Dagger", 5, Die::D6, 1, 1),
            melee("Cudgel", 5, Die::D6, 1, 1),
            melee("Sickle", 5, Die::D6, 1, 1),
            melee("Staff", 5, Die::D6, 1, 1),
            melee("Spear", 10, Die::D8, 2, 1),
            SWORD,
            melee("Mace", 10, Die::D8, 2, 1),
            melee("Axe", 10, Die::D8, 2, 1),
            melee("Flail", 10, Die::D8, 2, 1),
            melee("Halberd", 20, Die::D10, 3, 2),
            melee("War hammer", 20, Die::D10, 3, 2),
            melee("Long sword", 20, Die::D10, 3, 2),
            melee("Battle axe", 20, Die::D10, 3, 2),
            ranged("Sling", 5, Die::D4, 1, 1, false),
            ranged("Bow", 15, Die::D6, 2, 2, true),
            ranged("Crossbow", 60, Die::D8, 3, 2, true),
            ARROWS,
            gear("Quiver", 10),
        ],
    },
    Shelf {
        name: "Armor",
        wares: &[
            armor("Gambeson", 60, 12, 1, 3),
            armor("Brigandine", 500, 13, 2, 4),
            armor("Chain", 1200, 14, 3, 5),
            armor("Half plate", 4000, 15, 4, 6),
            armor("Full plate", 8000, 16, 5, 7),
            Ware { kind: WareKind::Shield, ..gear("Shield", 40) },
            Ware { kind: WareKind::Helmet, ..gear("Helmet", 40) },
        ],
    },
    Shelf {
        name: "Tools and gear",
        wares: &[
            gear("Air bladder", 5),
            gear("Bear trap", 20),
            gear("Bedroll", 10),
            gear("Bellows", 10),
            gear("Black grease", 1),
            gear("Block and tackle", 30),
            gear("Book (blank)", 300),
            gear("Book (reading)", 600),
            gear("Bottle or vial", 1),
            gear("Bucket", 5),
            gear("Caltrops (bag)", 10),
            gear("Cards with an extra ace", 5),
            gear("Chain (10 ft)", 10),
            bundle("Chalk", 1, 10, 10),
            gear("Chisel", 5),
            gear("Cookpots", 10),
            gear("Crowbar", 10),
            gear("Drill", 10),
            gear("Face paint", 10),
            gear("Fake jewels", 50),
            gear("Fishing rod and tackle", 10),
            gear("Glass marbles (bag)", 5),
            gear("Glue (bottle)", 1),
            gear("Grappling hook", 10),
            gear("Hammer", 10),
            gear("Holy water", 25),
            gear("Horn", 10),
            gear("Hourglass", 300),
            gear("Incense (packet)", 10),
            gear("Iron tongs", 10),
            gear("Ladder (10 ft)", 10),
            gear("Large sponge", 5),
            gear("Lens", 100),
            gear("Lockpicks", 100),
            gear("Manacles", 10),
            gear("Metal file", 5),
            gear("Mirror (small, silver)", 200),
            gear("Musical instrument", 200),
            bundle("Nails", 5, 12, 12),
            gear("Net", 10),
            gear("Oilskin bag", 5),
            gear("Oilskin trousers", 10),
            gear("Padlock and key", 20),
            gear("Perfume", 50),
            gear("Pick", 10),
            gear("Pole (10 ft)", 5),
            gear("Quill and ink", 1),
            gear("Rope (50 ft)", 10),
            gear("Sack", 1),
            gear("Saw", 10),
            gear("Loaded dice", 5),
            gear("Shovel", 10),
            gear("Small bell", 20),
            gear("Soap", 1),
            bundle("Spike (iron)", 5, 1, 5),
            bundle("Spike (wood)", 1, 1, 5),
            gear("Spiked boots", 5),
            gear("Spyglass", 1000),
            gear("Tar (pot)", 10),
            gear("Tent (3 person)", 100),
            gear("Tent (personal)", 50),
            gear("Twine (300 ft)", 5),
            gear("Waterskin", 5),
            gear("Whistle", 5),
        ],
    },
    Shelf {
        name: "Light",
        wares: &[
            Ware { per_slot: 5, ..light("Torch", 1, Span::HOUR) },
            Ware { per_slot: 5, ..light("Candle", 1, FOUR_HOURS) },
            LANTERN,
            LAMP_OIL,
            gear("Tinderbox", 10),
        ],
    },
    Shelf {
        name: "Food",
        wares: &[
            RATIONS,
            gear("Animal feed (1 day)", 2),
            gear("Bacon (side)", 10),
            gear("Bread (loaf)", 1),
            gear("Cheese (1 lb)", 2),
            gear("Cider (4 gallons)", 1),
            gear("Cod (whole)", 20),
            gear("Eggs (24)", 1),
            gear("Flour (5 lb)", 1),
            gear("Fruit (1 lb)", 1),
            gear("Garlic (bunch)", 1),
            gear("Grain (bushel)", 4),
            gear("Herbs (bunch)", 1),
            gear("Lard (5 lb)", 1),
            gear("Onions (bushel)", 8),
            gear("Salt (bushel)", 3),
            gear("Spices (1 lb)", 100),
            gear("Sugar (1 lb)", 12),
            gear("Wine or ale (bottle)", 1),
        ],
    },
    Shelf {
        name: "Clothing",
        wares: &[
            gear("Poor clothes", 10),
            gear("Standard clothes", 50),
            gear("Noble clothes", 3000),
            gear("Furs", 5000),
            gear("Winter clothes", 100),
        ],
    },
    Shelf {
        name: "Animals",
        wares: &[
            holder("Chicken", 1, 0),
            holder("Cow", 100, 0),
            holder("Dog (hunting)", 50, 0),
            holder("Dog (small, vicious)", 20, 0),
            holder("Donkey or pack horse", 300, 20),
            holder("Goat", 10, 0),
            holder("Hawk", 1000, 0),
            holder("Horse (riding)", 1000, 10),
            holder("Horse (war)", 10000, 10),
            holder("Ox", 300, 30),
            holder("Pig", 30, 0),
            holder("Sheep", 15, 0),
        ],
    },
    Shelf {
        name: "Lodging",
        wares: &[
            unslotted("Bed (night)", 1),
            unslotted("Private room (night)", 2),
            unslotted("Meal", 2),
            unslotted("Hot bath", 2),
            unslotted("Stabling and fodder", 2),
        ],
    },
    Shelf {
        name: "Transport",
        wares: &[holder("Carriage", 320, 30), holder("Cart", 50, 40), holder("Wagon", 120, 80)],
    },
    Shelf {
        name: "Ships",
        wares: &[
            unslotted("Ship, high quality (per ton)", 720),
            unslotted("Ship, good quality (per ton)", 480),
            unslotted("Ship, used (per ton)", 240),
            unslotted("Ship, poor quality (per ton)", 120),
            holder("Raft", 50, 40),
            holder("Fishing boat", 500, 80),
            holder("Sloop", 5000, 300),
            holder("Caravel", 25000, 600),
            holder("Galleon", 125000, 999),
        ],
    },
    Shelf {
        name: "Wages (per day)",
        wares: &[
            hireling("Laborer", 1, 3, 11, 6),
            hireling("Scribe", 2, 2, 11, 5),
            hireling("Archer", 3, 4, 12, 7),
            hireling("Mason", 4, 4, 11, 6),
            hireling("Man-at-arms (foot)", 6, 5, 14, 8),
            hireling("Armorer or blacksmith", 8, 5, 12, 7),
            hireling("Man-at-arms (mounted)", 12, 6, 14, 8),
            hireling("Master builder", 15, 3, 11, 6),
            hireling("Barber-surgeon", 25, 3, 11, 6),
            hireling("Knight", 25, 12, 16, 9),
        ],
    },
    Shelf {
        name: "Buildings",
        wares: &[
            holder("Hovel", 120, 50),
            holder("Row house", 1200, 100),
            holder("Craftsman's house", 2400, 150),
            holder("Merchant's house", 7200, 200),
            holder("House with courtyard", 21600, 300),
            holder("Guildhall", 32600, 400),
            holder("Stone tower", 48000, 400),
            holder("Temple", 75000, 500),
            holder("Stronghold", 100000, 999),
            holder("Cathedral", 500000, 999),
            holder("Imperial palace", 2500000, 999),
        ],
    },
];
