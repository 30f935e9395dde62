//! The game clock in the header, its panel, and its running with real time.

use leptos::prelude::*;

use super::camp::open_rest;
use super::code::show_the_table;
use crate::knave::delve::Region;
use crate::knave::time::TimeCommand;
use crate::knave::{CampCommand, Command, Lodging};
use crate::play::{GameTime, Span};
use crate::ui::components::*;
use crate::ui::controls::finishing::Close;
use crate::ui::controls::time::{in_minutes, use_light_left, use_uncounted};
use crate::ui::state::{use_campaign, use_documents, use_panels};

fn use_reading() -> Memo<GameTime> {
    let uncounted = use_uncounted();
    use_campaign().part(move |it| it.clock.now + uncounted.get())
}

#[component]
pub fn ClockButton() -> impl IntoView {
    let (campaign, reading, light) = (use_campaign(), use_reading(), use_light_left());
    let time = Memo::new(move |_| reading.get().to_string());
    let running = campaign.part(|it| it.runs_with_real_time());
    let burning = Memo::new(move |_| light.get().map(in_minutes));
    let label = move || {
        let light = burning.get().map_or(String::new(), |left| format!(" {left} of light"));
        format!("Game clock: {}{light}", time.get())
    };
    view! {
        <button
            type="button"
            class="button quiet clock"
            class:running=running
            aria-label=label
            on:click=|_| open_clock()
        >
            <span class="clock-time">{time}</span>
            <Show when=move || {
                burning.with(Option::is_some)
            }>
                " " <span class="clock-light" class:low=move || light.get().is_some_and(|left| left <= Span::TURN)>
                    <Glyph icon=Icon::FLAME />
                    {burning}
                </span>
            </Show>
        </button>
    }
}

/// Real time writes nothing until it ends a timer or a day. Then it is stored, and said.
pub fn follow_real_time() {
    let (campaign, uncounted) = (use_campaign(), use_uncounted());
    let due_after = campaign.part(|it| it.runs_with_real_time().then(|| it.until_real_time_is_due()));
    Effect::new(move || {
        if due_after.get().is_some_and(|due| uncounted.get() >= due) && !campaign.is_waiting() {
            campaign.play(TimeCommand::CountRealTime);
        }
    });
    let jumped = use_jumped();
    // After Cancel the clock stays held, and its panel offers the question again.
    Effect::new(move || {
        if jumped.get() && !untrack(|| campaign.is_waiting()) {
            untrack(|| campaign.play(TimeCommand::SettleJump));
        }
    });
}

fn use_jumped() -> Memo<bool> {
    let documents = use_documents();
    use_campaign().part(move |it| it.runs_with_real_time() && it.real_time_jump(documents.real_time()).is_some())
}

fn open_clock() {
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
