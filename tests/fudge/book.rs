//! The spell book that both systems share.

use knavesack::fudge::means_ends::{self, Wizard};
use knavesack::fudge::noun_verb::{self, Caster};
use knavesack::fudge::{SkillKind::*, SpellId};

use crate::*;

fn learn(kind: SkillKind, name: &str, level: Level) -> BookCommand {
    BookCommand::Learn { kind, name: name.into(), level }
}

fn rename(skill: SkillId, name: &str) -> BookCommand {
    BookCommand::ChangeSkill { skill, name: Some(name.into()), level: None }
}

fn save(name: &str, replacing: Option<SpellId>) -> BookCommand {
    BookCommand::SaveFavourite { name: name.into(), replacing }
}

#[test]
fn a_corrected_name_is_still_the_skill_that_is_rolled() {
    let mut wizard = Wizard::new("Mira");
    play(&mut wizard, learn(Means, "Song", Level::FAIR), &[]);
    play(&mut wizard, learn(End, "Stroms", Level::GREAT), &[]);
    play(&mut wizard, save("Squall", None), &[]);
    let skill = id_of(&wizard.book, "Stroms");
    play(&mut wizard, rename(skill, "Storms"), &[]);
    for recipe in [&wizard.book.draft, &wizard.book.favourites[0].recipe] {
        assert_eq!(wizard.casting(recipe).unwrap().ends, [Rated::new("Storms", Level::GREAT)]);
    }

    let mut caster = Caster::new("Odo");
    play(&mut caster, learn(Noun, "Stroms", Level::GREAT), &[]);
    play(&mut caster, learn(Verb, "Move", Level::FAIR), &[]);
    let skill = id_of(&caster.book, "Stroms");
    play(&mut caster, rename(skill, "Storms"), &[]);
    assert_eq!(caster.lowest_words(&caster.book.draft).unwrap().0, Rated::new("Storms", Level::GREAT));
}

#[test]
fn forgetting_warns_and_the_favourite_is_untrained_until_it_is_learnt_again() {
    let mut wizard = Wizard::example();
    let (winds, gust) = (id_of(&wizard.book, "Winds"), wizard.book.favourites[0].recipe.clone());
    let before = wizard.prospect(&gust);
    let told = play(&mut wizard, BookCommand::Forget { skill: winds }, &[]);
    assert_says(&told, "untrained (Terrible) in Loose a gust, Outrun the storm");
    assert_eq!(wizard.book.untrained_note(&gust).unwrap(), "Winds is untrained");
    assert_eq!(wizard.casting(&gust).unwrap().ends, [Rated::new("Winds", Level::TERRIBLE)]);
    play(&mut wizard, learn(End, "winds", Level::GREAT), &[]);
    assert_eq!((wizard.book.untrained_note(&gust), wizard.prospect(&gust)), (None, before));

    let mut caster = Caster::example();
    let (fire, favourite) = (id_of(&caster.book, "Fire"), Some(caster.book.favourites[1].id));
    assert_says(&play(&mut caster, BookCommand::Forget { skill: fire }, &[]), "blocks Herd the flames");
    assert_says(&refusal(&mut caster, noun_verb::Command::Cast { favourite }), "Fire is untrained");
}

#[test]
fn an_untrained_skill_lasts_while_a_spell_names_it_and_merges_with_its_namesake() {
    let mut wizard = Wizard::example();
    let dance = || BookCommand::TickUntrained { kind: Means, name: "Dance".into() };
    play(&mut wizard, dance(), &[]);
    let skill = id_of(&wizard.book, "Dance");
    play(&mut wizard, BookCommand::Tick { skill, on: false }, &[]);
    assert_eq!(wizard, Wizard::example());

    play(&mut wizard, dance(), &[]);
    let song = id_of(&wizard.book, "Song");
    play(&mut wizard, rename(song, "Dance"), &[]);
    assert_eq!((wizard.book.skills.len(), wizard.book.draft.skills.last()), (5, Some(&song)));
}

#[test]
fn names_are_matched_by_fold() {
    let mut wizard = Wizard::example();
    play(&mut wizard, learn(End, "Éclairs", Level::FAIR), &[]);
    assert_says(&refusal(&mut wizard, learn(End, " eclairs", Level::GOOD)), "Éclairs is already listed");
    let winds = id_of(&wizard.book, "Winds");
    assert_says(&refusal(&mut wizard, rename(winds, "HEALING")), "already listed");
    assert_says(&refusal(&mut wizard, save("loose a GUST", None)), "already listed");
    assert_says(&refusal(&mut wizard, learn(Noun, "Fire", Level::FAIR)), "other system");
}

#[test]
fn a_favourite_is_opened_changed_and_removed() {
    let mut wizard = Wizard::example();
    let spell = wizard.book.favourites[2].id;
    play(&mut wizard, BookCommand::OpenFavourite { spell }, &[]);
    play(&mut wizard, BookCommand::SetDifficulty { difficulty: Level::SUPERB }, &[]);
    let once = play(&mut wizard, means_ends::Command::Cast { favourite: None }, &[thrown(0)]);
    assert!(once.starts_with("Hum a cut closed: nothing happens."), "{once}");
    assert_eq!(wizard.book.favourites, Wizard::example().book.favourites);
    play(&mut wizard, save("Knit a bone", Some(spell)), &[]);
    let saved = wizard.book.favourite(spell).unwrap();
    assert_eq!((&*saved.name, saved.recipe.difficulty, wizard.book.changing), ("Knit a bone", Level::SUPERB, None));
    play(&mut wizard, BookCommand::OpenFavourite { spell }, &[]);
    play(&mut wizard, BookCommand::RemoveFavourite { spell }, &[]);
    assert_eq!((wizard.book.favourites.len(), wizard.book.changing), (2, None));
}

#[test]
fn every_example_means_is_explained_and_the_ends_come_by_kind() {
    assert!(Means.suggestions()[0].suggestions.iter().all(|means| Means.explain(means.name).is_some()));
    let kinds: Vec<_> = End.suggestions().iter().map(|group| (group.title, group.suggestions.len())).collect();
    assert_eq!(kinds, [("Materials", 19), ("Processes", 11), ("Themes", 5), ("Combinations", 3)]);
    let ours = |id| knavesack::fudge::entries().into_iter().find(|entry| entry.id == id).unwrap().ours;
    assert!(ours("fudge.rule.costs") && ours("fudge.noun-verb.word-costs") && !ours("fudge.noun-verb.research"));
}

#[test]
fn the_ready_made_casters_are_valid_and_every_favourite_is_worth_casting() {
    let (wizard, caster) = (Wizard::example(), Caster::example());
    assert_eq!((wizard.validate(), caster.validate(), wizard.warnings().len()), (Ok(()), Ok(()), 0));
    for magician in [&wizard as &dyn Magician, &caster] {
        for spell in &magician.book().favourites {
            assert!(magician.prospect(&spell.recipe).unwrap().success.probability() > 0.25, "{}", spell.name);
        }
    }
}
