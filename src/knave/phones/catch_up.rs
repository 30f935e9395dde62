//! Accepting a table code.

use super::decision::Decisions;
use super::held::Timeline;
use super::plan::{Plan, Planner};
use super::{Bulletin, Edition, MOST_NEWS, NewsEvent, Point, RULE};
use crate::knave::{Campaign, Knave, KnaveId};
use crate::play::{GameTime, Halt, Line, NextStep, RealTime, Referee, Refusal, Span, ensure};

/// The rule of the line that asks a player for their card.
const JOINING: &str = "knave.rule.joining";

impl Campaign {
    pub(super) fn is_own(&self, bulletin: &Bulletin) -> bool {
        self.table.own.is_some_and(|own| own.table == bulletin.edition.table && !bulletin.edition.is_later_than(own))
    }

    pub(super) fn accept_table(
        &mut self,
        bulletin: &Bulletin,
        scanned: RealTime,
        decisions: &mut Decisions,
        referee: &mut Referee,
    ) -> Result<(), Halt> {
        ensure(!self.is_own(bulletin), "That is this phone’s own code. It is for the other phones to scan.")?;
        let (timeline, before) = (Timeline::new(bulletin, scanned), (self.clock.now, referee.said().len()));
        let words = "This phone has accepted a later code. Take this one’s time and rules anyway?";
        let is_current = !self.has_outgrown(bulletin) || decisions.decide(Point::OlderCode, words.to_owned(), false);
        if is_current {
            self.adopt_rules(bulletin, referee);
        }
        let is_named = |knave: &&Knave| bulletin.news.iter().any(|news| news.names(knave.id));
        let graves = self.graveyard.iter().map(|grave| &grave.character).filter(is_named);
        let knaves: Vec<&Knave> = self.at_home().chain(graves).filter(|knave| !knave.lives_elsewhere()).collect();
        let plan = Planner { campaign: self, bulletin, timeline: &timeline, decisions, is_current }.plan(&knaves)?;
        let arriving: Vec<KnaveId> = plan.steps.iter().filter_map(|(news, _)| Some(news.mover()?.id)).collect();
        let end = if is_current { bulletin.now } else { bulletin.now.min(self.clock.now) };
        self.play_news(plan, end, &timeline, decisions, referee)?;
        // A knave who came with this code takes what else it has for them, unless they need a longer one.
        let arrived: Vec<&Knave> = self.at_home().filter(|knave| arriving.contains(&knave.id)).collect();
        let plan = Planner { campaign: self, bulletin, timeline: &timeline, decisions, is_current }.plan(&arrived);
        if let Some(plan) = plan.ok().filter(|plan| !plan.seats.is_empty()) {
            self.play_news(plan, end, &timeline, decisions, referee)?;
        }
        if is_current {
            self.adopt_clock(bulletin, decisions, referee)?;
            self.hear_shards(bulletin, referee);
            self.welcome(bulletin, referee);
            self.table.heard = Some(bulletin.edition);
            self.table.fellows = bulletin.fellows();
            self.table.age_stamps(timeline.shown(), scanned);
            self.graveyard.iter_mut().for_each(|grave| grave.character.seat.note_absence());
        }
        let now = self.clock.now;
        let answer = match (before == (now, referee.said().len()), referee.is_rehearsal()) {
            (true, _) => "Nothing new:",
            (false, false) => "Up to date:",
            (false, true) => "The clock will show",
        };
        referee.lead_with(Line::result(format!("{answer} {now}")).rule(RULE));
        Ok(())
    }

    /// A first code says that the table is joined, and what is left to do.
    fn welcome(&self, bulletin: &Bulletin, referee: &mut Referee) {
        let is_known = bulletin.party.iter().any(|(who, _)| self.is_home_of(*who));
        if self.table.heard.is_none() && !is_known {
            let line = match self.at_home().next() {
                Some(_) => Line::plain("You join this table. Next, show the referee your knave.")
                    .rule(JOINING)
                    .next(NextStep::ShowKnave),
                None => Line::plain("You join this table. Once you have a knave, tap Show my knave, on their sheet."),
            };
            referee.say(line);
        }
    }

    /// A restored referee's counters start lower, but their code has a later time or news that forks from the old.
    fn has_outgrown(&self, bulletin: &Bulletin) -> bool {
        let edition = bulletin.edition;
        let is_later = |heard: Edition| {
            heard.table == edition.table && heard.is_later_than(edition) && !edition.is_later_than(heard)
        };
        self.table.heard.is_some_and(is_later)
            && bulletin.now <= self.clock.now
            && !self.at_home().any(|knave| knave.seat.forgotten_by(bulletin) > 0)
    }

    fn adopt_rules(&mut self, bulletin: &Bulletin, referee: &mut Referee) {
        if (&self.rules, &self.delve.switched_off) != (&bulletin.rules, &bulletin.switched_off) {
            (self.rules, self.delve.switched_off) = (bulletin.rules.clone(), bulletin.switched_off.clone());
            referee.say(Line::plain("The house rules change to the table’s."));
        }
    }

    fn adopt_clock(
        &mut self,
        bulletin: &Bulletin,
        decisions: &mut Decisions,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        // A running clock goes on while its code is held up.
        let (lead, slack) = (bulletin.now.until(self.clock.now), Span::MINUTE * if bulletin.running { 5 } else { 1 });
        let words = format!("This phone’s clock is {lead} ahead. Set it back to {}?", bulletin.now);
        if lead >= slack && decisions.decide(Point::Clock, words, false) {
            self.move_clock_to(bulletin.now, referee)?;
        }
        if bulletin.running != self.clock.running_since.is_some() {
            self.run_with_real_time(bulletin.running, referee)?;
            let change = if bulletin.running { "runs" } else { "stops running" };
            referee.say(Line::plain(format!("The clock {change} with real time.")));
        }
        Ok(())
    }

    /// Replaces the shards that the last code brought. This phone's own stay.
    fn hear_shards(&mut self, bulletin: &Bulletin, referee: &mut Referee) {
        let heard = std::mem::take(&mut self.table.heard_spells);
        let mut old: Vec<_> = self.active_spells.extract_if(.., |spell| heard.contains(&spell.id)).collect();
        for mut spell in bulletin.active_shards.iter().cloned() {
            spell.timer.run(bulletin.now.until(self.clock.now));
            if !spell.timer.is_over() && self.active_spells.iter().all(|own| own.id != spell.id) {
                if old.extract_if(.., |known| known.id == spell.id).count() == 0 {
                    referee.say(Line::plain(format!("{}, cast by {}, is active.", spell.name, spell.caster)));
                }
                self.table.heard_spells.push(spell.id);
                self.active_spells.push(spell);
            }
        }
        for spell in old {
            referee.say(Line::plain(format!("{}, cast by {}, ends.", spell.name, spell.caster)));
        }
    }

    /// Plays the steps in order, and brings the clock to `end`.
    fn play_news(
        &mut self,
        plan: Plan,
        end: GameTime,
        timeline: &Timeline,
        decisions: &mut Decisions,
        referee: &mut Referee,
    ) -> Result<(), Halt> {
        plan.remarks.into_iter().for_each(|line| referee.say(line));
        let nights = || plan.steps.iter().filter(|(news, _)| news.is_night());
        let sleepers: Vec<KnaveId> = nights().flat_map(|(_, knaves)| knaves).copied().collect();
        let last_night = nights().next_back().map(|(news, _)| timeline.told(news));
        let wounds = last_night.map(|last| self.late_wounds(&sleepers, last, decisions)).unwrap_or_default();
        let start = nights().map(|(news, _)| news.at).fold(self.clock.now, GameTime::min);
        let mut held = self.hold(start, timeline, decisions);
        for (news, knaves) in &plan.steps {
            self.advance_to(news.at.min(end), &mut held, referee)?;
            if let NewsEvent::Night(lodging) = news.event {
                if self.in_fight() && self.clock.now.day() == news.at.day() {
                    self.end_fight(referee)?;
                }
                self.sleep_late(knaves, lodging, timeline.told(news), &wounds, referee)?;
                self.advance_to(news.at.next_dawn().min(end), &mut held, referee)?;
            } else {
                knaves.iter().try_for_each(|who| self.take_award(Some(*who), news, decisions, referee))?;
            }
        }
        self.advance_to(end, &mut held, referee)?;
        self.settle_wounds(&wounds);
        self.release(held, referee)?;
        for (who, seat) in plan.seats {
            self.anyone_mut(who).into_iter().for_each(|knave| knave.seat = seat.clone());
        }
        Ok(())
    }

    /// Those who lived elsewhere, now live here, and have not taken all that this phone told them meanwhile.
    pub fn awaiting_own_news(&self) -> Vec<KnaveId> {
        let bulletin = (!self.table.returned.is_empty()).then(|| self.draft_bulletin(MOST_NEWS)).flatten();
        let Some(plan) = bulletin.as_ref().and_then(|bulletin| self.plan_for_returned(bulletin).ok()) else {
            return Vec::new();
        };
        let is_awaited = |who: &KnaveId| plan.steps.iter().any(|(_, knaves)| knaves.contains(who));
        self.table.returned.iter().copied().filter(is_awaited).collect()
    }

    pub(super) fn take_own_news(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        if let Some(mut bulletin) = self.draft_bulletin(MOST_NEWS).filter(|_| !self.table.returned.is_empty()) {
            bulletin.edition.shown = referee.now();
            let (plan, timeline) = (self.plan_for_returned(&bulletin)?, Timeline::new(&bulletin, referee.now()));
            self.play_news(plan, self.clock.now, &timeline, &mut Decisions::default(), referee)?;
        }
        for who in std::mem::take(&mut self.table.returned) {
            let Ok(card) = self.knave(who).map(|knave| self.card_of(knave)) else { continue };
            self.table.note_receipts(who, &card);
        }
        Ok(())
    }

    fn plan_for_returned<'a>(&self, bulletin: &'a Bulletin) -> Result<Plan<'a>, Refusal> {
        let knaves: Vec<&Knave> = self.at_home().filter(|knave| self.table.returned.contains(&knave.id)).collect();
        let (timeline, decisions) = (&Timeline::new(bulletin, bulletin.edition.shown), &mut Decisions::default());
        Planner { campaign: self, bulletin, timeline, decisions, is_current: false }.plan(&knaves)
    }
}
