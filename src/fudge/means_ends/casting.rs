//! Rolling a casting: the Means in order, then the Ends.

use std::cmp::Reverse;

use super::Odds;
use super::odds::DISASTROUS_MISS;
use crate::fudge::roll::{Attempt, verdict};
use crate::fudge::{LEVEL, Level, Rated, SkillKind};
use crate::play::{Halt, Line, Referee, Refusal, Topic};

/// A spell as declared, with every skill's level settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Casting {
    pub means: Vec<Rated>,
    pub ends: Vec<Rated>,
    pub difficulty: Level,
}

impl Casting {
    /// A casting by no wizard in particular, whose skills are known by number.
    pub fn quick(means: &[Level], ends: &[Level], difficulty: Level) -> Result<Self, Refusal> {
        let numbered = |kind: SkillKind, levels: &[Level]| -> Result<Vec<Rated>, Refusal> {
            kind.check_count(levels.len())?;
            levels.iter().try_for_each(|level| level.check(LEVEL))?;
            let rated = |(level, number)| Rated::new(&format!("{} {number}", kind.singular()), level);
            Ok(levels.iter().copied().zip(1..).map(rated).collect())
        };
        Ok(Self { means: numbered(SkillKind::Means, means)?, ends: numbered(SkillKind::End, ends)?, difficulty })
    }

    pub fn odds(&self) -> Result<Odds, Refusal> {
        let levels = |skills: &[Rated]| skills.iter().map(|skill| skill.level).collect::<Vec<_>>();
        let odds = super::odds(&levels(&self.means), &levels(&self.ends), self.difficulty);
        odds.ok_or_else(|| Refusal::new("A casting needs one to eight Means, and one to eight Ends."))
    }

    pub(super) fn play(&self, name: &str, referee: &mut Referee) -> Result<(), Halt> {
        let line = if self.roll_means(referee)? {
            self.roll_ends(name, referee)?
        } else {
            Line::result(format!("{name}: nothing happens."))
                .working("Every Means failed, so there is no Ends roll and no mishap.")
                .rule("fudge.means-ends.means")
        };
        referee.lead_with(line);
        Ok(())
    }

    fn roll(&self, key: &str, rated: &Rated, referee: &mut Referee) -> Result<i32, Halt> {
        Attempt { key, rated, bonus: 0, difficulty: self.difficulty }.roll(referee)
    }

    fn roll_means(&self, referee: &mut Referee) -> Result<bool, Halt> {
        for means in best_first(&self.means) {
            if self.roll("means", means, referee)? >= 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn roll_ends(&self, name: &str, referee: &mut Referee) -> Result<Line, Halt> {
        let ends = best_first(&self.ends);
        let mut scope = Vec::new();
        let mut least_miss = i32::MAX;
        for (position, end) in ends.iter().enumerate() {
            let margin = self.roll("end", end, referee)?;
            let next = ends.get(position + 1).map(|next| self.prospect(next));
            scope.push(end.name.as_str());
            if margin >= 0 {
                if keeps_success(end, margin, next, referee)? {
                    return Ok(success(name, end, margin));
                }
            } else {
                least_miss = least_miss.min(-margin);
                if !tries_again(least_miss, next, referee)? {
                    break;
                }
            }
        }
        referee.say(Line::plain(format!("The GM picks an effect within {}.", scope.join(" or "))));
        Ok(mishap(name, least_miss))
    }

    /// An End not yet rolled, as the player weighs it: "Storms (38% to succeed)".
    fn prospect(&self, end: &Rated) -> String {
        let percent = (end.level.chance_against(self.difficulty).probability() * 100.0).round() as u32;
        format!("{} ({percent}% to succeed)", end.name)
    }
}

fn success(name: &str, end: &Rated, margin: i32) -> Line {
    Line::good(format!("{name} works: a {} success.", quality(margin)))
        .working(format!("{} {}.", end.name, verdict(margin)))
        .rule("fudge.means-ends.degrees")
}

fn mishap(name: &str, miss: i32) -> Line {
    Line::bad(format!("{name} goes astray: a {} mishap.", severity(miss)))
        .working(format!("Missed by {miss}."))
        .rule("fudge.means-ends.mishaps")
}

fn keeps_success(end: &Rated, margin: i32, next: Option<String>, referee: &mut Referee) -> Result<bool, Halt> {
    let Some(next) = next else { return Ok(true) };
    let question =
        format!("{} gives a {} success. Keep it, or throw it away and roll again?", end.name, quality(margin));
    let keeps = referee.confirm(Topic::new("keep", question), "Keep it", &format!("Gamble on {next}"))?;
    if !keeps {
        let line = Line::step(format!("The success with {} is thrown away.", end.name));
        referee.say(line.rule("fudge.means-ends.ends"));
    }
    Ok(keeps)
}

fn tries_again(miss: i32, next: Option<String>, referee: &mut Referee) -> Result<bool, Halt> {
    let Some(next) = next else { return Ok(false) };
    let question = format!("So far it is a {} mishap. Another End may save it, or widen its scope.", severity(miss));
    referee.confirm(Topic::new("another-end", question), &format!("Try {next}"), "Take the mishap")
}

/// Equal skills stay in the order declared.
fn best_first(skills: &[Rated]) -> Vec<&Rated> {
    let mut ordered: Vec<&Rated> = skills.iter().collect();
    ordered.sort_by_key(|skill| Reverse(skill.level));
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
