//! The Fight screen.

use leptos::prelude::*;

#[component]
pub fn FightScreen() -> impl IntoView {}
