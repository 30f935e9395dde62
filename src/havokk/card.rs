//! A Spell or Ritual card, as its owner entered it.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::fields::{self, all_distinct, check_name};
use super::{Alignment, Boost, Category, CreatureId, Keyword, Lasts};
use crate::play::{Id, Refusal, check_text, ensure, id_type};

id_type!(CardId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum CardKind {
    Spell,
    Ritual,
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

impl Pile {
    /// Playing a discarded card takes it back first.
    pub fn can_play(self) -> bool {
        matches!(self, Self::Hand | Self::Discard)
    }
}

/// Whether another card is discarded to play this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum DiscardCost {
    None,
    Optional,
    Required,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HavokkCard {
    pub id: CardId,
    pub name: String,
    pub kind: CardKind,
    /// The card's own. With none given, its categories are taken on trust.
    #[serde(default)]
    pub alignment: Option<Alignment>,
    pub categories: Vec<Category>,
    pub keywords: Vec<Keyword>,
    /// The only alignment of Hero that may play it.
    pub only_for: Option<Alignment>,
    /// HP that the Hero pays.
    pub anima_cost: i32,
    pub discard: DiscardCost,
    pub needs_sight: bool,
    pub area: Area,
    pub damage: i32,
    pub healing: i32,
    pub draws: i32,
    pub opponent_discards: i32,
    /// A Spell's, on its targets; a Ritual's, on the Hero while it is in play.
    pub boost: Boost,
    /// How long a Spell's boost stays.
    pub lasts: Lasts,
    /// A Ritual's, on every Ally.
    pub ally_boost: Boost,
    pub secondary_effect: String,
    pub banished_after_use: bool,
    pub favourite: bool,
    /// One of ours, and no card of Havokk's.
    #[serde(default)]
    pub example: bool,
    pub pile: Pile,
    /// Offered again the next time that it is played.
    pub last_targets: Vec<CreatureId>,
}

impl HavokkCard {
    pub fn new(name: &str, kind: CardKind) -> Self {
        Self {
            id: Id::SOLE.into(),
            name: name.trim().to_owned(),
            kind,
            alignment: None,
            categories: Vec::new(),
            keywords: Vec::new(),
            only_for: None,
            anima_cost: 0,
            discard: DiscardCost::None,
            needs_sight: false,
            area: if kind == CardKind::Spell { Area::Targets(1) } else { Area::Untargeted },
            damage: 0,
            healing: 0,
            draws: 0,
            opponent_discards: 0,
            boost: Boost::default(),
            lasts: Lasts::THIS_TURN,
            ally_boost: Boost::default(),
            secondary_effect: String::new(),
            banished_after_use: false,
            favourite: false,
            example: false,
            pile: Pile::Hand,
            last_targets: Vec::new(),
        }
    }

    /// An area that was entered is kept. One left as it began becomes the new kind's usual one.
    pub fn set_kind(&mut self, kind: CardKind) {
        if self.area == Self::new("", self.kind).area {
            self.area = Self::new("", kind).area;
        }
        self.kind = kind;
    }

    /// Why a category that the card lists gives nothing, if its alignment rules it out.
    pub fn alignment_clash(&self, category: Category) -> Option<String> {
        let (own, needed) = (self.alignment?, category.alignment()?);
        (own != needed).then(|| format!("{category} mastery is for {needed} cards, and this one is {own}."))
    }

    pub(super) fn drop_what_its_kind_lacks(&mut self) {
        self.needs_sight &= self.area != Area::Untargeted;
        match self.kind {
            CardKind::Spell => self.ally_boost = Boost::default(),
            CardKind::Ritual => {
                (self.categories, self.keywords, self.lasts) = (Vec::new(), Vec::new(), Lasts::THIS_TURN);
                (self.damage, self.healing, self.draws, self.opponent_discards) = (0, 0, 0, 0);
            }
        }
    }

    /// A card that only draws has nobody to aim at, whatever area was entered.
    pub(super) fn area_in_use(&self) -> Area {
        let does_more = self.harms() || self.helps() || self.opponent_discards > 0 || !self.secondary_effect.is_empty();
        if self.draws > 0 && !does_more { Area::Untargeted } else { self.area }
    }

    pub(super) fn has_damage_mastery(&self) -> bool {
        self.damage > 0 && self.categories.contains(&Category::Damage)
    }

    /// What it does and needs, in a line: "4 damage · 1 target · line of sight".
    pub fn summary(&self) -> String {
        let is_ritual = self.kind == CardKind::Ritual;
        let boost = if is_ritual { format!("Hero {}", self.boost) } else { format!("{} {}", self.boost, self.lasts) };
        let area = match self.area_in_use() {
            Area::Untargeted => String::new(),
            Area::Targets(1) => "1 target".to_owned(),
            Area::Targets(count) => format!("up to {count} targets"),
            Area::Units(size) => format!("{size}-unit area"),
        };
        let parts = [
            (self.damage > 0, format!("{} damage", self.damage)),
            (self.healing > 0, format!("heals {}", self.healing)),
            (!self.boost.is_none(), boost),
            (!self.ally_boost.is_none(), format!("Allies {}", self.ally_boost)),
            (self.draws > 0, format!("draw {}", self.draws)),
            (self.opponent_discards > 0, format!("opponent discards {}", self.opponent_discards)),
            (!area.is_empty(), area),
            (self.needs_sight && self.area_in_use() != Area::Untargeted, "line of sight".to_owned()),
            (self.anima_cost > 0, format!("Anima {}", self.anima_cost)),
            (self.discard == DiscardCost::Required, "costs a discard".to_owned()),
            (self.discard == DiscardCost::Optional, "you may discard".to_owned()),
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
        check_text(fields::SECONDARY_EFFECT, &self.secondary_effect, 0..=500)?;
        ensure(all_distinct(&self.categories) && all_distinct(&self.keywords), "A card lists a word twice.")?;
        let numbers = [
            (fields::DAMAGE, self.damage),
            (fields::HEALING, self.healing),
            (fields::DRAWS, self.draws),
            (fields::OPPONENT_DISCARDS, self.opponent_discards),
        ];
        numbers.iter().try_for_each(|(field, number)| field.check(*number))?;
        fields::ANIMA_COST.check(self.anima_cost)?;
        self.boost.validate(fields::BOOST)?;
        self.lasts.validate()?;
        self.ally_boost.validate(fields::ALLY_BOOST)?;
        match self.area {
            Area::Untargeted => {}
            Area::Targets(count) => fields::TARGETS.check(count)?,
            Area::Units(size) => fields::UNITS.check(size)?,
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
