//! The Magic screen.

use leptos::prelude::*;

#[component]
pub fn MagicScreen() -> impl IntoView {}
