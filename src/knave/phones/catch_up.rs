//! Accepting a table code.

use super::seat::Resumption;
use super::{Award, Bulletin, Edition, Event, News, RULE, Seat, Table};
use crate::knave::{Campaign, Character, Item, ItemKind, KnaveId, Purse};
use crate::play::{GameTime, Halt, Line, Mark, Referee, Refusal, Span};

/// What a code comes to on this phone. The preview and the command both work from it.
pub(super) struct Plan<'a> {
    /// In order, each piece with the knaves here whom it changes.
    pub steps: Vec<(&'a News, Vec<KnaveId>)>,
    /// Nights that these knaves have had already.
    pub slept: Vec<(&'a News, Vec<KnaveId>)>,
    /// Each knave who takes part, with their record brought up to date.
    seats: Vec<(KnaveId, Seat)>,
    pub after_gap: Vec<KnaveId>,
}

impl Campaign {
    /// Whether the code's time, rules and shards are the latest that this phone knows of.
    pub(super) fn is_current(&self, bulletin: &Bulletin) -> bool {
        let edition = bulletin.edition;
        let superseded = |heard: Edition| {
            heard.table == edition.table && heard.is_later_than(edition) && !edition.is_later_than(heard)
        };
        !self.is_own(bulletin) && !self.table.heard.is_some_and(superseded)
    }

    pub(super) fn is_own(&self, bulletin: &Bulletin) -> bool {
        self.table.own.is_some_and(|own| own.table == bulletin.edition.table && !bulletin.edition.is_later_than(own))
    }

    pub(super) fn plan_catch_up<'a>(&self, bulletin: &'a Bulletin) -> Result<Plan<'a>, Refusal> {
        let is_named = |knave: &&Character| bulletin.news.iter().any(|news| news.names(knave.id));
        let graves = self.graveyard.iter().map(|grave| &grave.character).filter(is_named);
        let knaves = self.at_home().chain(graves).filter(|knave| !knave.lives_elsewhere() && !self.is_own(bulletin));
        self.plan_for(knaves.collect(), bulletin)
    }

    fn plan_for<'a>(&self, knaves: Vec<&Character>, bulletin: &'a Bulletin) -> Result<Plan<'a>, Refusal> {
        let resumed = |knave: &Character| knave.seat.resumption(knave.id, bulletin);
        let behind: Vec<KnaveId> = knaves.iter().filter(|knave| resumed(knave).is_none()).map(|it| it.id).collect();
        if !behind.is_empty() {
            let names = self.names_of(&behind);
            return Err(Refusal::new(format!(
                "This phone is further behind than the code reaches ({names}). Ask the referee for “Show a longer code”."
            )));
        }
        let nobody = || bulletin.news.iter().map(|news| (news, Vec::new())).collect();
        let mut plan = Plan { steps: nobody(), slept: nobody(), seats: Vec::new(), after_gap: Vec::new() };
        for (knave, resumption) in knaves.into_iter().filter_map(|knave| Some((knave, resumed(knave)?))) {
            let Resumption { awards_from, nights_from, after_gap } = resumption;
            let (who, mut seat) = (knave.id, knave.seat.clone());
            if self.is_current(bulletin) {
                seat.adopt_calendar(bulletin);
            }
            for (place, news) in bulletin.news.iter().enumerate().skip(awards_from) {
                match &news.event {
                    Event::Night(_) if place < nights_from || !self.is_up_and_about(who) => {}
                    Event::Night(_) if seat.has_slept(news.at.day()) => plan.slept[place].1.push(who),
                    Event::Night(_) => {
                        seat.note_sleep(news.at.day(), bulletin.edition.shown);
                        plan.steps[place].1.push(who);
                    }
                    _ if news.affects(who) => plan.steps[place].1.push(who),
                    _ => {}
                }
            }
            seat.take(bulletin, awards_from);
            plan.seats.push((who, seat));
            plan.after_gap.extend(after_gap.then_some(who));
        }
        plan.steps.retain(|(_, knaves)| !knaves.is_empty());
        plan.slept.retain(|(_, knaves)| !knaves.is_empty());
        Ok(plan)
    }

    /// In the party, and alive.
    pub(super) fn is_up_and_about(&self, who: KnaveId) -> bool {
        self.knave(who).is_ok_and(|knave| !knave.is_dead())
    }

    /// How far this phone's clock is ahead of a current code's, if by enough to see.
    pub(super) fn lead_over(&self, bulletin: &Bulletin) -> Option<Span> {
        // A running clock goes on while its code is held up.
        let slack = Span::MINUTE * if bulletin.state.running { 5 } else { 1 };
        Some(bulletin.state.now.until(self.clock.now)).filter(|lead| *lead >= slack && self.is_current(bulletin))
    }

    pub(super) fn accept_table(
        &mut self,
        bulletin: &Bulletin,
        reset_clock: bool,
        referee: &mut Referee,
    ) -> Result<(), Halt> {
        bulletin.validate()?;
        let changes = self.preview_table(bulletin)?.changes;
        let (plan, state) = (self.plan_catch_up(bulletin)?, &bulletin.state);
        let resets = reset_clock && self.lead_over(bulletin).is_some();
        let is_current = self.is_current(bulletin);
        if is_current && self.rules != state.rules {
            self.rules = state.rules.clone();
            referee.say(Line::plain("The house rules now match the table's."));
        }
        self.play_news(plan, referee)?;
        if is_current {
            self.advance_to(state.now, referee)?;
            if resets {
                self.move_clock_to(state.now, referee)?;
            }
            self.hear_shards(bulletin);
            if state.running != self.clock.running_since.is_some() {
                self.run_with_real_time(state.running, referee)?;
            }
            self.table.heard = Some(bulletin.edition);
            self.graveyard.iter_mut().for_each(|grave| grave.character.seat.note_absence());
        }
        let answer = if changes.is_empty() && !resets { "Nothing new" } else { "Up to date" };
        referee.lead_with(Line::result(format!("{answer}: {}", self.clock.now)).rule(RULE));
        Ok(())
    }

    /// Those who were cards here, now live here, and have not taken all that this phone told them meanwhile.
    pub fn awaiting_own_news(&self) -> Vec<KnaveId> {
        let bulletin = (!self.table.returned.is_empty()).then(|| self.draft_bulletin(Table::MOST_NEWS)).flatten();
        let Some(plan) = bulletin.as_ref().and_then(|bulletin| self.plan_for_returned(bulletin).ok()) else {
            return Vec::new();
        };
        let is_awaited = |who: &KnaveId| plan.steps.iter().any(|(_, knaves)| knaves.contains(who));
        self.table.returned.iter().copied().filter(is_awaited).collect()
    }

    pub(super) fn take_own_news(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        if let Some(bulletin) = self.draft_bulletin(Table::MOST_NEWS) {
            self.play_news(self.plan_for_returned(&bulletin)?, referee)?;
        }
        self.table.returned.clear();
        Ok(())
    }

    fn plan_for_returned<'a>(&self, bulletin: &'a Bulletin) -> Result<Plan<'a>, Refusal> {
        self.plan_for(self.at_home().filter(|knave| self.table.returned.contains(&knave.id)).collect(), bulletin)
    }

    fn play_news(&mut self, plan: Plan, referee: &mut Referee) -> Result<(), Halt> {
        for (news, knaves) in plan.steps {
            self.advance_to(news.at, referee)?;
            match &news.event {
                Event::Joined(_) => {}
                Event::Night(lodging) => {
                    if self.in_fight() && self.clock.now.day() == news.at.day() {
                        self.end_fight(referee)?;
                    }
                    self.sleep(&knaves, *lodging, referee)?;
                    self.advance_to(news.at.next_dawn(), referee)?;
                }
                Event::Gets(_, award) => knaves.iter().try_for_each(|who| self.pay_award(*who, award, referee))?,
            }
        }
        for (who, seat) in plan.seats {
            let graves = self.graveyard.iter_mut().map(|grave| &mut grave.character);
            if let Some(knave) = self.party.iter_mut().chain(graves).find(|knave| knave.id == who) {
                knave.seat = seat;
            }
        }
        Ok(())
    }

    fn advance_to(&mut self, time: GameTime, referee: &mut Referee) -> Result<(), Refusal> {
        self.advance(self.clock.now.until(time), referee)
    }

    /// Replaces the shards that the last code brought. This phone's own stay.
    fn hear_shards(&mut self, bulletin: &Bulletin) {
        let heard = std::mem::take(&mut self.table.heard_spells);
        self.active_spells.retain(|spell| !heard.contains(&spell.id));
        for mut spell in bulletin.state.active_shards.iter().cloned() {
            spell.timer.run(bulletin.state.now.until(self.clock.now));
            if !spell.timer.is_over() && self.active_spells.iter().all(|own| own.id != spell.id) {
                self.table.heard_spells.push(spell.id);
                self.active_spells.push(spell);
            }
        }
    }

    fn pay_award(&mut self, who: KnaveId, award: &Award, referee: &mut Referee) -> Result<(), Refusal> {
        let (name, words) = (self.names_of(&[who]), award.in_words());
        match *award {
            Award::Item(ref item) if !self.make_way_for(item.id) => {
                referee.say(Line::plain(format!("{words} is already on this phone.")));
                Ok(())
            }
            Award::Item(ref item) if self.is_up_and_about(who) => self.gain(who, (**item).clone(), referee),
            Award::Item(ref item) => {
                self.leave_for(&name, (**item).clone(), referee);
                Ok(())
            }
            Award::Coins(coins) => self.pay_coins(who, coins, referee),
            Award::Copper(copper @ 0..) => self.pay_coins(who, Purse::of_copper(copper), referee),
            _ if !self.is_up_and_about(who) => {
                referee.say(Line::plain(format!("{words} is not given: {name} is out of the game.")));
                Ok(())
            }
            Award::Xp(xp @ 1..) => self.award_xp(&[who], xp, referee),
            Award::Xp(xp) => {
                let knave = self.knave_mut(who)?;
                knave.xp = (knave.xp + xp).max(0);
                referee.say(Line::plain(format!("A correction of {words}: {name} has {} XP.", knave.xp)));
                Ok(())
            }
            Award::Copper(copper) => {
                let purse = &mut self.knave_mut(who)?.purse;
                let paid = purse.worth().min(-copper);
                purse.spend(paid)?;
                let short = if paid < -copper { format!("{} short", -copper - paid) } else { String::new() };
                referee.say(Line::plain(format!("A correction: {name} gives back {paid} copper.")).working(short));
                Ok(())
            }
        }
    }

    fn pay_coins(&mut self, who: KnaveId, coins: Purse, referee: &mut Referee) -> Result<(), Refusal> {
        if coins == Purse::default() {
            return Ok(());
        }
        let fits = |held: Purse| {
            [held.copper + coins.copper, held.silver + coins.silver, held.gold + coins.gold]
                .iter()
                .all(|count| *count <= Purse::MOST)
        };
        if self.is_up_and_about(who) && fits(self.knave(who)?.purse) {
            return self.gain_coins(who, coins, referee);
        }
        let heap = Item {
            slots: coins.slots().min(20),
            price: coins.worth().min(Purse::MOST),
            note: "Whoever takes these adds them to their purse, and discards this.".to_owned(),
            ..Item::new(referee.new_id().into(), coins.in_words(), ItemKind::Gear)
        };
        self.leave_for(&self.names_of(&[who]), heap, referee);
        Ok(())
    }

    fn leave_for(&mut self, name: &str, item: Item, referee: &mut Referee) {
        referee.say(Line::plain(format!("{}, meant for {name}, is on the ground.", item.label())).mark(Mark::Loot));
        self.ground.push(Item { position: 0, ..item });
    }
}
