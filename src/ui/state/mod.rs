//! The contexts that every screen shares.
//!
//! Each `use_` function works while a component is built and in its event handlers. A timer or a future has no
//! context, so take the handle first: all are `Copy`.

mod doc;
mod documents;
mod entries;
mod feedback;
mod finding;
pub mod library;
mod listeners;
mod navigation;
mod on_screen;
mod panels;
mod resuming;
mod visits;

use leptos::prelude::*;

pub use doc::Doc;
pub use documents::Documents;
pub use feedback::Feedback;
pub use navigation::Navigation;
pub use on_screen::{OnScreen, offer_undo};
pub use panels::{Panel, Panels};
pub use visits::Visit;

use super::components::Explain;
use super::route::Screen;
use crate::knave::Campaign;
use crate::save::Settings;

pub fn provide_state() {
    let feedback = Feedback::new();
    let documents = Documents::new(feedback);
    resuming::go_to_last_screen(documents);
    let standing = entries::Standing::new();
    let panels = Panels::new(standing, feedback);
    let navigation = Navigation::new(standing, panels, feedback, documents);
    provide_context(feedback);
    provide_context(documents);
    provide_context(navigation);
    provide_context(panels);
    provide_context(documents.following::<Campaign>());
    provide_context(documents.drafts());
    provide_context(OnScreen::default());
    provide_context(Explain(Callback::new(move |reason: String| feedback.refuse(reason))));
    navigation.follow_history();
    resuming::remember_screens(documents, navigation);
}

/// From here down, what is read of the store stands still while that screen is out of view.
pub fn provide_screen(screen: Screen) {
    let documents = use_documents().for_screen(screen);
    provide_context(documents);
    provide_context(documents.following::<Campaign>());
}

pub fn use_documents() -> Documents {
    expect_context()
}

/// Whichever Knave campaign is open. It is a blank until first changed.
pub fn use_campaign() -> Doc<Campaign> {
    expect_context()
}

pub fn use_settings() -> Doc<Settings> {
    use_documents().settings()
}

pub fn use_feedback() -> Feedback {
    expect_context()
}

pub fn use_navigation() -> Navigation {
    expect_context()
}

pub fn use_panels() -> Panels {
    expect_context()
}
