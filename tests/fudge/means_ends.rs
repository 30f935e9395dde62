use knavesack::fudge::SkillKind::{End, Means};
use knavesack::fudge::means_ends::{Ability, Casting, Command, Wizard, odds};
use knavesack::play::script::{no, yes};

use crate::*;

const FAIR: Level = Level::FAIR;

const CAST: Command = Command::Cast { favourite: None };

/// With these skills ticked, against Good.
fn wizard(ticked: &[&str]) -> Wizard {
    let mut book = book(&[
        (Means, "Song", Some(FAIR)),
        (Means, "Runes", Some(Level::GOOD)),
        (Means, "Dance", None),
        (Means, "Trance", None),
        (End, "Weasels", Some(FAIR)),
        (End, "Transforming", Some(Level::GOOD)),
        (End, "Storms", Some(Level::POOR)),
        (End, "Rats", None),
    ]);
    book.draft = recipe(&book, ticked, Level::GOOD);
    Wizard { book, ..Wizard::new("Sendiari") }
}

#[track_caller]
fn cast(means: &[&str], ends: &[&str], answers: &[Answer]) -> String {
    play(&mut wizard(&[means, ends].concat()), CAST, answers)
}

fn casting(wizard: Wizard) -> Result<Casting, String> {
    wizard.casting(&wizard.book.draft).map_err(|refusal| refusal.reason)
}

#[test]
fn odds_match_the_worked_figures() {
    let one = odds(&[FAIR], &[FAIR], FAIR).unwrap();
    assert_eq!((fraction(one.success), percent(one.success).as_str()), ((2500, 6561), "38.1%"));
    let two = odds(&[FAIR, FAIR], &[FAIR], FAIR).unwrap();
    assert_eq!(fraction(two.nothing), (6561 - 5600, 6561));
    assert_eq!(percent(odds(&[Level::GOOD, FAIR], &[FAIR], Level::GOOD).unwrap().success), "29.2%");
}

#[test]
fn a_casting_takes_one_to_eight_of_each() {
    assert!(odds(&[FAIR; 8], &[FAIR; 8], FAIR).is_some());
    assert_eq!((odds(&[FAIR; 9], &[FAIR], FAIR), odds(&[FAIR], &[], FAIR)), (None, None));
    assert_says(&Casting::quick(&[FAIR; 9], &[FAIR], FAIR).unwrap_err().reason, "at most 8 Means");
    assert_says(&Casting::quick(&[FAIR], &[Level::HARDEST], FAIR).unwrap_err().reason, "Legendary at best");
}

#[test]
fn means_are_tried_best_first_until_one_succeeds() {
    let text = cast(&["Song", "Runes"], &["Transforming"], &[thrown(-1), thrown(1), thrown(0)]);
    assert!(text.starts_with("Transforming works: a plain success."), "{text}");
    assert_says(&text, "Runes failed by 1. (Good − 1 = Fair, against Good)\nSong just succeeded.");
    assert!(!cast(&["Song", "Runes"], &["Transforming"], &[thrown(0), thrown(0)]).contains("Song"));
}

#[test]
fn nothing_happens_when_every_means_fails() {
    assert_says(&cast(&["Song", "Runes"], &["Weasels"], &[thrown(-4), thrown(-4)]), "nothing happens");
}

#[test]
fn each_margin_has_its_degree() {
    for (total, degree) in (0..).zip(["plain", "plain", "fine", "fine", "superb"]) {
        assert_says(&cast(&["Runes"], &["Transforming"], &[thrown(0), thrown(total)]), &format!("a {degree} success"));
    }
    let severities =
        ["frustrating", "frustrating", "problematic", "problematic", "disastrous", "disastrous", "disastrous"];
    for (miss, severity) in (1..).zip(severities) {
        let text = cast(&["Runes"], &["Storms"], &[thrown(0), thrown(3 - miss)]);
        assert_says(&text, &format!("a {severity} mishap. (Missed by {miss}."));
    }
}

#[test]
fn a_success_is_kept_or_gambled_away_for_good() {
    let ends = ["Weasels", "Transforming"];
    assert_says(&cast(&["Runes"], &ends, &[thrown(0), thrown(1), yes()]), "a plain success");
    assert_says(&cast(&["Runes"], &ends, &[thrown(0), thrown(1), no(), thrown(3)]), "a fine success");
    let lost = cast(&["Runes"], &ends, &[thrown(0), thrown(4), no(), thrown(-2)]);
    assert_says(&lost, "a problematic mishap. (Missed by 3.)");
    assert_says(&lost, "within Transforming or Weasels.");
}

#[test]
fn the_least_bad_failure_counts_and_only_rolled_ends_are_in_scope() {
    let ends = ["Storms", "Weasels", "Transforming"];
    let text = cast(&["Runes"], &ends, &[thrown(0), thrown(-1), yes(), thrown(-4), no()]);
    assert_says(&text, "a frustrating mishap. (Missed by 1.)");
    assert_says(&text, "within Transforming or Weasels.");
}

#[test]
fn a_fair_skill_costs_by_where_skills_start() {
    assert_eq!([Ability::Magic, Ability::Advanced, Ability::None].map(|ability| ability.cost_of(FAIR)), [3, 2, 4]);
    assert_eq!(wizard(&[]).cost().to_string(), "2 gifts and 15 skill levels");
    assert_eq!(Wizard { ability: Ability::Advanced, ..wizard(&[]) }.cost().to_string(), "4 gifts and 10 skill levels");
}

#[test]
fn one_untrained_means_and_one_untrained_end_may_join() {
    let levels = |ability| {
        let wizard = Wizard { ability, anyone_may_learn: true, ..wizard(&["Dance", "Rats"]) };
        casting(wizard).map(|cast| [cast.means[0].level, cast.ends[0].level])
    };
    assert_eq!((levels(Ability::Magic), levels(Ability::Advanced)), (Ok([Level::TERRIBLE; 2]), Ok([Level::POOR; 2])));
    assert_says(&levels(Ability::None).unwrap_err(), "Dance is untrained, and so Non-Existent");
    assert_says(&casting(wizard(&["Dance", "Trance", "Weasels"])).unwrap_err(), "Only one untrained Means");
}

#[test]
fn magic_ability_is_needed_unless_anyone_may_learn() {
    let mut mundane = Wizard { ability: Ability::None, ..wizard(&["Song", "Weasels"]) };
    assert_says(&refusal(&mut mundane, CAST), "Without Magic Ability");
    play(&mut mundane, Command::LetAnyoneLearn { on: true }, &[]);
    assert_eq!(CAST.check(&mundane), Ok(()));
}

#[test]
fn advanced_ability_lifts_terrible_skills() {
    let mut wizard = Wizard { book: book(&[(Means, "Song", Some(Level::TERRIBLE))]), ..Wizard::new("Mira") };
    play(&mut wizard, Command::SetAbility { ability: Ability::Advanced }, &[]);
    assert_eq!(wizard.book.skills[0].level, Some(Level::POOR));
}

#[test]
fn too_many_high_skills_are_warned_of_and_allowed() {
    let with = |level, count: usize| {
        let mut wizard = Wizard::new("Mira");
        for number in 0..count {
            play(&mut wizard, BookCommand::Learn { kind: Means, name: format!("Means {number}"), level }, &[]);
        }
        wizard.warnings().len()
    };
    assert_eq!(
        [with(Level::SUPERB, 1), with(Level::SUPERB, 2), with(Level::GREAT, 4), with(Level::GREAT, 5)],
        [0, 1, 0, 1]
    );
}

#[test]
fn the_next_end_is_offered_with_its_chance() {
    for (total, offer) in [(0, "Gamble on Storms (6% to succeed)"), (-1, "Try Storms (6% to succeed)")] {
        let mut wizard = wizard(&["Runes", "Transforming", "Storms"]);
        let waiting = Script::seeded(0).play(&mut wizard, CAST, &[thrown(0), thrown(total)]);
        assert_says(&format!("{waiting:?}"), offer);
    }
}
