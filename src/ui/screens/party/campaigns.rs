//! Keeping more than one campaign.

use leptos::prelude::*;

use crate::knave::{Campaign, RulesCommand};
use crate::play::Refusal;
use crate::ui::components::*;
use crate::ui::panels::confirm::confirm;
use crate::ui::state::{Doc, use_campaign, use_documents, use_panels};

pub fn open() {
    use_panels().open("Campaigns", || view! { <Campaigns /> });
}

#[component]
fn Campaigns() -> impl IntoView {
    let (campaign, documents) = (use_campaign(), use_documents());
    let rename = move || {
        let rename = move |name| campaign.try_play(RulesCommand::RenameCampaign { name });
        ask_name("Rename campaign", campaign.get().name.clone(), "Rename", rename);
    };
    let start = move || {
        let start = move |name| documents.create(Campaign { name, ..Campaign::default() }).map(Doc::make_current);
        ask_name("New campaign", String::new(), "Start", start);
    };
    let delete = move || {
        let warning = "Its party, graveyard, house rules, places and notes go to Deleted things in Settings.";
        confirm(format!("Delete {}?", campaign.get().name), warning, "Delete", move || campaign.delete());
    };
    let stored = Memo::new(move |_| documents.all::<Campaign>());
    let choice = move |doc: Doc<Campaign>| {
        let detail = doc.part(|it| {
            let names = it.party.iter().map(|knave| knave.name.as_str()).collect::<Vec<_>>().join(", ");
            isolate_names(&format!(
                "Day {}: {}",
                it.clock.now.date(),
                if names.is_empty() { "no knaves" } else { &names }
            ))
        });
        let pressed = Signal::derive(move || doc.id() == campaign.id());
        view! {
            <Button pressed detail=move || detail.get() on_tap=move || doc.make_current()>
                {move || doc.get().name.clone()}
            </Button>
        }
    };
    view! {
        <div class="stack">
            <p class="hint">"Each has its own party, clock, places and house rules."</p>
            <For each=move || stored.get() key=|doc| doc.id() children=choice />
            <Button class="primary" icon=Icon::PLUS on_tap=start>
                "New campaign"
            </Button>
            <div class="actions">
                <Button class="quiet" icon=Icon::QUILL on_tap=rename>
                    "Rename"
                </Button>
                <Show when=move || !stored.read().is_empty()>
                    <Button class="quiet danger" icon=Icon::BIN on_tap=delete>
                        "Delete"
                    </Button>
                </Show>
            </div>
        </div>
    }
    .into_any()
}

fn ask_name(
    title: &'static str,
    now: String,
    verb: &'static str,
    take: impl Fn(String) -> Result<(), Refusal> + Copy + Send + Sync + 'static,
) {
    use_panels().open(title, move || {
        let form = Form::new(format!("{title}.{now}"));
        let name = form.text(Campaign::NAME, &now);
        view! {
            <FormBody form verb on_submit=move || take(name.text())>
                <TextField input=name />
            </FormBody>
        }
    });
}
