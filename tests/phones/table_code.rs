//! Show the table, and accepting it.

use knavesack::knave::delve::{DelveCommand, LootCommand, Ruling};
use knavesack::knave::phones::{MOST_NEWS, PhonesCommand};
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
    referee.play(DelveCommand::Switch { ruling: Ruling::Wages, on: false });
    let code = referee.show_table().usual;

    let foretold = player.foretold(&code);
    let changes =
        ["house rules", "rations: 499 left", "Healing of Joss: roll d8", "100 XP", "2 gold, 5 silver", "Lamp"];
    assert!(changes.map(|change| foretold.find(change).expect(change)).is_sorted(), "{foretold}");
    assert!(!foretold.contains("heals"), "a preview rolls no dice");
    says(&player.accept(&code), "Up to date: Day 3, 07:00");
    let knave = player.knave(joss);
    assert_eq!((knave.xp, knave.purse.worth(), player.meals_eaten(joss)), (100, 350, 1));
    assert!(knave.hp >= 5 && knave.item(lamp).is_ok() && referee.campaign.item(lamp).is_err());
    assert_eq!((player.campaign.clock, &player.campaign.rules), (referee.campaign.clock, &referee.campaign.rules));
    assert!(!player.campaign.delve.follows(Ruling::Wages));
    assert_eq!((referee.knave(joss).xp, referee.knave(joss).hp), (0, 1), "a card changes only by a newer card");

    let before = player.campaign.party.clone();
    says(&player.accept(&code), "Nothing new");
    assert_eq!(player.campaign.party, before);
    says(&referee.try_accept(&code).unwrap_err(), "own code");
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
    assert_eq!(
        player.switches(&code),
        [("Joss already slept on Day 1. Sleep the table’s night as well?".into(), false)]
    );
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
    player.accept_turning(&code, &["back to Day 1, 06:00"]);
    assert_eq!(player.campaign.clock.now, GameTime(0));
    referee.rest(Lodging::Camp);
    player.accept(&referee.show_table().usual);
    assert_eq!((player.meals_eaten(joss), player.campaign.clock.now.day()), (1, 2));
}

#[test]
fn nights_of_an_earlier_game_do_not_count_against_the_tables() {
    let (mut referee, (mut player, joss)) = (Phone::empty(1), Phone::of("Joss", 2));
    (0..3).for_each(|_| player.rest(Lodging::Fed));
    player.accept_turning(&referee.show_table().usual, &["Set it back"]);
    referee.rest(Lodging::Camp);
    player.accept(&referee.show_table().usual);
    assert_eq!(player.meals_eaten(joss), 1);
}

#[test]
fn a_torch_burns_until_bedtime_and_no_longer() {
    let (mut referee, mut player, joss) = referee_and_joss();
    let torch = player.light_torch(joss);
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
fn nothing_is_dropped_that_does_not_fit_or_is_for_the_dead() {
    let (mut referee, mut player, joss) = referee_and_joss();
    let anvil = Item { slots: 11, ..referee.new_item("Anvil") };
    referee.give_found(joss, anvil);
    player.accept(&referee.show_table().usual);

    player.campaign.party[0].hp = -1;
    for buried in [false, true] {
        if buried {
            player.play(CampCommand::LayToRest { who: joss, epitaph: String::new(), gear: Bequest::Kept, heir: None });
        }
        let lying = player.campaign.delve.loot.things.len();
        let rope = referee.new_item("Rope");
        referee.give_found(joss, rope);
        referee.give_copper(joss, 30);
        referee.give_xp(&[joss], 100);
        referee.rest(Lodging::Haven);
        let code = referee.show_table().usual;
        player.accept(&code);
        player.accept(&code);
        let names: Vec<&str> =
            player.campaign.delve.loot.things[lying..].iter().map(|item| item.name.as_str()).collect();
        assert_eq!(names, ["Rope"]);
    }
    let dead = &player.campaign.graveyard[0].character;
    assert_eq!((player.campaign.delve.loot.things[0].name.as_str(), dead.xp, dead.hp), ("Anvil", 200, -1));
    assert_eq!(player.campaign.delve.loot.coins.worth(), 60);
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
    (0..MOST_NEWS + 10).for_each(|_| drop(referee.give_xp(&[joss], 1)));
    let code = referee.show_table().longest;
    says(&player.foretold(&code), "may be missing");
    for code in [&code, &first, &code] {
        player.accept(code);
    }
    assert_eq!((referee.campaign.table.news().len(), player.knave(joss).xp), (500, 1500));
}

#[test]
fn shown_news_is_sealed_and_what_is_taken_back_is_asked_back() {
    let (mut referee, mut player, joss) = referee_and_joss();
    referee.give_xp(&[joss], 300);
    referee.give_copper(joss, 50);
    let seals = |phone: &mut Phone| {
        let mut pending = Pending::new(Command::from(PhonesCommand::ShowTable), RealTime(0), false);
        let step = pending.run_with(&phone.campaign, &mut phone.script.luck, &Vec::new());
        matches!(step, Step::Done(done) if done.sealed)
    };
    assert!(seals(&mut referee) && !referee.campaign.table.has_shown_news());
    player.accept(&referee.show_table().usual);
    assert!(!seals(&mut referee) && referee.campaign.table.has_shown_news());

    for gift in [1, 2].map(|place| referee.campaign.table.news()[place].news.id) {
        referee.play(PhonesCommand::TakeBack { gift, share: Some(joss) });
        says(&referee.try_play(PhonesCommand::TakeBack { gift, share: Some(joss) }).unwrap_err(), "no longer");
    }
    player.accept(&referee.show_table().usual);
    assert_eq!((player.knave(joss).xp, player.knave(joss).purse.worth()), (0, 100));
}

#[test]
fn one_share_of_split_loot_that_is_taken_back_returns_to_the_pile() {
    for (shown, accepted) in [(false, false), (true, false), (true, true)] {
        let (mut referee, mut player, joss) = referee_and_joss();
        let (mut fellow, nessa) = Phone::of("Nessa", 3);
        referee.accept(&fellow.show_cards());
        referee.play(LootCommand::AddCoins { coins: Purse::of_copper(80) });
        referee.play(LootCommand::Split { among: vec![joss, nessa] });
        assert_eq!(referee.on_its_way(), ["4 silver for Joss, Nessa"]);
        let first = shown.then(|| referee.show_table().usual);
        first.iter().filter(|_| accepted).for_each(|code| drop(player.accept(code)));
        referee.play(PhonesCommand::TakeBack { gift: referee.last_gift(), share: Some(joss) });
        for code in [referee.show_table().usual].iter().chain(&first) {
            player.accept(code);
            fellow.accept(code);
        }
        let pile = referee.campaign.delve.loot.coins.worth();
        assert_eq!((pile, player.knave(joss).purse.worth(), fellow.knave(nessa).purse.worth()), (40, 100, 140));
    }
}

#[test]
fn xp_for_a_knave_who_has_just_retired_is_kept_for_them() {
    let (mut referee, mut player, joss) = referee_and_joss();
    player.play(GearCommand::SpendCoins { who: joss, coins: Purse::of_copper(100) });
    player.play(CampCommand::LayToRest { who: joss, epitaph: String::new(), gear: Bequest::Kept, heir: None });
    referee.give_xp(&[joss], 100);
    says(&player.accept(&referee.show_table().usual), "Kept for them: 100 XP");
    player.play(CampCommand::BringBack { who: joss });
    player.accept(&referee.show_table().usual);
    assert_eq!(player.knave(joss).xp, 100);
}

#[test]
fn an_award_that_a_restored_referee_repeats_comes_with_a_warning_and_can_be_declined() {
    let (mut referee, mut player, joss) = referee_and_joss();
    let backup = referee.campaign.clone();
    referee.give_xp(&[joss], 100);
    (0..3).for_each(|_| drop(player.accept(&referee.show_table().usual)));
    let mut restored = Phone { campaign: backup, ..Phone::empty(7) };
    restored.campaign.rules.unique_spells = true;
    restored.rest(Lodging::Fed);
    player.accept(&restored.show_table().usual);
    assert!(player.campaign.rules.unique_spells, "its lower counters do not make the code an old one");
    restored.give_xp(&[joss], 100);
    let code = restored.show_table().usual;
    says(&player.foretold(&code), "may have been paid already");
    player.accept_turning(&code, &["100 XP for Joss is new"]);
    restored.give_xp(&[joss], 1);
    assert!(!player.accept(&restored.show_table().usual).contains("paid already"));
    assert_eq!(player.knave(joss).xp, 101);
}

#[test]
fn a_referee_whose_date_was_years_ahead_still_sets_the_rules() {
    let (mut referee, mut player, _) = referee_and_joss();
    referee.lead_ms = 5 * YEAR_MS;
    let early = referee.show_table().usual;
    player.accept(&early);
    referee.lead_ms = 0;
    referee.campaign.rules.unique_spells = true;
    player.accept(&referee.show_table().usual);
    player.accept(&early);
    assert!(player.campaign.rules.unique_spells);
    player.accept_turning(&early, &["accepted a later code"]);
    assert!(!player.campaign.rules.unique_spells);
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
fn usual_evenings_take_at_most_three_frames_and_most_often_fewer() {
    let mut referee = Phone::empty(1);
    let (mut players, knaves): (Vec<Phone>, Vec<KnaveId>) = (2..6).map(|seed| Phone::of("Player", seed)).unzip();
    players.iter_mut().for_each(|player| drop(referee.accept(&player.show_cards())));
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
    assert!(counts[3] == 0 && counts[0] + counts[1] > 4 * counts[2], "{counts:?}");
    assert!(players.iter().zip(&knaves).all(|(player, who)| player.meals_eaten(*who) == 16));
}

#[test]
fn a_first_code_asks_once_for_a_card_that_the_referee_lacks() {
    let (mut referee, mut known, _) = referee_and_joss();
    let (mut stranger, _) = Phone::of("Petra", 77);
    let code = referee.show_table().usual;
    says(&stranger.accept(&code), "You join this table. Next, show the referee your knave");
    assert!(!stranger.accept(&code).contains("You join") && !known.accept(&code).contains("You join"));
}
