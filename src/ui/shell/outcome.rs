//! What an action did: as the result that rises from the bottom, and as a log.

use crate::browser::page;
use crate::play::{Document, Outcome, Tone};
use crate::ui::kit::*;
use crate::ui::store::Shown;
use crate::ui::{panel, tables};

/// How many entries of a log are drawn at a time.
const LOG_PAGE: usize = 15;

/// Each panel has one, as the screen (depth 0) does; the top one shows the result.
pub fn result_area(depth: usize) -> AnyView {
    let result = move || match store::shown().filter(|_| panel::depth() == depth) {
        None => nothing(),
        Some(Shown::Refusal(reason)) => block("result brief", views![alert(reason), dismiss()]),
        Some(Shown::Result(outcome, undo)) => {
            let brief = matches!(outcome.lines.as_slice(), [line] if line.tone == Tone::Plain && line.dice.is_empty());
            request_animation_frame(|| page::reveal(".result .line.large"));
            let undo = undo.map(|key| button("Undo", move || store::undo(key)).icon(Icon::UNDO));
            let lines = scrolling("result-lines", outcome_view(&outcome, true));
            block(
                if brief { "result brief" } else { "result" },
                views![lines, block("result-actions", views![undo, dismiss()])],
            )
        }
    };
    Block::new("result-area", views![live(result)]).role("status").label("Result").view()
}

fn dismiss() -> Button {
    button("Dismiss", store::dismiss_result).icon(Icon::CLOSE).icon_only().quiet()
}

pub fn outcome_view(outcome: &Outcome, link_rules: bool) -> AnyView {
    block("outcome", outcome.lines.iter().map(|line| line_view(line, link_rules)).collect())
}

fn line_view(line: &Line, link_rules: bool) -> AnyView {
    let class = match line.tone {
        Tone::Plain => "line",
        Tone::Result => "line large",
        Tone::Good => "line large good",
        Tone::Bad => "line large bad",
    };
    let words = views![
        prose("line-text", views![line.text.clone()]),
        (!line.working.is_empty()).then(|| prose("line-working", views![line.working.clone()])),
    ];
    let dice = (!line.dice.is_empty()).then(|| dice_row(&line.dice));
    let rule = line.rule.clone().filter(|_| link_rules).map(|id| {
        let look_up = move || {
            let id = id.clone();
            open_panel("The rule", move || tables::rule_view(&id));
        };
        button("Show the rule", look_up).icon(Icon::BOOK).icon_only().quiet().class("line-rule")
    });
    block(class, views![block("line-body", views![dice, block("line-words", words)]), rule])
}

/// A document's log, newest first.
pub fn log_view<D: Document>(doc: Doc<D>) -> AnyView {
    paged_log(std::sync::Arc::new(move || doc.log()))
}

pub fn open_log<D: Document>(doc: Doc<D>) {
    open_panel("Log", move || log_view(doc));
}

fn paged_log(read: std::sync::Arc<dyn Fn() -> Vec<Outcome> + Send + Sync>) -> AnyView {
    let count = RwSignal::new(LOG_PAGE);
    live(move || {
        let log = read();
        if log.is_empty() {
            return hint("Nothing has happened yet.");
        }
        let entries = log.iter().rev().take(count.get()).map(|outcome| outcome_view(outcome, true)).collect();
        let earlier = (log.len() > count.get()).then(|| button("Earlier", move || *count.write() += LOG_PAGE));
        block("log stack", views![list(entries), earlier])
    })
}
