//! Everything that can be done between phones.

use serde::{Deserialize, Serialize};

use super::{Bulletin, Gift, NewsId, Parcel};
use crate::knave::{Campaign, KnaveId};
use crate::play::{Action, Halt, Line, Referee, Refusal, ensure};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhonesCommand {
    /// Comes before [`Campaign::bulletin`]. What it shows can no longer be undone.
    ShowTable,
    /// Tells the opposite of an award.
    Correct { news: NewsId },
    /// `taker` is who gets an item or coins.
    Accept { parcel: Box<Parcel>, taker: Option<KnaveId> },
    /// Accepts a table code, and sets back a clock that is ahead of it.
    AcceptAndReset { bulletin: Box<Bulletin> },
    /// Leaves a card in a knave's place, and sets their sheet aside.
    MarkElsewhere { who: KnaveId },
    /// Takes up the sheet that was set aside.
    BringHome { who: KnaveId },
    /// See [`Campaign::awaiting_own_news`].
    TakeOwnNews,
    /// Begins a hand-over, unless the same one is unfinished. Comes before [`Campaign::parcel_of`].
    Offer { gift: Gift },
    /// It arrived.
    LetGo { gift: Gift },
    /// It did not arrive.
    Keep { gift: Gift },
}

impl Action<Campaign> for PhonesCommand {
    fn check(&self, campaign: &Campaign) -> Result<(), Refusal> {
        match self {
            Self::ShowTable => Ok(()),
            Self::Correct { news } => campaign.correction_of(*news).map(drop),
            Self::Accept { parcel, taker } => campaign.ensure_may_accept(parcel, *taker),
            Self::AcceptAndReset { bulletin } => campaign.plan_catch_up(bulletin).map(drop),
            Self::MarkElsewhere { who } => campaign.ensure_may_leave(*who),
            Self::BringHome { who } => campaign.sheet_set_aside(*who).map(drop),
            Self::TakeOwnNews => ensure(!campaign.awaiting_own_news().is_empty(), "No news is waiting."),
            Self::Offer { gift } => campaign.ensure_may_offer(*gift),
            Self::LetGo { gift } | Self::Keep { gift } => campaign.open_offer(*gift).map(drop),
        }
    }

    fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::ShowTable => campaign.show_table(referee),
            Self::Correct { news } => campaign.correct(*news, referee)?,
            Self::Accept { parcel, taker } => campaign.accept(parcel, *taker, referee)?,
            Self::AcceptAndReset { bulletin } => campaign.accept_table(bulletin, true, referee)?,
            Self::MarkElsewhere { who } => campaign.mark_elsewhere(*who, referee)?,
            Self::BringHome { who } => {
                let sheet = campaign.sheet_set_aside(*who)?.clone();
                campaign.admit(&sheet, referee)?;
                campaign.take_own_news(referee)?;
            }
            Self::TakeOwnNews => campaign.take_own_news(referee)?,
            Self::Offer { gift } => campaign.offer(*gift, referee),
            Self::LetGo { gift } => campaign.let_go(*gift, referee)?,
            Self::Keep { gift } => {
                referee.say(Line::result(format!("Kept: {}", campaign.gift_in_words(*gift))));
                campaign.close_offer(*gift);
            }
        }
        Ok(())
    }

    fn describe(&self, campaign: &Campaign) -> String {
        match self {
            Self::ShowTable => "show the table".to_owned(),
            Self::Correct { .. } => "a correction".to_owned(),
            Self::Accept { parcel, .. } => match **parcel {
                Parcel::News(_) | Parcel::Table(_) => "accept the table code".to_owned(),
                Parcel::Cards(_) => "accept a card".to_owned(),
                _ => format!("accept {}", parcel.describe()),
            },
            Self::AcceptAndReset { .. } => "accept the table code".to_owned(),
            Self::MarkElsewhere { who } => format!("mark {} as on another phone", campaign.names_of(&[*who])),
            Self::BringHome { who } => format!("bring {} back to this phone", campaign.names_of(&[*who])),
            Self::TakeOwnNews => "take the waiting news".to_owned(),
            Self::Offer { gift } => format!("show {}", campaign.gift_in_words(*gift)),
            Self::LetGo { gift } => format!("hand over {}", campaign.gift_in_words(*gift)),
            Self::Keep { gift } => format!("keep {}", campaign.gift_in_words(*gift)),
        }
    }
}
