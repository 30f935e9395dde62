//! Buying, selling and repairing.

use crate::knave::content::{Ware, ware};
use crate::knave::{Campaign, Character, Item, Purse};
use crate::play::{Id, Line, Referee, Refusal, check_range, ensure};

const RULE: &str = "knave.rule.shop";

impl Purse {
    fn fewest_coins(copper: i32) -> Self {
        Self { gold: copper / 100, silver: copper / 10 % 10, copper: copper % 10 }
    }

    fn receive(&mut self, copper: i32) {
        let received = Self::fewest_coins(copper);
        self.copper += received.copper;
        self.silver += received.silver;
        self.gold += received.gold;
    }
}

impl Character {
    /// Spends the smallest coins first, since they weigh the most for their worth, and takes change.
    fn pay(&mut self, price: i32) -> Result<(), Refusal> {
        let worth = self.purse.worth();
        ensure(
            price <= worth,
            &format!("That costs {price} copper, and the coins of {} are worth {worth}.", self.name),
        )?;
        let mut owed = price;
        for (held, value) in [(&mut self.purse.copper, 1), (&mut self.purse.silver, 10), (&mut self.purse.gold, 100)] {
            let spent = ((owed.max(0) + value - 1) / value).min(*held);
            *held -= spent;
            owed -= spent * value;
        }
        self.purse.receive(-owed);
        Ok(())
    }

    fn purse_line(&self, text: String) -> Line {
        Line::plain(text).working(format!("the purse is now worth {} copper", self.purse.worth()))
    }
}

impl Item {
    /// Half of what the whole bundle would cost new, less in step with lost quality.
    pub fn resale_price(&self) -> i32 {
        let (copper, count) = match ware(&self.name) {
            // One arrow is worth less than a coin.
            Some(ware) if self.price == 0 => (ware.copper, ware.count),
            _ => (self.price, 1),
        };
        let (left, full) = self.quality.map_or((1, 1), |quality| (quality.left, quality.full));
        let half =
            i64::from(copper) * i64::from(self.count) * i64::from(left) / (i64::from(count) * i64::from(full) * 2);
        i32::try_from(half).unwrap_or(i32::MAX).min(Purse::MOST)
    }

    pub fn lost_quality(&self) -> i32 {
        self.quality.map_or(0, |quality| quality.full - quality.left)
    }

    /// A tenth of the price for each point, rounded up to a whole coin.
    pub fn repair_price(&self, points: i32) -> i32 {
        self.price.saturating_mul(points).saturating_add(9) / 10
    }
}

impl Campaign {
    /// `price` is for each of `quantity` purchases. It is the list price unless someone haggled.
    pub fn buy(
        &mut self,
        who: Id,
        ware: &Ware,
        quantity: i32,
        price: i32,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        check_range("Quantity", quantity, 1..=100)?;
        check_range("Price", price, 0..=Purse::MOST.into())?;
        let buyer = self.knave_mut(who)?;
        buyer.ensure_conscious()?;
        let (total, mut count) = (price * quantity, ware.count * quantity);
        buyer.pay(total)?;
        let bought = ware.item(count).label();
        referee.say(buyer.purse_line(format!("{} buys {bought} for {total} copper.", buyer.name)).rule(RULE));
        if !ware.is_carried() {
            return Ok(());
        }
        for bundle in buyer.items.iter_mut().filter(|item| item.name == ware.name) {
            let added = count.min(ware.per_slot - bundle.count).max(0);
            bundle.count += added;
            count -= added;
        }
        while count > 0 {
            let item = Item { id: referee.new_id(), ..ware.item(count.min(ware.per_slot)) };
            count -= item.count;
            self.gain(who, item, referee)?;
        }
        Ok(())
    }

    /// Sells a whole bundle, from the seller's slots or from the ground.
    pub fn sell(&mut self, who: Id, item: Id, price: i32, referee: &mut Referee) -> Result<(), Refusal> {
        check_range("Price", price, 0..=Purse::MOST.into())?;
        self.knave(who)?.ensure_conscious()?;
        ensure(self.carrier(item).is_none_or(|carrier| carrier.id == who), "Only its carrier can sell that.")?;
        self.ensure_can_handle(item)?;
        let sold = self.take_out(item)?;
        let seller = self.knave_mut(who)?;
        seller.purse.receive(price);
        referee.say(
            seller
                .purse_line(format!(
                    "{} sells {} for {}.",
                    seller.name,
                    sold.label(),
                    Purse::fewest_coins(price).in_words()
                ))
                .rule(RULE),
        );
        Ok(())
    }

    pub fn repair(&mut self, who: Id, item: Id, points: i32, referee: &mut Referee) -> Result<(), Refusal> {
        let worn = self.item_mut(item)?;
        ensure(worn.lost_quality() > 0, &format!("{} needs no repair.", worn.name))?;
        check_range("Points", points, 1..=worn.lost_quality().into())?;
        let price = worn.repair_price(points);
        let quality = worn.quality.as_mut().map_or(0, |quality| {
            quality.left += points;
            quality.left
        });
        let text = format!("{} is repaired to quality {quality} for {price} copper.", worn.name);
        let payer = self.knave_mut(who)?;
        payer.pay(price)?;
        referee.say(payer.purse_line(text).rule("knave.rule.repair"));
        Ok(())
    }

    /// What a knave could sell: their own things, then whatever lies within reach on the ground.
    pub fn for_sale(&self, who: Id) -> Vec<&Item> {
        let own = self.knave(who).into_iter().flat_map(|knave| &knave.items);
        own.chain(&self.ground).filter(|item| !item.is_burden() && item.out_of_reach.is_none()).collect()
    }
}
