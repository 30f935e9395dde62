//! A quick casting lives in its address, so that it can be bookmarked and outlasts a reload.

use std::fmt::Display;
use std::str::FromStr;

use leptos::prelude::*;

use super::system::System;
use crate::browser::history;
use crate::play::Refusal;
use crate::ui::components::Alert;
use crate::ui::route;
use crate::ui::state::{use_documents, use_navigation};

pub fn asks_for_quick_casting() -> bool {
    history::address().contains('?')
}

/// Brings back the last quick casting, unless the address describes one.
pub fn recall(system: &System) {
    let own = |address: &String| address.starts_with(&(system.address() + "?"));
    let last = use_documents().remembered(&system.memory()).filter(own);
    if let Some(address) = last.filter(|_| !asks_for_quick_casting()) {
        use_navigation().rewrite(&address);
    }
}

/// Refuses an address with any part that would otherwise be passed over.
pub fn check_names(system: &System) -> Result<(), Refusal> {
    let address = history::address();
    let parts = address.split_once('?').map_or("", |(_, query)| query).split('&').filter(|part| !part.is_empty());
    let mut seen = Vec::new();
    for part in parts {
        let name = history::decode(part.split_once('=').map_or(part, |(name, _)| name));
        let fault = if !system.parameters.contains(&name.as_str()) {
            format!("is not a name that {} knows. Use {}", system.name, system.parameters.join(", "))
        } else if !part.contains('=') {
            "has no value".to_owned()
        } else if seen.contains(&name) {
            "is given twice".to_owned()
        } else {
            seen.push(name);
            continue;
        };
        return Err(Refusal::new(format!("“{}” {fault}.", name.chars().take(24).collect::<String>())));
    }
    Ok(())
}

/// Keeps the address in step with the casting. `values` gives one for each parameter, or `None` while it is at fault.
pub fn keep_address(system: &'static System, values: impl Fn() -> Option<Vec<String>> + 'static) {
    let (documents, navigation) = (use_documents(), use_navigation());
    Effect::new(move || {
        let Some(values) = values() else { return };
        let pairs: Vec<(&str, &str)> =
            system.parameters.iter().copied().zip(values.iter().map(String::as_str)).collect();
        let address = route::with_query(&system.address(), &pairs).replace("%2C", ",").replace("%2B", "+");
        navigation.rewrite(&address);
        untrack(|| documents.remember(&system.memory(), &address));
    });
}

#[component]
pub fn BadAddress(system: &'static System, fault: Refusal) -> impl IntoView {
    view! {
        <Alert text=format!("This address cannot be cast. {fault}") />
        <a class="button primary" href=system.address() + "?">
            "Start afresh"
        </a>
    }
}

/// A list such as `good,fair`, or `otherwise` if the address has none under this name.
pub fn read_list<T: FromStr<Err: Display>>(name: &str, otherwise: &str) -> Result<Vec<T>, Refusal> {
    let text = route::query(name).unwrap_or_else(|| otherwise.to_owned());
    let parts = text.split(',').filter(|part| !part.trim().is_empty());
    parts.map(|part| part.parse().map_err(|fault: T::Err| Refusal::new(fault.to_string()))).collect()
}

pub fn write_list<T: Display>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(",").to_lowercase()
}
