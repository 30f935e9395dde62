//! A whole knave, from one phone to another.

use knavesack::knave::phones::{Gift, PhonesCommand};
use knavesack::knave::*;
use knavesack::play::Span;
use knavesack::save::Code;

use crate::phone::*;

#[test]
fn a_knave_comes_to_a_new_phone_on_their_own_day_with_their_timers() {
    let ((mut old, who), mut new) = (Phone::of("Joss", 1), Phone::empty(2));
    old.wait(Span::DAY * 8);
    let torch = old.light_torch(who);
    old.wait(Span::TURN);
    let code = old.give(Gift::Knave { who }, None);
    assert!(!old.campaign.is_home_of(who) && old.campaign.items().next().is_none());
    assert!(old.try_play(PhonesCommand::BringHome { who }).is_err(), "only Take it back brings them back");
    new.accept(&code);
    assert_eq!((new.campaign.clock.now.day(), new.campaign.clock), (9, old.campaign.clock));
    assert_eq!(new.burns_for(torch), Some(Span::TURN * 5));

    old.accept(&new.show_cards());
    assert!(old.on_its_way().is_empty());
    new.give(Gift::Knave { who }, None);
    says(&new.try_accept(&code).unwrap_err(), "already received");
}

#[test]
fn a_knave_who_is_taken_back_is_whole_and_has_what_they_were_sent_meanwhile() {
    let (mut phone, who) = Phone::of("Joss", 1);
    let items = phone.knave(who).items.clone();
    phone.give(Gift::Knave { who }, None);
    let gift = phone.last_gift();
    phone.give_xp(&[who], 100);
    phone.restart();
    phone.play(PhonesCommand::TakeBack { gift, share: None });
    assert_eq!((&phone.knave(who).items, phone.knave(who).xp), (&items, 100));
    assert!(phone.on_its_way().is_empty());
}

#[test]
fn a_henchman_for_a_named_knave_rides_in_the_table_code_to_that_phone_alone() {
    let (mut referee, mut player, joss) = referee_and_joss();
    let (mut fellow, _) = Phone::of("Nessa", 3);
    let who = referee.add_knave("Wat");
    referee.play(PhonesCommand::Give { gift: Gift::Knave { who }, to: Some(joss) });
    referee.give_xp(&[who], 50);
    referee.rest(Lodging::Camp);
    let code = referee.show_table().usual;
    fellow.accept(&code);
    player.accept(&code);
    assert_eq!((player.knave(who).xp, player.meals_eaten(who), fellow.campaign.party.len()), (50, 1, 1));
}

#[test]
fn a_knave_who_moves_to_the_referees_phone_and_back_misses_nothing_and_repeats_nothing() {
    let (mut referee, mut player, who) = referee_and_joss();
    referee.give_xp(&[who], 1);
    player.accept(&referee.show_table().usual);
    referee.give_xp(&[who], 10);
    referee.rest(Lodging::Camp);
    referee.accept(&player.give(Gift::Knave { who }, None));
    assert_eq!((referee.knave(who).xp, referee.on_its_way().len()), (11, 0));
    referee.give_xp(&[who], 100);
    referee.rest(Lodging::Camp);

    player.accept(&referee.give(Gift::Knave { who }, None));
    referee.give_xp(&[who], 1000);
    player.accept(&referee.show_table().usual);
    assert_eq!((player.knave(who).xp, player.meals_eaten(who), player.on_its_way().len()), (1111, 2, 0));
}

#[test]
fn a_knave_from_a_file_is_offered_the_news_that_was_waiting() {
    let (mut referee, player, who) = referee_and_joss();
    referee.give_xp(&[who], 10);
    referee.script.edit(&mut referee.campaign, |campaign, referee| campaign.admit(player.knave(who), referee)).unwrap();
    assert_eq!(referee.campaign.awaiting_own_news(), [who]);
    referee.play(PhonesCommand::TakeOwnNews);
    assert_eq!((referee.knave(who).xp, referee.campaign.awaiting_own_news()), (10, vec![]));
}

#[test]
fn a_knave_who_was_given_an_item_brings_it_along() {
    let ((mut giver, ada), (mut taker, who)) = (Phone::of("Ada", 1), Phone::of("Bram", 2));
    let item = giver.knave(ada).items[0].id;
    taker.accept(&giver.give(Gift::Item { item }, None));
    giver.accept(&taker.give(Gift::Knave { who }, None));
    assert_eq!((giver.campaign.carrier(item).unwrap().id, giver.on_its_way().len()), (who, 0));
}

#[test]
fn an_old_code_of_a_knave_names_the_item_that_another_now_has() {
    for (turned, goes_back) in [(&[][..], false), (&["Rations ×500 is with Isaude. Move it to Nessa?"], true)] {
        let (mut phone, nessa) = Phone::of("Nessa", 1);
        let (isaude, item) = (phone.add_knave("Isaude"), phone.knave(nessa).items[0].id);
        let old = Code::of_parcel(&Parcel::Character(phone.knave(nessa).clone())).unwrap();
        phone.play(GearCommand::Give { item, to: Some(isaude) });
        phone.accept_turning(&old, turned);
        assert_eq!(phone.campaign.carrier(item).unwrap().id, if goes_back { nessa } else { isaude });
    }
}
