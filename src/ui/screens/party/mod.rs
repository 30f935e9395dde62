//! The Party screen.

use leptos::prelude::*;

#[component]
pub fn PartyScreen() -> impl IntoView {}
