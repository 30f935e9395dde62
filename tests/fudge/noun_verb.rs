use knavesack::fudge::noun_verb::{
    Caster, Command, Crystal, Power, QuickCasting, Spell, capacity, odds, preparation_odds,
};
use knavesack::play::script::{no, yes};
use knavesack::play::{GameTime, Id, Span};

use crate::*;

const FAIR: Level = Level::FAIR;
const QUARTZ: Id = Id(7);

fn haggie() -> Caster {
    Caster {
        nouns: skills(&[("Animal", FAIR), ("Human", Level::MEDIOCRE)]),
        verbs: skills(&[("Transform", FAIR)]),
        crystals: vec![Crystal { id: QUARTZ, name: "Quartz".into(), power: Power::full(Level::POOR, GameTime(0)) }],
        ..Caster::new("Haggie")
    }
}

fn spell(difficulty: Level) -> Spell {
    let (nouns, verbs) = (names(&["Animal"]), names(&["Transform"]));
    Spell { name: "Frog".into(), nouns, verbs, difficulty, casting_time: Span::HOUR }
}

/// Casts against Fair with Fair words, so each total is also the word's margin.
#[track_caller]
fn cast(caster: &mut Caster, crystal: Option<Id>, [noun, verb, power]: [i32; 3]) -> String {
    play(caster, Command::Cast(spell(FAIR), crystal), &[thrown(noun), thrown(verb), yes(), thrown(power)])
}

fn lost(caster: &Caster) -> u8 {
    caster.power.unwrap().lost
}

fn rest(caster: &mut Caster, span: Span) {
    Script::seeded(0).edit(caster, |caster, referee| caster.rest(span, referee)).unwrap();
}

#[test]
fn odds_with_everything_at_the_difficulty() {
    let odds = odds(FAIR, FAIR, FAIR, FAIR);
    assert_eq!((fraction(odds.works), percent(odds.works).as_str()), ((142_727, 531_441), "26.9%"));
    assert_eq!((fraction(odds.power_lost), percent(odds.power_lost).as_str()), ((105_972, 531_441), "19.9%"));
}

#[test]
fn haggie_rolls_her_lowest_noun() {
    let frog = Spell { nouns: names(&["Animal", "Human"]), ..spell(Level::GOOD) };
    let (noun, verb) = haggie().lowest_words(&frog).unwrap();
    assert_eq!((noun.level, verb.level), (Level::MEDIOCRE, FAIR));
    assert_eq!(fraction(preparation_odds(noun.level, verb.level, Level::GOOD).works), (465, 6561));
    let quick =
        QuickCasting::new(&[FAIR, Level::MEDIOCRE], &[FAIR], FAIR, Level::GOOD).unwrap().odds_against(Level::GOOD);
    assert_eq!([percent(quick.works), percent(quick.power_lost)], ["3.0%", "66.9%"]);
}

#[test]
fn greyham_gets_the_lower_margin_as_a_bonus() {
    let text =
        play(&mut haggie(), Command::Cast(spell(Level::MEDIOCRE), None), &[thrown(1), thrown(0), yes(), thrown(-2)]);
    assert_says(&text, "Fair + 1 bonus − 2 = Mediocre, against Mediocre");
    assert_says(&text, "Frog works.");
}

#[test]
fn power_sets_cost_and_capacity() {
    let levels = || Level::SUPERB.and_below();
    let gifts = |level| Caster { power: Some(Power::full(level, GameTime(0))), ..Caster::new("A") }.cost().gifts;
    assert_eq!(levels().map(gifts).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(levels().map(|level| capacity(Some(level))).collect::<Vec<_>>(), [3, 5, 7, 9, 11, 13, 15]);
    assert_eq!(haggie().cost().to_string(), "4 gifts and 11 skill levels");
    assert_eq!(Caster { words_cost_a_gift: true, ..haggie() }.cost().to_string(), "7 gifts and 8 skill levels");
}

#[test]
fn a_missing_word_blocks_the_spell() {
    let spell = Spell { nouns: names(&["Animal", "Fire"]), ..spell(FAIR) };
    assert_says(&refusal(&mut haggie(), Command::Cast(spell, None)), "does not know the word Fire");
}

#[test]
fn power_is_lost_once_at_most() {
    let cases =
        [([-2, -2, 0], 0), ([-3, 0, 0], 1), ([-1, -1, -1], 1), ([-4, -4, -4], 1), ([1, 1, -3], 0), ([4, -1, -3], 1)];
    for (totals, expected) in cases {
        let mut caster = haggie();
        cast(&mut caster, None, totals);
        assert_eq!(lost(&caster), expected, "{totals:?}");
    }
    assert_says(&cast(&mut haggie(), None, [-2, 0, -1]), "Frog fails. (Animal failed by 2. Power failed by 1.)");
}

#[test]
fn a_cancelled_spell_still_rolls_power_and_takes_no_time() {
    let mut caster = haggie();
    let text = play(&mut caster, Command::Cast(spell(FAIR), None), &[thrown(0), thrown(0), no(), thrown(-3)]);
    assert_says(&text, "Frog is cancelled.");
    assert_eq!((lost(&caster), caster.now), (1, GameTime(0)));
}

#[test]
fn one_level_returns_for_each_full_period_without_casting() {
    let mut caster = haggie();
    for _ in 0..3 {
        cast(&mut caster, None, [-3, 0, 4]);
    }
    assert_eq!((lost(&caster), caster.now), (3, GameTime(3 * 3600)));
    rest(&mut caster, Span::HOUR * 23);
    cast(&mut caster, None, [4, 4, 4]);
    rest(&mut caster, Span::HOUR * 23);
    assert_eq!(lost(&caster), 3);
    rest(&mut caster, Span::HOUR * 13);
    assert_eq!(lost(&caster), 2);
    rest(&mut caster, Span::HOUR * 12);
    assert_eq!(lost(&caster), 1);
    rest(&mut caster, Span::DAY * 9);
    assert_eq!(lost(&caster), 0);
}

#[test]
fn below_terrible_only_a_crystal_casts() {
    let mut caster = haggie();
    let spend = |caster: &mut Caster| Script::seeded(0).edit(caster, Caster::spend_power);
    assert_eq!([(); 5].map(|()| spend(&mut caster).is_ok()), [true, true, true, true, false]);
    assert_says(&refusal(&mut caster, Command::Cast(spell(FAIR), None)), "Power is drained");
    assert_says(&cast(&mut caster, Some(QUARTZ), [0, 0, -4]), "Haggie has no Power to lose");
}

#[test]
fn a_crystal_rolls_then_drops_whatever_happens() {
    let mut caster = haggie();
    assert_says(&cast(&mut caster, Some(QUARTZ), [0, 0, 2]), "Frog works.");
    assert_eq!((caster.crystals[0].power.present(), lost(&caster)), (Some(Level::TERRIBLE), 0));
    cast(&mut caster, Some(QUARTZ), [0, 0, 0]);
    assert_eq!((caster.crystals[0].power.present(), lost(&caster)), (None, 1));
    assert_says(&refusal(&mut caster, Command::Cast(spell(FAIR), Some(QUARTZ))), "Quartz is drained");

    rest(&mut caster, Span::HOUR * 23);
    cast(&mut caster, None, [4, 4, 4]);
    assert_eq!((caster.crystals[0].power.present(), lost(&caster)), (Some(Level::TERRIBLE), 1));
}

#[test]
fn a_prepared_spell_keeps_its_bonus_and_is_spent_on_release() {
    let mut caster = haggie();
    play(&mut caster, Command::Prepare(spell(FAIR)), &[thrown(2), thrown(3)]);
    let (stored, time) = (caster.prepared[0].clone(), caster.now);
    assert_eq!((stored.bonus, stored.difficulty, time), (2, FAIR, GameTime(3600)));
    assert_says(&play(&mut caster.clone(), Command::Release(stored.id, None), &[thrown(-2)]), "Frog works.");
    assert_says(&play(&mut caster, Command::Release(stored.id, Some(QUARTZ)), &[thrown(-3)]), "Frog fails.");
    assert_eq!((caster.prepared.len(), lost(&caster), caster.crystals[0].power.lost, caster.now), (0, 1, 1, time));
}

#[test]
fn a_failed_preparation_stores_nothing() {
    for (totals, expected) in [([-1, -1], 0), ([4, -3], 1)] {
        let mut caster = haggie();
        play(&mut caster, Command::Prepare(spell(FAIR)), &totals.map(thrown));
        assert_eq!((caster.prepared.len(), lost(&caster)), (0, expected));
    }
}

#[test]
fn capacity_follows_permanent_power_and_deletes_nothing() {
    let (mut caster, mut script) = (haggie(), Script::seeded(1));
    script.edit(&mut caster, Caster::spend_power).unwrap();
    for _ in 0..9 {
        script.play(&mut caster, Command::Prepare(spell(FAIR)), &[thrown(0), thrown(0)]).unwrap();
    }
    assert_says(&refusal(&mut caster, Command::Prepare(spell(FAIR))), "no more than 9");
    caster.set_power(Some(Level::TERRIBLE));
    assert_eq!((caster.prepared.len(), caster.capacity(), caster.validate()), (9, 3, Ok(())));
}

#[test]
fn absurd_times_change_nothing() {
    let mut caster = haggie();
    assert!(Script::seeded(0).edit(&mut caster, |caster, referee| caster.rest(Span(u32::MAX), referee)).is_err());
    let endless = Spell { casting_time: Span(u32::MAX), ..spell(FAIR) };
    assert_says(&refusal(&mut caster, Command::Cast(endless, None)), "at most 365 days");
    assert_eq!(caster, haggie());
}

#[test]
fn a_shorter_recharge_period_counts_the_rest_so_far() {
    let mut caster = haggie();
    cast(&mut caster, Some(QUARTZ), [-3, 0, 0]);
    rest(&mut caster, Span::HOUR * 9);
    let mut set_period = |period| {
        let set = Script::seeded(0).edit(&mut caster, |caster, referee| {
            caster.set_recharge_period(period, referee);
            Ok(())
        });
        set.map(|_| (lost(&caster), caster.crystals[0].power.lost))
    };
    assert_says(&set_period(Span::ZERO).unwrap_err().reason, "from 1 minute to 365 days");
    assert_eq!(set_period(Span::HOUR * 10), Ok((1, 1)));
    assert_eq!(set_period(Span::HOUR * 8), Ok((0, 0)));
}

#[test]
fn a_crystal_lowered_by_hand_needs_a_full_period() {
    let mut caster = haggie();
    rest(&mut caster, Span::DAY * 5);
    let lowered = Power { lost: 2, ..caster.crystals[0].power };
    let put = Script::seeded(0).edit(&mut caster, |caster, referee| {
        caster.put_crystal(Some(QUARTZ), "Quartz", lowered, referee);
        Ok(())
    });
    put.unwrap();
    rest(&mut caster, Span::DAY);
    assert_eq!(caster.crystals[0].power.lost, 1);
}
