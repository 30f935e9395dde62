//! The result that rises after an action.

use leptos::{ev, prelude::*};

use super::lessons::Lessons;
use super::making_room::{keep_control_in_view, touched};
use crate::knave::MagicCommand;
use crate::play::{Document, NextStep, Outcome, Refusal, Tone};
use crate::store::{DocKey, Manner, Report, Store};
use crate::tables::DiceTray;
use crate::ui::components::{Alert, Button, Icon, isolate_names};
use crate::ui::controls::foes::FightThese;
use crate::ui::panels::{code::show_my_knave, outcome::OutcomeView};
use crate::ui::route::Screen;
use crate::ui::state::{use_campaign, use_documents, use_feedback, use_navigation, use_panels};

#[derive(Clone, Copy, PartialEq)]
enum Size {
    /// Play has moved on.
    OneLine,
    /// What changed, without its working.
    Folded,
    Unfolded,
}

/// The screen and each panel have one; the top one is `shown`.
#[component]
pub fn ResultArea(#[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let feedback = use_feedback();
    let report = move || shown.get().then(|| feedback.report.get()).flatten();
    let area = NodeRef::new();
    keep_control_in_view(area, move || feedback.report.read().is_some() && shown.get());
    view! {
        <div class="result-area" role="status" aria-label="Result" node_ref=area>
            {move || report().map(|report| view! { <ResultView report /> })}
        </div>
    }
}

#[component]
fn ResultView(report: Report) -> impl IntoView {
    let feedback = use_feedback();
    let words = |text: String| view! { <p class="line-text">{isolate_names(&text)}</p> }.into_any();
    // For a roll of dice alone, the dice are what changed.
    let shows_dice = matches!(&report, Report::Played { key, .. } if key.kind == DiceTray::KIND);
    let (brief, said, actions) = match report {
        Report::Refused(text) => (true, view! { <Alert text /> }.into_any(), Vec::new()),
        Report::Told(text) => (true, words(text), Vec::new()),
        Report::TookBack { key, what } => {
            (true, words(format!("Took back: {what}")), [undo(key), redo(key)].into_iter().flatten().collect())
        }
        Report::NothingToUndo { key } => {
            (true, words("There is nothing to undo.".to_owned()), Vec::from_iter(redo(key)))
        }
        Report::Played { key, mut outcome, can_undo, can_repeat, can_correct } => {
            untrack(|| leave_out_sighting(&mut outcome));
            let (foes, next_step) = offer(&outcome);
            let actions = [
                can_correct.then(|| action("Correct", Icon::DIE, key, Store::correct_last_die)),
                can_undo.then(|| undo(key)).flatten(),
                can_undo.then(|| redo(key)).flatten(),
                next_step,
                can_repeat.then(|| action("Again", Icon::AGAIN, key, Store::again)),
            ];
            let actions: Vec<_> = actions.into_iter().flatten().collect();
            let lessons = expect_context::<Lessons>().0.get_untracked();
            let brief = is_brief(&outcome) && actions.len() < 2 && lessons.is_empty();
            (
                brief,
                view! {
                    <OutcomeView outcome lessons />
                    {foes}
                }
                .into_any(),
                actions,
            )
        }
    };
    let size = RwSignal::new(Size::Folded);
    shrink_at_touch_elsewhere(size);
    let is = move |asked| size.get() == asked;
    let toggle = move || size.set(if size.get() == Size::Folded && !brief { Size::Unfolded } else { Size::Folded });
    let tapped = move |tap: ev::MouseEvent| {
        if touched(&tap, "button, a").is_none() {
            untrack(toggle);
        }
    };
    let label = move || match size.get() {
        Size::OneLine => "Show the result",
        Size::Folded => "Show the working",
        Size::Unfolded => "Hide the working",
    };
    view! {
        <div
            class="result"
            class:brief=brief
            class:shows-dice=shows_dice
            class:one-line=move || is(Size::OneLine)
            class:unfolded=move || is(Size::Unfolded)
        >
            <div class="result-lines" tabindex="0" on:click=tapped>
                {said}
            </div>
            <div class="result-actions">
                <Button class="quiet result-fold" icon=Icon::UP label on_tap=toggle />
                {actions}
                <Button class="quiet" icon=Icon::CLOSE label="Dismiss" on_tap=move || feedback.dismiss() />
            </div>
        </div>
    }
}

/// It waits for the touch to end as a tap or become a scroll, so that nothing moves under a finger that is down.
fn shrink_at_touch_elsewhere(size: RwSignal<Size>) {
    // The tap that made this result began before it was here, and so does not count.
    let is_elsewhere = StoredValue::new(false);
    let shrink = move || {
        if is_elsewhere.try_update_value(std::mem::take) == Some(true) {
            size.set(Size::OneLine);
        }
    };
    let listeners = [
        window_event_listener(ev::pointerdown, move |touch| {
            is_elsewhere.set_value(touched(&touch, ".result").is_none())
        }),
        window_event_listener(ev::click, move |_| shrink()),
        window_event_listener(ev::pointercancel, move |_| shrink()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

/// Delve has the wanderers on its own screen.
fn leave_out_sighting(outcome: &mut Outcome) {
    if use_navigation().screen() == Screen::Delve && use_panels().depth() == 0 {
        use_campaign().get().delve.sighting.iter().for_each(|sighting| sighting.leave_out_of(outcome));
    }
}

fn is_brief(outcome: &Outcome) -> bool {
    matches!(outcome.lines.as_slice(), [line]
        if line.tone == Tone::Plain && line.dice.is_empty() && line.working.is_empty())
}

/// An outcome's next step: what goes under its lines, or else among its actions.
fn offer(outcome: &Outcome) -> (Option<AnyView>, Option<AnyView>) {
    match outcome.next_step() {
        None => (None, None),
        Some((NextStep::Fight, text)) => (Some(view! { <FightThese text /> }.into_any()), None),
        Some((NextStep::ShowKnave, _)) => {
            (None, Some(button("Show my knave", Icon::CODE, Callback::new(|()| show_my_knave()))))
        }
        Some((NextStep::WaitOut(item), _)) => {
            let (campaign, wait) = (use_campaign(), move || MagicCommand::WaitForShard { item: item.into() });
            let is_waiting = untrack(|| campaign.why_not(wait())).is_none();
            (
                None,
                is_waiting
                    .then(|| button("Wait it out", Icon::HOURGLASS, Callback::new(move |()| campaign.play(wait())))),
            )
        }
    }
}

fn undo(key: DocKey) -> Option<AnyView> {
    let what = untrack(|| use_documents().undoable(key));
    what.map(|_| action("Undo", Icon::UNDO, key, |store, key| store.undo(key, Manner::Shown)))
}

fn redo(key: DocKey) -> Option<AnyView> {
    let what = untrack(|| use_documents().redoable(key));
    what.map(|_| action("Redo", Icon::REDO, key, |store, key| store.redo(key, Manner::Shown)))
}

fn action(words: &'static str, icon: Icon, key: DocKey, act: fn(&Store, DocKey) -> Result<(), Refusal>) -> AnyView {
    let (documents, feedback) = (use_documents(), use_feedback());
    button(words, icon, Callback::new(move |()| feedback.show_refusal(documents.change(|store| act(store, key)))))
}

fn button(words: &'static str, icon: Icon, on_tap: Callback<()>) -> AnyView {
    view! {
        <Button icon on_tap>
            <span>{words}</span>
        </Button>
    }
    .into_any()
}
