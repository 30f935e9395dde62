//! Passing time, and setting the clock.

use leptos::prelude::*;

use super::real_time::{use_jumped, use_reading};
use crate::knave::delve::Region;
use crate::knave::time::TimeCommand;
use crate::knave::{CampCommand, Command, Lodging};
use crate::play::{GameTime, Span};
use crate::ui::components::*;
use crate::ui::controls::finishing::Close;
use crate::ui::panels::camp::open_rest;
use crate::ui::panels::code::show_the_table;
use crate::ui::state::{use_campaign, use_panels};

pub(super) fn open_clock() {
    use_panels().open("Game clock", || view! { <ClockPanel /> });
}

#[component]
fn ClockPanel() -> impl IntoView {
    let (campaign, reading, jumped) = (use_campaign(), use_reading(), use_jumped());
    let step = move |label: &'static str, span: Span, command: TimeCommand| {
        view! {
            <Button detail=format!("+{span}") on_tap=move || campaign.play(command.clone())>
                {label}
            </Button>
        }
    };
    let wait = move |label, span| step(label, span, TimeCommand::Wait { span });
    let night = move || match campaign.get().delve.region {
        Region::Town => Command::from(TimeCommand::step_in(Region::Town)),
        Region::Dungeon | Region::Wilds => CampCommand::Rest { lodging: Lodging::Camp }.into(),
    };
    let sleep = move || Close::Top.play(campaign, night());
    let run = move |on| campaign.quiet().play(TimeCommand::RunWithRealTime { on });
    let proviso =
        campaign.part(|it| if it.in_fight() { "Held until the fight is over" } else { "Even while the app is closed" });
    view! {
        <div class="stack">
            <p class="clock-face">{move || reading.get().to_string()}</p>
            <div class="actions clock-steps">
                {wait("Round", Span::ROUND)} {step("Turn", Span::TURN, TimeCommand::Turn)} {wait("Hour", Span::HOUR)}
                <Button detail="eat, sleep" refusal=Signal::derive(move || campaign.why_not(night())) on_tap=sleep>
                    "Night"
                </Button>
            </div>
            <Switch on=campaign.part(|it| it.clock.running_since.is_some()) on_change=run>
                "Run with real time "
                <span class="hint">{proviso}</span>
            </Switch>
            <Show when=move || jumped.get()>
                <Button
                    icon=Icon::WARNING
                    detail="The game clock waits for your answer"
                    on_tap=move || campaign.play(TimeCommand::SettleJump)
                >
                    "This phone's clock has jumped"
                </Button>
            </Show>
            <div class="party-tiles">
                <Button class="list-row party-tile" icon=Icon::MOON on_tap=open_rest>
                    "Other rests"
                </Button>
                <Button class="list-row party-tile" icon=Icon::QUILL on_tap=move || open_setting(reading.get())>
                    "Set the time"
                </Button>
                <Button class="list-row party-tile" icon=Icon::CODE on_tap=show_the_table>
                    "Show the table"
                </Button>
            </div>
        </div>
    }
    .into_any()
}

fn open_setting(now: GameTime) {
    use_panels().open("Set the time", move || {
        let (campaign, form) = (use_campaign(), Form::new("set-time"));
        let day = form.number(TimeCommand::DAY, now.date());
        let hour = form.number(TimeCommand::HOUR, now.hour());
        let minute = form.number(TimeCommand::MINUTE, now.minute());
        let set = move || {
            let (day, hour, minute) = (day.changed_number()?, hour.changed_number()?, minute.changed_number()?);
            campaign.try_play(TimeCommand::Set { day, hour, minute })
        };
        view! {
            <FormBody form verb="Set" on_submit=set>
                <div class="actions">
                    <TextField input=day />
                    <TextField input=hour />
                    <TextField input=minute />
                </div>
                <p class="hint">"Going forward, time passes. Going back, timers keep what they had left."</p>
            </FormBody>
        }
    });
}
