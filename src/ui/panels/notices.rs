//! What shows above every screen: the offer to install, an update, the reminder to back up.

use leptos::prelude::*;

#[component]
pub fn Notices() -> impl IntoView {}
