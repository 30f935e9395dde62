//! A fight from its start to its end: its rounds, and who has acted in them.

use std::collections::{BTreeMap, BTreeSet};

use super::side::Side;
use super::state::Fight;
use super::{Foe, FoeGroup, MOST_FOES};
use crate::dice::Die;
use crate::knave::{Campaign, ConditionEffect, KnaveId, Timer};
use crate::play::{Halt, Line, Mark, Referee, Refusal, Span, Topic, ensure};
use crate::text::list_names;

impl Campaign {
    pub(crate) fn validate_fights(&self) -> Result<(), Refusal> {
        self.fight.iter().try_for_each(Fight::validate)?;
        self.fights.validate()?;
        // Beside a full side, there may be as many hirelings and animals.
        ensure(self.all_on(Side::Party).count() <= 2 * MOST_FOES, "A party can have at most 120 allies.")?;
        let all = || self.groups().iter().chain(self.allies());
        let (mut groups, mut foes) = (BTreeSet::new(), BTreeSet::new());
        let is_new = |group: &FoeGroup| groups.insert(group.id) && group.foes.iter().all(|foe| foes.insert(foe.id));
        ensure(all().all(is_new), "A foe is there twice.")
    }

    /// Counts the rounds, and runs the conditions of foes and allies.
    pub(crate) fn pass_for_fighters(&mut self, span: Span, referee: &mut Referee) {
        let mut is_a_new_round = false;
        if let Some(fight) = &mut self.fight {
            let round = fight.round();
            fight.elapsed = Span(fight.elapsed.0.saturating_add(span.0));
            is_a_new_round = fight.round() != round;
            if is_a_new_round {
                fight.first = None;
                fight.acted.clear();
            }
        }
        let mut freed: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for foe in self.sides_mut().flat_map(|(_, groups)| groups).flat_map(|group| &mut group.foes) {
            foe.acted &= !is_a_new_round;
            for ended in foe.run_timers(span).into_iter().filter(|_| foe.is_fighting()) {
                freed.entry(ended).or_default().push(foe.name.clone());
            }
        }
        for (condition, foes) in freed {
            referee.say(Line::plain(format!("{}: {condition} is over.", list_names(&foes))));
        }
    }

    pub fn start_fight(&mut self, referee: &mut Referee) -> Result<(), Refusal> {
        self.join_fight(referee);
        Ok(())
    }

    /// The fight under way, which starts now if there is none.
    pub(super) fn join_fight(&mut self, referee: &mut Referee) -> &mut Fight {
        let allies_weathered = self.setbacks(Side::Party);
        self.fight.get_or_insert_with(|| {
            referee.say(Line::plain("A fight begins. Only slots 1 to 4 are at hand.").rule("knave.rule.quick-slots"));
            Fight { allies_weathered, ..Fight::default() }
        })
    }

    pub(super) fn ask_to_end_fight(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        let standing: Vec<&Foe> = self.fighting_foes().collect();
        let who = match standing.as_slice() {
            [] => return Ok(self.end_fight(referee)?),
            [only] => format!("{} is", only.name),
            many => format!("{} foes are", many.len()),
        };
        if referee.make_sure(
            Topic::new("end-fight", format!("{who} still fighting. End the fight?")),
            "End the fight",
            "Fight on",
        )? {
            self.end_fight(referee)?;
        }
        Ok(())
    }

    /// With the fight go its searches and whatever was to last only a round or an attack.
    pub fn end_fight(&mut self, referee: &mut Referee) -> Result<(), Refusal> {
        match self.take_fight().filter(|fight| !fight.groups.is_empty()) {
            Some(fight) => {
                referee.say(Line::plain(format!("The fight is over.{}", fight.tally())).mark(Mark::Fight));
                self.delve.remember_fight(&fight.tally());
                self.fights.last = Some(fight);
            }
            None => referee.say(Line::plain("The fight is over.")),
        }
        self.rally_allies(referee);
        for condition in
            self.party.iter_mut().filter(|knave| !knave.lives_elsewhere()).flat_map(|knave| &mut knave.conditions)
        {
            if matches!(
                condition.effect,
                ConditionEffect::Shaken
                    | ConditionEffect::CannotAttack
                    | ConditionEffect::Searching(..)
                    | ConditionEffect::Retreating
            ) {
                condition.timer = Some(Timer::new(Span::ZERO));
            }
        }
        self.settle_timers(referee);
        Ok(())
    }

    pub(super) fn fight_to_resume(&self) -> Result<&Fight, Refusal> {
        ensure(self.groups().is_empty(), "End this fight first.")?;
        self.fights.last.as_ref().ok_or_else(|| Refusal::new("There is no earlier fight to take up."))
    }

    pub(super) fn resume_fight(&mut self, referee: &mut Referee) -> Result<(), Refusal> {
        let fight = self.fight_to_resume()?;
        referee.say(
            Line::plain(format!("The fight goes on, in round {}.{}", fight.round(), fight.tally())).mark(Mark::Fight),
        );
        self.fight = self.fights.last.take();
        Ok(())
    }

    pub(super) fn roll_initiative(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        if self.join_fight(referee).first.is_some() {
            self.advance(Span::ROUND, referee)?;
        }
        let topic = Topic::new("initiative", "Initiative: the party goes first on 4 to 6");
        let roll = referee.roll_with_chance(Die::D6, topic, 0.5)?;
        let side = if roll.total() >= 4 { Side::Party } else { Side::Foes };
        let fight = self.join_fight(referee);
        fight.first = Some(side);
        let line = Line::result(format!("Round {}: {}", fight.round(), side.goes_first()));
        let working = format!("{} on a d6; the party needs 4 or more", roll.total());
        referee.lead_with(line.working(working).dice(roll.shown()).rule("knave.rule.initiative"));
        Ok(())
    }

    /// Whose turn it is. None before initiative, and once both sides have had theirs.
    pub fn side_to_act(&self) -> Option<Side> {
        let first = self.fight.as_ref()?.first?;
        let acted = |side| {
            let knaves = self.living().filter(|knave| side == Side::Party && knave.hp > 0);
            let others = self.all_on(side).filter(|foe| foe.can_attack() && !foe.keeps_back);
            knaves.map(|knave| self.has_acted(knave.id)).chain(others.map(|foe| foe.acted)).collect::<Vec<_>>()
        };
        let (party, foes) = (acted(Side::Party), acted(Side::Foes));
        // What players do on other phones or on paper goes unticked, so their turn also ends as the foes' begins.
        let party_is_done =
            !(party.is_empty() || party.contains(&false)) || first == Side::Party && foes.contains(&true);
        let waits = |side: &Side| if *side == Side::Party { !party_is_done } else { foes.contains(&false) };
        [first, first.other()].into_iter().find(waits)
    }

    pub fn has_acted(&self, who: KnaveId) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.acted.contains(&who))
    }

    /// Outside a fight there are no rounds to act in, so this does nothing.
    pub(crate) fn set_acted(&mut self, who: KnaveId, acted: bool) {
        match &mut self.fight {
            Some(fight) if acted => fight.acted.extend([who]),
            Some(fight) => fight.acted.retain(|other| *other != who),
            None => {}
        }
    }
}
