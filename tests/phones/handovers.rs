//! A knave, an item or coins, from one phone to another.

use knavesack::knave::delve::BearerCommand;
use knavesack::knave::phones::{Gift, PhonesCommand};
use knavesack::knave::*;
use knavesack::play::script::{no, yes};
use knavesack::play::{Id, Span};

use crate::phone::*;

#[test]
fn an_unfinished_hand_over_is_remembered_and_is_the_same_one() {
    let ((mut giver, who), (mut taker, bram)) = (Phone::of("Ada", 1), Phone::of("Bram", 2));
    let gift = Gift::Coins { who, coins: Purse { copper: 50, ..Purse::default() } };
    let first = giver.show(gift);
    taker.accept(&first);
    giver.restart();
    assert_eq!(giver.campaign.unfinished().collect::<Vec<_>>(), [gift]);
    assert_eq!(giver.show(gift), first);
    says(&taker.try_accept(&first).unwrap_err(), "already received");
    says(&giver.try_accept(&first).unwrap_err(), "own code");
    let too_much = Gift::Coins { who, coins: Purse::of_copper(60) };
    says(&giver.try_play(PhonesCommand::Offer { gift: too_much }).unwrap_err(), "already shown");

    giver.play(PhonesCommand::LetGo { gift });
    says(&giver.try_play(PhonesCommand::LetGo { gift }).unwrap_err(), "already finished");
    assert_eq!((giver.knave(who).purse.worth(), taker.knave(bram).purse.worth()), (50, 150));
    taker.accept(&giver.show(gift));
    assert_eq!(taker.knave(bram).purse.worth(), 200, "a finished one can be given again");
}

#[test]
fn coins_spent_before_letting_go_leave_an_empty_purse_and_say_so() {
    let (mut giver, who) = Phone::of("Ada", 1);
    let gift = Gift::Coins { who, coins: Purse::of_copper(80) };
    giver.show(gift);
    giver.play(GearCommand::SpendCoins { who, coins: Purse::of_copper(50) });
    says(&giver.play(PhonesCommand::LetGo { gift }), "30 copper short");
    assert_eq!(giver.knave(who).purse.worth(), 0);
}

#[test]
fn a_shard_moves_with_its_aura_and_the_time_it_has_left() {
    let ((mut giver, ada), (mut taker, bram)) = (Phone::of("Ada", 1), Phone::of("Bram", 2));
    taker.wait(Span::DAY * 6);
    let spell = Spell { name: "Bind".into(), school: School::Diabolism, text: String::new(), lasts: Lasts::USUAL };
    let aura = Some(Aura { owner: giver.knave(ada).person(), fading: None });
    let shard = Item { kind: ItemKind::Shard(Shard { aura, ..Shard::new(spell) }), ..giver.new_item("Bind shard") };
    let item = giver.give_found(ada, shard);
    giver.play(MagicCommand::SetOwnerAway { item, away: true });
    giver.wait(Span::HOUR * 4);
    let status = |phone: &Phone, who| phone.knave(who).item(item).unwrap().shard().unwrap().status(Some(who));

    taker.accept(&giver.show(Gift::Item { item }));
    let fading = Timer { left: Span::HOUR * 20, length: Span::DAY };
    assert_eq!(status(&taker, bram), ShardStatus::Claimed("Ada".to_owned(), Some(fading)));
    // The giver never lets go, and it comes back.
    giver.accept_answering(&taker.show(Gift::Item { item }), &[]);
    assert_eq!(status(&giver, ada), ShardStatus::Attuned);
    assert_eq!((giver.campaign.items().count(), giver.campaign.unfinished().count()), (2, 0));
}

#[test]
fn an_old_code_of_a_knave_names_the_item_that_another_now_has_and_asks() {
    for (answer, stays) in [(yes(), true), (no(), false)] {
        let (mut phone, nessa) = Phone::of("Nessa", 1);
        let (isaude, rations) = (phone.add_knave("Isaude"), phone.knave(nessa).items[0].id);
        let old = phone.show(Gift::Knave { who: nessa });
        phone.play(GearCommand::Give { item: rations, to: Some(isaude) });
        phone.play(PhonesCommand::LetGo { gift: Gift::Knave { who: nessa } });
        says(&phone.preview(&old).unwrap().warnings[0], "Rations ×500 is already on this phone, with Isaude");
        phone.accept_answering(&old, &[answer]);
        assert_eq!(
            (phone.knave(isaude).item(rations).is_ok(), phone.knave(nessa).item(rations).is_ok()),
            (stays, !stays)
        );
    }
}

#[test]
fn a_second_code_of_an_item_asks_before_it_takes_it_from_another() {
    let ((mut giver, ada), (mut taker, bram)) = (Phone::of("Ada", 1), Phone::of("Bram", 2));
    let item = giver.knave(ada).items[0].id;
    let (gift, isaude) = (Gift::Item { item }, taker.add_knave("Isaude"));
    taker.accept(&giver.show(gift));
    taker.play(GearCommand::Give { item, to: Some(isaude) });
    for (answer, holder) in [(no(), isaude), (yes(), bram)] {
        giver.play(PhonesCommand::Keep { gift });
        let again = giver.show(gift);
        says(&taker.preview(&again).unwrap().warnings[0], "with Isaude");
        taker.accept_answering(&again, &[answer]);
        assert_eq!(taker.campaign.carrier(item).unwrap().id, holder);
    }
}

#[test]
fn a_damaged_parcel_is_refused() {
    let (mut phone, who) = Phone::of("Ada", 1);
    let (rope, knave) = (phone.new_item("Rope"), phone.knave(who).clone());
    for parcel in [
        Parcel::Item(Id(77), Item { slots: i32::MAX, ..rope.clone() }),
        Parcel::Item(Id(77), Item { kind: ItemKind::Burden(Doubt::Slinking), ..rope }),
        Parcel::Coins(Id(77), Purse { gold: -4, ..Purse::default() }),
        Parcel::Cards(vec![knave.clone()]),
        Parcel::Character(Character { level: 0, ..knave }),
    ] {
        assert!(parcel.validate().is_err());
        assert!(phone.try_play(PhonesCommand::Accept { parcel: Box::new(parcel), taker: Some(who) }).is_err());
    }
}

#[test]
fn an_item_that_is_already_here_is_placed_with_its_mount_or_on_the_pile() {
    let (mut phone, nessa) = Phone::of("Nessa", 1);
    let old = phone.show(Gift::Knave { who: nessa });
    let rations = Item { position: 0, ..phone.campaign.party[0].items.remove(0) };
    phone.play(BearerCommand::Add { name: "Mule".into(), slots: 20 });
    phone.campaign.delve.bearers[0].items.push(rations);
    says(&phone.preview(&old).unwrap().warnings[0], "already on this phone, with Mule");
    phone.campaign.delve.loot.things = std::mem::take(&mut phone.campaign.delve.bearers[0].items);
    says(&phone.preview(&old).unwrap().warnings[0], "already on this phone, on the loot pile");
}
