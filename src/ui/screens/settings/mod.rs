//! The Settings screen.

use leptos::prelude::*;

#[component]
pub fn SettingsScreen() -> impl IntoView {}
