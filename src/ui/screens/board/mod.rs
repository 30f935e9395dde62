//! The Board screen.

use leptos::prelude::*;

#[component]
pub fn BoardScreen() -> impl IntoView {}
