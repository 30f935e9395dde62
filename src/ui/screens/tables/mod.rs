//! The Tables screen.

use leptos::prelude::*;

#[component]
pub fn TablesScreen() -> impl IntoView {}
