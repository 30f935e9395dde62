//! Undo takes back the last deed of a whole activity, whichever of its documents that was in.

use knavesack::knave::delve::{CampaignNote, KeyedPlace, NoteCommand};
use knavesack::knave::{Campaign, KnaveCommand, time::TimeCommand};
use knavesack::play::{Id, Span};
use knavesack::store::{Contested, DocKey, Errand, Manner};
use knavesack::tables::{Bookmarks, BookmarksCommand};

use crate::phone::Phone;

#[test]
fn rooms_added_after_a_turn_go_first_and_redo_goes_as_far_as_undo_went() {
    let Phone { store, .. } = Phone::new();
    let campaign = store.current_or_blank::<Campaign>();
    let (key, start) = (DocKey::of::<Campaign>(campaign.id()), campaign.state().clock.now);
    campaign.play(&store, TimeCommand::Turn.into(), Manner::Shown).unwrap();
    store.create(KeyedPlace::sample(campaign.id())).unwrap();
    let seen = || (store.all::<KeyedPlace>().len(), start.until(campaign.state().clock.now));
    for expected in [(0, Span::TURN), (0, Span::ZERO)] {
        store.undo(key, Manner::Shown).unwrap();
        assert_eq!(seen(), expected);
    }
    for expected in [(0, Span::TURN), (1, Span::TURN)] {
        store.redo(key, Manner::Shown).unwrap();
        assert_eq!(seen(), expected);
    }
}

#[test]
fn each_campaign_has_its_own_history_and_a_first_note_stores_a_blank_one() {
    let phone = Phone::new();
    let store = &phone.store;
    let first = store.current_or_blank::<Campaign>();
    let note = store.create(CampaignNote { campaign: first.id(), title: "Debts".into(), text: "Few".into() }).unwrap();
    note.play(store, NoteCommand::Edit { title: None, text: Some("Many".into()) }, Manner::Shown).unwrap();
    let second = store.create(Campaign::default()).unwrap();
    second.play(store, KnaveCommand::Roll.into(), Manner::Shown).unwrap();
    let later = phone.restart().store;
    later.undo(DocKey::of::<Campaign>(first.id()), Manner::Shown).unwrap();
    assert_eq!(later.all::<CampaignNote>()[0].state().text, "Few");
    let sizes: Vec<usize> =
        [first.id(), second.id()].map(|id| later.open::<Campaign>(id).unwrap().state().party.len()).into();
    assert_eq!(sizes, [0, 1]);
}

#[test]
fn undoing_a_removal_or_a_deletion_takes_it_out_of_the_bin() {
    let Phone { store, .. } = Phone::new();
    let campaign = store.current_or_blank::<Campaign>();
    let key = DocKey::of::<Campaign>(campaign.id());
    campaign.play(&store, KnaveCommand::Roll.into(), Manner::Shown).unwrap();
    let whole = store.export_all().text;
    campaign.play(&store, KnaveCommand::Remove { who: campaign.state().party[0].id }.into(), Manner::Shown).unwrap();
    store.perform(&Errand::Delete(vec![key]), Contested::StayPut).unwrap();
    assert_eq!((store.bin().len(), store.undoable(DocKey::ERRANDS).unwrap().as_str()), (2, "delete Our campaign"));
    store.undo(DocKey::ERRANDS, Manner::Shown).unwrap();
    store.undo(key, Manner::Shown).unwrap();
    assert_eq!((store.bin(), store.export_all().text), (vec![], whole));
}

#[test]
fn a_pin_outlasts_the_undo_of_what_came_before_it() {
    let Phone { store, .. } = Phone::new();
    let bookmarks = store.sole::<Bookmarks>();
    bookmarks.play(&store, BookmarksCommand::Visit { id: "rolled".into() }, Manner::Shown).unwrap();
    bookmarks.play(&store, BookmarksCommand::Pin { id: "pinned".into(), pinned: true }, Manner::Silent).unwrap();
    store.undo(DocKey::of::<Bookmarks>(Id::SOLE), Manner::Shown).unwrap();
    assert_eq!(bookmarks.state().pinned, ["pinned"]);
}
