//! The FUDGE spells and Havokk cards that the bin keeps, and the way back for each.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::part::Part;
use super::summary::Summary;
use crate::fudge::{Favourite, Magician, Skill, means_ends::Wizard, noun_verb::Caster};
use crate::havokk::{HavokkCard, Party};
use crate::play::{Document, Id, RealTime, Refusal};

/// A favourite spell with the skills that it names, which its caster may have forgotten by the time it is restored.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct KeptSpell<M> {
    spell: Favourite,
    skills: Vec<Skill>,
    #[serde(skip)]
    system: PhantomData<M>,
}

/// What the bin calls the spells of one FUDGE system.
pub(super) trait System: Magician + Document {
    const SPELL: (&'static str, &'static str);
}

impl System for Wizard {
    const SPELL: (&'static str, &'static str) = ("wizard-spell", "Means & Ends spell");
}

impl System for Caster {
    const SPELL: (&'static str, &'static str) = ("caster-spell", "Noun-Verb spell");
}

impl<M: System> Part for KeptSpell<M> {
    type Home = M;

    const NAME: &'static str = M::SPELL.0;
    const LABEL: &'static str = M::SPELL.1;

    fn ids(magician: &M) -> Vec<Id> {
        magician.book().favourites.iter().map(|spell| spell.id.into()).collect()
    }

    fn copy(magician: &M, id: Id, _: &Summary) -> Option<Self> {
        let spell = magician.book().favourite(id.into()).ok()?.clone();
        let skills =
            magician.book().declared(&spell.recipe).map(|skill| Skill { level: None, ..skill.clone() }).collect();
        Some(Self { spell, skills, system: PhantomData })
    }

    fn title(&self) -> String {
        self.spell.name.clone()
    }

    fn put_back(mut self, magician: &mut M, _: RealTime) -> Result<String, Refusal> {
        let words = format!("{} is in the spell book of {} again.", self.spell.name, magician.title());
        let book = magician.book_mut();
        self.spell.recipe.skills.clear();
        for skill in self.skills {
            let known = book.skill(skill.id).ok().or_else(|| book.named(skill.kind, &skill.name)).map(|known| known.id);
            self.spell.recipe.skills.push(known.unwrap_or(skill.id));
            book.skills.extend(known.is_none().then_some(skill));
        }
        book.favourites.push(self.spell);
        Ok(words)
    }
}

impl Part for HavokkCard {
    type Home = Party;

    const NAME: &'static str = "card";
    const LABEL: &'static str = "Havokk card";

    fn ids(party: &Party) -> Vec<Id> {
        party.cards.iter().map(|card| card.id.into()).collect()
    }

    fn copy(party: &Party, id: Id, _: &Summary) -> Option<Self> {
        party.cards.iter().find(|card| card.id == id.into()).cloned()
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    /// Its last targets may have gone.
    fn put_back(self, party: &mut Party, _: RealTime) -> Result<String, Refusal> {
        let words = format!("{} is among the cards of {} again.", self.name, party.title());
        party.cards.push(Self { last_targets: Vec::new(), ..self });
        Ok(words)
    }
}
