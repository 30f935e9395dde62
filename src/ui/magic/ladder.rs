//! Choosing FUDGE levels, and the odds across the ladder.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::quick;
use crate::fudge::{Chance, Level, MOST_DECLARED};
use crate::ui::kit::*;

/// Under the chart's bars, from Terrible up.
const SHORT_NAMES: [&str; 11] = ["Ter", "Poor", "Med", "Fair", "Good", "Grt", "Sup", "Leg", "S+2", "S+3", "S+4"];

const ANOTHER: Icon = Icon("M4 6h14M4 11h14M4 16h6M17 14.5v7M13.5 18h7");

pub const SKILL_LEVELS: RangeInclusive<Level> = Level::TERRIBLE..=Level::LEGENDARY;
pub const POWER_LEVELS: RangeInclusive<Level> = Level::TERRIBLE..=Level::SUPERB;

pub fn level_stepper(
    label: &str,
    level: Level,
    allowed: RangeInclusive<Level>,
    set: impl Fn(Level) + Send + Sync + 'static,
) -> AnyView {
    let set = Arc::new(move |value| Level::try_from(value).into_iter().for_each(&set));
    let allowed = allowed.start().value()..=allowed.end().value();
    block("magic-level", views![stepper_showing(label, level.to_string(), level.value(), allowed, set)])
}

pub fn difficulty_stepper(level: Level, set: impl Fn(Level) + Send + Sync + 'static) -> AnyView {
    level_stepper("Difficulty", level, Level::TERRIBLE..=Level::HARDEST, set)
}

/// The one level under this name in the address, or Fair.
pub fn read_level(name: &str) -> Result<Level, String> {
    match quick::read_list(name, "fair")?[..] {
        [level] => Ok(level),
        _ => Err(format!("Give one level for {name}.")),
    }
}

/// A quick casting's skills of one kind, which have levels but no names.
pub fn level_list(kind: &'static str, levels: RwSignal<Vec<Level>>) -> AnyView {
    live(move || {
        let all = levels.try_get().unwrap_or_default();
        let count = all.len();
        let line = |(position, level): (usize, Level)| {
            let label = if count == 1 { kind.to_owned() } else { format!("{kind} {}", position + 1) };
            let set = move |new| levels.update(|all| all.get_mut(position).into_iter().for_each(|old| *old = new));
            let tool = if position == 0 {
                let full = (count >= MOST_DECLARED).then(|| format!("A casting can use at most {MOST_DECLARED}."));
                button(format!("Add {kind}"), move || levels.write().push(Level::FAIR)).icon(ANOTHER).refused(full)
            } else {
                let remove = move || {
                    let mut all = levels.write();
                    if position < all.len() {
                        all.remove(position);
                    }
                };
                button(format!("Remove {label}"), remove).icon(Icon::CLOSE)
            };
            block("magic-line", views![level_stepper(&label, level, SKILL_LEVELS, set), tool.icon_only().quiet()])
        };
        group(all.into_iter().enumerate().map(line).collect())
    })
}

pub fn chances(chances: &[(&str, Chance)]) -> AnyView {
    let shown = chances.iter().map(|(label, chance)| stat(label, percent(chance.probability())));
    Block::new("magic-odds", shown.collect()).role("group").label("Odds").view()
}

/// The chance of success, and of `harm`, at every difficulty.
pub fn odds_card(harm: &str, chosen: Level, odds: &dyn Fn(Level) -> Option<[Chance; 2]>) -> AnyView {
    let by_level: Vec<_> = Level::HARDEST.and_below().filter_map(|level| Some((level, odds(level)?))).collect();
    let chart = |title: &str, class: &str, series: usize| {
        let heights = by_level.iter().map(|(level, chances)| (*level, chances[series].probability()));
        let spoken: Vec<_> = heights.clone().map(|(level, chance)| format!("{level} {}", percent(chance))).collect();
        let bar = |((level, height), label): ((Level, f64), &str)| {
            let value = match (height * 100.0).round() as u8 {
                0 if height > 0.0 => "<1".to_owned(),
                100 if height < 1.0 => ">99".to_owned(),
                whole => whole.to_string(),
            };
            Bar { label: label.to_owned(), value, height, marked: level == chosen }
        };
        let bars = bar_chart(format!("{title}: {}", spoken.join(", ")), heights.zip(SHORT_NAMES).map(bar).collect());
        block(class, views![span("field-label", format!("{title}, %")), bars])
    };
    card("Odds by difficulty", views![chart("Success", "magic-chart good", 0), chart(harm, "magic-chart", 1)])
}
