//! What an action did: the answer, then all that it changed, then its working.

use leptos::prelude::*;

use super::prose::Prose;
use super::rule::open_rule;
use crate::play::{Line, Outcome, Tone};
use crate::ui::components::{Button, DiceRow, Icon, isolate_names};

#[component]
pub fn OutcomeView(
    outcome: Outcome,
    /// Leaves out all that can be tapped, for where nothing else can be opened.
    #[prop(optional)]
    plain: bool,
) -> impl IntoView {
    let told = outcome.lines.iter().filter(|line| line.tone != Tone::Step);
    let told = told.enumerate().map(|(position, line)| told_line(line, position == 0, plain)).collect_view();
    let working: Vec<_> = outcome.lines.iter().filter(|line| has_working(line)).map(|it| working(it, plain)).collect();
    view! {
        <div class="outcome">
            {told}
            {(!working.is_empty()).then(|| view! { <div class="workings">{working}</div> })}
        </div>
    }
    .into_any()
}

fn has_working(line: &Line) -> bool {
    line.tone == Tone::Step || !line.working.is_empty() || !line.dice.is_empty()
}

fn told_line(line: &Line, first: bool, plain: bool) -> AnyView {
    let tone = match line.tone {
        Tone::Plain | Tone::Step => "",
        Tone::Result => "marked",
        Tone::Good => "marked good",
        Tone::Bad => "marked bad",
    };
    let text = isolate_names(&line.text);
    let text = if plain { text.into_any() } else { view! { <Prose text /> }.into_any() };
    view! {
        <div class=format!("line {tone} {}", if first { "answer" } else { "" })>
            <p class="line-text">{text}</p>
            {(!plain && !has_working(line)).then(|| rule_button(line))}
        </div>
    }
    .into_any()
}

fn working(line: &Line, plain: bool) -> AnyView {
    let step = (line.tone == Tone::Step).then(|| view! { <b>{isolate_names(&line.text)}</b>" " });
    view! {
        <div class="line working">
            {(!line.dice.is_empty()).then(|| view! { <DiceRow dice=line.dice.clone() /> })}
            <p class="line-text">{step} {isolate_names(&line.working)}</p>
            {(!plain).then(|| rule_button(line))}
        </div>
    }
    .into_any()
}

fn rule_button(line: &Line) -> Option<AnyView> {
    let id = line.rule.clone()?;
    let button = view! { <Button class="quiet line-rule" icon=Icon::BOOK label="Show the rule" on_tap=move || open_rule(&id) /> };
    Some(button.into_any())
}
