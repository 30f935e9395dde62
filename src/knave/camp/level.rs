//! Experience and levels.

use crate::dice::Die;
use crate::knave::{Ability, Campaign, Character, Doubt};
use crate::play::{Choice, Halt, Id, Line, Referee, Refusal, check_range, ensure};

const RULE: &str = "knave.rule.levels";
const XP_A_LEVEL: i32 = 1000;

impl Character {
    pub fn xp_for_next_level(&self) -> i32 {
        self.level * XP_A_LEVEL
    }

    pub fn ensure_may_level_up(&self) -> Result<(), Refusal> {
        let (Self { name, xp, .. }, needed) = (self, self.xp_for_next_level());
        ensure(!self.is_dead(), &format!("{name} is dead."))?;
        ensure(self.level < Self::MAX_LEVEL, &format!("{name} is at the highest level."))?;
        ensure(*xp >= needed, &format!("{name} has {xp} of the {needed} XP for the next level."))
    }

    pub fn may_level_up(&self) -> bool {
        self.ensure_may_level_up().is_ok()
    }
}

impl Campaign {
    /// Each of `earners` gets the whole amount.
    pub fn award_xp(&mut self, earners: &[Id], xp: i32, referee: &mut Referee) -> Result<(), Refusal> {
        check_range("XP", xp, 1..=20_000)?;
        ensure(!earners.is_empty(), "Choose who earns it.")?;
        for who in earners {
            let knave = self.knave_mut(*who)?;
            ensure(!knave.is_dead(), &format!("{} is dead.", knave.name))?;
            knave.xp = (knave.xp + xp).min(Character::MAX_XP);
            let line = if knave.may_level_up() {
                Line::good(format!("{} is ready for level {}", knave.name, knave.level + 1))
            } else {
                Line::plain(format!("{} earns {xp} XP.", knave.name))
            };
            referee.say(line.working(format!("+{xp}: {} of {} XP", knave.xp, knave.xp_for_next_level())).rule(RULE));
        }
        Ok(())
    }

    pub(super) fn level_up(&mut self, who: Id, referee: &mut Referee) -> Result<(), Halt> {
        let knave = self.knave_mut(who)?;
        let name = knave.name.clone();
        knave.ensure_may_level_up()?;
        knave.level += 1;
        referee.say(Line::good(format!("{name} reaches level {}", knave.level)).rule(RULE));
        roll_hit_points(knave, referee)?;
        raise_abilities(knave, referee)?;
        let cap = Doubt::cap(knave.level);
        if cap > Doubt::cap(knave.level - 1) {
            referee.say(Line::plain(format!("{name} may now have {cap} doubt boxes ticked.")).rule("knave.rule.doubt"));
        }
        Ok(())
    }
}

fn roll_hit_points(knave: &mut Character, referee: &mut Referee) -> Result<(), Halt> {
    let pool = Die::D8.times(knave.level as u16);
    let roll = referee.roll(pool, &format!("Maximum HP of {}", knave.name))?;
    let (old, rolled) = (knave.max_hp, roll.total());
    knave.max_hp = rolled.max(old + 1).min(Character::MAX_HP);
    knave.hp += knave.max_hp - old;
    let working = format!(
        "{rolled} on {pool}, {}",
        if rolled > old { format!("over {old}") } else { format!("not over {old}, so one more") }
    );
    referee.say(Line::result(format!("Maximum HP {}", knave.max_hp)).working(working).dice(roll.shown()));
    Ok(())
}

fn raise_abilities(knave: &mut Character, referee: &mut Referee) -> Result<(), Halt> {
    let mut open: Vec<Ability> =
        Ability::ALL.into_iter().filter(|ability| knave.abilities[*ability] < Ability::MAX_BONUS).collect();
    for turn in ["first", "second", "third"].into_iter().take(open.len()) {
        let offer = |ability: &Ability| {
            let bonus = knave.abilities[*ability];
            (*ability, Choice::new(ability, ability.name()).detail(format!("+{bonus} to +{}", bonus + 1)))
        };
        let ability =
            referee.choose(&format!("Raise the {turn} of three abilities."), open.iter().map(offer).collect())?;
        open.retain(|other| *other != ability);
        knave.abilities[ability] += 1;
        let slot = if ability == Ability::Con { ", which adds a slot" } else { "" };
        referee.say(Line::plain(format!("{ability} is now +{}{slot}.", knave.abilities[ability])));
    }
    Ok(())
}
