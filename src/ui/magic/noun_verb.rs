//! The screen of Noun-Verb magic.

use std::sync::Arc;

use super::casters::{self, Casts};
use super::ladder::{POWER_LEVELS, chances, difficulty_stepper, level_list, level_stepper, odds_card, read_level};
use super::power::{self, Source};
use super::quick::{keep_address, read_list, write_list};
use super::ready::{Ready, favourites_card};
use super::skills::Book;
use super::spell::{Draft, Drafting, name_from, open_favourite};
use super::time::span_button;
use super::{System, closing, update};
use crate::fudge::noun_verb::{
    Caster, Command, Odds, Prepared, QuickCasting, Spell, Word, preparation_odds, release_odds,
};
use crate::fudge::{self, Level, noun_verb};
use crate::ui::kit::*;

pub const SYSTEM: System = System {
    name: "Noun-Verb",
    slug: "noun-verb",
    memory: "magic.noun-verb",
    caster: "caster",
    rule_ids: &["fudge.noun-verb.", "fudge.rule."],
    entries: fudge::entries,
    screen: casters::screen::<Caster>,
};

impl Casts for Caster {
    const SYSTEM: &'static System = &SYSTEM;

    fn named(name: &str) -> Self {
        Self::new(name)
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn quick(doc: Doc<Self>) -> Result<AnyView, String> {
        let (nouns, verbs) = (RwSignal::new(read_list("noun", "fair")?), RwSignal::new(read_list("verb", "fair")?));
        let (power, difficulty) = (RwSignal::new(read_level("power")?), RwSignal::new(read_level("difficulty")?));
        let casting = move || QuickCasting::new(&nouns.get(), &verbs.get(), power.get(), difficulty.get());
        casting().map_err(|refusal| refusal.into_reason())?;
        let values = move || {
            let lists = [nouns.get(), verbs.get(), vec![power.get()], vec![difficulty.get()]];
            Some(lists.iter().map(|levels| write_list(levels)).collect())
        };
        keep_address(&SYSTEM, &["noun", "verb", "power", "difficulty"], Box::new(values));
        let rest = move || {
            let Ok(casting) = casting() else { return nothing() };
            let steppers = views![
                level_stepper("Power", power.get(), POWER_LEVELS, move |level| power.set(level)),
                difficulty_stepper(difficulty.get(), move |level| difficulty.set(level)),
            ];
            group(views![
                block("stack magic-inset", steppers),
                (nouns.get().len() + verbs.get().len() > 2)
                    .then(|| hint("The lowest noun and the lowest verb are rolled.")),
                figures(casting.odds_against(difficulty.get())),
                button("Cast", move || doc.play(Command::Quick(casting))).primary().icon(Icon::SPARK),
            ])
        };
        let odds =
            move || casting().ok().map(|casting| chart(difficulty.get(), &|level| casting.odds_against(level))).view();
        let levels =
            block("card magic-quick", views![level_list("Noun", nouns), level_list("Verb", verbs), live(rest)]);
        Ok(columns(views![levels], views![live(odds)]))
    }

    fn saved(doc: Doc<Self>) -> AnyView {
        let (draft, source) = (Drafting::afresh(&books(doc)), Source::new(doc));
        let sheet = move || {
            let [nouns, verbs] = books(doc);
            group(views![nouns.card(), verbs.card(), power::crystals_card(doc), power::settings_card(doc)])
        };
        let ready =
            move || group(views![power::status_card(doc, source), favourites(doc, source), prepared(doc, source)]);
        let cast = card("Cast a spell", views![live(move || composer(doc, source, draft))]);
        columns(views![live(ready), cast, live(move || draft_chart(doc, source, draft))], views![live(sheet)])
    }
}

fn figures(odds: Odds) -> AnyView {
    chances(&[("Success", odds.works), ("Power lost", odds.power_lost)])
}

fn in_brief(odds: Odds) -> String {
    format!("success {} · Power lost {}", percent(odds.works.probability()), percent(odds.power_lost.probability()))
}

fn chart(chosen: Level, odds: &dyn Fn(Level) -> Odds) -> AnyView {
    odds_card("Power lost", chosen, &|level| Some(odds(level)).map(|odds| [odds.works, odds.power_lost]))
}

/// The spell's odds at any difficulty, or why it cannot be cast.
fn odds_of(caster: &Caster, source: Source, spell: &Spell) -> Result<impl Fn(Level) -> Odds + use<>, Refusal> {
    let ((noun, verb), power) = (caster.lowest_words(spell)?, caster.source(source.crystal())?);
    Ok(move |difficulty| noun_verb::odds(noun.level, verb.level, power.level, difficulty))
}

fn draft_chart(doc: Doc<Caster>, source: Source, drafting: Drafting) -> AnyView {
    let spell = spell_of(&drafting.get());
    odds_of(&doc.get(), source, &spell).ok().map(|odds| chart(spell.difficulty, &odds)).view()
}

fn spell_of(draft: &Draft) -> Spell {
    let [nouns, verbs] = draft.skills.clone();
    let name = draft.favourite.clone().unwrap_or_else(|| name_from(&[&verbs, &nouns], " "));
    Spell { name, nouns, verbs, difficulty: draft.difficulty, casting_time: draft.casting_time }
}

fn composer(doc: Doc<Caster>, source: Source, drafting: Drafting) -> AnyView {
    let (caster, spell) = (doc.get(), spell_of(&drafting.get()));
    let odds =
        odds_of(&caster, source, &spell).map(|odds| odds(spell.difficulty)).map_err(|refusal| refusal.into_reason());
    let words = caster.lowest_words(&spell);
    let set_time =
        move |span| Spell::check_casting_time(span).map(|()| drafting.change(|draft| draft.casting_time = span));
    let save = move |draft: &Draft, name: &str| {
        let spell = Spell { name: name.to_owned(), ..spell_of(draft) };
        update(doc, format!("{name} is a favourite."), &|caster| {
            caster.put_favourite(draft.favourite.as_deref(), spell.clone())
        })
    };
    let (to_cast, to_prepare) = (spell.clone(), spell.clone());
    let cast = button("Cast", move || doc.play(Command::Cast(to_cast.clone(), source.crystal())));
    let prepare = button("Prepare", move || doc.play(Command::Prepare(to_prepare.clone())));
    let prepare = match caster.check_room().and(words.clone()) {
        Ok((noun, verb)) => prepare.detail(in_brief(preparation_odds(noun.level, verb.level, spell.difficulty))),
        Err(refusal) => prepare.refused(Some(refusal.into_reason())),
    };
    group(views![
        drafting.choices(&books(doc)),
        span_button("Casting time", spell.casting_time, Arc::new(set_time)),
        odds.clone().map_or_else(hint, figures),
        cast.primary().icon(Icon::SPARK).refused(odds.err()),
        prepare,
        words.is_ok().then(|| drafting.save_button(spell.name.clone(), Arc::new(save))),
    ])
}

fn favourites(doc: Doc<Caster>, source: Source) -> AnyView {
    let caster = doc.get();
    let favourite = |spell: &Spell| {
        let Spell { name, nouns, verbs, difficulty, casting_time } = spell.clone();
        let outlook =
            odds_of(&caster, source, spell).map(|odds| format!("{difficulty} · {}", in_brief(odds(difficulty))));
        let draft = Draft { favourite: Some(name.clone()), skills: [nouns, verbs], difficulty, casting_time };
        let edit = move || {
            let name = name.clone();
            let remove = move || update(doc, format!("{name} is removed."), &|caster| caster.remove_favourite(&name));
            let body = move |drafting| {
                live(move || group(views![composer(doc, source, drafting), draft_chart(doc, source, drafting)]))
            };
            open_favourite(draft.clone(), body, remove);
        };
        let to_cast = spell.clone();
        let cast = move || doc.play(Command::Cast(to_cast.clone(), source.crystal()));
        Ready { name: spell.name.clone(), outlook, cast: cast.shared(), more: edit.shared() }
    };
    favourites_card(caster.favourites.iter().map(favourite).collect())
}

fn prepared(doc: Doc<Caster>, source: Source) -> AnyView {
    let caster = doc.get();
    let line = |spell: &Prepared| {
        let Prepared { id, name, difficulty, bonus } = spell.clone();
        let odds = caster.source(source.crystal()).map(|power| in_brief(release_odds(power.level, bonus, difficulty)));
        let outlook = odds.map(|odds| format!("{difficulty} · {odds}"));
        let more = move || {
            let told = format!("{name} is dropped.");
            let drop_it = move || update(doc, told.clone(), &|caster| caster.drop_prepared(id));
            let about = format!("Prepared at {difficulty} difficulty, with +{bonus} to its Power roll.");
            open_panel(name.clone(), move || {
                stack(views![paragraph(about), closing("Drop it uncast", drop_it).danger()])
            });
        };
        let release = move || doc.play(Command::Release(id, source.crystal()));
        let ready = Ready { name: spell.name.clone(), outlook, cast: release.shared(), more: more.shared() };
        ready.row("Release", Icon::FLAME)
    };
    let (count, capacity) = (caster.prepared.len(), caster.capacity());
    let over = (count > capacity).then(|| alert("That is more than this Power can store. No more can be prepared."));
    let lines = list(caster.prepared.iter().map(line).collect());
    (count > 0).then(|| card_with("Prepared", badge(format!("{count} of {capacity}")), views![over, lines])).view()
}

fn books(doc: Doc<Caster>) -> [Book; 2] {
    let (caster, quiet) = (doc.get(), doc.quiet());
    [(Word::Noun, "a noun"), (Word::Verb, "a verb")].map(|(kind, one)| Book {
        title: kind.plural(),
        one,
        skills: caster.words(kind).clone(),
        suggestions: kind.suggestions(),
        untrained: None,
        cost: Arc::new(move |level| doc.get().cost_of_word(level)),
        put: Arc::new(move |old, word| {
            update(quiet, format!("{} is {}.", word.name, word.level), &|caster| {
                caster.put_word(kind, old, word.clone())
            })
        }),
        forget: Arc::new(move |name| {
            update(doc, format!("{name} is forgotten."), &|caster| caster.forget_word(kind, name))
        }),
    })
}
