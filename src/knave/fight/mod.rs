//! A fight: its foes, its rounds, and what each side can do.

pub(super) mod attack;
mod blows;
mod foe;
mod morale;
mod roster;
mod stat_line;

use serde::{Deserialize, Serialize};

pub use blows::{Stunt, defense_chance};
pub use foe::{Damage, Foe, StatBlock};
pub use morale::{Setback, reaction_table};
pub use stat_line::{STAT_LINE, read_stat_line};

use super::{Attack, Campaign, Edge};
use crate::dice::Die;
use crate::play::{Action, Halt, Id, Line, Referee, Refusal, Span, ensure};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    /// Game time since it began, so that any way of moving the clock counts the rounds.
    pub elapsed: Span,
    /// Who acts first this round, once that is rolled.
    pub first: Option<Side>,
    pub foes: Vec<Foe>,
    /// The setbacks for which morale has been rolled.
    pub weathered: Vec<Setback>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Party,
    Foes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FightCommand {
    /// Rolls this round's initiative, or the next round's if that is done.
    Initiative,
    /// A knave attacks this foe.
    Attack(Attack, Id),
    /// This foe attacks a knave, or someone not on this phone.
    FoeAttack(Id, Option<Id>, Edge),
    /// This knave rolls to be missed by a foe that was not entered, which has this attack bonus.
    Defend(Id, i32, Edge),
    Stunt(Stunt),
    /// This foe saves against this number.
    FoeSave(Id, i32),
    Morale,
    Reaction,
}

impl Action<Campaign> for FightCommand {
    fn describe(&self, _: &Campaign) -> String {
        "an action in the fight".to_owned()
    }

    fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        match *self {
            Self::Initiative => campaign.roll_initiative(referee),
            Self::Attack(ref attack, foe) => campaign.attack_foe(attack, foe, referee),
            Self::FoeAttack(foe, target, edge) => campaign.foe_attacks(foe, target, edge, referee),
            Self::Defend(who, attack, edge) => campaign.defend_alone(who, attack, edge, referee),
            Self::Stunt(stunt) => campaign.stunt(stunt, referee),
            Self::FoeSave(foe, against) => campaign.foe_saves(foe, against, referee),
            Self::Morale => campaign.check_morale(referee),
            Self::Reaction => morale::roll_reaction(referee),
        }
    }
}

impl Side {
    pub fn goes_first(self) -> &'static str {
        match self {
            Self::Party => "party first",
            Self::Foes => "foes first",
        }
    }
}

impl Fight {
    pub fn round(&self) -> u32 {
        self.elapsed.0 / Span::ROUND.0 + 1
    }

    pub(super) fn pass(&mut self, span: Span) {
        let round = self.round();
        self.elapsed = Span(self.elapsed.0.saturating_add(span.0));
        self.first = self.first.filter(|_| self.round() == round);
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        ensure(self.foes.len() <= foe::MOST_FOES, "A fight can have at most 60 foes.")?;
        ensure(self.weathered.len() <= Setback::ALL.len(), "Morale was checked twice for the same reason.")?;
        let is_first_with_id = |(index, foe): (usize, &Foe)| self.foes[..index].iter().all(|other| other.id != foe.id);
        ensure(self.foes.iter().enumerate().all(is_first_with_id), "A foe is there twice.")?;
        self.foes.iter().try_for_each(Foe::validate)
    }
}

impl Campaign {
    /// The fight under way, which starts now if there is none.
    fn join_fight(&mut self, referee: &mut Referee) -> Result<&mut Fight, Refusal> {
        if !self.in_fight() {
            self.start_fight(referee)?;
        }
        Ok(self.fight.get_or_insert_default())
    }

    fn roll_initiative(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        if self.join_fight(referee)?.first.is_some() {
            self.advance(Span::ROUND, referee)?;
        }
        let roll = referee.roll_with_chance(Die::D6, "Initiative: the party goes first on 4 to 6", 0.5)?;
        let side = if roll.total() >= 4 { Side::Party } else { Side::Foes };
        let fight = self.join_fight(referee)?;
        fight.first = Some(side);
        let line = Line::result(format!("Round {}: {}", fight.round(), side.goes_first()));
        let working = format!("{} on a d6; the party needs 4 or more", roll.total());
        referee.say(line.working(working).dice(roll.shown()).rule("knave.rule.initiative"));
        Ok(())
    }
}

/// What a campaign keeps between fights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {}

impl Records {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }
}

/// Rewrites the fight in a campaign that format `version` stored, for the next format.
pub(super) fn upgrade(_version: u64, _campaign: &mut serde_json::Value) {}
