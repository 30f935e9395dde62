//! A place's rooms. Each opens where it stands, so that the header's clock and turn stay within reach.

use leptos::prelude::*;

use super::key_text::{KeyText, Passage};
use super::outline::Lines;
use crate::knave::delve::{DelveCommand, KeyedPlace, PlaceCommand, Room, RoomId};
use crate::play::fold;
use crate::ui::components::*;
use crate::ui::panels::foes::Offers;
use crate::ui::route;
use crate::ui::state::{Doc, use_campaign, use_documents, use_panels};

/// With fewer, the eye is quicker than a search.
const ROOMS_WORTH_A_SEARCH: usize = 13;

/// The room that a link names, or that was last opened. It leads the screen for this visit, and so leaves the list.
#[derive(Clone, Copy)]
pub struct InPlay(Memo<Option<(Doc<KeyedPlace>, RoomId)>>);

impl InPlay {
    pub fn new() -> Self {
        let (campaign, documents) = (use_campaign(), use_documents());
        let linked = route::query("place").map(|place| format!("{place}.{}", route::query("room").unwrap_or_default()));
        let is_linked = linked.is_some();
        let named = linked.or_else(|| untrack(|| documents.remembered("room"))).unwrap_or_default();
        Self(Memo::new(move |_| {
            let (place, room) = named.split_once('.')?;
            let (place, room) = (documents.open::<KeyedPlace>(place.parse().ok()?)?, RoomId(room.parse().ok()?));
            let is_open = place.get().campaign == campaign.id()
                && (is_linked || documents.current::<KeyedPlace>() == Some(place));
            (is_open && place.get().room(room).is_ok()).then_some((place, room))
        }))
    }
}

#[component]
pub fn RoomInPlay() -> impl IntoView {
    let InPlay(in_play) = expect_context();
    let shown = |(place, room)| {
        view! {
            <ul class="delve-rooms delve-here">
                <RoomRow place room starts_open=true />
            </ul>
        }
    };
    move || in_play.get().map(shown)
}

#[component]
pub fn Rooms(place: Doc<KeyedPlace>) -> impl IntoView {
    let (InPlay(in_play), query) = (expect_context(), RwSignal::new(String::new()));
    let listed = place.part(move |it| {
        let wanted = fold(query.read().trim());
        let is_found = |room: &&Room| {
            wanted.is_empty() || [&room.name, &room.text].iter().any(|text| fold(text).contains(&wanted))
        };
        let found = it.rooms.iter().filter(is_found).map(|room| room.id);
        found.filter(|room| in_play.get() != Some((place, *room))).collect::<Vec<_>>()
    });
    let (count, about) = (place.part(|it| it.rooms.len()), place.part(|it| it.about.clone()));
    let row = move |room: RoomId| view! { <RoomRow place room starts_open=false /> };
    view! {
        <Show when=move || !about.read().is_empty()>
            <Folded summary="About this place">{move || view! { <KeyText text=about.get() /> }}</Folded>
        </Show>
        <Show when=move || { count.get() >= ROOMS_WORTH_A_SEARCH || !query.read().is_empty() }>
            <SearchField label="Find a room" text=query />
        </Show>
        <ul class="delve-rooms">
            <For each=move || listed.get() key=Clone::clone children=row />
        </ul>
        <Button class="quiet" icon=Icon::PLUS on_tap=move || open_new_room(place)>
            "Add a room"
        </Button>
    }
    .into_any()
}

#[component]
fn RoomRow(place: Doc<KeyedPlace>, room: RoomId, starts_open: bool) -> impl IntoView {
    let (campaign, documents, open) = (use_campaign().quiet(), use_documents(), RwSignal::new(starts_open));
    let visited = campaign.part(move |it| it.delve.has_visited(place.id(), room));
    let name = place.part(move |it| it.room(room).map(|room| room.name.clone()).unwrap_or_default());
    let tick =
        move |visited| campaign.play(DelveCommand::MarkRoom { place: place.id(), room, name: name.get(), visited });
    let toggle = move |_| {
        open.update(|open| *open = !*open);
        documents.remember("room", if open.get() { format!("{}.{room}", place.id()) } else { String::new() });
    };
    view! {
        <li class="delve-room" class:visited=visited>
            <label class="checkbox delve-tick">
                <Tickbox on=visited on_change=tick />
                <span class="unseen">"Visited: " {name}</span>
            </label>
            <button
                type="button"
                class="delve-room-name"
                dir="auto"
                aria-expanded=move || open.get().to_string()
                on:click=toggle
            >
                {name}
            </button>
            {move || open.get().then(|| view! { <RoomText place room /> })}
        </li>
    }
    .into_any()
}

#[component]
fn RoomText(place: Doc<KeyedPlace>, room: RoomId) -> impl IntoView {
    let whole = place.part(move |it| it.room(room).ok().cloned());
    let shown = |room: Room| {
        let mentions = room.foes();
        view! {
            <Passage text=room.text />
            <Offers mentions />
        }
    };
    view! {
        <Button class="quiet" icon=Icon::QUILL label="Edit this room" on_tap=move || open_edit(place, room) />
        <div class="delve-room-text">{move || whole.get().map(shown)}</div>
    }
}

pub fn open_new_room(place: Doc<KeyedPlace>) {
    use_panels().open("New room", move || {
        let form = Form::new(format!("new-room.{}", place.id()));
        let (name, text) = (form.text(Room::NAME, ""), form.lines(Room::TEXT, ""));
        let add = move || place.try_play(PlaceCommand::AddRoom { name: name.text(), text: text.text() });
        view! {
            <FormBody form verb="Add" on_submit=add>
                <TextField input=name placeholder="7. Flooded stair" />
                <TextField input=text rows=6 />
            </FormBody>
        }
    });
}

fn open_edit(place: Doc<KeyedPlace>, room: RoomId) {
    let panels = use_panels();
    let Ok(now) = place.get().room(room).cloned() else { return };
    panels.open("Edit this room", move || {
        let form = Form::new(format!("room.{}.{room}", place.id()));
        let (name, text) = (form.text(Room::NAME, &now.name), form.lines(Room::TEXT, &now.text));
        let save = move || {
            place.try_play(PlaceCommand::EditRoom { room, name: name.changed_text(), text: text.changed_text() })
        };
        let instead = move |command| {
            panels.close();
            place.play(command);
        };
        view! {
            <FormBody form verb="Save" on_submit=save>
                <TextField input=name />
                <TextField input=text rows=8 />
                <Button class="quiet danger" icon=Icon::BIN on_tap=move || instead(PlaceCommand::DeleteRoom { room })>
                    "Delete this room"
                </Button>
            </FormBody>
            // What is typed but not saved would be lost, or else come back beside the new room.
            <Show when=move || name.changed_text().or(text.changed_text()).is_none()>
                <Button
                    class="quiet"
                    icon=Icon::UP
                    refusal=Signal::derive(move || place.why_not(PlaceCommand::JoinRoom { room }))
                    on_tap=move || instead(PlaceCommand::JoinRoom { room })
                >
                    "Join to the room above"
                </Button>
                <Folded summary="Start a new room at a line">
                    <Lines
                        text=text.raw()
                        on_start=move |line| instead(PlaceCommand::SplitRoom {
                            room,
                            line,
                        })
                    />
                </Folded>
            </Show>
        }
    });
}
