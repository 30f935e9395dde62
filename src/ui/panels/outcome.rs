//! What an action did: what matters most, what hurts, all else that changed, and then its working.

use leptos::prelude::*;

use super::prose::Prose;
use super::rule::open_rule;
use crate::play::{Line, Outcome, Summary, Tone};
use crate::ui::components::{Button, DiceRow, Icon, isolate_names};

#[component]
pub fn OutcomeView(
    outcome: Outcome,
    /// Leaves out all that can be tapped, for where nothing else can be opened.
    #[prop(optional)]
    plain: bool,
) -> impl IntoView {
    let summary = outcome.summary();
    let headline = summary.as_ref().map(|summary| summary.headline);
    let rule = |line: &Line| (!plain).then(|| rule_button(line)).flatten();
    let told = summary.map(|Summary { headline, tone, harms, rest }| {
        let each = |line: &Line| told_line(line, class_of(line.tone), plain, rule(line).filter(|_| !has_working(line)));
        let harms: Vec<_> = harms.into_iter().map(each).collect();
        view! {
            {told_line(headline, &format!("answer {}", class_of(tone)), plain, rule(headline))}
            {(!harms.is_empty()).then(|| view! { <div class="harms">{harms}</div> })}
            {rest.into_iter().map(each).collect_view()}
        }
    });
    let worked = outcome.lines.iter().filter(|line| has_working(line));
    let worked: Vec<_> = worked.map(|line| working(line, rule(line).filter(|_| Some(line) != headline))).collect();
    view! {
        <div class="outcome">{told} {(!worked.is_empty()).then(|| view! { <div class="workings">{worked}</div> })}</div>
    }
    .into_any()
}

/// What an action that waits on a question has done, in the order said, with the latest in view.
#[component]
pub fn SoFar(outcome: Outcome) -> impl IntoView {
    let each = |line: &Line| match line.tone {
        Tone::Step => working(line, None),
        tone => told_line(line, class_of(tone), true, None),
    };
    let lines = outcome.lines.iter().map(each).collect_view();
    view! { <div class="so-far" tabindex="0"><div class="outcome">{lines}</div></div> }.into_any()
}

fn has_working(line: &Line) -> bool {
    line.tone == Tone::Step || !line.working.is_empty() || !line.dice.is_empty()
}

fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain | Tone::Step => "",
        Tone::Result => "marked",
        Tone::Good => "marked good",
        Tone::Bad | Tone::Grave => "marked bad",
    }
}

fn told_line(line: &Line, class: &str, plain: bool, rule: Option<AnyView>) -> AnyView {
    let text = isolate_names(&line.text);
    let text = if plain || line.verbatim { text.into_any() } else { view! { <Prose text /> }.into_any() };
    view! { <div class=format!("line {class}")><p class="line-text">{text}</p> {rule}</div> }.into_any()
}

fn working(line: &Line, rule: Option<AnyView>) -> AnyView {
    let step = (line.tone == Tone::Step).then(|| view! { <b>{isolate_names(&line.text)}</b>" " });
    view! {
        <div class="line working">
            {(!line.dice.is_empty()).then(|| view! { <DiceRow dice=line.dice.clone() /> })}
            <p class="line-text">{step} {isolate_names(&line.working)}</p>
            {rule}
        </div>
    }
    .into_any()
}

fn rule_button(line: &Line) -> Option<AnyView> {
    let id = line.rule.clone()?;
    let open = move || open_rule(&id);
    Some(view! { <Button class="quiet line-rule" icon=Icon::BOOK label="Show the rule" on_tap=open /> }.into_any())
}
