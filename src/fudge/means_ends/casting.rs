//! Rolling a casting: the Means in order, then the Ends.

use serde::{Deserialize, Serialize};

use super::Odds;
use crate::fudge::roll::{Attempt, verdict};
use crate::fudge::skill::{check_count, check_name};
use crate::fudge::{Level, Skill};
use crate::play::{Halt, Line, Referee, Refusal};

pub(super) const DISASTROUS_MISS: i32 = 5;

/// A spell as declared, with every skill's level settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casting {
    pub name: String,
    pub means: Vec<Skill>,
    pub ends: Vec<Skill>,
    pub difficulty: Level,
}

impl Casting {
    /// A casting by no wizard in particular, whose skills are known by number.
    pub fn quick(means: &[Level], ends: &[Level], difficulty: Level) -> Result<Self, Refusal> {
        let numbered = |kind: &str, levels: &[Level]| {
            levels.iter().zip(1..).map(|(level, number)| Skill::new(&format!("{kind} {number}"), *level)).collect()
        };
        let (means, ends) = (numbered("Means", means), numbered("End", ends));
        let casting = Self { name: "The spell".to_owned(), means, ends, difficulty };
        casting.validate().map(|()| casting)
    }

    pub fn odds_against(&self, difficulty: Level) -> Option<Odds> {
        let levels = |skills: &[Skill]| skills.iter().map(|skill| skill.level).collect::<Vec<_>>();
        super::odds(&levels(&self.means), &levels(&self.ends), difficulty)
    }

    pub(super) fn play(&self, referee: &mut Referee) -> Result<(), Halt> {
        self.validate()?;
        let line = if self.roll_means(referee)? {
            self.roll_ends(referee)?
        } else {
            Line::result(format!("{}: nothing happens.", self.name))
                .working("Every Means failed, so there is no Ends roll and no mishap.")
                .rule("fudge.means-ends.means")
        };
        referee.say(line);
        Ok(())
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        check_count("Means", self.means.len())?;
        check_count("Ends", self.ends.len())?;
        self.means.iter().chain(&self.ends).try_for_each(Skill::validate)
    }

    fn roll(&self, skill: &Skill, referee: &mut Referee) -> Result<i32, Halt> {
        Attempt { what: &skill.name, level: skill.level, bonus: 0, difficulty: self.difficulty }.roll(referee)
    }

    fn roll_means(&self, referee: &mut Referee) -> Result<bool, Halt> {
        for means in best_first(&self.means) {
            if self.roll(means, referee)? >= 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn roll_ends(&self, referee: &mut Referee) -> Result<Line, Halt> {
        let ends = best_first(&self.ends);
        let mut scope = Vec::new();
        let mut least_miss = i32::MAX;
        for (position, end) in ends.iter().enumerate() {
            let margin = self.roll(end, referee)?;
            let next = ends.get(position + 1).map(|next| self.prospect(next));
            scope.push(end.name.as_str());
            if margin >= 0 {
                if keeps_success(end, margin, next, referee)? {
                    return Ok(self.success(end, margin));
                }
            } else {
                least_miss = least_miss.min(-margin);
                if !tries_again(least_miss, next, referee)? {
                    break;
                }
            }
        }
        Ok(self.mishap(least_miss, &scope))
    }

    /// An End not yet rolled, as the player weighs it: "Storms (38% to succeed)".
    fn prospect(&self, end: &Skill) -> String {
        let percent = (end.level.chance_against(self.difficulty).probability() * 100.0).round() as u32;
        format!("{} ({percent}% to succeed)", end.name)
    }

    fn success(&self, end: &Skill, margin: i32) -> Line {
        Line::good(format!("{} works: a {} success.", self.name, quality(margin)))
            .working(format!("{} {}.", end.name, verdict(margin)))
            .rule("fudge.means-ends.degrees")
    }

    fn mishap(&self, miss: i32, scope: &[&str]) -> Line {
        Line::bad(format!("{} goes astray: a {} mishap.", self.name, severity(miss)))
            .working(format!("Missed by {miss}. The GM picks an effect within {}.", scope.join(" or ")))
            .rule("fudge.means-ends.mishaps")
    }
}

fn keeps_success(end: &Skill, margin: i32, next: Option<String>, referee: &mut Referee) -> Result<bool, Halt> {
    let Some(next) = next else { return Ok(true) };
    let question =
        format!("{} gives a {} success. Keep it, or throw it away and roll again?", end.name, quality(margin));
    let keeps = referee.confirm(&question, "Keep it", &format!("Gamble on {next}"))?;
    if !keeps {
        let line = Line::plain(format!("The success with {} is thrown away.", end.name));
        referee.say(line.rule("fudge.means-ends.ends"));
    }
    Ok(keeps)
}

fn tries_again(miss: i32, next: Option<String>, referee: &mut Referee) -> Result<bool, Halt> {
    let Some(next) = next else { return Ok(false) };
    let question = format!("So far it is a {} mishap. Another End may save it, or widen its scope.", severity(miss));
    referee.confirm(&question, &format!("Try {next}"), "Take the mishap")
}

/// Equal skills stay in the order declared.
fn best_first(skills: &[Skill]) -> Vec<&Skill> {
    let mut ordered: Vec<&Skill> = Vec::new();
    for skill in skills {
        ordered.insert(ordered.partition_point(|better| better.level >= skill.level), skill);
    }
    ordered
}

fn quality(margin: i32) -> &'static str {
    match margin {
        ..=1 => "plain",
        2..=3 => "fine",
        _ => "superb",
    }
}

fn severity(miss: i32) -> &'static str {
    match miss {
        ..=2 => "frustrating",
        DISASTROUS_MISS.. => "disastrous",
        _ => "problematic",
    }
}
