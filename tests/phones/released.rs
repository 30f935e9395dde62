//! Codes that release 37b82f5 showed.

use knavesack::knave::Parcel;
use knavesack::play::GameTime;
use knavesack::save::{Export, Gatherer, Handover};

use crate::phone::*;

/// Read backwards, since a camera joins at any frame.
fn read(frames: &str) -> Handover {
    let mut gatherer = Gatherer::default();
    Handover::read(frames.lines().rev().find_map(|frame| gatherer.take(frame).unwrap()).unwrap()).unwrap()
}

fn accept(phone: &mut Phone, frames: &str) -> Parcel {
    let Handover::Parcel(parcel) = read(frames) else { panic!("not a parcel") };
    let command = phone.campaign.preview(&parcel).unwrap().choices.remove(0).1;
    phone.play(command);
    *parcel
}

#[test]
fn a_knave_coins_a_shard_and_the_time_are_still_accepted() {
    let mut phone = Phone::empty(1);
    let knave = accept(&mut phone, include_str!("released-codes/knave.txt"));
    assert_eq!(Handover::pasted(include_str!("released-codes/knave-copied.txt")), Ok(Handover::Parcel(knave.into())));
    let before = phone.campaign.party[0].clone();
    assert_eq!((before.name.as_str(), before.boxes_ticked(), before.lives_elsewhere()), ("Zoë", 2, false));

    accept(&mut phone, include_str!("released-codes/coins.txt"));
    accept(&mut phone, include_str!("released-codes/shard.txt"));
    accept(&mut phone, include_str!("released-codes/time.txt"));
    let shard = phone.campaign.items().find_map(|item| item.shard()).unwrap();
    assert_eq!((shard.spell.name.as_str(), shard.aura.as_ref().unwrap().owner.name.as_str()), ("Adhere", "Ada"));
    assert_eq!(phone.campaign.party[0].purse.copper, before.purse.copper + 50);
    assert_eq!(phone.campaign.clock.now, GameTime::at(1, 7, 0));
}

#[test]
fn a_campaign_is_still_read() {
    let Handover::Export(text) = read(include_str!("released-codes/campaign.txt")) else { panic!("not an export") };
    let export = Export::read(text.as_bytes()).unwrap();
    assert_eq!(export.documents()[0].title(), "Our campaign");
    says(&export.documents()[0].json(), "Zoë");
}
