//! Every change to a Hero's side of the table.

use serde::{Deserialize, Serialize};

use super::{
    BoostId, CardChanges, CardId, CreatureChanges, CreatureId, Party, Pile, QuickCasting, QuickRoll, Side, Square,
    TableChanges,
};
use crate::play::{Action, Halt, Referee, Refusal, ensure};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// From the hand or the discard pile, at its targets or whoever is caught in its area.
    Play {
        card: CardId,
        targets: Vec<CreatureId>,
    },
    RollChecks {
        roll: QuickRoll,
    },
    LogCasting {
        casting: QuickCasting,
    },
    EndTurn,
    EndRitual {
        card: CardId,
    },
    EndBoost {
        creature: CreatureId,
        boost: BoostId,
    },
    /// How the card differs from a blank Spell.
    AddCard {
        changes: Box<CardChanges>,
    },
    ChangeCard {
        card: CardId,
        changes: Box<CardChanges>,
    },
    CopyCard {
        card: CardId,
    },
    MoveCard {
        card: CardId,
        pile: Pile,
    },
    DeleteCard {
        card: CardId,
    },
    /// How the creature differs from [`Party::newcomer`].
    AddCreature {
        side: Side,
        changes: CreatureChanges,
    },
    ChangeCreature {
        creature: CreatureId,
        changes: CreatureChanges,
    },
    ChangeHp {
        creature: CreatureId,
        by: i32,
    },
    RemoveCreature {
        creature: CreatureId,
    },
    RemoveFallen,
    /// Takes it off the grid if it stands there already.
    Place {
        creature: CreatureId,
        square: Square,
    },
    ToggleObstacle {
        square: Square,
    },
    ClearGrid,
    ChangeTable {
        changes: TableChanges,
    },
}

impl Action<Party> for Command {
    fn check(&self, party: &Party) -> Result<(), Refusal> {
        match self {
            Self::Play { card, targets } => party.check_play(party.card(*card)?, targets),
            Self::RollChecks { roll } => roll.validate(),
            Self::LogCasting { casting } => casting.validate(),
            Self::EndRitual { card } => ensure(party.card(*card)?.pile == Pile::InPlay, "That Ritual is not in play."),
            Self::EndBoost { creature, boost } => party.creature(*creature)?.active_boost(*boost).map(drop),
            Self::MoveCard { card, pile } => {
                ensure(*pile != Pile::InPlay, "A Ritual comes into play by being played.")?;
                ensure(party.card(*card)?.pile != *pile, "The card is there already.")
            }
            Self::ChangeCard { card, .. } | Self::CopyCard { card } | Self::DeleteCard { card } => {
                party.card(*card).map(drop)
            }
            Self::ChangeCreature { creature, .. } | Self::Place { creature, .. } => party.creature(*creature).map(drop),
            Self::ChangeHp { creature, by } => {
                let creature = party.creature(*creature)?;
                let stats = party.stats(creature);
                let room = if *by < 0 { stats.hp_left > 0 } else { stats.hp_left < stats.hp };
                ensure(room, &format!("{} has {} of {} HP.", creature.name, stats.hp_left, stats.hp))
            }
            Self::RemoveCreature { creature } => {
                ensure(party.creature(*creature)?.side != Side::Hero, "The Hero cannot be removed.")
            }
            Self::RemoveFallen => ensure(!party.fallen_foes().is_empty(), "No foe has fallen."),
            _ => Ok(()),
        }
    }

    fn run(&self, party: &mut Party, referee: &mut Referee) -> Result<(), Halt> {
        let stood: Vec<CreatureId> = party.standing().map(|creature| creature.id).collect();
        match self {
            Self::Play { card, targets } => party.play(*card, targets, referee)?,
            Self::RollChecks { roll } => party.roll_checks(roll, referee)?,
            Self::LogCasting { casting } => casting.tell(referee),
            Self::EndTurn => party.end_turn(referee),
            Self::EndRitual { card } => party.move_card(*card, party.card(*card)?.pile_after_use(), referee)?,
            Self::EndBoost { creature, boost } => party.end_boost(*creature, *boost, referee)?,
            Self::AddCard { changes } => party.add_card(changes, referee),
            Self::ChangeCard { card, changes } => party.change_card(*card, changes, referee)?,
            Self::CopyCard { card } => party.copy_card(*card, referee)?,
            Self::MoveCard { card, pile } => party.move_card(*card, *pile, referee)?,
            Self::DeleteCard { card } => party.delete_card(*card, referee)?,
            Self::AddCreature { side, changes } => party.add_creature(*side, changes, referee),
            Self::ChangeCreature { creature, changes } => party.change_creature(*creature, changes, referee)?,
            Self::ChangeHp { creature, by } => party.adjust_hp(*creature, *by, referee)?,
            Self::RemoveCreature { creature } => party.remove_creatures(&[*creature], referee)?,
            Self::RemoveFallen => party.remove_creatures(&party.fallen_foes(), referee)?,
            Self::Place { creature, square } => party.place(*creature, *square, referee)?,
            Self::ToggleObstacle { square } => party.toggle_obstacle(*square, referee)?,
            Self::ClearGrid => party.clear_grid(referee),
            Self::ChangeTable { changes } => party.change_table(changes, referee),
        }
        party.tell_falls(&stood, referee);
        Ok(())
    }

    fn describe(&self, party: &Party) -> String {
        let titled = |id: &CardId| party.card(*id).map_or("a card", |card| &card.name);
        let called = |id: &CreatureId| party.creature(*id).map_or("a character", |creature| &creature.name);
        match self {
            Self::Play { card, .. } => format!("play {}", titled(card)),
            Self::RollChecks { .. } => "roll the checks".to_owned(),
            Self::LogCasting { .. } => "log a casting".to_owned(),
            Self::EndTurn => format!("end turn {}", party.turn),
            Self::EndRitual { card } => format!("end {}", titled(card)),
            Self::EndBoost { creature, .. } => format!("end a boost on {}", called(creature)),
            Self::AddCard { changes } => format!("add {}", changes.name.as_deref().unwrap_or("a card")),
            Self::ChangeCard { card, .. } => format!("change {}", titled(card)),
            Self::CopyCard { card } => format!("copy {}", titled(card)),
            Self::MoveCard { card, pile: Pile::Discard } => format!("discard {}", titled(card)),
            Self::MoveCard { card, pile: Pile::Banished } => format!("banish {}", titled(card)),
            Self::MoveCard { card, .. } => format!("return {} to the hand", titled(card)),
            Self::DeleteCard { card } => format!("delete {}", titled(card)),
            Self::AddCreature { side, changes } => {
                format!("add {}", changes.name.clone().unwrap_or_else(|| party.newcomer(*side).name))
            }
            Self::ChangeCreature { creature, .. } => format!("change {}", called(creature)),
            Self::ChangeHp { creature, by } => {
                format!("{} {}", if *by < 0 { "hurt" } else { "heal" }, called(creature))
            }
            Self::RemoveCreature { creature } => format!("remove {}", called(creature)),
            Self::RemoveFallen => "remove the fallen".to_owned(),
            Self::Place { creature, .. } => format!("move {}", called(creature)),
            Self::ToggleObstacle { square } => format!("change {square}"),
            Self::ClearGrid => "clear the grid".to_owned(),
            Self::ChangeTable { .. } => "change the table's rules".to_owned(),
        }
    }

    fn can_repeat(&self) -> bool {
        matches!(self, Self::Play { .. } | Self::RollChecks { .. })
    }
}
