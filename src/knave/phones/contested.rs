//! An item that arrives, when this phone already has it.

use super::Gift;
use crate::knave::{Campaign, Character, Item, ItemId};

impl Campaign {
    /// Where an item is, in words that follow "is": "with Isaude", "on the ground".
    pub(super) fn holder_of(&self, item: ItemId) -> Option<String> {
        let has_it = |items: &[Item]| items.iter().any(|held| held.id == item);
        let knave = self.everyone().find(|knave| has_it(&knave.items)).map(|knave| &knave.name);
        let bearer = self.delve.bearers.iter().find(|bearer| has_it(&bearer.items)).map(|bearer| &bearer.name);
        match knave.or(bearer) {
            Some(name) => Some(format!("with {name}")),
            None if has_it(&self.ground) => Some("on the ground".to_owned()),
            None => has_it(&self.delve.loot.things).then(|| "on the loot pile".to_owned()),
        }
    }

    /// The items of an arriving knave that have since gone elsewhere on this phone, each with [`Self::holder_of`].
    pub(crate) fn changed_hands<'a>(&self, knave: &'a Character) -> Vec<(&'a Item, String)> {
        let still_theirs =
            |item: &Item| self.everyone().any(|known| known.id == knave.id && known.item(item.id).is_ok());
        let moved = knave.items.iter().filter(|item| !still_theirs(item));
        moved.filter_map(|item| Some((item, self.holder_of(item.id)?))).collect()
    }

    /// Those of them that a code must ask about, and where each is.
    pub(super) fn contested_items(&self, knave: &Character) -> Vec<(ItemId, String)> {
        self.changed_hands(knave)
            .into_iter()
            .filter_map(|(item, _)| Some((item.id, self.already_here(item)?)))
            .collect()
    }

    /// Where an arriving item already is, unless that is only a copy that was never let go.
    pub(super) fn already_here(&self, item: &Item) -> Option<String> {
        let holder = self.holder_of(item.id).filter(|_| self.open_offer(Gift::Item { item: item.id }).is_err())?;
        Some(format!("{} is already on this phone, {holder}", item.label()))
    }

    /// Whether an arriving item is now absent. One that was shown and never let go has come back, so its copy goes.
    pub(super) fn make_way_for(&mut self, item: ItemId) -> bool {
        if self.open_offer(Gift::Item { item }).is_ok() {
            self.remove_item(item);
        }
        self.close_offer(Gift::Item { item });
        self.holder_of(item).is_none()
    }

    /// Wherever it is, the graveyard included.
    pub(crate) fn forget_item(&mut self, id: ItemId) {
        self.remove_item(id);
        self.graveyard.iter_mut().for_each(|grave| grave.character.items.retain(|item| item.id != id));
    }
}
