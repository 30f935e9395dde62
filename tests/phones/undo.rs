//! Gifts, beside the store's Undo and Deleted things.

use knavesack::knave::delve::{DelveCommand, Ruling};
use knavesack::knave::phones::{Gift, PhonesCommand};
use knavesack::knave::*;
use knavesack::save::Code;
use knavesack::store::Errand;

use crate::stored_phone::StoredPhone;

#[test]
fn a_gift_is_undone_until_it_is_shown_and_then_only_taken_back() {
    for is_knave in [false, true] {
        let phone = StoredPhone::new(1, 1);
        let (before, who) = (phone.campaign().party.clone(), phone.knaves()[0]);
        let gift = if is_knave { Gift::Knave { who } } else { Gift::Item { item: before[0].items[0].id } };
        phone.play(PhonesCommand::Give { gift, to: None });
        assert!(phone.undo());
        assert_eq!((&phone.campaign().party, phone.campaign().outgoing().count()), (&before, 0));

        phone.play(PhonesCommand::Give { gift, to: None });
        let gift = phone.campaign().outgoing().next().unwrap().id;
        phone.show(gift);
        assert!(!phone.undo() && phone.store.bin().is_empty() && phone.campaign().items().next().is_none());
        phone.play(PhonesCommand::TakeBack { gift, share: None });
        assert_eq!(phone.campaign().party[0].items[0].id, before[0].items[0].id);
        assert!(phone.undo());
        assert!(phone.store.bin().is_empty(), "it is on its way again, and nowhere else");
    }
}

#[test]
fn an_item_that_the_table_code_has_shown_as_taken_back_stays_taken_back() {
    let (referee, player) = (StoredPhone::new(1, 1), StoredPhone::new(2, 1));
    referee.accept(&player.show_cards()).unwrap();
    let (item, to) = (referee.campaign().party[0].items[0].id, Some(player.knaves()[0]));
    referee.play(GearCommand::Give { item, to });
    referee.show_table();
    let gift = referee.campaign().outgoing().next().unwrap().id;
    referee.play(PhonesCommand::TakeBack { gift, share: to });
    player.accept(&referee.show_table().usual).unwrap();
    assert!(!referee.undo());
    assert_eq!([&referee, &player].map(|phone| phone.campaign().item(item).is_ok()), [true, false]);
}

#[test]
fn a_knave_whom_an_old_code_replaces_goes_to_deleted_things() {
    let phone = StoredPhone::new(1, 1);
    let old = Code::of_parcel(&Parcel::Character(phone.campaign().party[0].clone())).unwrap();
    phone.play(CampCommand::GiveXp { earners: phone.knaves(), xp: 100 });
    phone.accept(&old).unwrap();
    assert_eq!(phone.campaign().party[0].xp, 0);
    phone.perform(&Errand::Restore(phone.store.bin()[0].number));
    assert_eq!(phone.campaign().party[0].xp, 100);
}

#[test]
fn an_undo_does_not_make_the_next_card_or_table_code_seem_old() {
    let (referee, player) = (StoredPhone::new(1, 0), StoredPhone::new(2, 1));
    let who = player.knaves()[0];
    player.play(KnaveCommand::Heal { who, hp: 5 });
    (0..2).for_each(|_| referee.accept(&player.show_cards()).unwrap());
    assert!(player.undo());
    referee.accept(&player.show_cards()).unwrap();
    assert_eq!(referee.campaign().party[0].hp, 1);

    referee.show_table();
    referee.play(DelveCommand::Switch { ruling: Ruling::Wages, on: false });
    (0..2).for_each(|_| player.accept(&referee.show_table().usual).unwrap());
    assert!(referee.undo());
    player.accept(&referee.show_table().usual).unwrap();
    assert!(player.campaign().delve.follows(Ruling::Wages));
}
