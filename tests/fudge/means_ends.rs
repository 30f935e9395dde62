use knavesack::fudge::means_ends::{Ability, Area, Casting, Spell, Wizard, odds};
use knavesack::play::script::{no, yes};

use crate::*;

const FAIR: Level = Level::FAIR;

fn wizard() -> Wizard {
    Wizard {
        means: skills(&[("Song", FAIR), ("Runes", Level::GOOD)]),
        ends: skills(&[("Weasels", FAIR), ("Transforming", Level::GOOD), ("Storms", Level::POOR)]),
        ..Wizard::new("Sendiari")
    }
}

fn spell(means: &[&str], ends: &[&str]) -> Spell {
    Spell { name: "Steed".into(), means: names(means), ends: names(ends), difficulty: Level::GOOD }
}

#[track_caller]
fn cast(means: &[&str], ends: &[&str], answers: &[Answer]) -> String {
    play(&mut wizard(), wizard().casting(&spell(means, ends)).unwrap(), answers)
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
    assert!(text.starts_with("Runes failed by 1. (Good − 1 = Fair, against Good)\nSong just succeeded."), "{text}");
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
    assert_says(&lost, "a problematic mishap. (Missed by 3. The GM picks an effect within Transforming or Weasels.)");
}

#[test]
fn the_least_bad_failure_counts_and_only_rolled_ends_are_in_scope() {
    let ends = ["Storms", "Weasels", "Transforming"];
    let text = cast(&["Runes"], &ends, &[thrown(0), thrown(-1), yes(), thrown(-4), no()]);
    assert_says(&text, "a frustrating mishap. (Missed by 1. The GM picks an effect within Transforming or Weasels.)");
}

#[test]
fn a_fair_skill_costs_by_where_skills_start() {
    assert_eq!([Ability::Magic, Ability::Advanced, Ability::None].map(|ability| ability.cost_of(FAIR)), [3, 2, 4]);
    assert_eq!(wizard().cost().to_string(), "2 gifts and 15 skill levels");
    assert_eq!(Wizard { ability: Ability::Advanced, ..wizard() }.cost().to_string(), "4 gifts and 10 skill levels");
}

#[test]
fn one_untrained_skill_may_join() {
    let untrained = spell(&["Dance"], &["Weasels"]);
    let level = |ability| {
        Wizard { ability, anyone_may_learn: true, ..wizard() }.casting(&untrained).map(|cast| cast.means[0].level)
    };
    assert_eq!((level(Ability::Magic), level(Ability::Advanced)), (Ok(Level::TERRIBLE), Ok(Level::POOR)));
    assert_says(&level(Ability::None).unwrap_err().reason, "Dance is Non-Existent");
    assert_says(&wizard().casting(&spell(&["Dance"], &["Rats"])).unwrap_err().reason, "Only one untrained");
}

#[test]
fn magic_ability_is_needed_unless_anyone_may_learn() {
    let mundane = Wizard { ability: Ability::None, ..wizard() };
    let spell = spell(&["Song"], &["Weasels"]);
    assert_says(&mundane.casting(&spell).unwrap_err().reason, "Without Magic Ability");
    assert!(Wizard { anyone_may_learn: true, ..mundane }.casting(&spell).is_ok());
}

#[test]
fn advanced_ability_lifts_terrible_skills() {
    let mut wizard = Wizard { means: skills(&[("Song", Level::TERRIBLE)]), ..wizard() };
    let advance = |wizard: &mut Wizard, referee: &mut knavesack::play::Referee| {
        wizard.set_ability(Ability::Advanced, referee);
        Ok(())
    };
    assert_eq!(Script::seeded(0).edit(&mut wizard, advance).unwrap().text(), "Song rises to Poor.");
}

#[test]
fn too_many_high_skills_are_warned_of_and_allowed() {
    let with = |level, count: usize| {
        let means = Skills((0..count).map(|number| Skill::new(&format!("Means {number}"), level)).collect());
        let wizard = Wizard { means, ..wizard() };
        wizard.validate().unwrap();
        wizard.warnings().len()
    };
    assert_eq!(
        [with(Level::SUPERB, 1), with(Level::SUPERB, 2), with(Level::GREAT, 4), with(Level::GREAT, 5)],
        [0, 1, 0, 1]
    );
}

#[test]
fn a_favourite_follows_its_skills() {
    let mut wizard = wizard();
    wizard.put_favourite(None, spell(&["Runes"], &["Weasels"]));
    wizard.put_favourite(Some("Steed"), spell(&["Song", "Chant"], &["Weasels"]));
    wizard.put_skill(Area::Means, Some("Song"), Skill::new("Chant", Level::GREAT)).unwrap();
    assert_eq!(wizard.favourites.len(), 1);
    assert_eq!(wizard.casting(&wizard.favourites[0]).unwrap().means, [Skill::new("Chant", Level::GREAT)]);
    wizard.put_skill(Area::Means, None, Skill::new("runes", FAIR)).unwrap();
    assert_says(&wizard.validate().unwrap_err().reason, "already listed");
}

#[test]
fn the_next_end_is_offered_with_its_chance() {
    let casting = wizard().casting(&spell(&["Runes"], &["Transforming", "Storms"])).unwrap();
    for (total, offer) in [(0, "Gamble on Storms (6% to succeed)"), (-1, "Try Storms (6% to succeed)")] {
        let waiting = Script::seeded(0).play(&mut wizard(), casting.clone(), &[thrown(0), thrown(total)]);
        assert_says(&format!("{waiting:?}"), offer);
    }
}
