//! What a knave looks like, how they behave and where they come from, by d20.

use crate::dice::Die;
use crate::knave::Trait;
use crate::play::{Halt, Referee};
use crate::tables::{RandomTable, Row, slug};

struct TraitTable {
    title: &'static str,
    /// Twenty words with commas between.
    words: &'static str,
}

pub fn roll_traits(referee: &mut Referee) -> Result<Vec<Trait>, Halt> {
    let roll =
        |table: &RandomTable| Ok(Trait { name: table.title.clone(), value: table.roll(referee)?.1.text.clone() });
    trait_tables().iter().map(roll).collect()
}

pub fn trait_tables() -> Vec<RandomTable> {
    TRAITS.iter().map(TraitTable::to_table).collect()
}

impl TraitTable {
    fn to_table(&self) -> RandomTable {
        let mut rows: Vec<Row> = Vec::new();
        for (face, word) in (1..).zip(self.words.split(", ")) {
            match rows.last_mut() {
                Some(last) if last.text == word => last.high = face,
                _ => rows.push(Row { low: face, high: face, name: String::new(), text: word.to_owned() }),
            }
        }
        RandomTable {
            id: format!("knave.trait.{}", slug(self.title)),
            title: self.title.to_owned(),
            dice: Die::D20.into(),
            rows,
        }
    }
}

static TRAITS: [TraitTable; 11] = [
    TraitTable {
        title: "Physique",
        words: "Athletic, Brawny, Corpulent, Delicate, Gaunt, Hulking, Lanky, Ripped, Rugged, Scrawny, Short, \
                Sinewy, Slender, Flabby, Statuesque, Stout, Tiny, Towering, Willowy, Wiry",
    },
    TraitTable {
        title: "Face",
        words: "Bloated, Blunt, Bony, Chiseled, Delicate, Elongated, Patrician, Pinched, Hawkish, Broken, \
                Impish, Narrow, Ratlike, Round, Sunken, Sharp, Soft, Square, Wide, Wolfish",
    },
    TraitTable {
        title: "Skin",
        words: "Battle scar, Birthmark, Burn scar, Dark, Makeup, Oily, Pale, Perfect, Pierced, Pockmarked, \
                Reeking, Tattooed, Rosy, Rough, Sallow, Sunburned, Tanned, War paint, Weathered, Whip scar",
    },
    TraitTable {
        title: "Hair",
        words: "Bald, Braided, Bristly, Cropped, Curly, Disheveled, Dreadlocks, Filthy, Frizzy, Greased, Limp, \
                Long, Luxurious, Mohawk, Oily, Ponytail, Silky, Topknot, Wavy, Wispy",
    },
    TraitTable {
        title: "Clothing",
        words: "Antique, Bloody, Ceremonial, Decorated, Eccentric, Elegant, Fashionable, Filthy, Flamboyant, \
                Stained, Foreign, Frayed, Frumpy, Livery, Oversized, Patched, Perfumed, Rancid, Torn, Undersized",
    },
    TraitTable {
        title: "Virtue",
        words: "Ambitious, Cautious, Courageous, Courteous, Curious, Disciplined, Focused, Generous, Gregarious, \
                Honest, Honorable, Humble, Idealistic, Just, Loyal, Merciful, Righteous, Serene, Stoic, Tolerant",
    },
    TraitTable {
        title: "Vice",
        words: "Aggressive, Arrogant, Bitter, Cowardly, Cruel, Deceitful, Flippant, Gluttonous, Greedy, \
                Irascible, Lazy, Nervous, Prejudiced, Reckless, Rude, Suspicious, Vain, Vengeful, Wasteful, \
                Whiny",
    },
    TraitTable {
        title: "Speech",
        words: "Blunt, Booming, Breathy, Cryptic, Drawling, Droning, Flowery, Formal, Gravelly, Hoarse, \
                Mumbling, Precise, Quaint, Rambling, Rapid-fire, Dialect, Slow, Squeaky, Stuttering, Whispery",
    },
    TraitTable {
        title: "Background",
        words: "Alchemist, Beggar, Butcher, Burglar, Charlatan, Cleric, Cook, Cultist, Gambler, Herbalist, \
                Magician, Mariner, Mercenary, Merchant, Outlaw, Performer, Pickpocket, Smuggler, Student, \
                Tracker",
    },
    TraitTable {
        title: "Misfortune",
        words: "Abandoned, Addicted, Blackmailed, Condemned, Cursed, Defrauded, Demoted, Discredited, Disowned, \
                Exiled, Framed, Haunted, Kidnapped, Mutilated, Poor, Pursued, Rejected, Replaced, Robbed, \
                Suspected",
    },
    TraitTable {
        title: "Alignment",
        words: "Law, Law, Law, Law, Law, Neutrality, Neutrality, Neutrality, Neutrality, Neutrality, Neutrality, \
                Neutrality, Neutrality, Neutrality, Neutrality, Chaos, Chaos, Chaos, Chaos, Chaos",
    },
];
