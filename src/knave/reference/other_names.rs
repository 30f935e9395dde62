//! What a player would type to find each rule.

use crate::knave::Doubt;

pub(super) fn of_doubt(doubt: Doubt) -> &'static [&'static str] {
    match doubt {
        Doubt::Wounding => &["violence", "hurt", "kill"],
        Doubt::Parleying => &["parley", "persuade", "persuasion", "bluff", "lie", "negotiate", "intimidate", "talk"],
        Doubt::Slinking => {
            &["stealth", "sneak", "sneaking", "hide", "steal", "pickpocket", "move silently", "pick a lock"]
        }
        Doubt::Daring => &["climb", "jump", "swim", "athletics", "acrobatics"],
        Doubt::Casting => &[],
    }
}

/// By the end of the rule's id.
pub(super) fn of_rule(id: &str) -> &'static [&'static str] {
    OTHER_NAMES.iter().find(|(rule, _)| *rule == id).map_or(&[], |(_, names)| names)
}

#[rustfmt::skip]
static OTHER_NAMES: &[(&str, &[&str])] = &[
    ("playing", &["help", "tutorial", "beginner", "instructions"]),
    ("refereeing", &["gm", "dm", "game master", "run a game"]),
    ("creation", &["character creation", "chargen", "new character", "starting gear", "roll a character"]),
    ("save", &["saving throw", "ability check", "skill check", "test", "opposed roll", "contest", "advantage",
        "disadvantage", "perception", "difficulty", "dc"]),
    ("attack", &["combat", "to hit", "melee", "ranged", "missile", "shooting", "damage", "fighting"]),
    ("critical", &["crit", "fumble", "nat 20", "natural 20", "nat 1", "natural 1"]),
    ("harm", &["dying", "0 hp", "zero hp", "hp", "health", "unconscious", "knocked out", "dead", "death",
        "death save", "wounds"]),
    ("quality", &["durability", "breakage", "broken", "wear and tear"]),
    ("slots", &["encumbrance", "inventory", "carrying capacity", "weight", "backpack", "overloaded", "money",
        "currency", "coins", "gp"]),
    ("abilities", &["stats", "attributes", "ability scores", "modifier", "strength", "dexterity",
        "constitution", "intelligence", "wisdom", "charisma"]),
    ("defense", &["dodge", "parry", "block", "defence", "player-facing"]),
    ("stunt", &["grapple", "wrestle", "maneuver", "manoeuvre", "push", "knock down"]),
    ("repair", &["fix", "mend", "smith"]),
    ("armor", &["armour", "ac", "armor class"]),
    ("rest", &["sleep", "camp", "long rest", "short rest", "recover", "heal", "hunger", "starving", "eat"]),
    ("initiative", &["turn order", "who goes first", "surprise"]),
    ("morale", &["flee", "run away", "retreat", "rout", "surrender"]),
    ("reaction", &["npc attitude", "disposition", "friendly", "encounter mood"]),
    ("monsters", &["hd", "hit dice", "stat block", "convert a monster", "conversion", "enemy", "creature", "thac0"]),
    ("levels", &["xp", "level up", "levelling", "leveling", "advancement"]),
    ("henchmen", &["hireling", "retainer", "follower", "companion"]),
    ("spells", &["magic", "spellbook", "casting", "duration", "range", "grimoire"]),
    ("light", &["darkness", "torches", "lamp", "vision"]),
    ("doubt", &["stealth", "sneak", "sneaking", "hide", "steal", "pickpocket", "persuade", "persuasion",
        "bluff", "lie", "climb", "jump", "skills", "confidence", "checkbox"]),
    ("burden", &["guilt", "repent", "make amends"]),
    ("quick-slots", &["quickslots", "quick slot", "belt", "at hand", "draw a weapon", "swap weapons",
        "search the pack", "fetch", "retrieve"]),
    ("shield", &["shields shall be splintered", "sunder", "sacrifice a shield", "break a shield"]),
    ("shard", &["crystal", "gem", "glow", "wand", "jewelry"]),
    ("attuning", &["attune", "attunement", "bond"]),
    ("clash", &["incompatible", "resonance", "interference", "miscast", "spell failure", "wild magic"]),
    ("rolling-rulings", &["unarmed", "punch", "fists", "ammo", "arrows"]),
    ("ground", &["drop", "pick up"]),
    ("time", &["round length", "turn length", "dawn", "how long"]),
    ("shop", &["sell", "buy", "haggle", "merchant"]),
];
