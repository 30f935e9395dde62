//! Whether foes stand their ground.

use serde::{Deserialize, Serialize};

use super::{Fight, Foe};
use crate::dice::Die;
use crate::knave::Campaign;
use crate::play::{Halt, Line, Referee, Topic};

const RULE: &str = "knave.rule.morale";

/// A reason to check morale. Each counts once for a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setback {
    LeaderDown,
    HalfDown,
    LoneAndHurt,
}

impl Setback {
    pub(super) const ALL: [Self; 3] = [Self::LeaderDown, Self::HalfDown, Self::LoneAndHurt];

    pub fn reason(self) -> &'static str {
        match self {
            Self::LeaderDown => "their leader is down",
            Self::HalfDown => "half of them are down",
            Self::LoneAndHurt => "a lone foe has lost half its HP",
        }
    }

    fn has_befallen(self, fight: &Fight) -> bool {
        let foes: Vec<&Foe> = fight.foes().collect();
        match self {
            Self::LeaderDown => foes.iter().any(|foe| foe.leader && foe.is_down()),
            Self::HalfDown => foes.iter().filter(|foe| foe.is_down()).count() * 2 >= foes.len(),
            Self::LoneAndHurt => matches!(foes[..], [foe] if foe.hp <= foe.max_hp / 2),
        }
    }
}

impl Campaign {
    pub fn morale_due(&self) -> Option<Setback> {
        let fight = self.fight.as_ref().filter(|fight| fight.foes().any(Foe::can_attack))?;
        Setback::ALL.into_iter().find(|setback| setback.has_befallen(fight) && !fight.weathered.contains(setback))
    }

    /// Says so if the foes are beaten, or if their morale has come due since it was `due_before`.
    pub(super) fn announce_turn_of_tide(&self, due_before: Option<Setback>, referee: &mut Referee) {
        if !self.foes().any(Foe::is_fighting) {
            referee.say(Line::plain("No foe is left fighting."));
        } else if let Some(setback) = self.morale_due().filter(|_| due_before.is_none()) {
            referee.say(Line::result("Morale is due").working(setback.reason()).rule(RULE));
        }
    }

    /// One roll for the whole side, held against each foe's own rating. One who cannot act cannot flee.
    pub(super) fn check_morale(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        let roll = referee.roll(Die::D6.times(2), Topic::new("morale", "Morale"))?;
        let total = roll.total();
        let fight = self.join_fight(referee);
        let counts = |setback: &Setback| setback.has_befallen(fight) || fight.weathered.contains(setback);
        fight.weathered = Setback::ALL.into_iter().filter(counts).collect();
        let (mut broken, mut highest_broken, mut lowest_held) = (Vec::new(), 0, i32::MAX);
        let rated =
            fight.groups.iter_mut().flat_map(|group| group.foes.iter_mut().map(|foe| (foe, group.stats.morale)));
        for (foe, rating) in rated.filter(|(foe, _)| foe.can_attack()) {
            foe.fled = total > rating;
            if foe.fled {
                broken.push(foe.name.clone());
                highest_broken = highest_broken.max(rating);
            } else {
                lowest_held = lowest_held.min(rating);
            }
        }
        let line = if broken.is_empty() {
            Line::result("Morale holds").working(format!("{total} on 2d6, not over {lowest_held}"))
        } else {
            referee.say(Line::plain(format!("{} will flee or parley.", broken.join(", "))));
            let helpless = fight.foes().filter(|foe| foe.is_fighting() && !foe.can_attack());
            let helpless: Vec<&str> = helpless.map(|foe| foe.name.as_str()).collect();
            if !helpless.is_empty() {
                referee.say(Line::plain(format!("Unable to flee: {}.", helpless.join(", "))));
            }
            Line::good("Morale breaks").working(format!("{total} on 2d6, over {highest_broken}"))
        };
        referee.lead_with(line.dice(roll.shown()).rule(RULE));
        self.announce_turn_of_tide(None, referee);
        Ok(())
    }
}
