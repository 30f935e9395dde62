//! The head of the sheet after a death: the farewell, and then telling the table.

use leptos::prelude::*;

use super::showing::SHOWN;
use crate::knave::KnaveId;
use crate::ui::components::{Button, Icon, Section, isolate_names};
use crate::ui::panels::camp::Farewell;
use crate::ui::panels::code::show_my_knave;
use crate::ui::state::{use_campaign, use_documents};

#[component]
pub fn Death(who: KnaveId) -> impl IntoView {
    let (campaign, documents) = (use_campaign(), use_documents());
    let dead =
        campaign.part(move |it| it.knave(who).ok().filter(|knave| knave.is_dead()).map(|knave| knave.name.clone()));
    let is_untold =
        campaign.part(move |it| it.owes_farewell() && it.knave(who).is_ok_and(|it| !it.unfinished && !it.is_dead()));
    let farewell = move |name: String| {
        view! {
            <Section title=isolate_names(&format!("Here lies {name}"))>
                <Farewell who on_heir=move |heir: KnaveId| documents.remember(SHOWN, heir) />
            </Section>
        }
    };
    view! {
        {move || dead.get().map(farewell)}
        <Show when=move || is_untold.get()>
            <Button
                class="primary farewell-news"
                icon=Icon::CODE
                detail="so that the referee knows who plays on"
                on_tap=show_my_knave
            >
                "Show my knave"
            </Button>
        </Show>
    }
    .into_any()
}
