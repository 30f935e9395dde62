//! A roll's distribution, and the chance of reaching a total.

use crate::dice::{Band, Expression, Odds, TooMuchWork};
use crate::ui::kit::*;

const MOST_BARS: usize = 32;
/// How many digits fit side by side under the chart on the narrowest phone.
const DIGITS_ACROSS: usize = 36;

pub fn summary(roll: &Expression, odds: &Result<Odds, TooMuchWork>, target: Field) -> AnyView {
    let range = stat("Range", format!("{} to {}", number(roll.min().into()), number(roll.max().into())));
    match odds {
        Ok(odds) => stack(views![
            block("dice-figures", views![stat("Mean", decimal(odds.mean())), range]),
            chart(roll, odds, wanted(odds, target))
        ]),
        Err(error) => {
            stack(views![block("dice-figures", views![range]), hint(format!("{error} It can still be rolled."))])
        }
    }
}

/// Drawn apart from the chart, so that its field keeps the keyboard while the chart changes.
pub fn target_row(odds: Memo<Option<Result<Odds, TooMuchWork>>>, target: Field) -> AnyView {
    let known = Memo::new(move |_| odds.with(|odds| matches!(odds, Some(Ok(_)))));
    let read = move |look: &dyn Fn(&Odds, i32) -> Option<String>| {
        odds.with(|odds| odds.as_ref()?.as_ref().ok().and_then(|odds| look(odds, wanted(odds, target))))
    };
    // A new roll starts from its own middle, since the last one's target may be out of its range.
    effect(move |_| {
        let middle = odds.with(|odds| odds.as_ref()?.as_ref().ok().map(middle));
        middle.into_iter().for_each(|middle| target.set(&middle.to_string()));
    });
    let step = move |up: bool| {
        let next = read(&|odds, now| {
            let totals = odds.totals().map(|(total, _)| total);
            let next =
                if up { totals.filter(|total| *total > now).min() } else { totals.filter(|total| *total < now).max() };
            next.map(|next| next.to_string())
        });
        next.iter().for_each(|next| target.set(next));
    };
    let chance = move || match target.number::<i32>() {
        Ok(_) => read(&|odds, total| Some(percent(odds.at_least(total)))).map(|chance| stat("Chance", chance)).view(),
        Err(_) => hint("Type a whole number."),
    };
    live(move || {
        let controls = || {
            views![
                target,
                button("Lower total", move || step(false)).icon(Icon::MINUS).icon_only(),
                button("Higher total", move || step(true)).icon(Icon::PLUS).icon_only(),
                Block::new("dice-chance", views![live(chance)]).role("status").label("Chance"),
            ]
        };
        known.get().then(|| block("dice-target", controls())).view()
    })
}

/// The first total that is no lower than the mean.
fn middle(odds: &Odds) -> i32 {
    let mean = odds.mean() - 1e-6;
    odds.totals().map(|(total, _)| total).find(|total| f64::from(*total) >= mean).unwrap_or(0)
}

fn wanted(odds: &Odds, target: Field) -> i32 {
    target.number().unwrap_or_else(|_| middle(odds))
}

fn chart(roll: &Expression, odds: &Odds, wanted: i32) -> AnyView {
    let bands = odds.bands(MOST_BARS);
    let peak = bands.iter().fold(0.0, |peak, band| band.chance.max(peak));
    let digits = bands.iter().map(|band| number(band.low.into()).chars().count()).max().unwrap_or(1);
    let every = (bands.len() * (digits + 1)).div_ceil(DIGITS_ACROSS).max(1);
    let bar = |(position, band): (usize, &Band)| Bar {
        label: if position % every == every / 2 || bands.len() == 1 { number(band.low.into()) } else { String::new() },
        value: if bands.len() <= 8 && band.chance >= 0.0005 { percent(band.chance) } else { String::new() },
        height: band.chance / peak,
        marked: band.high >= wanted,
    };
    let summary = format!("The chance of each total of {roll}, with {wanted} and over marked");
    bar_chart(summary, bands.iter().enumerate().map(bar).collect())
}

fn number(number: i64) -> String {
    signed(number).trim_start_matches('+').to_owned()
}

/// To two places, without zeros at the end.
fn decimal(value: f64) -> String {
    // The nudge keeps an exact half, such as 13.825, from rounding down by floating-point error.
    let hundredths = (value.abs() * 100.0 + 1e-7).round() as i64;
    let sign = if value < 0.0 && hundredths > 0 { "−" } else { "" };
    let written = format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100);
    written.trim_end_matches('0').trim_end_matches('.').to_owned()
}
