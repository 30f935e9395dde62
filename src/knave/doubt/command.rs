//! Everything that can be done about doubts.

use serde::{Deserialize, Serialize};

use crate::knave::{Campaign, Doubt, Facing, KnaveId, Scene};
use crate::play::{Action, Halt, Line, Referee, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DoubtCommand {
    Face {
        facing: Facing,
    },
    /// A roll on a doubt's table with no save, as for a critical failure.
    RollMishap {
        who: KnaveId,
        doubt: Doubt,
    },
    SetBoxes {
        who: KnaveId,
        doubt: Doubt,
        boxes: i32,
    },
    MarkFaced {
        who: KnaveId,
        doubt: Doubt,
        faced: bool,
    },
}

impl Action<Campaign> for DoubtCommand {
    fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        match *self {
            Self::Face { facing } => campaign.face(facing, referee),
            Self::RollMishap { who, doubt } => campaign.mishap(who, doubt, &Scene::default(), referee).map(drop),
            Self::SetBoxes { who, doubt, boxes } => Ok(campaign.set_boxes(who, doubt, boxes, referee)?),
            Self::MarkFaced { who, doubt, faced } => {
                campaign.knave_mut(who)?.doubts[doubt as usize].faced_today = faced;
                let state = if faced { "has been faced" } else { "is still to face" };
                referee.say(Line::plain(format!("{} {state} today.", campaign.rules.doubt(doubt).name)));
                Ok(())
            }
        }
    }

    fn describe(&self, campaign: &Campaign) -> String {
        let name = |doubt| &campaign.rules.doubt(doubt).name;
        match *self {
            Self::Face { facing } => format!("face {}", name(facing.doubt)),
            Self::RollMishap { doubt, .. } => format!("a mishap of {}", name(doubt)),
            Self::SetBoxes { who, doubt, boxes } => {
                let rises = campaign.knave(who).is_ok_and(|knave| knave.confidence(doubt).boxes < boxes);
                format!("{} a box of {}", if rises { "tick" } else { "clear" }, name(doubt))
            }
            Self::MarkFaced { doubt, faced, .. } => {
                format!("mark {} as {}", name(doubt), if faced { "faced" } else { "still to face" })
            }
        }
    }

    fn check(&self, campaign: &Campaign) -> Result<(), Refusal> {
        match *self {
            Self::Face { facing } => campaign.ensure_can_face(facing),
            Self::RollMishap { who, .. } => campaign.knave_here(who)?.ensure_alive(),
            Self::SetBoxes { who, .. } | Self::MarkFaced { who, .. } => campaign.knave_here(who).map(drop),
        }
    }

    fn can_repeat(&self) -> bool {
        matches!(self, Self::Face { facing: Facing { action: Some(_), .. } })
    }
}
