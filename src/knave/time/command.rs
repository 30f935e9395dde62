//! Every way of moving the clock, but for rest.

use serde::{Deserialize, Serialize};

use crate::knave::Campaign;
use crate::play::{Action, Field, GameTime, Halt, Line, Mark, Referee, Refusal, Span};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeCommand {
    /// Ten minutes of delving, with its check for wanderers.
    Turn,
    Wait {
        span: Span,
    },
    /// With no meal and no healing.
    WaitForDawn,
    /// What is not given stays as the clock shows it.
    Set {
        day: Option<i32>,
        hour: Option<i32>,
        minute: Option<i32>,
    },
    RunWithRealTime {
        on: bool,
    },
    /// Stores the real time that has passed, once it has ended a timer or a day.
    CountRealTime,
    /// Asks what a jump of the phone's clock means.
    SettleJump,
}

impl TimeCommand {
    pub const DAY: Field = Field::number("day", "Day", 1..=GameTime::LAST_DAY as i32);
    pub const HOUR: Field = Field::number("hour", "Hour", 0..=23);
    pub const MINUTE: Field = Field::number("minute", "Minute", 0..=59);
}

impl Action<Campaign> for TimeCommand {
    fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        match *self {
            Self::Turn => campaign.take_turn(referee)?,
            Self::Wait { span } => campaign.wait(span, referee)?,
            Self::WaitForDawn => campaign.wait_for_dawn(referee)?,
            Self::Set { day, hour, minute } => {
                campaign.move_clock_to(time_set(campaign.clock.now, day, hour, minute)?, referee)?;
            }
            Self::RunWithRealTime { on } => campaign.run_with_real_time(on, referee)?,
            Self::CountRealTime => {
                referee.say(Line::plain(format!("It is {}.", campaign.clock.now)).mark(Mark::Time));
                // Undoing it would only make it happen again.
                referee.seal();
            }
            Self::SettleJump => campaign.settle_jump(referee)?,
        }
        Ok(())
    }

    fn describe(&self, _: &Campaign) -> String {
        match self {
            Self::Turn => "a turn".to_owned(),
            Self::Wait { span } => format!("wait {span}"),
            Self::WaitForDawn => "wait for dawn".to_owned(),
            Self::Set { .. } => "set the time".to_owned(),
            Self::RunWithRealTime { on: true } => "start real time".to_owned(),
            Self::RunWithRealTime { on: false } => "stop real time".to_owned(),
            Self::CountRealTime | Self::SettleJump => "count real time".to_owned(),
        }
    }

    fn can_repeat(&self) -> bool {
        matches!(self, Self::Turn | Self::Wait { .. })
    }
}

fn time_set(now: GameTime, day: Option<i32>, hour: Option<i32>, minute: Option<i32>) -> Result<GameTime, Refusal> {
    let part = |field: Field, given: Option<i32>, shown| {
        given.map_or(Ok(shown), |given| field.check(given).map(|()| given.unsigned_abs()))
    };
    let day = part(TimeCommand::DAY, day, now.date())?;
    let hour = part(TimeCommand::HOUR, hour, now.hour())?;
    let minute = part(TimeCommand::MINUTE, minute, now.minute())?;
    if day == 1 && hour < GameTime::default().hour() {
        return Err(Refusal::of_field(TimeCommand::HOUR, format!("The clock starts at {}.", GameTime::default())));
    }
    Ok(GameTime::at(day, hour, minute))
}
