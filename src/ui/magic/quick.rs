//! A quick casting lives in its address, so that it can be bookmarked and outlasts a reload.

use std::fmt::Display;
use std::str::FromStr;

use super::System;
use crate::browser::history;
use crate::ui::kit::*;

pub fn is_asked_for() -> bool {
    history::address().contains('?')
}

/// Brings back the last quick casting, unless the address describes one.
pub fn recall(system: &System) {
    let own = |address: &String| address.starts_with(&(system.address() + "?"));
    if let Some(address) = store::remembered(system.memory).filter(own).filter(|_| !is_asked_for()) {
        route::rewrite(&address);
    }
}

/// Keeps the address in step with the casting. `values` gives one for each name, or `None` while it is at fault.
pub fn keep_address(system: &'static System, names: &'static [&str], values: Box<dyn Fn() -> Option<Vec<String>>>) {
    effect(move |_| {
        let Some(values) = values() else { return };
        let pairs: Vec<(&str, &str)> = names.iter().copied().zip(values.iter().map(String::as_str)).collect();
        let address = route::with_query(&system.address(), &pairs).replace("%2C", ",").replace("%2B", "+");
        route::rewrite(&address);
        untrack(|| store::remember(system.memory, &address));
    });
}

pub fn bad_address(system: &'static System, fault: String) -> AnyView {
    let afresh = move || route::go(&(system.address() + "?"));
    stack(views![alert(format!("This address cannot be cast. {fault}")), button("Start afresh", afresh).primary()])
}

/// A list such as `good,fair`, or `otherwise` if the address has none under this name.
pub fn read_list<T: FromStr<Err: Display>>(name: &str, otherwise: &str) -> Result<Vec<T>, String> {
    let text = route::query(name).unwrap_or_else(|| otherwise.to_owned());
    let parts = text.split(',').filter(|part| !part.trim().is_empty());
    parts.map(|part| part.parse().map_err(|fault: T::Err| fault.to_string())).collect()
}

pub fn write_list<T: Display>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(",").to_ascii_lowercase()
}
