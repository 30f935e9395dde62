//! A card, and a set of cards as one bit each.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::card_list::CARDS;
use super::{CardEffect, PawnKind};
use crate::play::slug;

/// Stored by name, so that the order of the list is free to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct BoardCard(u8);

impl BoardCard {
    pub fn named(name: &str) -> Option<Self> {
        Cards::ALL.iter().find(|card| card.name() == name)
    }

    pub const fn name(self) -> &'static str {
        CARDS[self.0 as usize].0
    }

    pub const fn user(self) -> PawnKind {
        CARDS[self.0 as usize].1
    }

    pub const fn effect(self) -> CardEffect {
        CARDS[self.0 as usize].2
    }

    pub const fn alone(self) -> Cards {
        Cards(1 << self.0)
    }

    pub fn entry_id(self) -> String {
        format!("board.card.{}", slug(self.name()))
    }
}

impl fmt::Display for BoardCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl TryFrom<String> for BoardCard {
    type Error = String;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or_else(|| format!("there is no card called {name}"))
    }
}

impl From<BoardCard> for String {
    fn from(card: BoardCard) -> Self {
        card.name().to_owned()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<BoardCard>", into = "Vec<BoardCard>")]
pub struct Cards(u128);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << CARDS.len()) - 1);

    pub const fn has(self, card: BoardCard) -> bool {
        self.0 & card.alone().0 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = BoardCard> + Clone {
        std::iter::from_fn(move || {
            let card = (!self.is_empty()).then(|| BoardCard(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }

    /// Every way to pick `count` of these.
    pub(super) fn subsets(self, count: usize) -> Vec<Self> {
        match self.iter().next() {
            _ if count == 0 => vec![Self::NONE],
            Some(first) if count <= self.len() => {
                let rest = self - first.alone();
                let with_first = rest.subsets(count - 1).into_iter().map(|subset| subset | first.alone());
                with_first.chain(rest.subsets(count)).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<BoardCard> for Cards {
    fn from_iter<I: IntoIterator<Item = BoardCard>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |set, card| set | card.alone())
    }
}

impl From<Vec<BoardCard>> for Cards {
    fn from(cards: Vec<BoardCard>) -> Self {
        cards.into_iter().collect()
    }
}

impl From<Cards> for Vec<BoardCard> {
    fn from(cards: Cards) -> Self {
        cards.iter().collect()
    }
}
