//! A knave as other phones know them.

use serde::{Deserialize, Serialize};

use super::{Event, Gift, NewsId, RULE, Seat, is_default};
use crate::knave::{Campaign, Character, Item, KnaveId, School};
use crate::play::{Field, GameTime, Line, RealTime, Referee, Refusal, Span, check_range, ensure};

const ARMOR: Field = Field::new("armor", "Armor");

/// What a knave's gear came to when their card was made. The rest of the card is a [`Character`] who carries nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub dated: GameTime,
    pub armor: i32,
    /// How long their longest-lasting lit light had left.
    #[serde(skip_serializing_if = "is_default")]
    pub light: Option<Span>,
    /// Of the shards that they carry.
    #[serde(skip_serializing_if = "is_default")]
    pub schools: Vec<School>,
    /// By their own phone's clock. Zero for a card that was made here.
    made: RealTime,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) taken: Vec<NewsId>,
    /// The whole knave, if they once lived here: set aside, so that a wrong tap loses nobody.
    #[serde(skip_serializing_if = "is_default")]
    sheet: Option<Character>,
}

impl Card {
    /// What is left of their light at a later time.
    pub fn light_at(&self, now: GameTime) -> Option<Span> {
        self.light.map(|left| now.until(self.dated + left)).filter(|left| *left > Span::ZERO)
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_range(ARMOR, self.armor, 0..=40)?;
        ensure(self.schools.len() <= School::ALL.len() && self.taken.len() <= 20, "A knave's card holds too much.")?;
        self.sheet.iter().try_for_each(|sheet| {
            ensure(!sheet.lives_elsewhere(), "A card cannot hold another card.")?;
            sheet.validate()
        })
    }
}

impl Character {
    /// Whether this is only a dated card of a knave whom another phone alone may change.
    pub fn lives_elsewhere(&self) -> bool {
        self.seat.card.is_some()
    }

    pub fn card(&self) -> Option<&Card> {
        self.seat.card.as_deref()
    }

    /// Whether this card was made before `other`, a card of the same knave.
    pub(super) fn is_older_card_than(&self, other: &Self) -> bool {
        self.card().zip(other.card()).is_some_and(|(this, other)| this.made < other.made)
    }

    fn with_sheet(mut self, sheet: Option<Self>) -> Self {
        if let Some(card) = &mut self.seat.card {
            card.sheet = sheet;
        }
        self
    }
}

impl Campaign {
    /// Whether this knave's real sheet is here, in the party or the graveyard.
    pub fn is_home_of(&self, who: KnaveId) -> bool {
        self.everyone().any(|knave| knave.id == who && !knave.lives_elsewhere())
    }

    pub fn at_home(&self) -> impl Iterator<Item = &Character> {
        self.party.iter().filter(|knave| !knave.lives_elsewhere())
    }

    pub(super) fn card_of(&self, knave: &Character, made: RealTime) -> Character {
        let carries = |school: &School| knave.items.iter().filter_map(Item::shard).any(|it| it.spell.school == *school);
        let card = Card {
            dated: self.clock.now,
            armor: knave.armor_defense(&self.rules),
            light: knave.items.iter().filter_map(Item::burns_for).max(),
            schools: School::ALL.into_iter().filter(carries).collect(),
            made,
            taken: knave.seat.last_taken(),
            sheet: None,
        };
        let Character { emblem, level, xp, hp, max_hp, abilities, .. } = *knave;
        Character {
            emblem,
            level,
            xp,
            hp,
            max_hp,
            abilities,
            henchman_of: knave.henchman_of.clone(),
            seat: Seat::elsewhere(card),
            ..Character::new(knave.id, &knave.name)
        }
    }

    pub(super) fn receive_card(&mut self, card: &Character, referee: &mut Referee) {
        let known = self.everyone().find(|known| known.id == card.id).cloned();
        let name = &card.name;
        if known.as_ref().is_some_and(|known| card.is_older_card_than(known)) {
            return referee.say(Line::plain(format!("The card of {name} that is already here is newer, and stays.")));
        }
        let (is_new, sheet) = match known {
            Some(Character { seat: Seat { card: Some(old), .. }, .. }) => (false, old.sheet),
            known => (true, known),
        };
        let card_here = card.clone().with_sheet(sheet);
        match self.graveyard.iter_mut().find(|grave| grave.character.id == card.id) {
            Some(grave) if card.is_dead() => grave.character = card_here,
            _ => self.seat_in_party(card_here),
        }
        if is_new {
            self.note_leaving(card.id, referee);
        }
        let text = if is_new { format!("{name} joins the table") } else { format!("The card of {name} is up to date") };
        referee.say(Line::good(text).rule(RULE));
    }

    /// In the place of any other version of them.
    pub(super) fn seat_in_party(&mut self, knave: Character) {
        self.graveyard.retain(|grave| grave.character.id != knave.id);
        match self.party.iter_mut().find(|known| known.id == knave.id) {
            Some(known) => *known = knave,
            None => self.party.push(knave),
        }
    }

    pub(super) fn ensure_may_leave(&self, who: KnaveId) -> Result<(), Refusal> {
        let knave = self.knave(who)?;
        ensure(!knave.lives_elsewhere(), &format!("{} already lives on another phone.", knave.name))?;
        let is_theirs = |gift: Gift| match gift {
            Gift::Knave { .. } => false,
            Gift::Item { item } => knave.item(item).is_ok(),
            Gift::Coins { who: giver, .. } => giver == who,
        };
        ensure(!self.unfinished().any(is_theirs), &format!("{} has a hand-over to finish first.", knave.name))
    }

    pub(super) fn mark_elsewhere(&mut self, who: KnaveId, referee: &mut Referee) -> Result<(), Refusal> {
        let knave = self.knave(who)?.clone();
        referee.say(Line::result(format!("{} lives on another phone", knave.name)).rule(RULE));
        referee.say(Line::plain("This phone keeps their card, and sets their sheet aside."));
        self.seat_in_party(self.card_of(&knave, RealTime(0)).with_sheet(Some(knave)));
        self.note_leaving(who, referee);
        Ok(())
    }

    pub(super) fn sheet_set_aside(&self, who: KnaveId) -> Result<&Character, Refusal> {
        let knave = self.knave(who)?;
        let card = knave.card().ok_or_else(|| Refusal::new(format!("{} already lives on this phone.", knave.name)))?;
        let sheet = card.sheet.as_ref().filter(|sheet| sheet.id == who);
        sheet.ok_or_else(|| {
            Refusal::new(format!("Only a card of {} is here. Their player can send the whole knave.", knave.name))
        })
    }

    fn note_leaving(&mut self, who: KnaveId, referee: &mut Referee) {
        self.close_offer(Gift::Knave { who });
        self.table.returned.retain(|returned| *returned != who);
        self.table.tell(self.clock.now, Event::Joined(who), referee);
    }
}
