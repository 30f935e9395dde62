//! The result that rises after an action.

use leptos::prelude::*;

use crate::play::{Document, Outcome, Refusal, Tone};
use crate::store::{DocKey, Manner, Report, Store};
use crate::tables::Bookmarks;
use crate::ui::components::{Alert, Button, Icon, isolate_names};
use crate::ui::panels::{foes::FightThese, outcome::OutcomeView};
use crate::ui::state::{use_documents, use_feedback};

/// The screen and each panel have one; the top one is `shown`.
#[component]
pub fn ResultArea(#[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let feedback = use_feedback();
    let report = move || shown.get().then(|| feedback.report.get()).flatten();
    view! {
        <div class="result-area" role="status" aria-label="Result">
            {move || report().map(|report| view! { <ResultView report /> })}
        </div>
    }
}

#[component]
fn ResultView(report: Report) -> impl IntoView {
    let feedback = use_feedback();
    let words = |text: String| view! { <p class="line-text">{isolate_names(&text)}</p> }.into_any();
    let (brief, said, actions) = match report {
        Report::Refused(text) => (true, view! { <Alert text /> }.into_any(), Vec::new()),
        Report::Told(text) => (true, words(text), Vec::new()),
        Report::TookBack { key, what } => {
            let redo = action("Redo", Icon::REDO, key, |store, key| store.redo(key, Manner::Shown));
            (true, words(format!("Took back: {what}")), vec![redo])
        }
        Report::Played { key, outcome, can_undo, can_repeat, can_correct } => {
            let actions = [
                can_correct.then(|| action("Correct", Icon::DIE, key, Store::correct_last_die)),
                can_undo.then(|| action("Undo", Icon::UNDO, key, |store, key| store.undo(key, Manner::Shown))),
                can_repeat.then(|| action("Again", Icon::AGAIN, key, Store::again)),
            ];
            let actions: Vec<_> = actions.into_iter().flatten().collect();
            // A roll on a table may name foes.
            let foes = (key.kind == Bookmarks::KIND).then(|| view! { <FightThese text=told(&outcome) /> });
            (is_brief(&outcome) && actions.len() < 2, view! { <OutcomeView outcome /> {foes} }.into_any(), actions)
        }
    };
    view! {
        <div class=if brief { "result brief" } else { "result" }>
            <div class="result-lines" tabindex="0">{said}</div>
            <div class="result-actions">
                {actions}
                <Button class="quiet" icon=Icon::CLOSE label="Dismiss" on_tap=move || feedback.dismiss() />
            </div>
        </div>
    }
}

fn told(outcome: &Outcome) -> String {
    let lines = outcome.lines.iter().filter(|line| line.tone != Tone::Step);
    lines.map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
}

fn is_brief(outcome: &Outcome) -> bool {
    matches!(outcome.lines.as_slice(), [line] if line.tone == Tone::Plain && line.dice.is_empty() && line.working.is_empty())
}

fn action(words: &'static str, icon: Icon, key: DocKey, act: fn(&Store, DocKey) -> Result<(), Refusal>) -> AnyView {
    let (documents, feedback) = (use_documents(), use_feedback());
    let tapped = move || feedback.show_refusal(documents.change(|store| act(store, key)));
    view! { <Button icon on_tap=tapped>{words}</Button> }.into_any()
}
