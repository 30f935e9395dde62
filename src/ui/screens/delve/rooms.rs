//! A place's rooms. Each opens where it stands, so that the header's clock and turn stay within reach.

use leptos::{html, prelude::*};

use super::key_text::KeyText;
use crate::knave::delve::{DelveCommand, KeyedPlace, PlaceCommand, Room, RoomId};
use crate::play::fold;
use crate::ui::components::*;
use crate::ui::route;
use crate::ui::state::{Doc, use_campaign, use_documents, use_panels};

/// With fewer, the eye is quicker than a search.
const ROOMS_WORTH_A_SEARCH: usize = 13;

#[component]
pub fn Rooms(place: Doc<KeyedPlace>) -> impl IntoView {
    let (documents, query) = (use_documents(), RwSignal::new(String::new()));
    let listed = place.part(move |it| {
        let wanted = fold(query.read().trim());
        let is_found = |room: &&Room| {
            wanted.is_empty() || [&room.name, &room.text].iter().any(|text| fold(text).contains(&wanted))
        };
        it.rooms.iter().filter(is_found).map(|room| room.id).collect::<Vec<_>>()
    });
    let (count, about) = (place.part(|it| it.rooms.len()), place.part(|it| it.about.clone()));
    // The room last opened is open again on coming back from a fight.
    let remembered = untrack(|| documents.remembered("room"))
        .and_then(|room| Some(room.strip_prefix(&format!("{}.", place.id()))?.to_owned()));
    let linked = route::query("room").filter(|_| route::query("place") == Some(place.id().to_string()));
    let first_open = linked.or(remembered).and_then(|room| room.parse().ok()).map(RoomId);
    let row = move |room: RoomId| view! { <RoomRow place room starts_open={first_open == Some(room)} /> };
    view! {
        <Show when=move || !about.read().is_empty()>
            <Folded summary="About this place">{move || view! { <KeyText text=about.get() /> }}</Folded>
        </Show>
        <Show when=move || { count.get() >= ROOMS_WORTH_A_SEARCH || !query.read().is_empty() }>
            <SearchField label="Find a room" text=query />
        </Show>
        <ul class="delve-rooms"><For each=move || listed.get() key=Clone::clone children=row /></ul>
        <Button class="quiet" icon=Icon::PLUS on_tap=move || open_new_room(place)>"Add a room"</Button>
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
    let row = NodeRef::<html::Li>::new();
    if starts_open {
        row.on_load(|row| {
            request_animation_frame(move || {
                let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
                if row.get_bounding_client_rect().top() > height * 0.7 {
                    row.scroll_into_view();
                }
            });
        });
    }
    view! {
        <li class="delve-room" class:visited=visited node_ref=row>
            <label class="checkbox delve-tick"><Tickbox on=visited on_change=tick /><span class="unseen">"Visited: " {name}</span></label>
            <button type="button" class="delve-room-name" dir="auto" aria-expanded=move || open.get().to_string() on:click=toggle>{name}</button>
            {move || open.get().then(|| view! { <RoomText place room /> })}
        </li>
    }
    .into_any()
}

#[component]
fn RoomText(place: Doc<KeyedPlace>, room: RoomId) -> impl IntoView {
    let text = place.part(move |it| it.room(room).map(|room| room.text.clone()).unwrap_or_default());
    view! {
        <Button class="quiet" icon=Icon::QUILL label="Edit this room" on_tap=move || open_edit(place, room) />
        <div class="delve-room-text">{move || view! { <KeyText text=text.get() /> }}</div>
    }
}

pub fn open_new_room(place: Doc<KeyedPlace>) {
    use_panels().open("New room", move || {
        let form = Form::new(format!("new-room.{}", place.id()));
        let (name, text) = (form.text(Room::NAME, ""), form.lines(Room::TEXT, ""));
        let add = move || place.try_play(PlaceCommand::AddRoom { name: name.text(), text: text.text() });
        view! { <FormBody form verb="Add" on_submit=add><TextField input=name placeholder="7. Flooded stair" /><TextField input=text rows=6 /></FormBody> }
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
        let delete = move || {
            panels.close();
            place.play(PlaceCommand::DeleteRoom { room });
        };
        view! {
            <FormBody form verb="Save" on_submit=save>
                <TextField input=name />
                <TextField input=text rows=8 />
                <Button class="quiet danger" icon=Icon::BIN on_tap=delete>"Delete this room"</Button>
            </FormBody>
        }
    });
}
