//! An attack before it takes its defaults, and what its name tells of it.

use crate::knave::fight::Amount;

pub const WEAPONS: &[&str] = &[
    "weapon",
    "sword",
    "axe",
    "mace",
    "flail",
    "spear",
    "dagger",
    "hammer",
    "club",
    "bow",
    "staff",
    "halberd",
    "lance",
    "scimitar",
    "sling",
    "javelin",
    "knife",
    "blade",
    "morningstar",
    "trident",
    "rapier",
    "cutlass",
    "polearm",
    "pike",
];
pub const LIMBS: &[&str] = &[
    "bite", "claw", "talon", "beak", "horn", "tusk", "gore", "fist", "slam", "hoof", "hooves", "kick", "tail", "sting",
    "fang", "paw", "pincer", "butt", "tentacle", "trunk", "trample",
];

/// One attack, as far as it was written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written {
    pub name: String,
    pub times: Option<i32>,
    pub bonus: Option<i32>,
    /// As in "+1 flail".
    pub is_bonus_first: bool,
    pub damage: Option<Amount>,
    pub rider: String,
}

pub fn names_any(name: &str, kinds: &[&str]) -> bool {
    let is_of_kind = |word: &str| {
        kinds.iter().any(|kind| word.ends_with(kind) || word.strip_suffix('s').is_some_and(|word| word.ends_with(kind)))
    };
    name.to_lowercase().split([' ', '-']).any(is_of_kind)
}

impl Written {
    pub fn is_a_weapon(&self) -> bool {
        names_any(&self.name, WEAPONS)
    }

    /// Whether its bonus could be an enchantment: "+2 bardiche", whatever a bardiche is, but not "+2 bite".
    pub fn may_be_magical(&self) -> bool {
        let adds_to_damage = self.damage.zip(self.bonus).is_some_and(|(damage, plus)| damage.bonus >= plus);
        self.is_a_weapon() || !self.is_a_blow() && adds_to_damage
    }

    /// Unlike a gaze or a spell, it must do some damage.
    pub fn is_a_blow(&self) -> bool {
        self.name.is_empty() || self.is_a_weapon() || names_any(&self.name, LIMBS)
    }

    pub fn add_rider(&mut self, words: &str) {
        if !self.rider.is_empty() && !words.is_empty() {
            self.rider += ", ";
        }
        self.rider += words;
    }
}
