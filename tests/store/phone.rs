//! A store over storage that can fill up, and a small document to play on it.

use std::cell::Cell;
use std::rc::Rc;

use knavesack::dice::{Die, Luck};
use knavesack::play::{Action, Answer, Choice, Document, Field, Halt, Line, RealTime, Referee, Refusal, Topic, ensure};
use knavesack::save::{MemoryStorage, SaveError, Settings, SettingsCommand, Storage};
use knavesack::store::{DocKey, Manner, Open, Reply, Report, Store, StoreEvent};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Jars {
    pub jars: Vec<i32>,
    pub label: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Add {
        beans: i32,
    },
    /// Rolls 2d6 into the jar that the player picks.
    Pour,
    TakeFirst,
    Label {
        label: u32,
    },
    /// Shows something hidden.
    Peek,
}

impl Document for Jars {
    type Command = Command;
    const KIND: &'static str = "jars";

    fn title(&self) -> String {
        "Jars".to_owned()
    }

    fn keep_preferences(&mut self, present: &Self) {
        self.label = present.label;
    }

    fn validate(&self) -> Result<(), Refusal> {
        self.jars.iter().try_for_each(|beans| Field::number("beans", "Beans", 0..=100).check(*beans))
    }
}

impl Action<Jars> for Command {
    fn run(&self, state: &mut Jars, referee: &mut Referee) -> Result<(), Halt> {
        match *self {
            Self::Add { beans } => {
                state.jars.push(beans);
                referee.say(Line::plain(format!("A jar of {beans}.")));
            }
            Self::Pour => {
                let beans = referee.roll(Die::D6.times(2), Topic::new("beans", "Beans"))?.total();
                let jars = state.jars.iter_mut().enumerate().map(|(place, jar)| (jar, Choice::new(place, "A jar")));
                *referee.choose(Topic::new("jar", "Which jar?"), jars.collect())? += beans;
                referee.say(Line::plain(format!("{beans} poured.")));
            }
            Self::TakeFirst => drop(state.jars.drain(..1)),
            Self::Label { label } => state.label = label,
            Self::Peek => {
                referee.seal();
                referee.say(Line::plain("A bean."));
            }
        }
        Ok(())
    }

    fn describe(&self, _: &Jars) -> String {
        format!("{self:?}")
    }

    fn check(&self, state: &Jars) -> Result<(), Refusal> {
        ensure(!matches!(self, Self::TakeFirst | Self::Pour) || !state.jars.is_empty(), "There is no jar.")
    }

    fn can_repeat(&self) -> bool {
        *self == Self::Pour
    }
}

#[derive(Clone, Default)]
pub struct Disk {
    pub texts: MemoryStorage,
    pub full: Rc<Cell<bool>>,
    /// So many more writes succeed, and then one fails.
    pub fail_after: Rc<Cell<Option<usize>>>,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        let left = self.fail_after.replace(self.fail_after.get().and_then(|left| left.checked_sub(1)));
        if self.full.get() || left == Some(0) { Err(SaveError::Full) } else { self.texts.set(key, text) }
    }

    fn remove(&self, key: &str) {
        self.texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.keys()
    }
}

/// One tab of the app.
pub struct Phone {
    pub disk: Disk,
    pub store: Store,
    pub jars: Rc<Open<Jars>>,
}

impl Phone {
    pub fn new() -> Self {
        Self::on(&Disk::default(), 1)
    }

    pub fn on(disk: &Disk, seed: u64) -> Self {
        let store = Store::new(Box::new(disk.clone()), || RealTime(1000), Luck::seeded(seed));
        Self { disk: disk.clone(), jars: store.current_or_blank(), store }
    }

    /// Leaves the app as a phone does, and opens it again.
    pub fn restart(&self) -> Self {
        self.store.leave();
        Self::on(&self.disk, self.store.luck().bits())
    }

    pub fn key(&self) -> DocKey {
        DocKey::of::<Jars>(self.jars.id())
    }

    pub fn storage_key(&self) -> String {
        format!("knavesack:doc:jars:{}", self.jars.id())
    }

    pub fn play(&self, command: Command) -> Result<(), Refusal> {
        let stored = || self.disk.keys().into_iter().map(|key| (self.disk.get(&key), key)).collect::<Vec<_>>();
        let before = stored();
        let played = self.jars.play(&self.store, command, Manner::Shown);
        assert!(played.is_ok() || stored() == before, "a refusal changed what is stored: {played:?}");
        played
    }

    pub fn add(&self, jars: &[i32]) {
        jars.iter().for_each(|&beans| self.play(Command::Add { beans }).unwrap());
    }

    pub fn answer(&self, answer: Answer) -> Result<(), Refusal> {
        self.store.reply(self.key(), Reply::Answer(self.store.prompt().unwrap().number, answer))
    }

    pub fn undo(&self) -> Result<(), Refusal> {
        self.store.undo(self.key(), Manner::Shown)
    }

    pub fn undoable(&self) -> Option<String> {
        self.store.undoable(self.key())
    }

    pub fn redo(&self) -> Result<(), Refusal> {
        self.store.redo(self.key(), Manner::Shown)
    }

    pub fn use_physical_dice(&self, on: bool) {
        let command = SettingsCommand::UsePhysicalDice { on };
        self.store.sole::<Settings>().play(&self.store, command, Manner::Silent).unwrap();
    }

    pub fn beans(&self) -> Vec<i32> {
        self.jars.state().jars.clone()
    }

    pub fn log(&self) -> Vec<String> {
        self.jars.log(&self.store).iter().map(|outcome| outcome.text()).collect()
    }

    pub fn report(&self) -> Option<Report> {
        let reported = |event| if let StoreEvent::Report(report) = event { Some(report) } else { None };
        self.store.take_events().into_iter().filter_map(reported).next_back().flatten()
    }
}
