//! Undo takes back a deed, and leaves the draft and the chosen crystal alone.

use knavesack::dice::Luck;
use knavesack::fudge::SkillKind::{End, Means};
use knavesack::fudge::SpellId;
use knavesack::fudge::means_ends::Wizard;
use knavesack::fudge::noun_verb::{Caster, Command, CrystalId};

use crate::*;

#[track_caller]
fn undone<D: Document>(before: &D, present: &D) -> D {
    let mut state = before.clone();
    state.keep_preferences(present);
    assert_eq!(state.validate(), Ok(()));
    state
}

fn after<D: Document, C: Into<D::Command>>(before: &D, commands: impl IntoIterator<Item = C>) -> D {
    let mut state = before.clone();
    for command in commands {
        play(&mut state, command, &[]);
    }
    state
}

fn ticked(wizard: &Wizard) -> Vec<&str> {
    wizard.book.declared(&wizard.book.draft).map(|skill| skill.name.as_str()).collect()
}

#[test]
fn the_draft_stays_but_for_a_skill_that_is_unlearnt_again() {
    let before = Wizard::example();
    let learnt = after(&before, [BookCommand::Learn { kind: End, name: "Fog".into(), level: Level::GOOD }]);
    let drafting = [
        BookCommand::Tick { skill: id_of(&learnt.book, "Fog"), on: true },
        BookCommand::TickUntrained { kind: Means, name: "Dance".into() },
        BookCommand::SetDifficulty { difficulty: Level::SUPERB },
    ];
    let back = undone(&before, &after(&learnt, drafting));
    assert_eq!((ticked(&back), back.book.draft.difficulty), (vec!["Knot Tying", "Winds", "Dance"], Level::SUPERB));
    assert!(back.book.named(End, "Fog").is_none());
}

#[test]
fn what_a_deed_itself_did_to_the_draft_is_taken_back() {
    let spell = SpellId(1);
    let before = after(&Wizard::example(), [BookCommand::OpenFavourite { spell }]);
    for deed in [
        BookCommand::Forget { skill: id_of(&before.book, "Winds") },
        BookCommand::SaveFavourite { name: "Gale".into(), replacing: Some(spell) },
        BookCommand::RemoveFavourite { spell },
    ] {
        let present = after(&before, [deed]);
        assert_eq!((&undone(&before, &present), &undone(&present, &before)), (&before, &present));
    }
}

#[test]
fn the_chosen_crystal_stays_while_it_exists() {
    let (before, bead) = (Caster::example(), Some(CrystalId(1)));
    let chosen = after(&before, [Command::SpendPower, Command::DriveWith { crystal: bead }]);
    assert_eq!(undone(&before, &chosen), Caster { chosen_crystal: bead, ..before.clone() });
    assert_eq!(undone(&chosen, &before).chosen_crystal, None);
    assert_eq!(undone(&chosen, &after(&chosen, [Command::RemoveCrystal { crystal: CrystalId(1) }])), chosen);

    let added = after(&before, [Command::AddCrystal { name: "Jet".into(), level: Level::FAIR, spent: 0 }]);
    assert_eq!(undone(&before, &after(&added, [Command::DriveWith { crystal: Some(added.crystals[1].id) }])), before);
}

#[test]
fn any_state_with_the_draft_of_any_other_is_valid() {
    let (mut luck, mut script) = (Luck::seeded(1), Script::seeded(1));
    let mut states = vec![Wizard::example()];
    for _ in 0..400 {
        let mut wizard = states[states.len() - 1].clone();
        let (book, name) = (&wizard.book, format!("Name {}", luck.index(12)));
        let (kind, skill) = ([Means, End][luck.index(2)], book.skills[luck.index(book.skills.len())].id);
        let spell = book.favourites.get(luck.index(4)).map(|spell| spell.id);
        let command = match (luck.index(10), spell) {
            (0, _) => BookCommand::Learn { kind, name, level: Level::GOOD },
            (1, _) => BookCommand::Forget { skill },
            (2, _) => BookCommand::ChangeSkill { skill, name: Some(name), level: None },
            (3, replacing) => BookCommand::SaveFavourite { name, replacing },
            (4, Some(spell)) if luck.index(3) == 0 => BookCommand::OpenFavourite { spell },
            (5, Some(spell)) if book.favourites.len() > 1 => BookCommand::RemoveFavourite { spell },
            (6 | 7, _) => BookCommand::Tick { skill, on: luck.index(4) > 0 },
            _ => BookCommand::TickUntrained { kind, name },
        };
        states.extend(script.play(&mut wizard, command, &[]).is_ok().then_some(wizard));
    }
    assert!(states.len() > 200);
    for present in &states {
        for _ in 0..8 {
            undone(&states[luck.index(states.len())], present);
        }
    }
}
