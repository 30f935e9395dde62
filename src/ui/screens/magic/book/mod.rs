//! The spell book of either FUDGE system: favourites, the composer and the skills.

mod composer;
mod favourites;
mod skills;

use std::sync::Arc;

use leptos::prelude::*;

pub use composer::{Composer, DraftChart};
pub use favourites::Favourites;
pub use skills::{CostLine, Skills};

use super::noun_verb::CasterDoc;
use crate::fudge::means_ends::{self, Wizard};
use crate::fudge::{BookCommand, Magician, SpellId, noun_verb};
use crate::play::{Document, Refusal};
use crate::store::Manner;
use crate::ui::state::{Doc, use_feedback};

/// A handle on the book of a wizard or a caster.
#[derive(Clone, Copy)]
pub enum Book {
    Wizard(Doc<Wizard>),
    Caster(CasterDoc),
}

impl Book {
    fn magician(self) -> Arc<dyn Magician> {
        match self {
            Self::Wizard(doc) => doc.get(),
            Self::Caster(doc) => doc.get(),
        }
    }

    fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&dyn Magician) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| pick(&*self.magician()))
    }

    /// Under which to keep the draft of one of this book's forms.
    fn draft_name(self, form: impl std::fmt::Display) -> String {
        let id = match self {
            Self::Wizard(doc) => doc.id(),
            Self::Caster(doc) => doc.stored.id(),
        };
        format!("book.{id}.{form}")
    }

    fn why_not(self, command: BookCommand) -> Option<String> {
        match self {
            Self::Wizard(doc) => doc.why_not(command),
            Self::Caster(doc) => doc.stored.why_not(command),
        }
    }

    fn try_play(self, manner: Manner, command: BookCommand) -> Result<(), Refusal> {
        match self {
            Self::Wizard(doc) => in_manner(doc, manner).try_play(command),
            Self::Caster(doc) => in_manner(doc.stored, manner).try_play(command),
        }
    }

    fn play(self, manner: Manner, command: BookCommand) {
        use_feedback().show_refusal(self.try_play(manner, command));
    }

    /// Changes the spell being put together, which is stored but is no step for Undo.
    fn compose(self, command: BookCommand) {
        self.play(Manner::Silent, command);
    }

    fn cast(self, favourite: Option<SpellId>) {
        match self {
            Self::Wizard(doc) => doc.play(means_ends::Command::Cast { favourite }),
            Self::Caster(doc) => doc.play(noun_verb::Command::Cast { favourite }),
        }
    }
}

fn in_manner<D: Document>(doc: Doc<D>, manner: Manner) -> Doc<D> {
    match manner {
        Manner::Shown => doc,
        Manner::Quiet => doc.quiet(),
        Manner::Silent => doc.silent(),
    }
}
