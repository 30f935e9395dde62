//! A wizard: Magic Ability, skills and favourite spells.

use serde::{Deserialize, Serialize};

use super::Casting;
use crate::fudge::skill::{MOST_FAVOURITES, check_declared, check_distinct, check_name, rename};
use crate::fudge::{Cost, Level, Skill, Skills};
use crate::play::{Document, Halt, Line, Referee, Refusal, ensure};

const NO_ABILITY: &str = "Without Magic Ability there is no magic, unless anyone may learn it in this world.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    None,
    Magic,
    Advanced,
}

impl Ability {
    pub const ALL: [Self; 3] = [Self::None, Self::Magic, Self::Advanced];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "No Magic Ability",
            Self::Magic => "Magic Ability",
            Self::Advanced => "Advanced Magic Ability",
        }
    }

    /// The level of a skill never studied; `None` is Non-Existent.
    pub fn untrained_level(self) -> Option<Level> {
        match self {
            Self::None => None,
            Self::Magic => Some(Level::TERRIBLE),
            Self::Advanced => Some(Level::POOR),
        }
    }

    /// In skill levels.
    pub fn cost_of(self, level: Level) -> u32 {
        level.rank().saturating_sub(self.untrained_level().map_or(0, Level::rank))
    }

    fn gifts(self) -> u32 {
        match self {
            Self::None => 0,
            Self::Magic => 2,
            Self::Advanced => 4,
        }
    }
}

/// The two areas of magic skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Means,
    Ends,
}

impl Area {
    pub fn name(self) -> &'static str {
        match self {
            Self::Means => "Means",
            Self::Ends => "Ends",
        }
    }

    /// Ed Heil's examples. Any other name will do.
    pub fn suggestions(self) -> Vec<&'static str> {
        let names = match self {
            Self::Means => {
                "Magic Words,Glance,Concentration,Magic Wand,Runes,Potions,Gestures,Trance,Song,Timing,Dance,Mimesis,\
                 Constructs,Magic Squares,Familiar,Knot Tying,Painting,Tattoo Amulets,Cooking"
            }
            Self::Ends => {
                "Animals,Plants,Rats,People,Human Minds,Human Senses,Human Emotions,Anger,Rocks,Copper,Winds,Sea-Winds,\
                 Water,Storms,The Fabric of the Universe,Mystic Illusions,Darkness,Creatures of Darkness,\
                 Previously Cast Spells,Deceiving,Transforming,Strengthening,Healing,Breaking,Transforming into Gold,\
                 Transforming into Frogs,Healing Rheumatism,Enchanting Magical Devices,Endowing with Intelligence,\
                 Vanishing,Nautical Magic,Judicial Magic,Strategic Magic,Smithing Magic,Feline Magic,\
                 Transforming Humans,Politically Useful Illusions,Shaping Wood"
            }
        };
        names.split(',').collect()
    }
}

/// Skills go by name, so that a favourite improves with them. An unknown name is an untrained skill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub name: String,
    pub means: Vec<String>,
    pub ends: Vec<String>,
    pub difficulty: Level,
}

impl Spell {
    fn validate(&self) -> Result<(), Refusal> {
        check_declared("Means", &self.means)?;
        check_declared("Ends", &self.ends)?;
        check_name(&self.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wizard {
    pub name: String,
    pub ability: Ability,
    /// The variant in which Magic Ability is not needed to learn a skill.
    pub anyone_may_learn: bool,
    pub means: Skills,
    pub ends: Skills,
    pub favourites: Vec<Spell>,
}

impl Default for Wizard {
    fn default() -> Self {
        Self::new("Quick casting")
    }
}

impl Wizard {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.trim().to_owned(),
            ability: Ability::Magic,
            anyone_may_learn: false,
            means: Skills::default(),
            ends: Skills::default(),
            favourites: Vec::new(),
        }
    }

    pub fn skills(&self, area: Area) -> &Skills {
        match area {
            Area::Means => &self.means,
            Area::Ends => &self.ends,
        }
    }

    pub fn cost(&self) -> Cost {
        Cost { gifts: self.ability.gifts(), levels: self.levels().map(|level| self.ability.cost_of(level)).sum() }
    }

    /// What a GM may object to.
    pub fn warnings(&self) -> Vec<&'static str> {
        let superb = self.levels().filter(|level| *level >= Level::SUPERB).count();
        let great = self.levels().filter(|level| *level == Level::GREAT).count();
        let warnings = [
            (!self.may_use_magic(), NO_ABILITY),
            (superb > 1, "More than one skill is Superb or better, which most GMs do not allow."),
            (great > 4, "More than four skills are Great, which most GMs do not allow."),
        ];
        warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, warning)| warning).collect()
    }

    /// Settles the level of every skill in `spell`, or says why this wizard cannot cast it.
    pub fn casting(&self, spell: &Spell) -> Result<Casting, Refusal> {
        ensure(self.may_use_magic(), NO_ABILITY)?;
        spell.validate()?;
        let mut untrained = 0;
        let mut settle = |skills: &Skills, names: &[String]| -> Result<Vec<Skill>, Refusal> {
            let skill = |name: &String| {
                skills.find(name).cloned().map(Ok).unwrap_or_else(|| {
                    untrained += 1;
                    let no_roll =
                        || Refusal::new(format!("{name} is Non-Existent for {}: it allows no roll.", self.name));
                    self.ability.untrained_level().map(|level| Skill::new(name, level)).ok_or_else(no_roll)
                })
            };
            names.iter().map(skill).collect()
        };
        let (means, ends) = (settle(&self.means, &spell.means)?, settle(&self.ends, &spell.ends)?);
        ensure(untrained <= 1, "Only one untrained skill may join a casting.")?;
        Ok(Casting { name: spell.name.clone(), means, ends, difficulty: spell.difficulty })
    }

    pub fn set_ability(&mut self, ability: Ability, referee: &mut Referee) {
        self.ability = ability;
        let Some(least) = ability.untrained_level() else { return };
        for skill in self.means.0.iter_mut().chain(&mut self.ends.0).filter(|skill| skill.level < least) {
            skill.level = least;
            referee.say(Line::plain(format!("{} rises to {least}.", skill.name)).rule("fudge.means-ends.ability"));
        }
    }

    /// Learns `skill`, or puts it in place of the one called `replacing`.
    pub fn put_skill(&mut self, area: Area, replacing: Option<&str>, skill: Skill) -> Result<(), Refusal> {
        ensure(self.may_use_magic(), NO_ABILITY)?;
        if let Some(old) = replacing {
            for spell in &mut self.favourites {
                rename(if area == Area::Means { &mut spell.means } else { &mut spell.ends }, old, &skill.name);
            }
        }
        self.skills_mut(area).put(replacing, skill);
        Ok(())
    }

    pub fn forget_skill(&mut self, area: Area, name: &str) {
        self.skills_mut(area).remove(name);
    }

    /// Adds `spell`, or puts it in place of the one called `replacing`.
    pub fn put_favourite(&mut self, replacing: Option<&str>, spell: Spell) {
        match self.favourites.iter_mut().find(|saved| Some(saved.name.as_str()) == replacing) {
            Some(saved) => *saved = spell,
            None => self.favourites.push(spell),
        }
    }

    pub fn remove_favourite(&mut self, name: &str) {
        self.favourites.retain(|spell| spell.name != name);
    }

    fn may_use_magic(&self) -> bool {
        self.ability != Ability::None || self.anyone_may_learn
    }

    fn levels(&self) -> impl Iterator<Item = Level> {
        self.means.0.iter().chain(&self.ends.0).map(|skill| skill.level)
    }

    fn skills_mut(&mut self, area: Area) -> &mut Skills {
        match area {
            Area::Means => &mut self.means,
            Area::Ends => &mut self.ends,
        }
    }
}

impl Document for Wizard {
    type Command = Casting;
    const KIND: &'static str = "wizard";

    fn title(&self) -> String {
        self.name.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.means.validate()?;
        self.ends.validate()?;
        if let Some(least) = self.ability.untrained_level().filter(|least| self.levels().any(|level| level < *least)) {
            return Err(Refusal::of_field(
                "Level",
                format!("With {}, no skill is below {least}.", self.ability.name()),
            ));
        }
        ensure(self.favourites.len() <= MOST_FAVOURITES, "A wizard can have at most 100 favourite spells.")?;
        self.favourites.iter().try_for_each(Spell::validate)?;
        check_distinct(self.favourites.iter().map(|spell| spell.name.as_str()).collect())
    }
}

impl crate::play::Action<Wizard> for Casting {
    fn run(&self, state: &mut Wizard, referee: &mut Referee) -> Result<(), Halt> {
        self.play(referee)
    }

    fn describe(&self, _: &Wizard) -> String {
        "an action".to_owned()
    }
}
