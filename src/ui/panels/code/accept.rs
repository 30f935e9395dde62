//! What a code holds, which campaign it is for, and accepting it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::page;
use crate::knave::phones::{Accepting, Decision, Destination, PhonesCommand, Point, destination};
use crate::knave::{Campaign, Parcel};
use crate::play::{Line, Refusal, Tone};
use crate::save::{Export, Handover};
use crate::ui::components::{Alert, Button, Dropdown, Icon, Switch, isolate_names};
use crate::ui::panels::export::preview_export;
use crate::ui::route::Screen;
use crate::ui::state::{Doc, use_campaign, use_documents, use_feedback, use_navigation, use_panels};

/// Previews a code that was pasted, or opened as a file, anywhere but on the Receive screen.
pub fn receive_text(text: &str) -> Result<(), Refusal> {
    match Handover::pasted(text).map_err(|error| Refusal::new(error.to_string()))? {
        Handover::Export(text) => open_import(&text),
        Handover::Parcel(parcel) => {
            let panels = use_panels();
            panels.open("Accept this?", move || {
                view! { <Arrival parcel=(*parcel).clone() on_accepted=move || panels.close_all() /> }
            });
            Ok(())
        }
    }
}

/// Whole documents are previewed like a backup.
pub fn open_import(export: &str) -> Result<(), Refusal> {
    preview_export(&Export::read(export.as_bytes()).map_err(|error| Refusal::new(error.to_string()))?, "Accept")
}

/// None is a campaign that accepting will start.
type Target = Option<Doc<Campaign>>;

#[component]
pub fn Arrival(parcel: Parcel, #[prop(into)] on_accepted: Callback<()>) -> impl IntoView {
    let title = isolate_names(&parcel.describe());
    let campaigns = untrack(campaigns);
    let found = untrack(|| {
        let states: Vec<_> = campaigns.iter().map(|doc| (doc.id(), doc.get())).collect();
        let states: Vec<_> = states.iter().map(|(id, state)| (*id, &**state)).collect();
        let Destination { campaign, question } = destination(&parcel, states[0], &states[1..])?;
        Ok::<_, Refusal>((campaigns.iter().copied().find(|doc| doc.id() == campaign), question))
    });
    let body = match found {
        Err(refusal) => view! { <Alert text=isolate_names(&refusal.reason) /> }.into_any(),
        Ok((target, None)) => view! { <Rehearsal parcel target on_accepted /> }.into_any(),
        Ok((_, Some(question))) => {
            let chosen = RwSignal::new(None::<Target>);
            let step = move || match chosen.get() {
                Some(target) => {
                    view! { <Rehearsal parcel=parcel.clone() target on_accepted was_chosen=true /> }.into_any()
                }
                None => untrack(|| which_campaign(&question, &campaigns, chosen)),
            };
            step.into_any()
        }
    };
    view! {
        <div class="stack code-arrival" role="group" aria-label="What the code holds">
            <h2>{title}</h2>
            {body}
        </div>
    }
    .into_any()
}

/// The open one first.
fn campaigns() -> Vec<Doc<Campaign>> {
    let open = use_campaign();
    let others = use_documents().all::<Campaign>().into_iter().filter(|other| other.id() != open.id());
    [open].into_iter().chain(others).collect()
}

fn which_campaign(question: &str, campaigns: &[Doc<Campaign>], chosen: RwSignal<Option<Target>>) -> AnyView {
    let choice = |doc: Doc<Campaign>| {
        let (name, detail) = (doc.get().name.clone(), isolate_names(&who_is_in(&doc.get())));
        view! {
            <Button detail on_tap=move || chosen.set(Some(Some(doc)))>
                <bdi>{name}</bdi>
            </Button>
        }
    };
    view! {
        <p role="alert">{isolate_names(question)}</p>
        {campaigns.iter().copied().map(choice).collect_view()}
        <Button icon=Icon::PLUS on_tap=move || chosen.set(Some(None))>
            "A new campaign"
        </Button>
    }
    .into_any()
}

fn who_is_in(campaign: &Campaign) -> String {
    let names: Vec<_> = campaign.at_home().map(|knave| knave.name.as_str()).collect();
    let company = if names.is_empty() { String::new() } else { format!(", with {}", names.join(", ")) };
    format!("{}{company}", campaign.clock.now)
}

#[component]
fn Rehearsal(
    parcel: Parcel,
    target: Target,
    on_accepted: Callback<()>,
    /// The player has chosen the campaign that takes a table's clock, and need not say so twice.
    #[prop(optional)]
    was_chosen: bool,
) -> impl IntoView {
    let (documents, navigation, feedback) = (use_documents(), use_navigation(), use_feedback());
    let elsewhere = untrack(|| target.filter(|doc| doc.id() != use_campaign().id()).map(|doc| doc.get().name.clone()));
    let takes_clock = was_chosen && matches!(parcel, Parcel::News(_));
    let accepting = RwSignal::new(Accepting::new(parcel, page::now()));
    accepting.write_untracked().set.extend(takes_clock.then_some((Point::Clock, true)));
    let state = move || target.map_or_else(Arc::default, Doc::get);
    let preview = Memo::new(move |_| state().preview(&accepting.read()));
    let accept = move || {
        let accepting = accepting.get();
        let screen = match &accepting.parcel {
            // The referee goes on to the next player's.
            Parcel::Cards(_) => None,
            parcel if parcel.knave().is_some() || state().at_home().next().is_some() => Some(Screen::Sheet),
            _ => Some(Screen::Party),
        };
        let campaign = match target.map_or_else(|| documents.create(Campaign::default()), Ok) {
            Ok(campaign) => campaign,
            Err(refusal) => return feedback.refuse(refusal.reason),
        };
        on_accepted.run(());
        campaign.make_current();
        screen.into_iter().for_each(|screen| navigation.go(&screen.address()));
        campaign.play(PhonesCommand::Accept(Box::new(accepting)));
    };
    let lines = move || preview.get().map(|preview| preview.lines).unwrap_or_default();
    let takers = preview.get_untracked().map(|preview| preview.takers).ok().filter(|takers| takers.len() > 1);
    let taker = takers.map(|options| {
        let first = options[0].0;
        let chosen = move || accepting.read().taker.unwrap_or(first);
        let on_change = move |who| accepting.write().taker = Some(who);
        view! { <Dropdown label="Who takes it" options chosen on_change /> }
    });
    let decisions = move || preview.get().map(|preview| preview.decisions).unwrap_or_default();
    let has_switches = !untrack(decisions).is_empty();
    let switch = move |Decision { point, words, .. }| {
        let on = Signal::derive(move || decisions().iter().any(|made| made.point == point && made.is_on));
        let set = move |is_on| accepting.write().set.push((point, is_on));
        view! {
            <Switch on on_change=set>
                {isolate_names(&words)}
            </Switch>
        }
    };
    view! {
        {elsewhere
            .map(|name| {
                view! {
                    <p class="caution">"This is for the campaign “" <bdi>{name}</bdi> "”, which will open."</p>
                }
            })}
        {taker}
        <For each=decisions key=|made| (format!("{:?}", made.point), made.words.clone()) children=switch />
        <ul class="list" class:code-may-change=has_switches tabindex=has_switches.then_some(0)>
            {move || lines().into_iter().map(change).collect_view()}
        </ul>
        {move || preview.get().err().map(|refusal| view! { <Alert text=isolate_names(&refusal.reason) /> })}
        <Show when=move || preview.read().is_ok()>
            <div class="stack code-choices">
                <Button class="primary" on_tap=accept>
                    "Accept"
                </Button>
            </div>
        </Show>
    }
    .into_any()
}

fn change(line: Line) -> AnyView {
    let is_harm = matches!(line.tone, Tone::Bad | Tone::Grave);
    view! { <li class:code-harm=is_harm>{isolate_names(&line.text)}</li> }.into_any()
}
