use knavesack::fudge::SkillKind::{Noun, Verb};
use knavesack::fudge::noun_verb::{
    Caster, Command, Crystal, CrystalId, Power, QuickCasting, TableTime, capacity, odds, preparation_odds,
};
use knavesack::knave::Campaign;
use knavesack::knave::time::TimeCommand;
use knavesack::play::script::{no, yes};
use knavesack::play::{GameTime, Span};

use crate::*;

const FAIR: Level = Level::FAIR;
const QUARTZ: CrystalId = CrystalId(7);
const CAST: Command = Command::Cast { favourite: None };
const PREPARE: Command = Command::Prepare { favourite: None };

/// She is putting together Transform Animal, which is Fair and takes an hour.
fn haggie() -> Caster {
    let mut book =
        book(&[(Noun, "Animal", Some(FAIR)), (Noun, "Human", Some(Level::MEDIOCRE)), (Verb, "Transform", Some(FAIR))]);
    book.draft = Recipe { casting_time: Span::HOUR, ..recipe(&book, &["Animal", "Transform"], FAIR) };
    Caster {
        book,
        crystals: vec![Crystal { id: QUARTZ, name: "Quartz".into(), power: Power::full(Level::POOR, GameTime(0)) }],
        ..Caster::new("Haggie")
    }
}

/// Casts against Fair with Fair words, so each total is also the word's margin.
#[track_caller]
fn cast(caster: &mut Caster, crystal: Option<CrystalId>, [noun, verb, power]: [i32; 3]) -> String {
    play(caster, Command::DriveWith { crystal }, &[]);
    play(caster, CAST, &[thrown(noun), thrown(verb), yes(), thrown(power)])
}

fn lost(caster: &Caster) -> u8 {
    caster.power.unwrap().lost
}

fn rest(caster: &mut Caster, span: Span) {
    play(caster, Command::Rest { span }, &[]);
}

#[test]
fn odds_with_everything_at_the_difficulty() {
    let odds = odds(FAIR, FAIR, FAIR, FAIR);
    assert_eq!((fraction(odds.works), percent(odds.works).as_str()), ((142_727, 531_441), "26.9%"));
    assert_eq!((fraction(odds.power_lost), percent(odds.power_lost).as_str()), ((105_972, 531_441), "19.9%"));
}

#[test]
fn haggie_rolls_her_lowest_noun() {
    let frog = recipe(&haggie().book, &["Animal", "Human", "Transform"], Level::GOOD);
    let (noun, verb) = haggie().lowest_words(&frog).unwrap();
    assert_eq!((noun.level, verb.level), (Level::MEDIOCRE, FAIR));
    assert_eq!(fraction(preparation_odds(noun.level, verb.level, Level::GOOD).works), (465, 6561));
    let quick = QuickCasting::new(&[FAIR, Level::MEDIOCRE], &[FAIR], FAIR, Level::GOOD).unwrap().odds();
    assert_eq!([percent(quick.works), percent(quick.power_lost)], ["3.0%", "66.9%"]);
}

#[test]
fn greyham_gets_the_lower_margin_as_a_bonus() {
    let mut caster = haggie();
    caster.book.draft.difficulty = Level::MEDIOCRE;
    let text = cast(&mut caster, None, [1, 0, -2]);
    assert_says(&text, "Fair + 1 bonus − 2 = Mediocre, against Mediocre");
    assert_says(&text, "Transform Animal works.");
    assert_eq!((lost(&caster), caster.now), (0, GameTime(3600)));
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
    let fire = BookCommand::TickUntrained { kind: Noun, name: "Fire".into() };
    assert_says(&refusal(&mut haggie(), fire), "Non-Existent");
    assert_says(&refusal(&mut Caster::new("Odo"), CAST), "at least one noun");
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
    assert_says(
        &cast(&mut haggie(), None, [-2, 0, -1]),
        "Transform Animal fails. (Animal failed by 2. Power failed by 1.)",
    );
}

#[test]
fn a_cancelled_spell_still_rolls_power_and_takes_no_time() {
    let mut caster = haggie();
    let text = play(&mut caster, CAST, &[thrown(0), thrown(0), no(), thrown(-3)]);
    assert_says(&text, "Transform Animal is cancelled.");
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
    let spend = |caster: &mut Caster| Script::seeded(0).play(caster, Command::SpendPower, &[]);
    assert_eq!([(); 5].map(|()| spend(&mut caster).is_ok()), [true, true, true, true, false]);
    assert_says(&refusal(&mut caster, CAST), "Power is drained");
    assert_says(&cast(&mut caster, Some(QUARTZ), [0, 0, -4]), "Haggie has no Power to lose");
    assert_eq!((lost(&caster), caster.crystals[0].power.lost), (4, 1));
}

#[test]
fn a_crystal_rolls_then_drops_whatever_happens() {
    let mut caster = haggie();
    assert_says(&cast(&mut caster, Some(QUARTZ), [0, 0, 2]), "Transform Animal works.");
    assert_eq!((caster.crystals[0].power.present(), lost(&caster)), (Some(Level::TERRIBLE), 0));
    cast(&mut caster, Some(QUARTZ), [0, 0, 0]);
    assert_eq!((caster.crystals[0].power.present(), lost(&caster)), (None, 1));
    assert_says(&refusal(&mut caster, CAST), "Quartz is drained");

    rest(&mut caster, Span::HOUR * 23);
    cast(&mut caster, None, [4, 4, 4]);
    assert_eq!((caster.crystals[0].power.present(), lost(&caster)), (Some(Level::TERRIBLE), 1));
}

#[test]
fn a_prepared_spell_keeps_its_bonus_and_is_spent_on_release() {
    let mut caster = haggie();
    play(&mut caster, PREPARE, &[thrown(2), thrown(3)]);
    let (stored, time) = (caster.prepared[0].clone(), caster.now);
    assert_eq!((stored.bonus, stored.difficulty, time), (2, FAIR, GameTime(3600)));
    assert_says(
        &play(&mut caster.clone(), Command::Release { spell: stored.id }, &[thrown(-2)]),
        "Transform Animal works.",
    );
    play(&mut caster, Command::DriveWith { crystal: Some(QUARTZ) }, &[]);
    assert_says(&play(&mut caster, Command::Release { spell: stored.id }, &[thrown(-3)]), "Transform Animal fails.");
    assert_eq!((caster.prepared.len(), lost(&caster), caster.crystals[0].power.lost, caster.now), (0, 1, 1, time));
}

#[test]
fn a_failed_preparation_stores_nothing() {
    for (totals, expected) in [([-1, -1], 0), ([4, -3], 1)] {
        let mut caster = haggie();
        play(&mut caster, PREPARE, &totals.map(thrown));
        assert_eq!((caster.prepared.len(), lost(&caster)), (0, expected));
    }
}

#[test]
fn capacity_follows_permanent_power_and_deletes_nothing() {
    let (mut caster, mut script) = (haggie(), Script::seeded(1));
    script.play(&mut caster, Command::SpendPower, &[]).unwrap();
    for _ in 0..9 {
        script.play(&mut caster, PREPARE, &[thrown(0), thrown(0)]).unwrap();
    }
    assert_says(&refusal(&mut caster, PREPARE), "no more than 9");
    play(&mut caster, Command::SetPower { level: Some(Level::TERRIBLE) }, &[]);
    assert_eq!((caster.prepared.len(), caster.capacity(), caster.validate()), (9, 3, Ok(())));
}

#[test]
fn absurd_times_change_nothing() {
    let mut caster = haggie();
    assert_says(&refusal(&mut caster, Command::Rest { span: Span(u32::MAX) }), "365 days");
    assert_says(&refusal(&mut caster, BookCommand::SetCastingTime { time: Span(u32::MAX) }), "at most 365 days");
    assert_eq!(caster, haggie());
}

#[test]
fn a_shorter_recharge_period_counts_the_rest_so_far() {
    let mut caster = haggie();
    cast(&mut caster, Some(QUARTZ), [-3, 0, 0]);
    rest(&mut caster, Span::HOUR * 9);
    assert!(Command::SetRechargePeriod { period: Span::ROUND }.check(&caster).is_err());
    let mut set_period = |period| {
        play(&mut caster, Command::SetRechargePeriod { period }, &[]);
        (lost(&caster), caster.crystals[0].power.lost)
    };
    assert_eq!([set_period(Span::HOUR * 10), set_period(Span::HOUR * 8)], [(1, 1), (0, 0)]);
}

#[test]
fn a_crystal_lowered_by_hand_needs_a_full_period() {
    let mut caster = haggie();
    rest(&mut caster, Span::DAY * 5);
    play(&mut caster, Command::ChangeCrystal { crystal: QUARTZ, name: None, level: None, spent: Some(2) }, &[]);
    rest(&mut caster, Span::DAY);
    assert_eq!((caster.crystals[0].power.lost, &*caster.crystals[0].name), (1, "Quartz"));
}

#[test]
fn the_chosen_crystal_and_the_draft_are_stored() {
    let mut caster = haggie();
    play(&mut caster, Command::DriveWith { crystal: Some(QUARTZ) }, &[]);
    let mut reopened: Caster = serde_json::from_str(&serde_json::to_string(&caster).unwrap()).unwrap();
    assert_eq!((reopened.source(), &reopened.book.draft), (Ok(Rated::new("Quartz", Level::POOR)), &caster.book.draft));
    play(&mut reopened, Command::RemoveCrystal { crystal: QUARTZ }, &[]);
    assert_eq!(reopened.source(), Ok(Rated::new("Power", FAIR)));
}

#[test]
fn time_reads_forwards_past_midnight() {
    let mut caster = haggie();
    rest(&mut caster, Span::MINUTE * 50);
    assert_says(&play(&mut caster, Command::Rest { span: Span::HOUR * 23 }, &[]), "23 h later: Day 2, 05:50.");
    assert_eq!(caster.now, GameTime::at(2, 5, 50));
}

#[test]
fn a_caster_follows_the_tables_clock() {
    let hours = |hours| TableTime { shown: GameTime(0) + Span::HOUR * hours, set_back: Span::ZERO };
    let at = |hour, command| Command::AtTableTime { table_time: hours(hour), command: Box::new(command) };
    let mut caster = haggie();
    play(&mut caster, Command::SpendPower, &[]);
    rest(&mut caster, Span::HOUR * 20);
    play(&mut caster, Command::FollowTable { table_time: hours(2) }, &[]);
    assert_says(&refusal(&mut caster, Command::Rest { span: Span::HOUR }), "follows the table's clock");
    assert_eq!([5, 6].map(|hour| lost(&caster.at_table_time(hours(hour)))), [1, 0]);

    // The hour of casting is no rest, so the next level is due 25 hours after it began.
    play(&mut caster, at(6, CAST), &[thrown(-3), thrown(0), yes(), thrown(0)]);
    assert_eq!((lost(&caster), caster.time()), (1, hours(7).shown));
    assert_eq!([30, 31].map(|hour| lost(&caster.at_table_time(hours(hour)))), [1, 0]);

    play(&mut caster, at(0, Command::DriveWith { crystal: None }), &[]);
    assert_eq!([24, 25].map(|hour| lost(&caster.at_table_time(hours(hour)))), [1, 0]);
    assert_eq!(caster.at_table_time(hours(u32::MAX)).validate(), Ok(()));
    play(&mut caster, at(25, Command::KeepOwnTime), &[]);
    assert_eq!((lost(&caster), caster.table), (0, None));
}

#[test]
fn power_that_has_come_back_stays_when_the_tables_clock_is_set_back() {
    let reading = |table: &Campaign| TableTime { shown: table.clock.now, set_back: table.clock_set_back };
    let (mut caster, mut table) = (haggie(), Campaign::default());
    for command in [Command::SpendPower, Command::SpendPower, Command::FollowTable { table_time: reading(&table) }] {
        play(&mut caster, command, &[]);
    }
    let seen_on = |day| {
        let set = TimeCommand::Set { day: Some(day), hour: None, minute: None };
        Script::seeded(1).play_at_random(&mut table, set).unwrap();
        let seen = caster.at_table_time(reading(&table));
        (lost(&seen), seen.time().date())
    };
    assert_eq!([2, 1, 2].map(seen_on), [(1, 2), (1, 1), (0, 2)]);
}
