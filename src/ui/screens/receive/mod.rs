//! The Receive screen.

use leptos::prelude::*;

#[component]
pub fn ReceiveScreen() -> impl IntoView {}
