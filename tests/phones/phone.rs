//! A simulated phone.

use std::cell::Cell;

use knavesack::knave::phones::{Gift, PhonesCommand, Preview};
use knavesack::knave::time::TimeCommand;
use knavesack::knave::*;
use knavesack::play::script::{Script, Unfinished};
use knavesack::play::{Answer, Id, RealTime, Span};
use knavesack::save::{Code, Gatherer, Handover, TableCodes};

pub const RATIONS: i32 = 500;

thread_local! {
    /// One wall clock for all the phones of a test.
    static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) };
}

pub fn let_real_hours_pass(hours: u64) {
    NOW.set(NOW.get() + hours * 3_600_000);
}

fn a_moment_later() -> RealTime {
    NOW.set(NOW.get() + 1234);
    RealTime(NOW.get())
}

pub struct Phone {
    pub campaign: Campaign,
    pub script: Script,
}

impl Phone {
    pub fn empty(seed: u64) -> Self {
        Self { campaign: Campaign::default(), script: Script::seeded(seed) }
    }

    /// With one knave, who has 1 of 40 HP, 100 copper and many rations.
    pub fn of(name: &str, seed: u64) -> (Self, KnaveId) {
        let mut phone = Self::empty(seed);
        let who = phone.add_knave(name);
        (phone, who)
    }

    pub fn add_knave(&mut self, name: &str) -> KnaveId {
        let who = KnaveId::from(Id(self.script.luck.bits()));
        let mut knave = Character { max_hp: 40, purse: Purse::of_copper(100), ..Character::new(who, name) };
        assert_eq!(knave.stow(Item { count: RATIONS, kind: ItemKind::Rations, ..self.new_item("Rations") }), None);
        self.campaign.party.push(knave);
        who
    }

    pub fn new_item(&mut self, name: &str) -> Item {
        Item::new(ItemId::from(Id(self.script.luck.bits())), name, ItemKind::Gear)
    }

    pub fn knave(&self, who: KnaveId) -> &Character {
        self.campaign.knave(who).unwrap()
    }

    pub fn meals_eaten(&self, who: KnaveId) -> i32 {
        RATIONS - self.knave(who).days_of_rations()
    }

    /// With the app's dice, and any choice made at random.
    pub fn try_play(&mut self, command: impl Into<Command>) -> Result<String, String> {
        self.script.now = a_moment_later();
        match self.script.play_at_random(&mut self.campaign, command) {
            Ok(outcome) => Ok(outcome.text()),
            Err(Unfinished::Refused(refusal)) => Err(refusal.reason),
            Err(other) => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn play(&mut self, command: impl Into<Command>) -> String {
        self.try_play(command).unwrap()
    }

    pub fn wait(&mut self, span: Span) {
        self.play(TimeCommand::Wait { span });
    }

    pub fn rest(&mut self, lodging: Lodging) {
        self.play(CampCommand::Rest { lodging });
    }

    pub fn give_xp(&mut self, earners: &[KnaveId], xp: i32) -> String {
        self.play(CampCommand::GiveXp { earners: earners.to_vec(), xp })
    }

    pub fn give_copper(&mut self, who: KnaveId, copper: i32) {
        self.play(GearCommand::GainCoins { who, coins: Purse::of_copper(copper) });
    }

    /// Finds an item on the ground, and gives it.
    pub fn give_found(&mut self, who: KnaveId, item: Item) -> ItemId {
        let id = item.id;
        self.campaign.ground.push(item);
        self.play(GearCommand::Give { item: id, to: Some(who) });
        id
    }

    pub fn show_table(&mut self) -> TableCodes {
        self.play(PhonesCommand::ShowTable);
        TableCodes::of(&self.campaign).unwrap()
    }

    pub fn show_cards(&self) -> Code {
        Code::of_parcel(&self.campaign.pack_cards(a_moment_later()).unwrap()).unwrap()
    }

    pub fn show(&mut self, gift: Gift) -> Code {
        self.play(PhonesCommand::Offer { gift });
        Code::of_parcel(&self.campaign.parcel_of(gift).unwrap()).unwrap()
    }

    pub fn preview(&self, code: &Code) -> Result<Preview, String> {
        self.campaign.preview(&scanned(code)).map_err(|refusal| refusal.reason)
    }

    /// Takes the preview's first choice.
    pub fn try_accept(&mut self, code: &Code) -> Result<String, String> {
        let command = self.preview(code)?.choices.remove(0).1;
        self.try_play(command)
    }

    #[track_caller]
    pub fn accept(&mut self, code: &Code) -> String {
        self.try_accept(code).unwrap()
    }

    #[track_caller]
    pub fn accept_answering(&mut self, code: &Code, answers: &[Answer]) {
        let command = self.preview(code).unwrap().choices.remove(0).1;
        self.script.play(&mut self.campaign, command, answers).unwrap();
    }

    /// As closing and opening the app does.
    pub fn restart(&mut self) {
        let stored: Campaign = serde_json::from_str(&serde_json::to_string(&self.campaign).unwrap()).unwrap();
        assert_eq!(stored, self.campaign);
        self.campaign = stored;
    }
}

/// A referee who has the card of Joss, and the phone where Joss lives.
pub fn referee_and_joss() -> (Phone, Phone, KnaveId) {
    let (mut referee, (player, joss)) = (Phone::empty(1), Phone::of("Joss", 2));
    referee.accept(&player.show_cards());
    (referee, player, joss)
}

pub fn scanned(code: &Code) -> Parcel {
    let mut gatherer = Gatherer::default();
    let text = code.frames().find_map(|frame| gatherer.take(&frame).unwrap()).unwrap();
    match Handover::read(text).unwrap() {
        Handover::Parcel(parcel) => *parcel,
        Handover::Export(_) => panic!("not a parcel"),
    }
}

#[track_caller]
pub fn says(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
