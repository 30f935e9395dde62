//! What accepting a code will do, said before it is done.

use super::{Award, Bulletin, Event, Parcel, PhonesCommand, TableState};
use crate::knave::{Campaign, Character, KnaveId};
use crate::play::Refusal;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// In the order that they will happen.
    pub changes: Vec<String>,
    /// What will not happen, and why.
    pub notes: Vec<String>,
    /// What the player might not want.
    pub warnings: Vec<String>,
    /// The ways to accept it, with their labels. The first is the usual one.
    pub choices: Vec<(String, PhonesCommand)>,
}

impl Campaign {
    /// Fails with the reason that the parcel cannot be accepted at all.
    pub fn preview(&self, parcel: &Parcel) -> Result<Preview, Refusal> {
        let accept = |label: String, taker| (label, PhonesCommand::Accept { parcel: Box::new(parcel.clone()), taker });
        let mut preview = match parcel {
            Parcel::News(bulletin) => self.preview_table(bulletin)?,
            Parcel::Table(state) => self.preview_state(state),
            Parcel::Cards(cards) => self.preview_cards(cards),
            Parcel::Character(knave) => self.preview_knave(knave),
            Parcel::Item(handover, _) | Parcel::Coins(handover, _) => {
                self.ensure_not_received(*handover)?;
                let takers: Vec<&Character> = self.at_home().filter(|knave| !knave.is_dead()).collect();
                let mut preview = Preview::default();
                if let [taker] = takers[..] {
                    preview.changes.push(format!("It goes to {}.", taker.name));
                    preview.choices.push(accept("Accept".to_owned(), Some(taker.id)));
                } else {
                    let choice = |taker: &&Character| accept(format!("Accept for {}", taker.name), Some(taker.id));
                    preview.choices.extend(takers.iter().map(choice));
                }
                if let Parcel::Item(_, item) = parcel {
                    preview.notes.extend(item.shard().map(|shard| format!("{}.", shard.status(None).sentence())));
                    preview.warnings.extend(
                        self.already_here(item).map(|place| format!("{place}. You will be asked whether to move it.")),
                    );
                    preview.choices.push(accept("Leave it on the ground".to_owned(), None));
                } else if takers.is_empty() {
                    return Err(Refusal::new("Coins need a knave to take them. Roll one on the Sheet first."));
                }
                preview.notes.push("Afterwards, tell the giver that it arrived.".to_owned());
                return Ok(preview);
            }
        };
        preview.choices.insert(0, accept("Accept".to_owned(), None));
        Ok(preview)
    }

    pub(super) fn preview_table(&self, bulletin: &Bulletin) -> Result<Preview, Refusal> {
        let (plan, state, mut preview) = (self.plan_catch_up(bulletin)?, &bulletin.state, Preview::default());
        for (news, knaves) in &plan.steps {
            let (able, gone): (Vec<KnaveId>, Vec<KnaveId>) = knaves.iter().partition(|who| self.is_up_and_about(**who));
            let Event::Gets(_, award) = &news.event else {
                preview.changes.push(format!("{}, for {}", self.event_in_words(&news.event), self.names_of(knaves)));
                continue;
            };
            if let Award::Item(item) = award
                && let Some(place) = self.already_here(item)
            {
                preview.notes.push(format!("{place}, and stays there."));
                continue;
            }
            if !able.is_empty() {
                preview.changes.push(self.event_in_words(&Event::Gets(able, award.clone())));
            }
            if !gone.is_empty() {
                let words = self.event_in_words(&Event::Gets(gone, award.clone()));
                match award {
                    Award::Xp(_) | Award::Copper(..0) => preview.notes.push(format!("{words} comes too late.")),
                    _ => preview.changes.push(format!("{words}, left on the ground")),
                }
            }
        }
        for (news, knaves) in &plan.slept {
            preview.notes.push(format!(
                "Already slept by {}: the night of Day {}.",
                self.names_of(knaves),
                news.at.day()
            ));
        }
        if !plan.after_gap.is_empty() {
            let names = self.names_of(&plan.after_gap);
            preview
                .warnings
                .push(format!("Some news for {names} may be missing. Check XP and coins with the referee."));
        }
        if self.is_own(bulletin) {
            preview.notes.push("This is this phone's own code. It is for the other phones to scan.".to_owned());
        } else if !self.is_current(bulletin) {
            preview.notes.push("This phone has accepted a later code, so its time and rules stay.".to_owned());
        } else {
            if state.now > self.clock.now {
                preview.changes.push(format!("The clock moves on to {}", state.now));
            }
            preview.changes.extend(self.changes_of_state(state));
            let ending = self.active_spells.iter().filter(|spell| {
                self.table.heard_spells.contains(&spell.id)
                    && state.active_shards.iter().all(|active| active.id != spell.id)
            });
            preview.changes.extend(ending.map(|spell| format!("{}, cast by {}, ends", spell.name, spell.caster)));
            if self.table.heard.is_some_and(|heard| heard.table != bulletin.edition.table) {
                preview.warnings.push("This is not the table whose code this phone last accepted.".to_owned());
            }
        }
        if let Some(lead) = self.lead_over(bulletin) {
            preview.warnings.push(format!("This phone's clock is {lead} ahead of the table's."));
            let reset = PhonesCommand::AcceptAndReset { bulletin: Box::new(bulletin.clone()) };
            preview.choices.push((format!("Also set the clock back to {}", state.now), reset));
        }
        if preview.changes.is_empty() {
            preview.notes.insert(0, "Nothing is new for this phone.".to_owned());
        }
        Ok(preview)
    }

    fn preview_state(&self, state: &TableState) -> Preview {
        let way = if state.now < self.clock.now { "goes back" } else { "moves on" };
        let clock = (state.now != self.clock.now).then(|| format!("The clock {way} to {}", state.now));
        Preview {
            changes: clock.into_iter().chain(self.changes_of_state(state)).collect(),
            notes: vec!["This code is from an older Knavesack, so it brings no nights or awards.".to_owned()],
            ..Preview::default()
        }
    }

    fn changes_of_state(&self, state: &TableState) -> Vec<String> {
        let mut changes = Vec::new();
        if state.running != self.clock.running_since.is_some() {
            changes.push(format!("The clock {} with real time", if state.running { "runs" } else { "stops running" }));
        }
        if state.rules != self.rules {
            changes.push("The house rules change to the table's".to_owned());
        }
        let lead = state.now.until(self.clock.now);
        for spell in &state.active_shards {
            if spell.timer.left > lead && self.active_spells.iter().all(|known| known.id != spell.id) {
                changes.push(format!("{}, cast by {}, is active", spell.name, spell.caster));
            }
        }
        changes
    }

    fn preview_cards(&self, cards: &[Character]) -> Preview {
        let mut preview = Preview::default();
        for card in cards {
            let Character { name, level, .. } = card;
            let summary =
                format!("level {level}, HP {}, armor {}", card.hp_words(), card.card().map_or(0, |it| it.armor));
            match self.everyone().find(|known| known.id == card.id) {
                None => preview.changes.push(format!("{name} joins the table: {summary}")),
                Some(known) if card.is_older_card_than(known) => {
                    preview.notes.push(format!("The card of {name} that is already here is newer, and stays."));
                }
                Some(known) => {
                    preview.changes.push(format!("{name} is now {summary}"));
                    preview.warnings.extend((!known.lives_elsewhere()).then(|| {
                        format!("{} lives on this phone now. Their sheet here is set aside for the card.", known.name)
                    }));
                }
            }
        }
        preview
    }

    fn preview_knave(&self, knave: &Character) -> Preview {
        let known = self.everyone().find(|known| known.id == knave.id && !known.lives_elsewhere());
        let change = match known {
            None => "joins this phone's party",
            Some(known) if known == knave => "is already here, just like this",
            Some(_) => "replaces the version that is here, which goes to Deleted things in Settings",
        };
        let asked = |(_, place)| format!("{place}. You will be asked who has it.");
        Preview {
            changes: vec![format!("{} {change}", knave.name)],
            warnings: self.contested_items(knave).into_iter().map(asked).collect(),
            ..Preview::default()
        }
    }

    /// The sheet that accepting a parcel would overwrite.
    pub fn replaced_by(&self, parcel: &Parcel) -> Option<&Character> {
        let Parcel::Character(arriving) = parcel else { return None };
        self.everyone().find(|known| known.id == arriving.id && !known.lives_elsewhere() && *known != arriving)
    }
}
