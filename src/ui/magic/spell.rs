//! Putting a FUDGE spell together from a caster's skills.

use std::sync::Arc;

use super::ladder::difficulty_stepper;
use super::skills::Book;
use super::{chip, closing, open_naming, section};
use crate::fudge::{Level, NAME_LENGTH, same_name};
use crate::play::{Span, check_text};
use crate::ui::kit::*;

/// A spell of either system, while it is being put together.
#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    /// The favourite that is being changed, if any.
    pub favourite: Option<String>,
    /// Means and Ends, or nouns and verbs.
    pub skills: [Vec<String>; 2],
    pub difficulty: Level,
    pub casting_time: Span,
}

/// A draft's signal, which a panel may outlive.
#[derive(Clone, Copy)]
pub struct Drafting(RwSignal<Draft>);

pub type Save = Arc<dyn Fn(&Draft, &str) -> Result<(), Refusal> + Send + Sync>;

impl Drafting {
    /// A lone skill of its kind starts ticked.
    pub fn afresh(books: &[Book; 2]) -> Self {
        let lone = |book: &Book| match &book.skills.0[..] {
            [skill] => vec![skill.name.clone()],
            _ => Vec::new(),
        };
        Self(RwSignal::new(Draft { skills: books.each_ref().map(lone), ..Draft::default() }))
    }

    pub fn get(self) -> Draft {
        self.0.try_get().unwrap_or_default()
    }

    pub fn change(self, change: impl FnOnce(&mut Draft)) {
        self.0.try_update(change);
    }

    /// A tick for each skill of both kinds, and the difficulty.
    pub fn choices(self, books: &[Book; 2]) -> AnyView {
        let set = move |level| self.change(|draft| draft.difficulty = level);
        group(views![
            self.ticks(0, &books[0]),
            self.ticks(1, &books[1]),
            difficulty_stepper(self.get().difficulty, set)
        ])
    }

    /// Saves the draft as a favourite, asking for a name. A favourite being changed closes with it.
    pub fn save_button(self, suggested: String, save: Save) -> Button {
        let editing = self.get().favourite;
        let (label, closes) = (if editing.is_some() { "Save changes" } else { "Save as favourite" }, editing.is_some());
        let name = editing.unwrap_or(suggested);
        let ask = move || {
            let save = save.clone();
            let saved =
                move |name: &str| save(&self.get(), name).map(|()| closes.then(close_panel).unwrap_or_default());
            open_naming("Favourite spell".to_owned(), name.clone(), "Save", saved);
        };
        button(label, ask).icon(Icon::STAR).quiet()
    }

    fn tick(self, kind: usize, name: &str, on: bool) {
        self.change(|draft| {
            draft.skills[kind].retain(|other| !same_name(other, name));
            draft.skills[kind].extend(on.then(|| name.to_owned()));
        });
    }

    fn ticks(self, kind: usize, book: &Book) -> AnyView {
        let declared = &self.get().skills[kind];
        let known = book.skills.0.iter().map(|skill| (skill.name.clone(), skill.level.to_string()));
        let lacking = book.untrained.map_or("Non-Existent".to_owned(), |level| format!("{level}, untrained"));
        let unknown = declared.iter().filter(|name| book.skills.find(name).is_none());
        let tick = |(name, level): (String, String)| {
            let on = declared.iter().any(|other| same_name(other, &name));
            chip(name.clone(), on, move || self.tick(kind, &name, !on)).detail(level).view()
        };
        let mut chips: Vec<_> = known.chain(unknown.map(|name| (name.clone(), lacking.clone()))).map(tick).collect();
        if book.skills.0.is_empty() {
            let (label, book) = (format!("Learn {}", book.one), book.clone());
            let learn = move || book.open_form(None, Arc::new(move |name| self.tick(kind, &name, true)));
            chips.push(button(label, learn).icon(Icon::PLUS).view());
        }
        if book.untrained.is_some() {
            let (spoken, book) = (format!("Untrained {}", book.title), book.clone());
            let untrained = button("Untrained", move || self.open_untrained(kind, book.clone()));
            chips.push(untrained.spoken(spoken).quiet().class("magic-aside").view());
        }
        section(book.title, chips)
    }

    fn open_untrained(self, kind: usize, book: Book) {
        open_panel(format!("Use {} untrained", book.one), move || {
            let form = Form::new();
            let name = form.text("Name", "");
            let add =
                move || check_text("Name", &name.text(), 1..=NAME_LENGTH).map(|()| self.tick(kind, &name.text(), true));
            stack(views![form.panel(views![name], "Use it", add), book.suggestions_for(name)])
        });
    }
}

/// A name for a spell that has none, from its skills.
pub fn name_from(skills: &[&[String]], joint: &str) -> String {
    let name = skills.concat().join(joint);
    if (1..=NAME_LENGTH).contains(&name.chars().count()) { name } else { "The spell".to_owned() }
}

/// A panel in which a favourite can be cast differently, changed or removed.
pub fn open_favourite(
    draft: Draft,
    composer: impl Fn(Drafting) -> AnyView + 'static,
    remove: impl Fn() -> Result<(), Refusal> + Send + Sync + 'static,
) {
    open_panel(draft.favourite.clone().unwrap_or_default(), move || {
        stack(views![composer(Drafting(RwSignal::new(draft))), closing("Remove from favourites", remove).danger()])
    });
}
