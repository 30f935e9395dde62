//! The Delve screen.

use leptos::prelude::*;

#[component]
pub fn DelveScreen() -> impl IntoView {}
