//! What the header's Undo acts on, where only the screen knows: one caster of several, or one game.

use leptos::prelude::*;

use crate::store::DocKey;

#[derive(Clone, Copy)]
pub struct Offer {
    pub key: DocKey,
    /// For a screen that tells of an Undo in its own way.
    pub undo: Option<Callback<()>>,
}

#[derive(Clone, Copy, Default)]
pub struct OnScreen(pub RwSignal<Vec<(usize, Offer)>>);

/// Lasts for as long as the calling component does. One screen may be built before the last has gone.
pub fn offer_undo(key: DocKey, undo: Option<Callback<()>>) {
    let OnScreen(offers) = expect_context();
    let number = offers.with_untracked(|offers| offers.last().map_or(0, |(last, _)| last + 1));
    offers.write().push((number, Offer { key, undo }));
    on_cleanup(move || _ = offers.try_update(|offers| offers.retain(|(other, _)| *other != number)));
}
