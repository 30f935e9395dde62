//! Following one knave or one item, and offering a command from a panel.

use leptos::prelude::*;

use crate::knave::{Character, Command, Item, ItemId, ItemKind, KnaveId};
use crate::ui::components::{Button, Icon};
use crate::ui::state::{use_campaign, use_feedback, use_panels};

/// Once the knave has gone, it keeps their last state for whatever is still on show.
pub fn follow_knave(who: KnaveId) -> Memo<Character> {
    let campaign = use_campaign();
    Memo::new(move |last| campaign.get().knave(who).ok().or(last).cloned().unwrap_or_else(|| Character::new(who, "")))
}

/// Like [`follow_knave`].
pub fn follow_item(id: ItemId) -> Memo<Item> {
    let campaign = use_campaign();
    Memo::new(move |last| {
        campaign.get().item(id).ok().or(last).cloned().unwrap_or_else(|| Item::new(id, "", ItemKind::Gear))
    })
}

/// Plays a command and closes the panels, so that its result rises over what it changed. A refusal leaves them open.
pub fn finish(command: impl Into<Command>) {
    let (panels, feedback) = (use_panels(), use_feedback());
    feedback.show_refusal(use_campaign().try_play(command).map(|()| panels.close_all()));
}

/// A button that [finishes](finish) with a command, or says why the rules do not offer it.
#[component]
pub fn Deed(
    #[prop(into)] command: Command,
    #[prop(into)] words: String,
    #[prop(optional, into)] detail: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
) -> impl IntoView {
    let (campaign, command) = (use_campaign(), StoredValue::new(command));
    let refusal = Signal::derive(move || campaign.why_not(command.get_value()));
    let on_tap = move || finish(command.get_value());
    match icon {
        Some(icon) => view! { <Button class icon detail refusal on_tap>{words}</Button> }.into_any(),
        None => view! { <Button class detail refusal on_tap>{words}</Button> }.into_any(),
    }
}
