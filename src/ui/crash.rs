//! The page that is left when the app panics.

use super::state::Documents;

pub fn show_on_panic(_documents: Documents) {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
}
