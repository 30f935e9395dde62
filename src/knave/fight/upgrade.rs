//! Fights as format 1 stored them: every foe with its own numbers and one attack.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Amount, Foe, FoeGroup, Routine, Stats, Strike};
use crate::play::Id;

#[derive(Deserialize)]
struct FirstFoe {
    id: Id,
    name: String,
    hit_dice: i32,
    armor: i32,
    hp: i32,
    max_hp: i32,
    attack: i32,
    damage: Amount,
    morale: i32,
    leader: bool,
    fled: bool,
    remarks: String,
    notes: String,
}

/// Rewrites the fight in a campaign that format `version` stored. One that is damaged is left to be refused.
pub fn upgrade(version: u64, campaign: &mut Value) {
    let Some(fight) = campaign.get_mut("fight").and_then(Value::as_object_mut).filter(|_| version == 1) else { return };
    let Some(Ok(foes)) = fight.get("foes").map(Vec::<FirstFoe>::deserialize) else { return };
    let mut groups: Vec<FoeGroup> = Vec::new();
    for old in foes {
        let unnumbered =
            old.name.rsplit_once(' ').filter(|(name, number)| !name.trim().is_empty() && number.parse::<u8>().is_ok());
        let stats = Stats {
            name: unnumbered.map_or(old.name.as_str(), |(name, _)| name).to_owned(),
            hit_dice: old.hit_dice,
            hp_dice: Amount::hit_dice(old.hit_dice, 0),
            armor: old.armor,
            attack: old.attack,
            routines: vec![Routine { strikes: vec![Strike::plain(old.damage)] }],
            morale: old.morale,
            assumed: Vec::new(),
            remarks: old.remarks,
            notes: old.notes,
        };
        let foe =
            Foe { max_hp: old.max_hp, leader: old.leader, fled: old.fled, ..Foe::new(old.id.into(), old.name, old.hp) };
        match groups.iter_mut().find(|group| group.stats == stats) {
            Some(group) => group.foes.push(foe),
            None => groups.push(FoeGroup { id: old.id.into(), stats, foes: vec![foe] }),
        }
    }
    fight.remove("foes");
    fight.insert("groups".to_owned(), json!(groups));
}
