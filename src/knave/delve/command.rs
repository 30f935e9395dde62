//! What a referee does to the campaign while running a delve.

use serde::{Deserialize, Serialize};

use super::recap::{ENTERED, UNTICKED};
use super::{BearerCommand, LootCommand, RoomId, Wandering, cut};
use crate::knave::{Campaign, Command};
use crate::play::{Action, Field, Halt, Id, Line, Mark, Referee, Refusal, check_text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DelveCommand {
    SetWandering {
        on: Option<bool>,
        chance: Option<i32>,
        every: Option<i32>,
        table: Option<String>,
    },
    Switch {
        ruling: Ruling,
        on: bool,
    },
    /// Wanderers come now, with no check.
    MeetWanderers,
    MeetStranger,
    /// Rolls on one of [`super::tables`].
    Improvise {
        table: String,
    },
    ClearSighting,
    MarkRoom {
        place: Id,
        room: RoomId,
        name: String,
        visited: bool,
    },
    /// A line for the journal.
    Note {
        text: String,
    },
    /// The next recap starts from here.
    CloseRecap,
    Loot(LootCommand),
    Bearer(BearerCommand),
}

/// Something that the app does unasked, and that a table can switch off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    LightWarning,
    Wages,
    ShortNights,
}

impl Ruling {
    pub const ALL: [Self; 3] = [Self::LightWarning, Self::Wages, Self::ShortNights];

    pub fn label(self) -> &'static str {
        match self {
            Self::LightWarning => "Warn before the last light goes out",
            Self::Wages => "Pay hirelings at dawn",
            Self::ShortNights => "Ask about a rest begun after midnight",
        }
    }
}

impl DelveCommand {
    pub const NOTE: Field = Field::new("note", "Note");
}

impl From<LootCommand> for Command {
    fn from(command: LootCommand) -> Self {
        DelveCommand::Loot(command).into()
    }
}

impl From<BearerCommand> for Command {
    fn from(command: BearerCommand) -> Self {
        DelveCommand::Bearer(command).into()
    }
}

impl Action<Campaign> for DelveCommand {
    fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        let delve = &mut campaign.delve;
        match self {
            Self::SetWandering { on, chance, every, table } => {
                let old = delve.wandering.clone();
                delve.wandering = Wandering {
                    on: on.unwrap_or(old.on),
                    chance: chance.unwrap_or(old.chance),
                    every: every.unwrap_or(old.every),
                    table: table.clone().unwrap_or(old.table),
                    ..old
                };
            }
            Self::Switch { ruling, on: true } => _ = delve.switched_off.remove(ruling),
            Self::Switch { ruling, on: false } => _ = delve.switched_off.insert(*ruling),
            Self::MeetWanderers => campaign.meet_wanderers(referee)?,
            Self::MeetStranger => campaign.meet_stranger(referee)?,
            Self::Improvise { table } => campaign.improvise(table, referee)?,
            Self::ClearSighting => delve.sighting = None,
            Self::MarkRoom { place, room, name, visited: true } => {
                if delve.visited.entry(*place).or_default().insert(*room) {
                    referee.say(Line::plain(format!("{ENTERED}{}", cut(name, 200))).mark(Mark::Room));
                }
            }
            Self::MarkRoom { place, room, name, visited: false } => {
                if delve.visited.entry(*place).or_default().remove(room) {
                    referee.say(Line::plain(format!("{UNTICKED}{}", cut(name, 200))).mark(Mark::Room));
                }
                delve.visited.retain(|_, rooms| !rooms.is_empty());
            }
            Self::Note { text } => referee.say(Line::plain(text.trim()).mark(Mark::Note)),
            Self::CloseRecap => referee.say(Line::plain("The recap was copied.").mark(Mark::Recap)),
            Self::Loot(command) => command.run(campaign, referee)?,
            Self::Bearer(command) => command.run(campaign, referee)?,
        }
        Ok(())
    }

    fn describe(&self, campaign: &Campaign) -> String {
        match self {
            Self::SetWandering { .. } => "change the check for wanderers".to_owned(),
            Self::Switch { ruling, on } => format!("switch {} “{}”", if *on { "on" } else { "off" }, ruling.label()),
            Self::MeetWanderers => "meet wanderers".to_owned(),
            Self::MeetStranger => "meet a stranger".to_owned(),
            Self::Improvise { .. } => "roll on a table".to_owned(),
            Self::ClearSighting => "put away the last roll".to_owned(),
            Self::MarkRoom { name, visited, .. } => format!("{} {name}", if *visited { "enter" } else { "untick" }),
            Self::Note { .. } => "add a note".to_owned(),
            Self::CloseRecap => "close the recap".to_owned(),
            Self::Loot(command) => command.describe(campaign),
            Self::Bearer(command) => command.describe(campaign),
        }
    }

    fn check(&self, campaign: &Campaign) -> Result<(), Refusal> {
        match self {
            Self::Note { text } => check_text(Self::NOTE, text, 1..=1000),
            Self::Loot(command) => command.check(campaign),
            Self::Bearer(command) => command.check(campaign),
            _ => Ok(()),
        }
    }

    fn can_repeat(&self) -> bool {
        matches!(self, Self::MeetWanderers | Self::MeetStranger | Self::Improvise { .. })
    }
}
