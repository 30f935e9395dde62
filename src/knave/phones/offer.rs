//! The giver's side of a hand-over, which is remembered from the first showing until they say how it ended.

use serde::{Deserialize, Serialize};

use super::Parcel;
use crate::knave::{Campaign, Item, ItemId, KnaveId, Purse};
use crate::play::{Id, Line, Referee, Refusal, ensure};

/// What can be handed to another phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    Knave { who: KnaveId },
    Item { item: ItemId },
    Coins { who: KnaveId, coins: Purse },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offer {
    /// The taker signs for this, so that showing the gift again cannot double it.
    pub handover: Id,
    gift: Gift,
}

impl Offer {
    pub(super) const MOST: usize = 20;

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        if let Gift::Coins { coins, .. } = self.gift { coins.validate() } else { Ok(()) }
    }
}

impl Campaign {
    /// What has been shown to another phone, and is still here.
    pub fn unfinished(&self) -> impl Iterator<Item = Gift> {
        self.table.offers.iter().map(|offer| offer.gift).filter(|gift| match *gift {
            Gift::Knave { who } | Gift::Coins { who, .. } => self.at_home().any(|knave| knave.id == who),
            Gift::Item { item } => self.item(item).is_ok(),
        })
    }

    /// Such as "50 copper from Joss".
    pub fn gift_in_words(&self, gift: Gift) -> String {
        match gift {
            Gift::Knave { who } => self.names_of(&[who]),
            Gift::Item { item } => self.item(item).map_or_else(|_| "an item".to_owned(), Item::label),
            Gift::Coins { who, coins } => format!("{} from {}", coins.in_words(), self.names_of(&[who])),
        }
    }

    /// What to show for an unfinished hand-over.
    pub fn parcel_of(&self, gift: Gift) -> Result<Parcel, Refusal> {
        let handover = self.open_offer(gift)?.handover;
        Ok(match gift {
            Gift::Knave { who } => Parcel::Character(self.knave(who)?.clone()),
            Gift::Item { item } => Parcel::Item(handover, Item { position: 0, ..self.item(item)?.clone() }),
            Gift::Coins { coins, .. } => Parcel::Coins(handover, coins),
        })
    }

    pub(super) fn open_offer(&self, gift: Gift) -> Result<&Offer, Refusal> {
        let offer = self.table.offers.iter().find(|offer| offer.gift == gift);
        let offer = offer.filter(|_| self.unfinished().any(|open| open == gift));
        offer.ok_or_else(|| Refusal::new("That hand-over is already finished."))
    }

    pub(super) fn ensure_may_offer(&self, gift: Gift) -> Result<(), Refusal> {
        match gift {
            _ if self.open_offer(gift).is_ok() => Ok(()),
            Gift::Knave { who } => self.ensure_may_leave(who),
            Gift::Item { item } => self.ensure_can_handle(item),
            Gift::Coins { who, coins } => {
                let knave = self.knave_here(who)?;
                knave.purse.ensure_holds(coins)?;
                let promised = |gift| match gift {
                    Gift::Coins { who: giver, coins } if giver == who => i64::from(coins.worth()),
                    _ => 0,
                };
                let total = self.unfinished().chain([gift]).map(promised).sum::<i64>();
                let reason = format!("{} has already shown some of those coins. Finish that first.", knave.name);
                ensure(total <= knave.purse.worth().into(), &reason)
            }
        }
    }

    pub(super) fn offer(&mut self, gift: Gift, referee: &mut Referee) {
        if self.open_offer(gift).is_ok() {
            return;
        }
        let open: Vec<Gift> = self.unfinished().collect();
        self.table.offers.retain(|offer| open.contains(&offer.gift));
        self.table.offers.push(Offer { handover: referee.new_id(), gift });
        // Undo would forget the id, and the next showing would be a second gift.
        referee.seal();
    }

    /// The other phone has it.
    pub(super) fn let_go(&mut self, gift: Gift, referee: &mut Referee) -> Result<(), Refusal> {
        let words = self.gift_in_words(gift);
        self.close_offer(gift);
        referee.say(Line::result(format!("Handed over: {words}")));
        match gift {
            Gift::Knave { who } => self.remove_knave(who, referee)?,
            Gift::Item { item } => drop(self.remove_item(item)),
            Gift::Coins { who, coins } => {
                let purse = &mut self.knave_mut(who)?.purse;
                if purse.ensure_holds(coins).is_ok() {
                    return self.give_coins(who, None, coins, referee);
                }
                let short = coins.worth() - std::mem::take(purse).worth();
                referee.say(Line::bad(format!("The purse was {short} copper short, and is empty.")));
            }
        }
        Ok(())
    }

    pub(super) fn close_offer(&mut self, gift: Gift) {
        self.table.offers.retain(|offer| offer.gift != gift);
    }
}
