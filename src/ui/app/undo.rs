//! The one Undo: it takes back the last thing done in whatever is on screen.

use leptos::prelude::*;

use crate::play::Id;
use crate::store::{DocKey, Manner, Report};
use crate::tables::{DiceTray, UserTable};
use crate::ui::components::{Button, Icon, once_painted};
use crate::ui::route::Screen;
use crate::ui::state::{OnScreen, use_campaign, use_documents, use_feedback, use_navigation};

#[component]
pub fn UndoButton() -> impl IntoView {
    let (documents, feedback, navigation, campaign) =
        (use_documents(), use_feedback(), use_navigation(), use_campaign());
    let OnScreen(offers) = expect_context();
    let offer = move || offers.read().last().map(|(_, offer)| *offer);
    let key = Memo::new(move |_| match navigation.screen() {
        Screen::Sheet | Screen::Delve | Screen::Fight | Screen::Party | Screen::Receive => Some(campaign.key()),
        Screen::Tables => Some(DocKey::of::<UserTable>(Id::SOLE)),
        Screen::Dice => Some(DocKey::of::<DiceTray>(Id::SOLE)),
        Screen::Settings | Screen::Help => Some(DocKey::ERRANDS),
        Screen::Magic | Screen::Board => offer().map(|offer| offer.key),
    });
    // The first screen does not wait for the stored steps to be read.
    let has_launched = once_painted();
    let what = Memo::new(move |_| documents.undoable(key.get().filter(|_| has_launched.get())?));
    let label = move || what.get().map_or("Undo".to_owned(), |what| format!("Undo: {what}"));
    let undo = move || match (key.get(), offer().and_then(|offer| offer.undo)) {
        (_, Some(own_way)) => own_way.run(()),
        (Some(key), _) if what.read().is_some() => documents.undo(key, Manner::Shown),
        // So that Redo can be reached after its result has been put away.
        (Some(key), _) if documents.redoable(key).is_some() => feedback.report.set(Some(Report::NothingToUndo { key })),
        _ => feedback.refuse("There is nothing to undo."),
    };
    view! { <Button class="quiet" icon=Icon::UNDO label attr:data-refused=move || what.read().is_none() on_tap=undo /> }
}
