//! What a player's phone takes from the referee's wilds and town, and what it does not.

use knavesack::knave::delve::{Delve, DelveCommand, NamedRoom, Region, RoomId, RoomRef};
use knavesack::knave::time::TimeCommand;
use knavesack::play::{Id, Span};

use crate::phone::*;

#[test]
fn a_week_in_town_is_paid_for_once_on_the_knaves_own_phone() {
    let (mut referee, mut player, joss) = referee_and_joss();
    referee.play(DelveCommand::SetRegion { region: Region::Town });
    says(&referee.play(TimeCommand::Lodge { days: 7 }), "7 nights in a private room: 28 copper each");
    let code = referee.show_table().usual;
    says(&player.foretold(&code), "Joss pays 28 copper for 7 nights.");
    let told = player.accept(&code);
    says(&told, "7 nights in a private room, for Joss.");
    assert_eq!((told.matches("private room").count(), told.matches("pays").count()), (1, 1), "{told}");
    player.accept(&code);
    let knave = player.knave(joss);
    assert_eq!((knave.purse.worth(), knave.hp, player.meals_eaten(joss)), (72, 40, 0));
    assert_eq!(player.campaign.clock.now.day(), 8);
}

#[test]
fn a_player_makes_no_check_and_learns_no_room_or_thread() {
    let (mut referee, mut player, _) = referee_and_joss();
    let always = || DelveCommand::SetWandering { on: Some(true), chance: Some(6), every: None, table: None };
    let room = NamedRoom { at: RoomRef { place: Id(7), room: RoomId(1) }, name: "0101 Secret bog".into() };
    referee.play(DelveCommand::SetRegion { region: Region::Wilds });
    referee.play(always());
    referee.play(DelveCommand::NoteRoom { at: room.at, note: "Secret".into() });
    referee.play(DelveCommand::Go { through: vec![room] });
    referee.play(DelveCommand::OpenThread { note: Id(1), title: "Secret".into(), due: Some("5 hours".into()) });
    (0..3).for_each(|_| drop(referee.play(TimeCommand::Watch)));

    // Not even a player who has checks of their own switched on.
    player.play(always());
    let (before, code) = (player.campaign.delve.clone(), referee.show_table().usual);
    assert!(!format!("{:?}", scanned(&code)).contains("Secret"));
    player.accept(&code);
    assert_eq!((&player.campaign.delve, player.campaign.clock.now), (&before, referee.campaign.clock.now));

    let mut copy = Phone { campaign: referee.campaign.clone(), ..Phone::empty(3) };
    copy.campaign.hide_secrets();
    assert_eq!(copy.campaign.delve, Delve::default());
    copy.wait(Span::DAY);
    assert_eq!(copy.campaign.delve.sighting, None);
}

#[test]
fn whoever_sleeps_rough_is_not_said_to_have_a_room() {
    let (mut referee, mut player, joss) = referee_and_joss();
    player.campaign.party[0].purse = Default::default();
    referee.play(TimeCommand::Lodge { days: 2 });
    let told = player.accept(&referee.show_table().usual);
    assert!(told.contains("sleeps rough for 2 nights") && !told.contains("private room"), "{told}");
    assert_eq!((player.campaign.clock.now.day(), player.meals_eaten(joss)), (3, 2));
}
