//! A caster's Means, Ends, nouns or verbs: the list, and the form to learn or change one.

use std::sync::Arc;

use super::ladder::level_stepper;
use super::{captioned, closing};
use crate::fudge::{Cost, Level, Skill, Skills};
use crate::ui::kit::*;

type Put = Arc<dyn Fn(Option<&str>, Skill) -> Result<(), Refusal> + Send + Sync>;
type Forget = Arc<dyn Fn(&str) -> Result<(), Refusal> + Send + Sync>;

/// One kind of skill, with the ways to change it.
#[derive(Clone)]
pub struct Book {
    /// "Nouns".
    pub title: &'static str,
    /// "a noun".
    pub one: &'static str,
    pub skills: Skills,
    pub suggestions: Vec<&'static str>,
    /// The level at which a skill not in the book may be used, if any.
    pub untrained: Option<Level>,
    pub cost: Arc<dyn Fn(Level) -> Cost + Send + Sync>,
    pub put: Put,
    pub forget: Forget,
}

impl Book {
    pub fn card(&self) -> AnyView {
        let line = |skill: &Skill| {
            let (book, known) = (self.clone(), skill.clone());
            let open = button("", move || book.open_form(Some(known.clone()), Arc::new(|_| {})));
            let cost = span("button-detail", (self.cost)(skill.level).to_string());
            let name = inline("button-text", views![span("button-label", &skill.name), " ", cost]);
            open.showing(views![name, " ", strong(skill.level.to_string())]).list_row().class("magic-skill").view()
        };
        let book = self.clone();
        let learn = button("Learn", move || book.open_form(None, Arc::new(|_| {})));
        let learn = learn.spoken(format!("Learn {}", self.one)).icon(Icon::PLUS).quiet();
        let lines: Vec<_> = self.skills.0.iter().map(line).collect();
        card_with(self.title, learn, views![if lines.is_empty() { hint("None yet.") } else { list(lines) }])
    }

    /// `learnt` is told the name once it is saved.
    pub fn open_form(&self, known: Option<Skill>, learnt: Arc<dyn Fn(String) + Send + Sync>) {
        let book = self.clone();
        let title = known.as_ref().map_or_else(|| format!("Learn {}", self.one), |skill| skill.name.clone());
        open_panel(title, move || {
            let form = Form::new();
            let name = form.text("Name", known.as_ref().map_or("", |skill| &skill.name));
            let level = RwSignal::new(known.as_ref().map_or(Level::FAIR, |skill| skill.level));
            let (least, cost) = (book.untrained.unwrap_or(Level::TERRIBLE), book.cost.clone());
            let rung = live(move || {
                let stepper = level_stepper("Level", level.get(), least..=Level::LEGENDARY, move |new| level.set(new));
                group(views![stepper, hint(format!("Costs {}.", cost(level.get())))])
            });
            let old = known.map(|skill| skill.name);
            let last = match old.clone() {
                None => book.suggestions_for(name),
                Some(old) => {
                    let forget = book.forget.clone();
                    closing("Forget", move || forget(&old)).danger().view()
                }
            };
            let save =
                move || (book.put)(old.as_deref(), Skill::new(&name.text(), level.get())).map(|()| learnt(name.text()));
            stack(views![form.panel(views![name, rung], "Save", save), last])
        });
    }

    /// The source's examples that are not yet learnt and match what has been typed.
    pub fn suggestions_for(&self, name: Field) -> AnyView {
        let unknown: Vec<_> =
            self.suggestions.iter().copied().filter(|name| self.skills.find(name).is_none()).collect();
        let chips = move || {
            let typed = name.text().to_ascii_lowercase();
            let matching = unknown.iter().filter(|suggestion| suggestion.to_ascii_lowercase().contains(&typed));
            let chip = |&suggestion: &&'static str| button(suggestion, move || name.set(suggestion)).view();
            group(matching.map(chip).collect())
        };
        let suggestions = Block::new("row magic-suggestions", views![live(chips)]).role("group").label("Suggestions");
        captioned("Type any name, or tap a suggestion", suggestions.view())
    }
}

pub fn cost_line(cost: Cost) -> AnyView {
    prose(
        "",
        views![
            strong(format!("Cost: {cost}")),
            " ",
            span("hint", format!("({} skill levels in all)", cost.in_levels()))
        ],
    )
}
