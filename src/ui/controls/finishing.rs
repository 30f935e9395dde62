//! Playing a command from a panel, which then closes, so that the result rises over what has changed.

use leptos::prelude::*;

use crate::knave::Command;
use crate::play::{Document, Refusal};
use crate::ui::components::{Button, Icon};
use crate::ui::state::{Doc, use_campaign, use_feedback, use_panels};

/// The panels that close. A refusal leaves them open.
#[derive(Clone, Copy)]
pub enum Close {
    /// The one under it has more to do.
    Top,
    All,
}

impl Close {
    /// Hands a refusal back, for a form to show.
    pub fn after(self, played: Result<(), Refusal>) -> Result<(), Refusal> {
        played.map(|()| match self {
            Self::Top => use_panels().close(),
            Self::All => use_panels().close_all(),
        })
    }

    /// Shows any refusal itself.
    pub fn or_refuse(self, played: Result<(), Refusal>) {
        use_feedback().show_refusal(self.after(played));
    }

    pub fn play<D: Document>(self, doc: Doc<D>, command: impl Into<D::Command>) {
        self.or_refuse(doc.try_play(command));
    }
}

/// The usual case: a command of the campaign's, after which no panel is wanted.
pub fn finish(command: impl Into<Command>) {
    Close::All.play(use_campaign(), command);
}

/// A button that [finishes](finish) with a command, or says why the rules do not offer it.
#[component]
pub fn CommandButton(
    #[prop(into)] command: Command,
    #[prop(into)] words: String,
    #[prop(optional, into)] detail: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// Closes only the top panel, since the one under it has more to do.
    #[prop(optional)]
    back: bool,
) -> impl IntoView {
    let (campaign, command) = (use_campaign(), StoredValue::new(command));
    let refusal = Signal::derive(move || campaign.why_not(command.get_value()));
    let close = if back { Close::Top } else { Close::All };
    let on_tap = move || close.play(campaign, command.get_value());
    match icon {
        Some(icon) => view! {
            <Button class icon detail refusal on_tap>
                {words}
            </Button>
        }
        .into_any(),
        None => view! {
            <Button class detail refusal on_tap>
                {words}
            </Button>
        }
        .into_any(),
    }
}
