//! A small party to play against.

use knavesack::knave::*;
use knavesack::play::script::{Script, Unfinished};
use knavesack::play::{Answer, Outcome, Question, Referee, Refusal, Span};
use proptest::test_runner::{Config, RngSeed};

pub const ADA: KnaveId = KnaveId(1);
pub const BRAM: KnaveId = KnaveId(2);
pub const SWORD: ItemId = ItemId(10);
pub const SHIELD: ItemId = ItemId(11);
pub const ROPE: ItemId = ItemId(12);
pub const GAMBESON: ItemId = ItemId(13);
pub const SHARD: ItemId = ItemId(20);

pub struct Table {
    pub campaign: Campaign,
    pub script: Script,
}

pub fn gear(name: &str, id: ItemId) -> Item {
    Item { id, ..content::catalogue().into_iter().find(|item| item.name.starts_with(name)).expect(name) }
}

pub fn spell(school: School) -> Spell {
    Spell { name: format!("{} trick", school.name()), text: "It works.".to_owned(), ..Spell::unknown(school) }
}

pub fn spell_called(name: &str) -> Spell {
    content::school_spells().into_iter().find(|spell| spell.name == name).expect(name)
}

pub fn face(doubt: Doubt) -> Command {
    DoubtCommand::Face { facing: Facing { who: ADA, doubt, ability: None, action: None } }.into()
}

pub fn mishap(who: KnaveId, doubt: Doubt) -> Command {
    DoubtCommand::RollMishap { who, doubt }.into()
}

pub fn attack_with(weapon: ItemId) -> Attack {
    Attack { who: ADA, weapon: Some(weapon), edge: Edge::Plain, ideal: false, doubt_ability: None }
}

pub fn swing() -> Command {
    KnaveCommand::Attack { attack: attack_with(SWORD) }.into()
}

pub fn cast(item: ItemId, clash: Option<bool>) -> Command {
    MagicCommand::Cast { cast: Cast { who: ADA, item, clash, doubt_ability: None } }.into()
}

impl Default for Table {
    fn default() -> Self {
        Self::new()
    }
}

impl Table {
    /// Ada has 8 HP and +1 in all but WIS (+3), so 11 slots: sword 1-2, shield 3, rope 5, gambeson 6.
    /// Bram carries nothing.
    pub fn new() -> Self {
        let knave = |id, name| Knave { hp: 8, max_hp: 8, ..Knave::new(id, name) };
        let mut ada = knave(ADA, "Ada");
        ada.abilities[Ability::Wis] = 3;
        ada.hold(gear("Sword", SWORD));
        ada.hold(gear("Shield", SHIELD));
        ada.stow(gear("Rope", ROPE));
        ada.stow(gear("Gambeson", GAMBESON));
        Self {
            campaign: Campaign { party: vec![ada, knave(BRAM, "Bram")], ..Campaign::default() },
            script: Script::seeded(1),
        }
    }

    /// With no doubt left to face today.
    pub fn confident() -> Self {
        let mut table = Self::new();
        table.ada_mut().doubts.iter_mut().for_each(|doubt| doubt.faced_today = true);
        table
    }

    /// With empty packs, STR 2, DEX 1, CON 3, INT 1, WIS 4 and CHA 2 each, and no doubt left to face today.
    pub fn bare() -> Self {
        let mut table = Self::new();
        for knave in &mut table.campaign.party {
            (knave.abilities, knave.items) = (Abilities([2, 1, 3, 1, 4, 2]), Vec::new());
            knave.doubts.iter_mut().for_each(|doubt| doubt.faced_today = true);
        }
        table
    }

    pub fn ada(&self) -> &Knave {
        &self.campaign.party[0]
    }

    pub fn ada_mut(&mut self) -> &mut Knave {
        &mut self.campaign.party[0]
    }

    pub fn item(&self, id: ItemId) -> &Item {
        self.campaign.item(id).unwrap()
    }

    /// Puts one purchase of a ware in Ada's first free slots.
    pub fn equip(&mut self, name: &str) -> ItemId {
        let (id, ware) = (ItemId(self.script.luck.bits()), content::ware(name).unwrap());
        assert_eq!(self.ada_mut().hold(Item { id, ..ware.item(ware.count) }), None);
        id
    }

    /// Gives Ada what a text names, with magic at hand, and returns the id of anything new.
    pub fn add(&mut self, typed: &str) -> ItemId {
        let (before, item) = (self.ada().clone(), content::read_item(typed).unwrap());
        let slot = (1..=QUICK_SLOTS).find(|slot| item.magic.is_some() && before.item_in(*slot).is_none());
        self.play(GearCommand::Add { who: ADA, item, slot }, &[]);
        self.ada().items.iter().map(|item| item.id).find(|id| before.item(*id).is_err()).unwrap_or(ItemId(0))
    }

    pub fn quality(&self, item: ItemId) -> Option<i32> {
        Some(self.campaign.item(item).ok()?.quality?.left)
    }

    /// Puts a shard attuned to Ada in her first free slot.
    pub fn attuned_shard(&mut self, id: ItemId, school: School) {
        let mut item = Item::new_shard(id, spell(school));
        item.shard_mut().unwrap().aura = Some(Aura { owner: self.ada().person(), fading: None });
        assert_eq!(self.ada_mut().hold(item), None);
    }

    pub fn fill_slots(&mut self) {
        let mut next = 100;
        while self.ada_mut().stow(Item::new(ItemId(next), "Brick", ItemKind::Gear)).is_none() {
            next += 1;
        }
    }

    pub fn status(&self, id: ItemId) -> ShardStatus {
        self.item(id).shard().unwrap().status(self.campaign.carrier(id).map(|knave| knave.id))
    }

    /// Ada's conditions by name, with the seconds left.
    pub fn conditions(&self) -> Vec<(&str, Option<u32>)> {
        self.ada().conditions.iter().map(|held| (held.name.as_str(), held.timer.map(|timer| timer.left.0))).collect()
    }

    #[track_caller]
    pub fn play(&mut self, command: impl Into<Command>, answers: &[Answer]) -> String {
        self.outcome(command, answers).text()
    }

    #[track_caller]
    pub fn outcome(&mut self, command: impl Into<Command>, answers: &[Answer]) -> Outcome {
        self.script.play(&mut self.campaign, command.into(), answers).unwrap()
    }

    #[track_caller]
    pub fn asks(&mut self, command: impl Into<Command>, answers: &[Answer]) -> Question {
        match self.script.play(&mut self.campaign, command.into(), answers) {
            Err(Unfinished::Unanswered(question)) => question,
            other => panic!("no question: {other:?}"),
        }
    }

    #[track_caller]
    pub fn refuses(&mut self, command: impl Into<Command>) -> String {
        match self.script.play(&mut self.campaign, command.into(), &[]) {
            Err(Unfinished::Refused(refusal)) => refusal.into_reason(),
            other => panic!("not refused: {other:?}"),
        }
    }

    #[track_caller]
    pub fn edit(&mut self, change: impl Fn(&mut Campaign, &mut Referee) -> Result<(), Refusal>) -> String {
        self.script.edit(&mut self.campaign, change).unwrap().text()
    }

    #[track_caller]
    pub fn refuses_edit(&mut self, change: impl Fn(&mut Campaign, &mut Referee) -> Result<(), Refusal>) -> Refusal {
        self.script.edit(&mut self.campaign, change).unwrap_err()
    }

    pub fn wait(&mut self, span: Span) -> String {
        self.edit(|campaign, referee| campaign.advance(span, referee))
    }
}

#[track_caller]
pub fn says(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

/// The same cases in every run of a property.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}
