//! A night's sleep, and what it costs and heals.

use super::lodging::{Lodging, in_nights};
use crate::dice::Die;
use crate::knave::delve::{Ruling, SMALL_HOURS};
use crate::knave::{Ability, Campaign, ConditionEffect, Knave, KnaveId};
use crate::play::{Choice, Halt, Line, Referee, Refusal, Span, Topic, ensure};

const RULE: &str = "knave.rule.rest";
const TOWN_RULE: &str = "knave.rule.town";
const LONG_SLEEP: Span = Span(8 * Span::HOUR.0);
/// What an estimate takes the d8 of healing to show.
const USUAL_HEALING: i32 = 4;

impl Knave {
    pub(crate) fn can_lodge(&self, lodging: Lodging) -> bool {
        if lodging == Lodging::Camp { self.days_of_rations() > 0 } else { self.purse.worth() >= lodging.price() }
    }
}

impl Campaign {
    pub(crate) fn ensure_can_rest(&self) -> Result<(), Refusal> {
        ensure(self.fighting_foes().next().is_none(), "Nobody can rest with foes about. End the fight first.")
    }

    /// Returns whether nothing came up. A night that wanderers break is slept when the party lies down again.
    pub(crate) fn rest(&mut self, lodging: Lodging, referee: &mut Referee) -> Result<bool, Halt> {
        if self.in_fight() {
            self.end_fight(referee)?;
        }
        let now = self.clock.now;
        let rest_of_night = self.delve.night_broken_until.take().filter(|end| *end > now).map(|end| now.until(end));
        let night = if rest_of_night.is_some() { rest_of_night } else { self.length_of_night(referee)? };
        let Some(night) = night else { return self.spend_time(now.until(now.next_dawn()), referee) };
        let stretch = self.look_at_night(night, rest_of_night.is_some() || lodging.is_a_haven(), referee)?;
        if stretch.length < night {
            self.put_out_lights(|_, _| true, referee)?;
            self.wait(stretch.length, referee)?;
            self.delve.night_broken_until = Some(now + night);
            referee.say(Line::plain("The night is broken. Rest again to eat, heal and finish it.").rule(RULE));
            return self.conclude(stretch, referee);
        }
        referee.restate("clock", Line::result((now + night).to_string()).working("after a night's rest").rule(RULE));
        self.note_camp(referee);
        self.note_night(lodging, referee);
        self.put_out_lights(|_, _| true, referee)?;
        let here: Vec<_> = self.living().filter(|knave| !knave.lives_elsewhere()).map(|knave| knave.id).collect();
        self.sleep(&here, lodging, referee)?;
        self.rest_cards(lodging, referee);
        self.rest_hirelings(referee);
        self.advance(night, referee)?;
        self.conclude(stretch, referee)
    }

    /// Those on other phones pay and heal as they catch up. Here their HP is only estimated.
    fn rest_cards(&mut self, lodging: Lodging, referee: &mut Referee) {
        let is_away = |knave: &Knave| knave.lives_elsewhere() && !knave.is_dead();
        let price = lodging.price();
        if price > 0 && self.party.iter().any(is_away) {
            referee.sum_up("lodging elsewhere", 1, &|nights| {
                let (stay, cost) = (lodging.stay_in_words(nights), price * nights);
                Line::plain(format!("{stay}: {cost} copper each, which other phones pay as they catch up."))
                    .rule(TOWN_RULE)
            });
        }
        for knave in self.party.iter_mut().filter(|knave| is_away(knave) && knave.likely_hp() < knave.max_hp) {
            knave.pencil_change(if lodging.is_a_haven() {
                knave.max_hp
            } else {
                USUAL_HEALING + knave.abilities[Ability::Con]
            });
            let line = Line::plain(format!("{} heals, to {} HP.", knave.name, knave.hp_words()));
            referee.update(knave.id, line.rule(RULE));
        }
    }

    /// A night's meal and healing for these knaves alone. It does not move the clock. Returns who had the lodging.
    pub(crate) fn sleep(
        &mut self,
        sleepers: &[KnaveId],
        lodging: Lodging,
        referee: &mut Referee,
    ) -> Result<Vec<KnaveId>, Halt> {
        let mut lodgers = sleepers.to_vec();
        let is_theirs =
            |campaign: &Self, light| campaign.carrier(light).is_some_and(|knave| sleepers.contains(&knave.id));
        self.put_out_lights(is_theirs, referee)?;
        let mut sleepers: Vec<_> = self.living().filter(|knave| sleepers.contains(&knave.id)).collect();
        // Those with food eat first, so that only what is really spare is offered to the rest.
        sleepers.sort_by_key(|knave| knave.days_of_rations() == 0);
        for who in sleepers.into_iter().map(|knave| knave.id).collect::<Vec<_>>() {
            let has_a_roof = self.pay_for(who, lodging, referee)?;
            lodgers.retain(|lodger| has_a_roof || *lodger != who);
            let lodging = if has_a_roof { lodging } else { Lodging::Camp };
            if lodging != Lodging::Camp || self.find_a_meal(who, referee)? {
                self.recover(who, lodging, referee)?;
            }
        }
        Ok(lodgers)
    }

    /// None if the party would rather sit up until dawn.
    fn length_of_night(&self, referee: &mut Referee) -> Result<Option<Span>, Halt> {
        let now = self.clock.now;
        let to_dawn = now.until(now.next_dawn());
        if to_dawn >= SMALL_HOURS || !self.delve.follows(Ruling::ShortNights) {
            return Ok(Some(to_dawn));
        }
        let choices = vec![
            (Some(LONG_SLEEP), Choice::new("late", "Sleep 8 hours").detail(format!("Until {}", now + LONG_SLEEP))),
            (None, Choice::new("wait", "Wait for dawn").detail("No meal, and no healing")),
            (Some(to_dawn), Choice::new("full", "Count it as a full night")),
        ];
        referee.choose(Topic::new("rest.short-night", format!("Dawn is only {to_dawn} away.")), choices)
    }

    /// Returns whether they have a roof.
    fn pay_for(&mut self, who: KnaveId, lodging: Lodging, referee: &mut Referee) -> Result<bool, Halt> {
        let (price, name) = (lodging.price(), self.knave(who)?.name.clone());
        if price == 0 {
            return Ok(true);
        }
        let payer = if self.knave(who)?.can_lodge(lodging) {
            Some(who)
        } else {
            let able = self.at_home().filter(|knave| !knave.is_dead() && knave.can_lodge(lodging));
            let payers = able.map(|knave| (Some(knave.id), Choice::new(knave.id, format!("{} pays", knave.name))));
            let rough = (None, Choice::new("rough", "Sleep rough").detail("On rations, as in camp"));
            let topic = Topic::new("rest.payer", format!("{name} cannot pay {price} copper for the night."));
            referee.choose(topic, payers.chain([rough]).collect())?
        };
        let Some(payer) = payer else {
            referee.sum_up(&format!("{who} sleeps rough"), 1, &|nights| {
                Line::bad(format!("{name} cannot pay, and sleeps rough for {}", in_nights(nights))).rule(TOWN_RULE)
            });
            return Ok(false);
        };
        let payer = self.knave_mut(payer)?;
        payer.purse.spend(price)?;
        let whose = if payer.id == who { String::new() } else { format!("{name}’s ") };
        referee.sum_up(&format!("{} lodges {who} at {price}", payer.id), 1, &|nights| {
            let text = format!("{} pays {} copper for {whose}{}.", payer.name, price * nights, in_nights(nights));
            Line::plain(text).rule(TOWN_RULE)
        });
        Ok(true)
    }

    fn recover(&mut self, who: KnaveId, lodging: Lodging, referee: &mut Referee) -> Result<(), Halt> {
        let knave = self.knave_mut(who)?;
        knave.conditions.retain(|held| held.effect != ConditionEffect::PoundingHeart);
        let missing = knave.max_hp - knave.hp;
        if missing == 0 {
            return Ok(());
        }
        if knave.has(ConditionEffect::CannotHeal) {
            referee.say(Line::bad(format!("{} cannot heal tonight", knave.name)));
            return Ok(());
        }
        let (healed, working, dice) = if lodging.is_a_haven() {
            (missing, "a safe haven heals all".to_owned(), Vec::new())
        } else {
            let roll = referee.roll(Die::D8, Topic::new("rest.healing", format!("Healing of {}", knave.name)))?;
            let (face, bonus) = (roll.total(), knave.abilities[Ability::Con]);
            (missing.min(face + bonus), format!("{face} + CON {bonus} = {}", face + bonus), roll.shown())
        };
        knave.hp += healed;
        let text = format!("{} heals {healed}, to {} of {} HP.", knave.name, knave.hp, knave.max_hp);
        referee.say(Line::plain(text).working(working).dice(dice).rule(RULE));
        Ok(())
    }
}
