//! Free rolls, and the ones that the user has saved. Its log is the dice history.

use serde::{Deserialize, Serialize};

use super::user_table::joined;
use crate::dice::{Expression, RolledDie};
use crate::play::{Document, Halt, Line, Referee, Refusal, check_text, ensure};

const MOST_SAVED: usize = 100;
/// More dice than this are listed as numbers, which take far less room in the log than drawn dice.
const MOST_DICE_DRAWN: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DiceTray {
    pub saved: Vec<NamedRoll>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedRoll {
    /// Empty for a roll that was only typed.
    pub name: String,
    pub roll: Expression,
}

impl DiceTray {
    pub fn save(&mut self, name: &str, roll: &Expression, referee: &mut Referee) -> Result<(), Refusal> {
        let name = name.trim();
        if self.saved.iter().any(|saved| saved.name == name) {
            return Err(Refusal::of_field("Name", format!("There is already a roll called {name}.")));
        }
        self.saved.push(NamedRoll { name: name.to_owned(), roll: roll.clone() });
        referee.say(Line::plain(format!("Saved {roll} as {name}.")));
        Ok(())
    }

    pub fn forget(&mut self, name: &str, referee: &mut Referee) -> Result<(), Refusal> {
        ensure(self.saved.iter().any(|saved| saved.name == name), "That roll is no longer saved.")?;
        self.saved.retain(|saved| saved.name != name);
        referee.say(Line::plain(format!("Removed the saved roll {name}.")));
        Ok(())
    }
}

impl Document for DiceTray {
    type Command = NamedRoll;
    const KIND: &'static str = "dice";

    fn title(&self) -> String {
        "Saved rolls".to_owned()
    }

    fn validate(&self) -> Result<(), Refusal> {
        ensure(self.saved.len() <= MOST_SAVED, &format!("At most {MOST_SAVED} rolls can be saved."))?;
        self.saved.iter().try_for_each(|saved| check_text("Name", &saved.name, 1..=40))
    }

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}

impl crate::play::Action<DiceTray> for NamedRoll {
    fn run(&self, state: &mut DiceTray, referee: &mut Referee) -> Result<(), Halt> {
        let NamedRoll { name, roll } = self;
        let purpose = if name.is_empty() { roll.to_string() } else { format!("{name}, {roll}") };
        let rolled = referee.roll_expression(roll, &purpose)?;
        let total = rolled.total.to_string().replace('-', "−");
        let line = Line::result(joined(name, &total)).working(rolled.working);
        if rolled.dice.len() <= MOST_DICE_DRAWN {
            referee.say(line.dice(rolled.dice));
            return Ok(());
        }
        let face = |die: &RolledDie| if die.dropped { format!("({})", die.face) } else { die.face.to_string() };
        referee.say(line);
        referee.say(Line::plain("Each die").working(rolled.dice.iter().map(face).collect::<Vec<_>>().join(" ")));
        Ok(())
    }

    fn describe(&self, _: &DiceTray) -> String {
        "an action".to_owned()
    }
}
