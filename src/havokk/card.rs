//! A Spell or Ritual card, as its owner entered it.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::creature::{check_name, check_number};
use super::party::{MOST_OTHERS, all_distinct};
use super::{Alignment, Boost, Category};
use crate::play::{Id, Refusal, check_range, check_text, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum CardKind {
    Spell,
    Ritual,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Keyword {
    Gambit,
    Reshape,
    Purge,
    Blessed,
    Toxic,
    Anima,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    Untargeted,
    /// Up to this many chosen targets.
    Targets(i32),
    /// A size. The source gives no shapes, so the player says who is caught.
    Units(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    Hand,
    InPlay,
    Discard,
    Banished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: Id,
    pub name: String,
    pub kind: CardKind,
    pub categories: Vec<Category>,
    pub keywords: Vec<Keyword>,
    /// The only alignment of Hero that may play it.
    pub only_for: Option<Alignment>,
    /// HP that the Hero pays.
    pub anima_cost: i32,
    pub costs_a_discard: bool,
    pub needs_sight: bool,
    pub area: Area,
    pub damage: i32,
    pub healing: i32,
    pub draws: i32,
    pub opponent_discards: i32,
    /// A Spell's, on its targets until the turn ends; a Ritual's, on the Hero while it is in play.
    pub boost: Boost,
    /// A Ritual's, on every Ally.
    pub ally_boost: Boost,
    pub secondary_effect: String,
    pub banished_after_use: bool,
    pub favourite: bool,
    pub pile: Pile,
    /// Offered again the next time that it is played.
    pub last_targets: Vec<Id>,
}

impl Card {
    pub fn new(name: &str, kind: CardKind) -> Self {
        Self {
            id: Id::SOLE,
            name: name.trim().to_owned(),
            kind,
            categories: Vec::new(),
            keywords: Vec::new(),
            only_for: None,
            anima_cost: 0,
            costs_a_discard: false,
            needs_sight: false,
            area: if kind == CardKind::Spell { Area::Targets(1) } else { Area::Untargeted },
            damage: 0,
            healing: 0,
            draws: 0,
            opponent_discards: 0,
            boost: Boost::default(),
            ally_boost: Boost::default(),
            secondary_effect: String::new(),
            banished_after_use: false,
            favourite: false,
            pile: Pile::Hand,
            last_targets: Vec::new(),
        }
    }

    /// For a card whose kind or area has just been changed.
    pub fn without_what_its_kind_lacks(self) -> Self {
        let card = Self { needs_sight: self.needs_sight && self.area != Area::Untargeted, ..self };
        match card.kind {
            CardKind::Spell => Self { ally_boost: Boost::default(), ..card },
            CardKind::Ritual => Self {
                categories: Vec::new(),
                keywords: Vec::new(),
                damage: 0,
                healing: 0,
                draws: 0,
                opponent_discards: 0,
                ..card
            },
        }
    }

    /// What it does and needs, in a line: "4 damage · 1 target · line of sight".
    pub fn summary(&self) -> String {
        let is_ritual = self.kind == CardKind::Ritual;
        let area = match self.area {
            Area::Untargeted => String::new(),
            Area::Targets(1) => "1 target".to_owned(),
            Area::Targets(count) => format!("up to {count} targets"),
            Area::Units(size) => format!("{size}-unit area"),
        };
        let parts = [
            (self.damage > 0, format!("{} damage", self.damage)),
            (self.healing > 0, format!("heals {}", self.healing)),
            (!self.boost.is_none(), format!("{}{}", if is_ritual { "Hero " } else { "" }, self.boost)),
            (!self.ally_boost.is_none(), format!("Allies {}", self.ally_boost)),
            (self.draws > 0, format!("draw {}", self.draws)),
            (self.opponent_discards > 0, format!("opponent discards {}", self.opponent_discards)),
            (!area.is_empty(), area),
            (self.needs_sight, "line of sight".to_owned()),
            (self.anima_cost > 0, format!("Anima {}", self.anima_cost)),
            (self.costs_a_discard, "costs a discard".to_owned()),
            (self.only_for.is_some(), self.only_for.map(|only| format!("{only} only")).unwrap_or_default()),
            (self.banished_after_use, "banished after use".to_owned()),
        ];
        parts.into_iter().filter(|(applies, _)| *applies).map(|(_, part)| part).collect::<Vec<_>>().join(" · ")
    }

    pub fn harms(&self) -> bool {
        self.kind == CardKind::Spell && (self.damage > 0 || !self.boost.losses().is_none())
    }

    pub(super) fn helps(&self) -> bool {
        self.healing > 0 || !self.boost.gains().is_none()
    }

    pub(super) fn only_harms(&self) -> bool {
        self.harms() && !self.helps()
    }

    pub(super) fn only_helps(&self) -> bool {
        self.helps() && !self.harms()
    }

    pub(super) fn pile_after_use(&self) -> Pile {
        if self.banished_after_use { Pile::Banished } else { Pile::Discard }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        check_text("Secondary Effect", &self.secondary_effect, 0..=500)?;
        ensure(all_distinct(&self.categories) && all_distinct(&self.keywords), "A card lists a word twice.")?;
        let numbers = [
            ("Damage", self.damage),
            ("Healing", self.healing),
            ("Cards drawn", self.draws),
            ("Opponent discards", self.opponent_discards),
        ];
        numbers.iter().try_for_each(|(label, number)| check_number(label, *number, 0))?;
        check_number("Anima cost", self.anima_cost, 0)?;
        self.boost.validate("")?;
        self.ally_boost.validate("Allies' ")?;
        match self.area {
            Area::Untargeted => {}
            Area::Targets(count) => check_range("Targets", count, 1..=MOST_OTHERS as i64)?,
            Area::Units(size) => check_number("Units", size, 1)?,
        }
        match self.kind {
            CardKind::Spell => {
                ensure(self.pile != Pile::InPlay, "Only a Ritual stays in play.")?;
                ensure(self.ally_boost.is_none(), "Only a Ritual boosts every Ally.")
            }
            CardKind::Ritual => ensure(
                self.categories.is_empty() && numbers.iter().all(|(_, number)| *number == 0),
                "A Ritual has boosts only: no mastery, damage, healing or cards.",
            ),
        }
    }
}
