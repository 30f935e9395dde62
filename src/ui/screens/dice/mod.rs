//! The Dice screen.

use leptos::prelude::*;

#[component]
pub fn DiceScreen() -> impl IntoView {}
