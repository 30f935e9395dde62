//! The Sheet screen.

use leptos::prelude::*;

#[component]
pub fn SheetScreen() -> impl IntoView {}
