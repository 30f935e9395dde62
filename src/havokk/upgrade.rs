//! Format 1 had one boost to a creature, for the turn, and a discard was either a cost or not.

use serde_json::{Value, json};

use super::{Boost, BoostId, DiscardCost, Lasts};

pub(super) fn from_format_1(party: &mut Value) {
    party.get_mut("hero").into_iter().for_each(list_boosts);
    each_of(party, "others").for_each(list_boosts);
    for card in each_of(party, "cards").filter_map(Value::as_object_mut) {
        let discard = match card.remove("costs_a_discard") {
            Some(Value::Bool(costs)) => json!(if costs { DiscardCost::Required } else { DiscardCost::None }),
            damaged => damaged.unwrap_or_default(),
        };
        card.insert("discard".to_owned(), discard);
        card.insert("lasts".to_owned(), json!(Lasts::THIS_TURN));
    }
}

fn each_of<'a>(party: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    party.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

fn list_boosts(creature: &mut Value) {
    let Some(fields) = creature.as_object_mut() else { return };
    let boost = fields.remove("turn_boost").unwrap_or_default();
    let active = (boost != json!(Boost::default()))
        .then(|| json!({ "id": BoostId(1), "source": "Spells", "boost": boost, "lasts": Lasts::THIS_TURN }));
    fields.insert("boosts".to_owned(), active.into_iter().collect());
}
