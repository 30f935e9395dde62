//! Every change to a caster.

use serde::{Deserialize, Serialize};

use super::time::check_recharge_period;
use super::{Caster, CrystalId, PreparedId, QuickCasting, TableLink, TableTime};
use crate::fudge::{BookCommand, Level, SpellId};
use crate::play::{Action, Halt, Line, Referee, Refusal, Span, ensure, nest_commands};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Book(BookCommand),
    /// A favourite, or with `None` the spell being put together.
    Cast {
        favourite: Option<SpellId>,
    },
    CastQuickly {
        casting: QuickCasting,
    },
    Prepare {
        favourite: Option<SpellId>,
    },
    Release {
        spell: PreparedId,
    },
    DropPrepared {
        spell: PreparedId,
    },
    /// `None` is the caster's own Power.
    DriveWith {
        crystal: Option<CrystalId>,
    },
    /// Extra expenditure: one level, by hand.
    SpendPower,
    /// The GM's override: gives one level back at once.
    RestorePower,
    SetPower {
        level: Option<Level>,
    },
    AddCrystal {
        name: String,
        level: Level,
        spent: u8,
    },
    ChangeCrystal {
        crystal: CrystalId,
        name: Option<String>,
        level: Option<Level>,
        spent: Option<u8>,
    },
    RemoveCrystal {
        crystal: CrystalId,
    },
    Rest {
        span: Span,
    },
    SetRechargePeriod {
        period: Span,
    },
    FollowTable {
        table_time: TableTime,
    },
    KeepOwnTime,
    /// Any command of a caster who follows the table's clock, which is another document's.
    AtTableTime {
        table_time: TableTime,
        command: Box<Command>,
    },
    SetWordCost {
        a_gift: bool,
    },
    Rename {
        name: String,
    },
}

nest_commands!(Command { Book(BookCommand) });

impl Action<Caster> for Command {
    fn check(&self, caster: &Caster) -> Result<(), Refusal> {
        match self {
            Self::Book(command) => command.check(caster),
            Self::Cast { favourite } => {
                caster.lowest_words(caster.book.recipe(*favourite)?)?;
                caster.source().map(drop)
            }
            Self::Prepare { favourite } => caster.preparation_prospect(caster.book.recipe(*favourite)?).map(drop),
            Self::Release { spell } => caster.release_prospect(caster.prepared_spell(*spell)?).map(drop),
            Self::DropPrepared { spell } => caster.prepared_spell(*spell).map(drop),
            Self::DriveWith { crystal: Some(crystal) }
            | Self::ChangeCrystal { crystal, .. }
            | Self::RemoveCrystal { crystal } => caster.crystal(*crystal).map(drop),
            Self::SpendPower => ensure(caster.own_power()?.present().is_some(), "There is no Power left to spend."),
            Self::RestorePower => ensure(caster.own_power()?.lost > 0, "No Power has been lost."),
            Self::Rest { span } => caster.check_rest(*span),
            Self::SetRechargePeriod { period } => check_recharge_period(*period),
            Self::AtTableTime { table_time, command } => command.check(&caster.at_table_time(*table_time)),
            _ => Ok(()),
        }
    }

    fn run(&self, caster: &mut Caster, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::Book(command) => command.run(caster, referee)?,
            Self::Cast { favourite } => caster.cast(*favourite, referee)?,
            Self::CastQuickly { casting } => casting.play(referee)?,
            Self::Prepare { favourite } => caster.prepare(*favourite, referee)?,
            Self::Release { spell } => caster.release(*spell, referee)?,
            Self::DropPrepared { spell } => {
                referee.say(Line::result(format!("{} is dropped uncast.", caster.take_prepared(*spell)?.name)));
            }
            Self::DriveWith { crystal } => caster.chosen_crystal = *crystal,
            Self::SpendPower => caster.lose_power("Extra expenditure.", referee),
            Self::RestorePower => caster.restore_power(referee),
            Self::SetPower { level } => caster.set_power(*level, referee),
            Self::AddCrystal { name, level, spent } => caster.add_crystal(name, *level, *spent, referee),
            Self::ChangeCrystal { crystal, name, level, spent } => {
                caster.change_crystal(*crystal, name.as_deref(), *level, *spent, referee);
            }
            Self::RemoveCrystal { crystal } => caster.remove_crystal(*crystal, referee)?,
            Self::Rest { span } => caster.rest(*span, referee),
            Self::SetRechargePeriod { period } => caster.set_recharge_period(*period, referee),
            Self::FollowTable { table_time } => {
                caster.table = Some(TableLink::new(*table_time, caster.now));
                let line =
                    Line::result(format!("{} follows the table's clock from {}.", caster.name, table_time.shown));
                referee.say(line.rule("fudge.noun-verb.table-clock"));
            }
            Self::KeepOwnTime => {
                caster.table = None;
                referee.say(Line::result(format!("{} keeps their own time: {}.", caster.name, caster.now)));
            }
            Self::AtTableTime { table_time, command } => {
                let recovered = caster.keep_up(*table_time);
                command.run(caster, referee)?;
                for line in recovered {
                    referee.say(Line::step(format!("Beforehand, by the table's clock: {}", line.text)));
                }
            }
            Self::SetWordCost { a_gift } => {
                caster.words_cost_a_gift = *a_gift;
                let price = if *a_gift { "gift" } else { "skill level" };
                referee.say(
                    Line::result(format!("Terrible in a word costs a {price}.")).rule("fudge.noun-verb.word-costs"),
                );
            }
            Self::Rename { name } => {
                referee.say(Line::result(format!("{} is now called {}.", caster.name, name.trim())));
                name.trim().clone_into(&mut caster.name);
            }
        }
        Ok(())
    }

    fn describe(&self, caster: &Caster) -> String {
        let prepared = |id: &PreparedId| caster.prepared_spell(*id).map_or("a spell", |spell| &spell.name);
        let called = |id: &CrystalId| caster.crystal(*id).map_or("a crystal", |crystal| &crystal.name);
        match self {
            Self::Book(command) => command.describe(caster),
            Self::Cast { favourite } => format!("cast {}", caster.book.spell_name(*favourite)),
            Self::CastQuickly { .. } => "a quick casting".to_owned(),
            Self::Prepare { favourite } => format!("prepare {}", caster.book.spell_name(*favourite)),
            Self::Release { spell } => format!("release {}", prepared(spell)),
            Self::DropPrepared { spell } => format!("drop {}", prepared(spell)),
            Self::DriveWith { crystal } => {
                format!("drive spells with {}", crystal.as_ref().map_or("own Power", called))
            }
            Self::SpendPower => "spend a level of Power".to_owned(),
            Self::RestorePower => "restore a level of Power".to_owned(),
            Self::SetPower { .. } => "change permanent Power".to_owned(),
            Self::AddCrystal { name, .. } => format!("add {name}"),
            Self::ChangeCrystal { crystal, .. } => format!("change {}", called(crystal)),
            Self::RemoveCrystal { crystal } => format!("remove {}", called(crystal)),
            Self::Rest { span } => format!("rest for {span}"),
            Self::SetRechargePeriod { period } => format!("set the Recharge period to {period}"),
            Self::FollowTable { .. } => "follow the table's clock".to_owned(),
            Self::KeepOwnTime => "leave the table's clock".to_owned(),
            Self::AtTableTime { command, .. } => command.describe(caster),
            Self::SetWordCost { .. } => "change what words cost".to_owned(),
            Self::Rename { .. } => format!("rename {}", caster.name),
        }
    }

    /// Not at a table time, since Again would send that reading after the clock had moved on.
    fn can_repeat(&self) -> bool {
        matches!(self, Self::Cast { .. } | Self::CastQuickly { .. } | Self::Prepare { .. } | Self::Rest { .. })
    }
}
