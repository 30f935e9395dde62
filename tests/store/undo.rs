use knavesack::save::Storage;
use knavesack::store::{Manner, Report};

use crate::phone::{Command, Phone};

const UNDO: &str = "knavesack:undo";

#[test]
fn undo_says_what_it_took_back_and_redo_brings_back_the_same_rolls() {
    let phone = Phone::new();
    phone.add(&[0]);
    phone.play(Command::Pour).unwrap();
    let poured = (phone.beans(), phone.log());
    phone.undo().unwrap();
    assert_eq!(phone.report(), Some(Report::TookBack { key: phone.key(), what: "Pour".to_owned() }));
    assert_eq!((phone.beans(), phone.log().len()), (vec![0], 1));
    phone.redo().unwrap();
    assert_eq!((phone.beans(), phone.log()), poured);
    assert!(phone.redo().is_err());
}

#[test]
fn the_last_five_actions_outlast_a_restart() {
    let phone = Phone::new();
    phone.add(&[1, 2, 3, 4, 5, 6, 7]);
    let later = phone.restart();
    (0..5).for_each(|_| later.undo().unwrap());
    assert!(later.undo().is_err());
    assert_eq!((later.beans(), later.log().len()), (vec![1, 2], 2));
}

#[test]
fn stored_undo_holds_only_what_changed() {
    let phone = Phone::new();
    phone.add(&[50; 2000]);
    phone.store.leave();
    let size = |key: String| phone.disk.get(&key).unwrap().len();
    assert!(size(UNDO.to_owned()) * 2 < size(phone.storage_key()));
}

#[test]
fn undo_stored_for_another_revision_is_not_used() {
    let phone = Phone::new();
    phone.add(&[1, 2]);
    phone.store.leave();
    phone.play(Command::Peek).unwrap();
    let killed_and_opened = Phone::on(&phone.disk, 2);
    assert!(killed_and_opened.undo().is_err());
    assert_eq!(killed_and_opened.beans(), [1, 2]);
}

#[test]
fn stored_undo_that_breaks_the_rules_is_forgotten() {
    let phone = Phone::new();
    phone.add(&[77]);
    phone.play(Command::TakeFirst).unwrap();
    phone.store.leave();
    let text = phone.disk.get(UNDO).unwrap();
    phone.disk.set(UNDO, &text.replace(r#""value":77"#, r#""value":777"#)).unwrap();
    let later = Phone::on(&phone.disk, 2);
    assert!(later.undo().is_err() && later.beans().is_empty() && later.undoable().is_none());
}

#[test]
fn a_preference_is_no_step_and_stays_through_undo_redo_and_a_restart() {
    let phone = Phone::new();
    phone.add(&[1, 2]);
    phone.store.take_events();
    let prefer =
        |phone: &Phone, label| phone.jars.play(&phone.store, Command::Label { label }, Manner::Silent).unwrap();
    prefer(&phone, 7);
    assert_eq!((phone.report(), phone.log().len()), (None, 2));
    let phone = phone.restart();
    (0..2).for_each(|_| phone.undo().unwrap());
    assert_eq!((phone.beans(), phone.jars.state().label), (vec![], 7));
    prefer(&phone, 8);
    (0..2).for_each(|_| phone.redo().unwrap());
    assert_eq!((phone.beans(), phone.jars.state().label), (vec![1, 2], 8));
}
