//! Show the table, and accepting it.

use knavesack::knave::phones::{PhonesCommand, Table};
use knavesack::knave::time::TimeCommand;
use knavesack::knave::*;
use knavesack::play::{GameTime, Id, Pending, RealTime, Span, Step};

use crate::phone::*;

#[test]
fn a_code_brings_nights_awards_and_rules_once() {
    let (mut referee, mut player, joss) = referee_and_joss();
    referee.rest(Lodging::Camp);
    referee.give_xp(&[joss], 100);
    referee.give_copper(joss, 250);
    let lamp = referee.new_item("Lamp");
    let lamp = referee.give_found(joss, lamp);
    referee.rest(Lodging::Fed);
    referee.wait(Span::HOUR);
    referee.campaign.rules.unique_spells = true;
    let code = referee.show_table().usual;

    let changes = [
        "A night in camp, on rations, for Joss",
        "100 XP for Joss",
        "2 gold, 5 silver for Joss",
        "Lamp for Joss",
        "A night with a meal provided, for Joss",
        "The clock moves on to Day 3, 07:00",
        "The house rules change to the table's",
    ];
    assert_eq!(player.preview(&code).unwrap().changes, changes);
    says(&player.accept(&code), "Up to date: Day 3, 07:00");
    let knave = player.knave(joss);
    assert_eq!((knave.xp, knave.purse.worth(), player.meals_eaten(joss)), (100, 350, 1));
    assert!(knave.hp >= 5 && knave.item(lamp).is_ok() && referee.campaign.item(lamp).is_err());
    assert_eq!((player.campaign.clock, &player.campaign.rules), (referee.campaign.clock, &referee.campaign.rules));
    assert_eq!((referee.knave(joss).xp, referee.knave(joss).hp), (0, 1), "a card changes only by a newer card");

    let before = player.campaign.party.clone();
    says(&player.accept(&code), "Nothing new");
    assert_eq!(player.campaign.party, before);
    says(&referee.accept(&code), "Nothing new");
}

#[test]
fn a_newcomer_starts_from_now_whatever_older_code_comes_later() {
    let (mut referee, ..) = referee_and_joss();
    referee.rest(Lodging::Camp);
    let early = referee.show_table().usual;
    referee.rest(Lodging::Camp);
    let (mut late, nessa) = Phone::of("Nessa", 3);
    late.accept(&referee.show_table().usual);
    late.accept(&early);
    assert_eq!((late.meals_eaten(nessa), late.campaign.clock.now.day()), (0, 3));
    referee.rest(Lodging::Camp);
    late.accept(&referee.show_table().usual);
    assert_eq!(late.meals_eaten(nessa), 1);
}

#[test]
fn a_night_that_the_player_slept_is_not_slept_again() {
    let (mut referee, mut player, joss) = referee_and_joss();
    player.rest(Lodging::Camp);
    referee.rest(Lodging::Camp);
    referee.rest(Lodging::Camp);
    let code = referee.show_table().usual;
    says(&player.preview(&code).unwrap().notes.join("\n"), "Already slept by Joss: the night of Day 1");
    player.accept(&code);
    assert_eq!((player.meals_eaten(joss), player.campaign.clock.now.day()), (2, 3));
}

#[test]
fn a_clock_that_is_ahead_is_set_back_only_when_asked() {
    let (mut referee, mut player, joss) = referee_and_joss();
    player.rest(Lodging::Camp);
    let code = referee.show_table().usual;
    player.accept(&code);
    assert_eq!(player.campaign.clock.now.day(), 2);
    let (label, reset) = player.preview(&code).unwrap().choices.remove(1);
    says(&label, "back to Day 1, 06:00");
    player.play(reset);
    assert_eq!(player.campaign.clock.now, GameTime(0));
    referee.rest(Lodging::Camp);
    player.accept(&referee.show_table().usual);
    assert_eq!((player.meals_eaten(joss), player.campaign.clock.now.day()), (1, 2));
}

#[test]
fn nights_of_an_earlier_game_do_not_count_against_the_tables() {
    let (mut referee, (mut player, joss)) = (Phone::empty(1), Phone::of("Joss", 2));
    (0..3).for_each(|_| player.rest(Lodging::Fed));
    let reset = player.preview(&referee.show_table().usual).unwrap().choices.remove(1).1;
    player.play(reset);
    referee.rest(Lodging::Camp);
    player.accept(&referee.show_table().usual);
    assert_eq!(player.meals_eaten(joss), 1);
}

#[test]
fn a_torch_burns_until_bedtime_and_no_longer() {
    let (mut referee, mut player, joss) = referee_and_joss();
    let light = Light { fuel: Timer::new(Span::HOUR), lit: true };
    let torch = Item { kind: ItemKind::Light(light), ..player.new_item("Torch") };
    let torch = player.give_found(joss, torch);
    referee.wait(Span::TURN * 2);
    referee.rest(Lodging::Haven);
    player.accept(&referee.show_table().usual);
    let left = Timer { left: Span::TURN * 4, length: Span::HOUR };
    assert_eq!(player.campaign.item(torch).unwrap().kind, ItemKind::Light(Light { fuel: left, lit: false }));
    assert_eq!(player.knave(joss).hp, 40);
}

#[test]
fn a_late_code_turns_back_neither_rules_nor_shards() {
    let (mut referee, mut player, _) = referee_and_joss();
    let (shard, timer) = (Some(School::Diabolism), Timer::new(Span::HOUR));
    let spell =
        ActiveSpell { id: Id(5).into(), name: "Bind".into(), caster: "Ada".into(), caster_id: None, shard, timer };
    referee.campaign.active_spells.push(spell);
    let early = referee.show_table().usual;
    player.accept(&early);
    assert_eq!(player.campaign.clashing_spells(School::Vivimancy).len(), 1);
    referee.campaign.active_spells.clear();
    referee.campaign.rules.unique_spells = true;
    referee.play(TimeCommand::RunWithRealTime { on: true });
    player.accept(&referee.show_table().usual);
    player.accept(&early);
    let campaign = &player.campaign;
    assert!(
        campaign.active_spells.is_empty() && campaign.rules.unique_spells && campaign.clock.running_since.is_some()
    );
}

#[test]
fn what_does_not_fit_or_is_for_the_dead_goes_on_the_ground() {
    let (mut referee, mut player, joss) = referee_and_joss();
    let anvil = Item { slots: 11, ..referee.new_item("Anvil") };
    referee.give_found(joss, anvil);
    player.accept(&referee.show_table().usual);

    player.campaign.party[0].hp = -1;
    for buried in [false, true] {
        if buried {
            player.play(CampCommand::LayToRest { who: joss, epitaph: String::new(), leave_gear: false });
        }
        let lying = player.campaign.ground.len();
        let rope = referee.new_item("Rope");
        referee.give_found(joss, rope);
        referee.give_copper(joss, 30);
        referee.give_xp(&[joss], 100);
        referee.rest(Lodging::Haven);
        let code = referee.show_table().usual;
        player.accept(&code);
        player.accept(&code);
        let names: Vec<&str> = player.campaign.ground[lying..].iter().map(|item| item.name.as_str()).collect();
        assert_eq!(names, ["Rope", "3 silver"]);
    }
    let dead = &player.campaign.graveyard[0].character;
    assert_eq!((player.campaign.ground[0].name.as_str(), dead.xp, dead.hp), ("Anvil", 0, -1));
}

#[test]
fn a_phone_beyond_the_usual_reach_says_so_and_the_longer_code_mends_it() {
    for has_scanned in [true, false] {
        let (mut referee, mut player, joss) = referee_and_joss();
        if has_scanned {
            player.accept(&referee.show_table().usual);
        }
        (1..=100).for_each(|xp| drop(referee.give_xp(&[joss], xp)));
        assert!(referee.show_table().usual.frame_count() > 1, "it reaches over the whole sitting");
        let_real_hours_pass(7 * 24);
        let codes = referee.show_table();
        assert_eq!(codes.usual.frame_count(), 1);
        says(&player.try_accept(&codes.usual).unwrap_err(), "further behind");
        assert_eq!(player.knave(joss).xp, 0);
        player.accept(&codes.longest);
        assert_eq!(player.knave(joss).xp, 5050);
    }
}

#[test]
fn news_that_is_no_longer_kept_is_warned_of_and_old_codes_stay_spent() {
    let (mut referee, mut player, joss) = referee_and_joss();
    referee.give_xp(&[joss], 1000);
    let first = referee.show_table().usual;
    player.accept(&first);
    (0..Table::MOST_NEWS + 10).for_each(|_| drop(referee.give_xp(&[joss], 1)));
    let code = referee.show_table().longest;
    says(&player.preview(&code).unwrap().warnings[0], "may be missing");
    for code in [&code, &first, &code] {
        player.accept(code);
    }
    assert_eq!((referee.campaign.table.news().len(), player.knave(joss).xp), (500, 1500));
}

#[test]
fn shown_news_is_sealed_and_corrected_by_more_news() {
    let (mut referee, mut player, joss) = referee_and_joss();
    referee.give_xp(&[joss], 300);
    referee.give_copper(joss, 50);
    let seals = |phone: &mut Phone| {
        let mut pending = Pending::new(Command::from(PhonesCommand::ShowTable), RealTime(0), false);
        matches!(pending.run(&phone.campaign, &mut phone.script.luck), Step::Done(done) if done.sealed)
    };
    assert!(seals(&mut referee) && !referee.campaign.table.has_shown_news());
    player.accept(&referee.show_table().usual);
    assert!(!seals(&mut referee) && referee.campaign.table.has_shown_news());

    for news in [1, 2].map(|place| referee.campaign.table.news()[place].news.id) {
        referee.play(PhonesCommand::Correct { news });
        says(&referee.try_play(PhonesCommand::Correct { news }).unwrap_err(), "already");
    }
    player.accept(&referee.show_table().usual);
    assert_eq!((player.knave(joss).xp, player.knave(joss).purse.worth()), (0, 100));
}

#[test]
fn a_referee_who_restores_a_backup_neither_repeats_nor_hides_an_award() {
    let (mut referee, mut player, joss) = referee_and_joss();
    referee.give_xp(&[joss], 1);
    let backup = referee.campaign.clone();
    referee.give_xp(&[joss], 10);
    player.accept(&referee.show_table().usual);
    referee.campaign = backup;
    referee.give_xp(&[joss], 100);
    player.accept(&referee.show_table().usual);
    assert_eq!(player.knave(joss).xp, 111);
}

#[test]
fn a_fellow_players_table_does_not_make_a_knave_forget_the_referees() {
    let (mut referee, mut player, joss) = referee_and_joss();
    let (mut fellow, _) = Phone::of("Nessa", 3);
    fellow.accept(&player.show_cards());
    referee.give_xp(&[joss], 100);
    referee.rest(Lodging::Camp);
    fellow.rest(Lodging::Camp);
    player.accept(&referee.show_table().usual);
    player.accept(&fellow.show_table().usual);
    player.accept(&referee.show_table().usual);
    assert_eq!((player.knave(joss).xp, player.meals_eaten(joss)), (100, 1));
}

/// Four players, whose cards are never shown again. Each evening has three fights' XP, two hoards, two finds and two
/// nights, and the table is shown after each.
#[test]
fn usual_evenings_take_at_most_three_frames_and_most_often_one() {
    let mut referee = Phone::empty(1);
    let (mut players, knaves): (Vec<Phone>, Vec<KnaveId>) = (2..6).map(|seed| Phone::of("Player", seed)).unzip();
    players.iter().for_each(|player| drop(referee.accept(&player.show_cards())));
    let (catalogue, mut counts) = (content::catalogue(), [0; 4]);
    for evening in 0..8 {
        for (turn, scene) in "xcixnxcin".chars().enumerate() {
            referee.wait(Span::TURN * 7);
            match scene {
                'x' => drop(referee.give_xp(&knaves, 50 + 25 * turn as i32)),
                'c' => drop(referee.script.edit(&mut referee.campaign, |campaign, referee| {
                    knaves.iter().try_for_each(|who| campaign.gain_coins(*who, Purse::of_copper(137), referee))
                })),
                'i' => {
                    let found = Item { id: referee.new_item("").id, ..catalogue[evening * 9 + turn].clone() };
                    referee.give_found(knaves[turn % 4], found);
                }
                _ => referee.rest(Lodging::Camp),
            }
            let code = referee.show_table().usual;
            counts[code.frame_count().min(4) - 1] += 1;
            players[0].accept(&code);
        }
        let code = referee.show_table().usual;
        players.iter_mut().for_each(|player| drop(player.accept(&code)));
        let_real_hours_pass(7 * 24);
    }
    println!("showings of 1, 2, 3 and more frames: {counts:?}");
    assert!(counts[3] == 0 && counts[0] > counts[1] + counts[2], "{counts:?}");
    assert!(players.iter().zip(&knaves).all(|(player, who)| player.meals_eaten(*who) == 16));
}
