//! The options that change the rules, and where the pawns start.

use serde::{Deserialize, Serialize};

use super::PawnKind::{Army, Beauty, Castle, Knave, Knight, Monster, Royalty, Sorcerer};
use super::{Board, Pawn, PawnKind, Seat, Square, Squares};
use crate::play::{Refusal, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Two players, with 16 pawns each on their back two rows.
    BackRows,
    /// Four players, with 8 pawns each in a 3×3 corner.
    SmallCorners,
    /// Four players, with 16 pawns each in a 4×4 corner.
    LargeCorners,
    /// Ours: two players, with 8 pawns each on their second row. The first to take four wins.
    Skirmish,
}

impl Layout {
    pub const ALL: [Self; 4] = [Self::BackRows, Self::Skirmish, Self::SmallCorners, Self::LargeCorners];

    pub fn name(self) -> &'static str {
        match self {
            Self::BackRows => "Two players",
            Self::SmallCorners => "Four, 8 pawns each",
            Self::LargeCorners => "Four, 16 pawns each",
            Self::Skirmish => "Skirmish",
        }
    }

    /// The number of pawns to take for a win.
    pub fn goal(self) -> Option<u8> {
        (self == Self::Skirmish).then_some(4)
    }

    pub fn seats(self) -> &'static [Seat] {
        if matches!(self, Self::BackRows | Self::Skirmish) { &[Seat::White, Seat::Black] } else { &Seat::ALL }
    }

    /// Clockwise quarter turns round the table from White to this seat.
    pub fn quarter_turns(self, seat: Seat) -> usize {
        seat.index() * 4 / self.seats().len() % 4
    }

    /// The square that a seat sees at this file and rank, counting from its near left corner.
    pub fn square_from(self, seat: Seat, file: u8, rank: u8) -> Square {
        let turned = |square: Square, _| Square::at(square.rank(), 7 - square.file());
        (0..self.quarter_turns(seat)).fold(Square::at(file, rank), turned)
    }

    /// Where a seat may place its pawns.
    pub fn zone(self, seat: Seat) -> Squares {
        let (files, ranks) = (self.rows()[0].len() as u8, self.rows().len() as u8);
        (0..files * ranks).map(|index| self.start(seat, index % files, index / files)).collect()
    }

    /// The corners that must hold the seat's Castles at the start.
    pub fn castle_corners(self, seat: Seat) -> Squares {
        let files: &[u8] = match self {
            Self::BackRows => &[0, 7],
            Self::SmallCorners | Self::LargeCorners => &[0],
            Self::Skirmish => &[],
        };
        files.iter().map(|file| self.square_from(seat, *file, 0)).collect()
    }

    pub(super) fn arrange(self, seat: Seat, board: &mut Board) {
        for (row, rank) in self.rows().iter().zip(0..) {
            for (kind, file) in row.iter().zip(0..) {
                board.put(self.start(seat, file, rank), Pawn::free(*kind, seat));
            }
        }
    }

    /// The square of a place in [`Self::rows`].
    fn start(self, seat: Seat, file: u8, rank: u8) -> Square {
        self.square_from(seat, file, rank + u8::from(self == Self::Skirmish))
    }

    /// From the back: fighters shield the pawns that raise new ones.
    fn rows(self) -> &'static [&'static [PawnKind]] {
        match self {
            Self::BackRows => &[
                &[Castle, Sorcerer, Beauty, Royalty, Royalty, Beauty, Sorcerer, Castle],
                &[Army, Monster, Knight, Knave, Knave, Knight, Monster, Army],
            ],
            Self::Skirmish => &[&[Castle, Army, Beauty, Knight, Knave, Sorcerer, Royalty, Monster]],
            Self::SmallCorners => &[&[Castle, Royalty, Army], &[Beauty, Sorcerer, Knight], &[Monster, Knave]],
            Self::LargeCorners => &[
                &[Castle, Royalty, Beauty, Army],
                &[Royalty, Castle, Sorcerer, Knight],
                &[Beauty, Sorcerer, Knave, Monster],
                &[Army, Knight, Monster, Knave],
            ],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrawRule {
    Three,
    Two,
    One,
    FillHand,
    OnePlusCastles,
}

impl DrawRule {
    pub const ALL: [Self; 5] = [Self::Three, Self::Two, Self::One, Self::FillHand, Self::OnePlusCastles];

    pub fn name(self) -> &'static str {
        match self {
            Self::Three => "Draw 3",
            Self::Two => "Draw 2",
            Self::One => "Draw 1",
            Self::FillHand => "Fill to 5",
            Self::OnePlusCastles => "Draw 1 + Castles",
        }
    }
}

/// How many pawns Gain cards may bring. The rules are silent, so both are ours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GainRule {
    /// Only while the side owns fewer than three of that kind.
    UpToThree,
    /// What a stored game that names no rule was begun with.
    #[default]
    Unlimited,
}

impl GainRule {
    pub const ALL: [Self; 2] = [Self::UpToThree, Self::Unlimited];

    pub fn name(self) -> &'static str {
        match self {
            Self::UpToThree => "Three of a kind",
            Self::Unlimited => "Unlimited",
        }
    }

    pub(super) fn allows_another(self, owned: u32) -> bool {
        self == Self::Unlimited || owned < 3
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub layout: Layout,
    pub draw: DrawRule,
    pub opening_hand: u8,
    /// Turns for each player, after which the pawns are counted.
    pub turn_limit: Option<u32>,
    #[serde(default)]
    pub gains: GainRule,
}

impl Rules {
    pub const STANDARD: Self = Self {
        layout: Layout::BackRows,
        draw: DrawRule::Three,
        opening_hand: 0,
        turn_limit: None,
        gains: GainRule::UpToThree,
    };
    pub const SHORT: Self = Self { draw: DrawRule::FillHand, turn_limit: Some(30), ..Self::STANDARD };
    pub const SKIRMISH: Self = Self { layout: Layout::Skirmish, opening_hand: 5, ..Self::STANDARD };
    pub const OPENING_HANDS: [u8; 3] = [0, 3, 5];
    /// The limits on offer for a new game.
    pub const TURN_LIMITS: [Option<u32>; 3] = [None, Some(30), Some(50)];
    /// The limits on offer for a running game, in turns still to play.
    pub const MORE_TURNS: [u32; 4] = [5, 10, 20, 30];
    pub const MOST_TURNS: u32 = 1_000_000;

    /// With another layout. A skirmish brings its opening hand, and takes it away again.
    pub fn laid_out(self, layout: Layout) -> Self {
        let opening_hand = match (self.layout, layout) {
            (_, Layout::Skirmish) => Self::SKIRMISH.opening_hand,
            (Layout::Skirmish, _) => Self::STANDARD.opening_hand,
            _ => self.opening_hand,
        };
        Self { layout, opening_hand, ..self }
    }

    /// The size of a seat's opening hand. A skirmish is a race, so whoever starts it gets fewer cards.
    pub fn dealt_to(&self, seat: Seat) -> u8 {
        let handicap = if self.layout == Layout::Skirmish && seat == Seat::White { 2 } else { 0 };
        self.opening_hand.saturating_sub(handicap)
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        ensure(Self::OPENING_HANDS.contains(&self.opening_hand), "An opening hand is 0, 3 or 5 cards.")?;
        let fits = self.turn_limit.is_none_or(|limit| (1..=Self::MOST_TURNS).contains(&limit));
        ensure(fits, "The turn limit is out of range.")
    }
}
