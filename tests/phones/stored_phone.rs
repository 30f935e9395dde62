//! A simulated phone with the real store, so that its Undo, bin and backups are the real ones.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use knavesack::knave::phones::{Accepting, NewsId, PhonesCommand, Point, destination};
use knavesack::knave::time::TimeCommand;
use knavesack::knave::*;
use knavesack::play::Id;
use knavesack::save::{Code, Export, MemoryStorage, TableCodes};
use knavesack::store::{Contested, DocKey, Errand, Manner, Store};

use crate::phone::{Phone, a_moment_later, scanned};

pub struct StoredPhone {
    pub store: Store,
    lead_ms: Rc<Cell<i64>>,
    /// The campaign that is played, and one that has nothing to do with the table.
    ids: [Id; 2],
    is_other_open: bool,
}

impl StoredPhone {
    pub fn new(seed: u64, knaves: usize) -> Self {
        let (lead_ms, mut start) = (Rc::new(Cell::new(0)), Phone::empty(seed));
        (0..knaves).for_each(|_| _ = start.add_knave("Knave"));
        let clock = lead_ms.clone();
        let store =
            Store::new(Box::new(MemoryStorage::default()), move || a_moment_later(clock.get()), start.script.luck);
        let ids = [start.campaign, Campaign::default()].map(|campaign| store.create(campaign).unwrap().id());
        Self { store, lead_ms, ids, is_other_open: false }
    }

    pub fn set_clock(&self, lead_ms: i64) {
        self.lead_ms.set(lead_ms);
    }

    pub fn switch_campaign(&mut self) {
        self.is_other_open = !self.is_other_open;
    }

    pub fn campaign(&self) -> Arc<Campaign> {
        self.store.open::<Campaign>(self.ids[0]).unwrap().state()
    }

    /// The open one first.
    pub fn campaigns(&self) -> [(Id, Arc<Campaign>); 2] {
        let mut campaigns = self.ids.map(|id| (id, self.store.open::<Campaign>(id).unwrap().state()));
        campaigns.rotate_left(self.is_other_open.into());
        campaigns
    }

    pub fn knaves(&self) -> Vec<KnaveId> {
        self.campaign().at_home().map(|knave| knave.id).collect()
    }

    fn send(&self, id: Id, command: impl Into<Command>, manner: Manner) -> Result<(), String> {
        let campaign = self.store.open::<Campaign>(id).unwrap();
        let before = campaign.state();
        let played = campaign.play(&self.store, command.into(), manner);
        assert!(played.is_ok() || campaign.state() == before, "a refusal changed the campaign: {played:?}");
        assert!(self.store.prompt().is_none());
        self.store.take_events();
        played.map_err(|refusal| refusal.reason)
    }

    pub fn try_play(&self, command: impl Into<Command>) -> Result<(), String> {
        self.send(self.ids[0], command, Manner::Shown)
    }

    #[track_caller]
    pub fn play(&self, command: impl Into<Command>) {
        self.try_play(command).unwrap();
    }

    /// Ends Undo.
    pub fn seal(&self) {
        self.play(TimeCommand::CountRealTime);
    }

    pub fn undo(&self) -> bool {
        self.store.undo(DocKey::of::<Campaign>(self.ids[0]), Manner::Shown).is_ok()
    }

    fn showing(&self, command: PhonesCommand) -> Arc<Campaign> {
        self.send(self.ids[0], command, Manner::Silent).unwrap();
        self.campaign()
    }

    pub fn show_table(&self) -> TableCodes {
        TableCodes::of(&self.showing(PhonesCommand::ShowTable)).unwrap()
    }

    pub fn show_cards(&self) -> Code {
        Code::of_parcel(&self.showing(PhonesCommand::ShowCards).pack_cards()).unwrap()
    }

    pub fn show(&self, gift: NewsId) -> Code {
        Code::of_parcel(&self.showing(PhonesCommand::ShowGift { gift }).parcel_of(gift).unwrap()).unwrap()
    }

    /// This player never sleeps one day's night twice.
    pub fn accept(&self, code: &Code) -> Result<(), String> {
        let ([open, other], mut accepting) = (self.campaigns(), Accepting::new(scanned(code), self.store.now()));
        let found =
            destination(&accepting.parcel, (open.0, &open.1), &[(other.0, &other.1)]).map_err(|it| it.reason)?;
        assert_eq!(found.question, None);
        let campaign = if found.campaign == open.0 { open.1 } else { other.1 };
        let guesses = campaign.preview(&accepting).map_err(|refusal| refusal.reason)?.decisions.into_iter();
        let second_nights = guesses.map(|made| made.point).filter(|point| matches!(point, Point::SecondNight(..)));
        accepting.set = second_nights.map(|point| (point, false)).collect();
        self.send(found.campaign, PhonesCommand::Accept(Box::new(accepting)), Manner::Shown)
    }

    pub fn perform(&self, errand: &Errand) {
        self.store.perform(errand, Contested::default()).unwrap();
    }

    pub fn backup(&self) -> Export {
        Export::read(self.store.export(DocKey::of::<Campaign>(self.ids[0])).unwrap().text.as_bytes()).unwrap()
    }

    /// For good: the campaign that it replaces is not kept.
    pub fn restore(&self, backup: Export) {
        self.perform(&Errand::Import(Arc::new(backup)));
        self.store.empty_bin();
        self.seal();
    }
}
