//! The reminder that opens the screen after a break, and can be asked for at any time.

use leptos::prelude::*;

use super::notes::Threads;
use crate::knave::delve::{DelveCommand, KeyedPlace, Previously};
use crate::ui::components::*;
use crate::ui::state::{use_campaign, use_documents, use_panels};

fn use_is_after_a_break() -> Memo<bool> {
    let documents = use_documents();
    use_campaign().part(move |it| it.delve.evenings.is_after_a_break(documents.real_time()))
}

#[component]
pub fn AfterABreak() -> impl IntoView {
    let (campaign, is_shown) = (use_campaign().quiet(), use_is_after_a_break());
    let aside = move || {
        view! {
            <Button class="primary" on_tap=move || campaign.play(DelveCommand::PlayOn)>
                "Play on"
            </Button>
        }
    };
    view! {
        <Show when=move || is_shown.get()>
            <Section title="Previously" class="delve-previously" aside>
                <Reminder />
            </Section>
        </Show>
    }
    .into_any()
}

#[component]
pub fn PreviouslyButton() -> impl IntoView {
    let is_shown = use_is_after_a_break();
    let open = || use_panels().open("Previously", || view! { <Reminder /> });
    view! {
        <Show when=move || !is_shown.get()>
            <Button class="quiet" icon=Icon::HOURGLASS on_tap=open>
                "Previously"
            </Button>
        </Show>
    }
}

#[component]
fn Reminder() -> impl IntoView {
    let (campaign, documents) = (use_campaign(), use_documents());
    let told = campaign.part(move |it| {
        let place = it.delve.here().and_then(|here| documents.open::<KeyedPlace>(here.place)).map(|place| place.get());
        Previously::of(it, place.as_deref(), &campaign.log(), untrack(|| documents.real_time()))
    });
    let has_threads = campaign.part(|it| !it.delve.threads.is_empty());
    view! {
        <div class="stack delve-reminder">
            <p class="delve-text">{move || isolate_names(&told.read().whereabouts)}</p>
            {move || section("Last evening", &told.read().last_evening)}
            {move || section("Running out", &told.read().running_out)}
            <Show when=move || has_threads.get()>
                <h3>"Open threads"</h3>
                <Threads only_due=false />
            </Show>
        </div>
    }
    .into_any()
}

fn section(title: &'static str, lines: &[String]) -> Option<AnyView> {
    let items = lines.iter().map(|line| view! { <li>{isolate_names(line)}</li> }).collect_view();
    let section = view! {
        <h3>{title}</h3>
        <ul class="delve-told">{items}</ul>
    };
    (!lines.is_empty()).then(|| section.into_any())
}
