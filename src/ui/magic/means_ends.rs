//! The screen of Means & Ends.

use std::sync::Arc;

use super::casters::{self, Casts};
use super::ladder::{chances, difficulty_stepper, level_list, odds_card, read_level};
use super::quick::{keep_address, read_list, write_list};
use super::ready::{Ready, favourites_card};
use super::skills::{Book, cost_line};
use super::spell::{Draft, Drafting, name_from, open_favourite};
use super::{System, change, report, update};
use crate::fudge::means_ends::{Ability, Area, Casting, Spell, Wizard};
use crate::fudge::{self, Cost};
use crate::ui::kit::*;

pub const SYSTEM: System = System {
    name: "Means & Ends",
    slug: "means-ends",
    memory: "magic.means-ends",
    caster: "wizard",
    rule_ids: &["fudge.means-ends.", "fudge.rule."],
    entries: fudge::entries,
    screen: casters::screen::<Wizard>,
};

impl Casts for Wizard {
    const SYSTEM: &'static System = &SYSTEM;

    fn named(name: &str) -> Self {
        Self::new(name)
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn quick(doc: Doc<Self>) -> Result<AnyView, String> {
        let (means, ends) = (RwSignal::new(read_list("means", "fair")?), RwSignal::new(read_list("ends", "fair")?));
        let difficulty = RwSignal::new(read_level("difficulty")?);
        let casting = move || Casting::quick(&means.get(), &ends.get(), difficulty.get());
        casting().map_err(|refusal| refusal.into_reason())?;
        let values =
            move || Some(vec![write_list(&means.get()), write_list(&ends.get()), write_list(&[difficulty.get()])]);
        keep_address(&SYSTEM, &["means", "ends", "difficulty"], Box::new(values));
        let rest = move || {
            let stepper = difficulty_stepper(difficulty.get(), move |level| difficulty.set(level));
            group(views![block("magic-inset", views![stepper]), odds_and_cast(doc, casting())])
        };
        let levels = block("card magic-quick", views![level_list("Means", means), level_list("End", ends), live(rest)]);
        Ok(columns(views![levels], views![live(move || chart(casting()))]))
    }

    fn saved(doc: Doc<Self>) -> AnyView {
        let draft = Drafting::afresh(&books(doc));
        let sheet = move || {
            let [means, ends] = books(doc);
            group(views![means.card(), ends.card(), ability_card(doc)])
        };
        let cast = card("Cast a spell", views![live(move || composer(doc, draft))]);
        let odds = live(move || chart(doc.get().casting(&spell_of(&draft.get()))));
        columns(views![live(move || favourites(doc)), cast, odds], views![live(sheet)])
    }
}

fn odds_and_cast(doc: Doc<Wizard>, casting: Result<Casting, Refusal>) -> AnyView {
    let odds = match &casting {
        Ok(casting) => casting.odds_against(casting.difficulty).map(|odds| {
            let disaster = format!("Chance of a disastrous mishap: {}", percent(odds.disaster.probability()));
            let figures = chances(&[("Success", odds.success), ("Mishap", odds.mishap), ("Nothing", odds.nothing)]);
            group(views![figures, prose("hint magic-centred", views![disaster])])
        }),
        Err(refusal) => Some(hint(&refusal.reason)),
    };
    let refusal = casting.as_ref().err().map(|refusal| refusal.reason.clone());
    let cast = move || report(casting.clone().and_then(|casting| doc.try_play(casting)));
    group(views![odds, button("Cast", cast).primary().icon(Icon::SPARK).refused(refusal)])
}

fn chart(casting: Result<Casting, Refusal>) -> AnyView {
    let Ok(casting) = casting else { return nothing() };
    odds_card("Mishap", casting.difficulty, &|level| {
        casting.odds_against(level).map(|odds| [odds.success, odds.mishap])
    })
}

fn spell_of(draft: &Draft) -> Spell {
    let [means, ends] = draft.skills.clone();
    let name = draft.favourite.clone().unwrap_or_else(|| "The spell".to_owned());
    Spell { name, means, ends, difficulty: draft.difficulty }
}

fn composer(doc: Doc<Wizard>, drafting: Drafting) -> AnyView {
    let spell = spell_of(&drafting.get());
    let casting = doc.get().casting(&spell);
    let save = move |draft: &Draft, name: &str| {
        let spell = Spell { name: name.to_owned(), ..spell_of(draft) };
        update(doc, format!("{name} is a favourite."), &|wizard| {
            wizard.put_favourite(draft.favourite.as_deref(), spell.clone())
        })
    };
    let save = casting.is_ok().then(|| drafting.save_button(name_from(&[&spell.ends], " and "), Arc::new(save)));
    group(views![drafting.choices(&books(doc)), odds_and_cast(doc, casting), save])
}

fn favourites(doc: Doc<Wizard>) -> AnyView {
    let wizard = doc.get();
    let favourite = |spell: &Spell| {
        let casting = wizard.casting(spell);
        let outlook = casting.clone().map(|casting| {
            let odds = casting.odds_against(casting.difficulty).map(|odds| [odds.success, odds.mishap]);
            let [success, mishap] =
                odds.map(|odds| odds.map(|chance| percent(chance.probability()))).unwrap_or_default();
            format!("{} · success {success} · mishap {mishap}", casting.difficulty)
        });
        let Spell { name, means, ends, difficulty } = spell.clone();
        let draft = Draft { favourite: Some(name.clone()), skills: [means, ends], difficulty, ..Draft::default() };
        let edit = move || {
            let name = name.clone();
            let remove = move || update(doc, format!("{name} is removed."), &|wizard| wizard.remove_favourite(&name));
            let body = move |drafting: Drafting| {
                live(move || {
                    group(views![composer(doc, drafting), chart(doc.get().casting(&spell_of(&drafting.get())))])
                })
            };
            open_favourite(draft.clone(), body, remove);
        };
        let cast = move || report(casting.clone().and_then(|casting| doc.try_play(casting)));
        Ready { name: spell.name.clone(), outlook, cast: cast.shared(), more: edit.shared() }
    };
    favourites_card(wizard.favourites.iter().map(favourite).collect())
}

fn books(doc: Doc<Wizard>) -> [Book; 2] {
    let (wizard, quiet) = (doc.get(), doc.quiet());
    let ability = wizard.ability;
    [(Area::Means, "a Means"), (Area::Ends, "an End")].map(|(area, one)| Book {
        title: area.name(),
        one,
        skills: wizard.skills(area).clone(),
        suggestions: area.suggestions(),
        untrained: ability.untrained_level(),
        cost: Arc::new(move |level| Cost { gifts: 0, levels: ability.cost_of(level) }),
        put: Arc::new(move |old, skill| {
            change(quiet, format!("{} is {}.", skill.name, skill.level), &|wizard, _| {
                wizard.put_skill(area, old, skill.clone())
            })
        }),
        forget: Arc::new(move |name| {
            update(doc, format!("{name} is forgotten."), &|wizard| wizard.forget_skill(area, name))
        }),
    })
}

fn ability_card(doc: Doc<Wizard>) -> AnyView {
    let wizard = doc.get();
    let set_ability = move |ability: Ability| {
        report(change(doc, format!("{}.", ability.name()), &|wizard, referee| {
            wizard.set_ability(ability, referee);
            Ok(())
        }));
    };
    let open_to_all = move |on| {
        let told = if on { "Anyone may learn magic." } else { "Only those with Magic Ability may learn magic." };
        report(update(doc.quiet(), told.to_owned(), &|wizard| wizard.anyone_may_learn = on));
    };
    let abilities = Ability::ALL.map(|ability| (ability, ability.name().to_owned())).into();
    let start = wizard.ability.untrained_level().map_or("Non-Existent".to_owned(), |level| level.to_string());
    card(
        "Ability and cost",
        views![
            dropdown("Ability", abilities, &wizard.ability, set_ability),
            hint(format!("Skills start at {start}.")),
            switch("Anyone may learn magic", wizard.anyone_may_learn, open_to_all),
            cost_line(wizard.cost()),
            wizard.warnings().into_iter().map(alert).collect::<Vec<_>>(),
        ],
    )
}
