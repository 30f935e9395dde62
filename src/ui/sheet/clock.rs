//! The game clock in the header, its panel, and the countdowns that follow it.

use crate::knave::{CampCommand, Campaign, Command, Lodging, Timer, rounds};
use crate::play::{GameTime, Span};
use crate::ui::kit::*;
use crate::ui::{handover, party};

pub fn clock_button() -> AnyView {
    announce_real_time();
    let shown = Memo::new(|_| {
        let campaign = party::campaign().get();
        (reading(&campaign).to_string(), is_running(&campaign))
    });
    live(move || {
        let (time, running) = shown.get();
        let clock = button(time.clone(), open_clock).spoken(format!("Game clock: {time}")).icon(Icon::HOURGLASS);
        clock.quiet().class(if running { "sheet-clock running" } else { "sheet-clock" }).view()
    })
}

/// A bar and the time left, which move while the clock runs with real time.
pub fn countdown(doc: Doc<Campaign>, timer: Timer) -> AnyView {
    live(move || {
        let campaign = doc.get();
        let left = Span(timer.left.0.saturating_sub(uncounted(&campaign).0));
        let in_rounds = timer.is_in_rounds() || campaign.in_fight() && left <= Span::MINUTE;
        let words = format!("{} left", if in_rounds { rounds(left) } else { left.to_string() });
        let share = f64::from(left.0) / f64::from(timer.length.0.max(1));
        inline("sheet-countdown", views![meter("Time left", share), span("", words)])
    })
}

fn is_running(campaign: &Campaign) -> bool {
    campaign.clock.running_since.is_some() && !campaign.in_fight()
}

fn uncounted(campaign: &Campaign) -> Span {
    if is_running(campaign) { campaign.uncounted(store::real_time()) } else { Span::ZERO }
}

fn reading(campaign: &Campaign) -> GameTime {
    campaign.clock.now + uncounted(campaign)
}

/// Real time writes nothing until it ends a timer or a day. Then it is stored, and said.
fn announce_real_time() {
    let due_after = Memo::new(|_| {
        let campaign = party::campaign().get();
        is_running(&campaign).then(|| campaign.until_next_event())
    });
    effect(move |_| {
        let Some(due_after) = due_after.get() else { return };
        let doc = party::campaign();
        if uncounted(&doc.get()) >= due_after && !doc.is_waiting() {
            let _ = doc.try_edit(|campaign, referee| {
                referee.say(Line::plain(format!("It is {}.", campaign.clock.now)));
                // Undoing it would only make it happen again.
                referee.seal();
                Ok(())
            });
        }
    });
}

fn open_clock() {
    let doc = party::campaign();
    let step = move |label: &str, span: Span| {
        button(label, move || doc.edit(|campaign, referee| campaign.wait(span, referee))).detail(format!("+{span}"))
    };
    let night = move || {
        if doc.get().party.is_empty() {
            doc.edit(Campaign::wait_for_dawn);
        } else {
            doc.play(Command::Camp(CampCommand::Rest(Lodging::Camp)));
        }
    };
    open_panel("Game clock", move || {
        let face = live(move || prose("sheet-clock-face", views![reading(&doc.get()).to_string()]));
        let running = live(move || {
            let campaign = doc.get();
            let run = move |on| doc.quiet().edit(|campaign, referee| campaign.run_with_real_time(on, referee));
            let detail =
                if campaign.in_fight() { "Held until the fight is over" } else { "Even while the app is closed" };
            switch("Run with real time", campaign.clock.running_since.is_some(), run).detail(detail).view()
        });
        let steps = views![
            step("Round", Span::ROUND),
            step("Turn", Span::TURN),
            step("Hour", Span::HOUR),
            button("Night", night).detail("eat, sleep"),
        ];
        stack(views![
            face,
            block("sheet-steps", steps),
            running,
            actions(views![
                button("Set the time", move || open_setting(doc)).icon(Icon::QUILL),
                button("Share with the table", move || handover::share_table(doc)).icon(Icon::CODE),
            ]),
        ])
    });
}

fn open_setting(doc: Doc<Campaign>) {
    open_panel("Set the time", move || {
        let (form, now) = (Form::new(), reading(&doc.get()));
        let fields =
            [form.number("Day", now.day()), form.number("Hour", now.hour()), form.number("Minute", now.minute())];
        let set = move || {
            let [day, hour, minute] = fields.map(Field::number::<i32>);
            let (day, hour, minute) = (day?, hour?, minute?);
            doc.try_edit(|campaign, referee| campaign.set_time(day, hour, minute, referee))
        };
        let advice =
            "A day runs from 06:00 to 06:00. Going forward, time passes; going back, timers keep what they had left.";
        form.panel(views![actions(fields.map(Widget::view).into()), hint(advice)], "Set", set)
    });
}
