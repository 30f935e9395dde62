//! Every change to a wizard.

use serde::{Deserialize, Serialize};

use super::{Ability, Casting, Wizard};
use crate::fudge::{BookCommand, Level, SpellId};
use crate::play::{Action, Halt, Line, Referee, Refusal, nest_commands};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Book(BookCommand),
    /// A favourite, or with `None` the spell being put together.
    Cast {
        favourite: Option<SpellId>,
    },
    /// A casting by no wizard in particular.
    CastQuickly {
        means: Vec<Level>,
        ends: Vec<Level>,
        difficulty: Level,
    },
    Rename {
        name: String,
    },
    SetAbility {
        ability: Ability,
    },
    LetAnyoneLearn {
        on: bool,
    },
}

nest_commands!(Command { Book(BookCommand) });

impl Action<Wizard> for Command {
    fn check(&self, wizard: &Wizard) -> Result<(), Refusal> {
        match self {
            Self::Book(command) => command.check(wizard),
            Self::Cast { favourite } => wizard.casting(wizard.book.recipe(*favourite)?).map(drop),
            Self::CastQuickly { means, ends, difficulty } => Casting::quick(means, ends, *difficulty).map(drop),
            Self::Rename { .. } | Self::SetAbility { .. } | Self::LetAnyoneLearn { .. } => Ok(()),
        }
    }

    fn run(&self, wizard: &mut Wizard, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::Book(command) => command.run(wizard, referee)?,
            Self::Cast { favourite } => {
                let recipe = wizard.book.recipe(*favourite)?;
                wizard.casting(recipe)?.play(&wizard.book.spell_name(*favourite), referee)?;
                if let Some(note) = wizard.book.untrained_note(recipe) {
                    referee.say(Line::step(note + ".").rule("fudge.means-ends.untrained"));
                }
            }
            Self::CastQuickly { means, ends, difficulty } => {
                Casting::quick(means, ends, *difficulty)?.play("The spell", referee)?;
            }
            Self::Rename { name } => {
                referee.say(Line::result(format!("{} is now called {}.", wizard.name, name.trim())));
                name.trim().clone_into(&mut wizard.name);
            }
            Self::SetAbility { ability } => wizard.set_ability(*ability, referee),
            Self::LetAnyoneLearn { on } => {
                wizard.anyone_may_learn = *on;
                let who = if *on { "Anyone" } else { "Only those with Magic Ability" };
                referee.say(Line::result(format!("{who} may learn magic.")).rule("fudge.means-ends.ability"));
            }
        }
        Ok(())
    }

    fn describe(&self, wizard: &Wizard) -> String {
        match self {
            Self::Book(command) => command.describe(wizard),
            Self::Cast { favourite } => format!("cast {}", wizard.book.spell_name(*favourite)),
            Self::CastQuickly { .. } => "a quick casting".to_owned(),
            Self::Rename { .. } => format!("rename {}", wizard.name),
            Self::SetAbility { ability } => format!("choose {}", ability.name()),
            Self::LetAnyoneLearn { .. } => "change who may learn magic".to_owned(),
        }
    }

    fn can_repeat(&self) -> bool {
        matches!(self, Self::Cast { .. } | Self::CastQuickly { .. })
    }
}
