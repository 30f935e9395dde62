//! Adding a room, editing one, and its note.

use leptos::prelude::*;

use super::outline::Lines;
use crate::knave::delve::{DelveCommand, KeyedPlace, PlaceCommand, Room, RoomId, RoomMemory, RoomRef};
use crate::ui::components::*;
use crate::ui::controls::finishing::{Close, CommandButton};
use crate::ui::state::{Doc, use_campaign, use_panels};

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

pub fn open_edit(place: Doc<KeyedPlace>, room: RoomId) {
    let panels = use_panels();
    let Ok(now) = place.get().room(room).cloned() else { return };
    panels.open("Edit this room", move || {
        let form = Form::new(format!("room.{}.{room}", place.id()));
        let (name, text) = (form.text(Room::NAME, &now.name), form.lines(Room::TEXT, &now.text));
        let save = move || {
            place.try_play(PlaceCommand::EditRoom { room, name: name.changed_text(), text: text.changed_text() })
        };
        let instead = move |command| Close::Top.play(place, command);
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

pub fn open_room_note(at: RoomRef, name: String) {
    use_panels().open(name, move || {
        let (campaign, form) = (use_campaign().quiet(), Form::new(format!("room-note.{}.{}", at.place, at.room)));
        let memory = campaign.get_untracked().delve.memory(at).cloned();
        let input = form.lines(RoomMemory::NOTE, memory.as_ref().map_or("", |memory| &memory.note));
        let save = move || campaign.try_play(DelveCommand::NoteRoom { at, note: input.text() });
        let restock = memory.filter(|memory| !memory.fought.is_empty() || !memory.taken.is_empty()).map(|_| {
            let command = DelveCommand::Restock { at };
            view! {
                <CommandButton
                    class="quiet"
                    command
                    words="Restock"
                    detail="Forget what was fought and taken \
                    here"
                />
            }
        });
        view! {
            <FormBody form verb="Save" on_submit=save>
                <TextField input placeholder="They spiked the north door." />
            </FormBody>
            {restock}
        }
    });
}
