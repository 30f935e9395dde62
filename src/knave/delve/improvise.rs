//! What the dice put in front of the party: wanderers, strangers, and rows of our tables.

use super::checks::RULE;
use super::sighting::{Sighted, Sighting};
use super::tables::{RUMOURS, TRAPS, TREASURE, built_in};
use super::tables::{TOWN, WANDERERS, WANTS, WILDS};
use super::{Delve, Region};
use crate::dice::{Die, Expression};
use crate::knave::fight::reaction_table;
use crate::knave::read::{Mention, OwnFoes, foes_in, starts_with_a_count};
use crate::knave::{Campaign, content};
use crate::play::{Halt, Line, NextStep, RandomTable, Referee, Refusal, Topic};
use crate::tables::{Drawing, roll_links};

impl Delve {
    /// The id of the table that is rolled unless the referee has chosen another.
    pub fn usual_wanderers(&self) -> &'static str {
        [WANDERERS[0], self.journey.terrain.going().wanderers, TOWN][self.region as usize]
    }
}

impl Campaign {
    pub(super) fn meet_wanderers(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        let chosen = self.delve.checks().table.as_str();
        let id = if chosen.is_empty() { self.delve.usual_wanderers() } else { chosen };
        let Some(table) = built_in(id).map(|ours| referee.table(ours)).or_else(|| referee.own_tables().find(id)) else {
            // The turn itself must still pass.
            referee.lead_with(Line::bad("Wanderers come, but their table is gone").rule(RULE));
            referee.say(Line::plain("Choose another under Wanderers, on the Delve screen."));
            return Ok(());
        };
        let mut text = roll_row(&table, referee)?;
        let mut title = "Wanderers".to_owned();
        let own = OwnFoes::of(referee);
        // From the end, so that rewriting one leaves the places of the others.
        for mention in foes_in(&text, &own).into_iter().rev() {
            title = roll_number(mention, &mut text, &own, referee)?;
        }
        let distance = referee.roll(Die::D6.times(2), Topic::new("delve.distance", "Distance, in tens"))?;
        let is_outdoors = self.delve.region == Region::Wilds || table.id == WILDS;
        let away = format!("{} {} away", distance.total() * 10, if is_outdoors { "yards" } else { "ft" });
        referee.say(Line::step(&away).working(format!("{} on 2d6, × 10", distance.total())).dice(distance.shown()));
        let reaction = roll_row(&referee.table(reaction_table()), referee)?;
        let sighting = Sighting::new(&title, &format!("{away}. {reaction}"), &text);
        referee.lead_with(Line::plain(&sighting.text).next(NextStep::Fight));
        referee.lead_with(Line::plain(&sighting.detail));
        referee.lead_with(Line::result(&sighting.title).rule(RULE));
        self.delve.sighting = Some(sighting);
        Ok(())
    }

    /// Always with the app's dice: a stranger takes a dozen.
    pub(super) fn meet_stranger(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        let sighting = referee.with_app_dice(|referee| -> Result<_, Halt> {
            let name = content::roll_name(referee);
            let traits = content::roll_traits(referee)?;
            let traits: Vec<_> = traits.iter().map(|rolled| format!("{}: {}", rolled.name, rolled.value)).collect();
            let want = roll_row(&ours(WANTS, referee)?, referee)?;
            Ok(Sighting::new(&name, &want, &traits.join(". ")))
        })?;
        referee.lead_with(Line::result(&sighting.title).rule("knave.rule.strangers"));
        referee.say(Line::plain(&sighting.detail));
        referee.say(Line::plain(&sighting.text));
        self.delve.sighting = Some(sighting);
        Ok(())
    }

    pub(super) fn improvise(&mut self, id: &str, referee: &mut Referee) -> Result<(), Halt> {
        let table = ours(id, referee)?;
        let sort = match id {
            RUMOURS => Sighted::Rumour,
            TRAPS => Sighted::Trap,
            _ if TREASURE.contains(&id) => Sighted::Treasure,
            _ => Sighted::Scene,
        };
        let Drawing { row, working, dice } = if sort == Sighted::Rumour {
            self.drawn.draw(&table, referee)?
        } else {
            let (roll, row) = table.roll(referee)?;
            Drawing { row, working: format!("{} on {}", roll.total(), table.dice), dice: roll.shown() }
        };
        let mut text = roll_links(&table, &row.text, referee)?;
        // In "Jade idol: warm to the touch" the name is the thing.
        if sort == Sighted::Treasure && !row.name.is_empty() && !starts_with_a_count(&text) {
            text = format!("{}. {text}", row.name);
        }
        let title = if row.name.is_empty() { &table.title } else { &row.name };
        let sighting = Sighting { sort, ..Sighting::new(title, "", &text) };
        let working = format!("{}: {working}", table.title);
        referee.lead_with(Line::result(&sighting.title).working(working).dice(dice).rule(table.row_id(row)));
        referee.say(Line::plain(&sighting.text));
        self.delve.sighting = Some(sighting);
        Ok(())
    }
}

/// One of our tables, or the user's stand-in for it.
pub(super) fn ours(id: &str, referee: &Referee) -> Result<RandomTable, Refusal> {
    built_in(id).map(|table| referee.table(table)).ok_or_else(|| Refusal::new("There is no such table."))
}

/// The row's name and text, as one.
pub(super) fn roll_row(table: &RandomTable, referee: &mut Referee) -> Result<String, Halt> {
    let (roll, row) = table.roll(referee)?;
    let working = format!("{} on {}", roll.total(), table.dice);
    referee.say(Line::step(&table.title).working(working).dice(roll.shown()).rule(table.row_id(row)));
    let text = roll_links(table, &row.text, referee)?;
    let parts: Vec<&str> = [&row.name, &text].into_iter().map(String::as_str).filter(|part| !part.is_empty()).collect();
    Ok(parts.join(": "))
}

/// Rolls how many there are and writes that into `text`, so that the fight has as many as were announced.
/// Returns what to call them.
fn roll_number(mention: Mention, text: &mut String, own: &OwnFoes, referee: &mut Referee) -> Result<String, Halt> {
    let Mention { range, label, .. } = mention;
    let numbered = label.split_once(' ').filter(|(number, _)| number.contains('d'));
    let Some((number, name, Ok(dice))) = numbered.map(|(number, name)| (number, name, number.parse::<Expression>()))
    else {
        return Ok(label);
    };
    let Some(written) = text.get(range.clone()) else { return Ok(label) };
    let from_bestiary = own.one_of(name).filter(|_| mention.text == label);
    if from_bestiary.is_none() && !written.starts_with(number) {
        // A stat line has its number in a field of its own, which the fight rolls.
        return Ok(label);
    }
    let rolled = referee.roll_expression(&dice, Topic::new("delve.number", format!("How many: {label}")))?;
    let count = rolled.total.max(1);
    referee.say(Line::step("How many").working(rolled.working).dice(rolled.dice));
    let lone = from_bestiary.filter(|_| count == 1);
    let label = format!("{count} {}", lone.unwrap_or(name));
    let rest = written.strip_prefix(number).filter(|_| lone.is_none());
    let counted = rest.map_or(label.clone(), |rest| format!("{count}{rest}"));
    text.replace_range(range, &counted);
    Ok(label)
}
