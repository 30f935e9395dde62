//! One button that counts its taps.

use leptos::prelude::*;

fn main() {
    mount_to_body(|| {
        let taps = RwSignal::new(0);
        view! { <button on:click=move |_| *taps.write() += 1>"Taps: " {taps}</button> }
    });
}
