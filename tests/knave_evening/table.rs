//! A campaign with two plain knaves, and short ways to play on it.

use knavesack::knave::CampCommand;
use knavesack::knave::content::ware;
use knavesack::knave::fight::FightCommand;
use knavesack::knave::{Abilities, Attack, Campaign, Character, Command, Edge, Item};
use knavesack::play::script::{Script, Unfinished};
use knavesack::play::{Answer, Id, Referee, Refusal};

pub const ADA: Id = Id(1);
pub const BO: Id = Id(2);

pub struct Table {
    pub campaign: Campaign,
    pub script: Script,
}

impl Table {
    /// Each has STR 2, DEX 1, CON 3, INT 1, WIS 4, CHA 2 and 8 HP, and has faced every doubt today.
    pub fn new() -> Self {
        let knave = |id, name| {
            let mut knave =
                Character { hp: 8, max_hp: 8, abilities: Abilities([2, 1, 3, 1, 4, 2]), ..Character::new(id, name) };
            knave.doubts.iter_mut().for_each(|doubt| doubt.faced_today = true);
            knave
        };
        let campaign = Campaign { party: vec![knave(ADA, "Ada"), knave(BO, "Bo")], ..Campaign::default() };
        Self { campaign, script: Script::seeded(1) }
    }

    pub fn ada(&mut self) -> &mut Character {
        self.campaign.knave_mut(ADA).unwrap()
    }

    /// Puts one purchase of a ware in Ada's first free slots.
    pub fn equip(&mut self, name: &str) -> Id {
        let (id, ware) = (Id(self.script.luck.bits()), ware(name).unwrap());
        assert_eq!(self.ada().hold(Item { id, ..ware.item(ware.count) }), None);
        id
    }

    pub fn quality(&self, item: Id) -> Option<i32> {
        Some(self.campaign.item(item).ok()?.quality?.left)
    }

    /// Returns the id of the last foe added.
    pub fn paste(&mut self, line: &str) -> Id {
        self.edit(|campaign, referee| campaign.add_stat_line(line, referee));
        self.campaign.foes().last().unwrap().id
    }

    pub fn foe_hp(&self, foe: Id) -> i32 {
        self.campaign.foe(foe).unwrap().hp
    }

    pub fn play(&mut self, command: Command, answers: &[Answer]) -> String {
        let outcome = self.script.play(&mut self.campaign, command, answers).unwrap();
        outcome.text()
    }

    pub fn fight(&mut self, command: FightCommand, answers: &[Answer]) -> String {
        self.play(Command::Fight(command), answers)
    }

    pub fn camp(&mut self, command: CampCommand, answers: &[Answer]) -> String {
        self.play(Command::Camp(command), answers)
    }

    pub fn edit(&mut self, change: impl Fn(&mut Campaign, &mut Referee) -> Result<(), Refusal>) -> String {
        self.script.edit(&mut self.campaign, change).unwrap().text()
    }

    pub fn refused_edit(&mut self, change: impl Fn(&mut Campaign, &mut Referee) -> Result<(), Refusal>) -> Refusal {
        self.script.edit(&mut self.campaign, change).unwrap_err()
    }

    pub fn refused(&mut self, command: Command) -> String {
        match self.script.play(&mut self.campaign, command, &[]) {
            Err(Unfinished::Refused(refusal)) => refusal.reason,
            other => panic!("not refused: {other:?}"),
        }
    }
}

pub fn ada_with(weapon: Id) -> Attack {
    Attack { who: ADA, weapon: Some(weapon), edge: Edge::Plain, ideal: false, doubt_ability: None }
}

#[track_caller]
pub fn says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}
