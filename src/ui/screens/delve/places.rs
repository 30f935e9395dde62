//! A campaign's keyed places: the one in play, and adding, changing and switching them.

use leptos::prelude::*;

use super::outline::KeyForm;
use super::room_forms::open_new_room;
use super::rooms::Rooms;
use crate::knave::delve::{KeyedPlace, PlaceCommand};
use crate::play::Id;
use crate::ui::components::*;
use crate::ui::controls::finishing::Close;
use crate::ui::panels::confirm::confirm;
use crate::ui::route;
use crate::ui::state::{Doc, use_campaign, use_documents, use_navigation, use_panels};

type Place = Doc<KeyedPlace>;

/// Those of the open campaign, or all the others.
fn use_places(ours: bool) -> Memo<Vec<Place>> {
    let (campaign, documents) = (use_campaign(), use_documents());
    Memo::new(move |_| {
        let mut places = documents.all::<KeyedPlace>();
        places.retain(|place| (place.get().campaign == campaign.id()) == ours);
        places
    })
}

#[component]
pub fn CurrentPlace() -> impl IntoView {
    let (documents, places) = (use_documents(), use_places(true));
    let linked = route::query("place").and_then(|id| documents.open::<KeyedPlace>(id.parse::<Id>().ok()?));
    let current = Memo::new(move |_| {
        let mut wanted = [linked, documents.current::<KeyedPlace>()].into_iter().flatten();
        wanted.find(|place| places.read().contains(place)).or_else(|| places.read().first().copied())
    });
    move || match current.get() {
        Some(place) => view! { <OpenPlace place /> }.into_any(),
        None => view! {
            <Section title="The key">
                <NewPlace />
            </Section>
        }
        .into_any(),
    }
}

#[component]
fn OpenPlace(place: Place) -> impl IntoView {
    let name = place.part(|it| it.name.clone());
    let aside = move || {
        view! { <Button class="quiet" icon=Icon::MORE label="Places and rooms" on_tap=move || open_menu(place) /> }
    };
    let is_left_behind = use_campaign().part(move |it| it.delve.is_of_another_region(place.id()));
    view! {
        <Section title=move || name.get() aside>
            <Show when=move || is_left_behind.get() fallback=move || view! { <Rooms place /> }>
                <Folded summary="Its rooms">
                    <Rooms place />
                </Folded>
                <Button class="quiet" icon=Icon::PLUS on_tap=open_new>
                    "Add a key for here"
                </Button>
            </Show>
        </Section>
    }
}

/// Makes a place the one in play, whichever a link had opened.
fn switch_to(place: Place) {
    let navigation = use_navigation();
    place.make_current();
    if route::query("place").is_some() {
        navigation.go("#/delve");
    }
}

#[component]
fn NewPlace() -> impl IntoView {
    let (campaign, others) = (use_campaign(), use_places(false));
    let add = move |place| use_documents().create(place).map(switch_to);
    let adopt = move |place: Place| {
        Close::All
            .or_refuse(place.try_play(PlaceCommand::MoveTo { campaign: campaign.id() }).map(|()| switch_to(place)));
    };
    let instead = move |place| Close::All.or_refuse(add(place));
    view! {
        <KeyForm
            name="new-place".to_owned()
            on_add=Callback::new(move |outline| add(KeyedPlace::from_outline(campaign.id(), outline)?))
        />
        <div class="actions party-deeds">
            <Button icon=Icon::DOOR on_tap=move || instead(KeyedPlace::sample(campaign.id()))>
                "Try the sample"
            </Button>
            <Button class="quiet" on_tap=move || instead(KeyedPlace::empty(campaign.id()))>
                "Add one by one"
            </Button>
        </div>
        <Show when=move || !others.read().is_empty()>
            <Folded summary="Move one here from another campaign">
                <ul class="list">
                    <For
                        each=move || others.get()
                        key=|place| place.id()
                        children=move |place| row(place, move || adopt(place))
                    />
                </ul>
            </Folded>
        </Show>
    }
    .into_any()
}

fn row(place: Place, on_tap: impl Fn() + Send + Sync + 'static) -> AnyView {
    let state = place.get_untracked();
    let (name, detail) = (state.name.clone(), format!("Rooms: {}", state.rooms.len()));
    view! {
        <li>
            <Button class="list-row" icon=Icon::DOOR detail on_tap>
                {name}
            </Button>
        </li>
    }
    .into_any()
}

fn open_menu(place: Place) {
    let panels = use_panels();
    panels.open("Places and rooms", move || {
        let places = use_places(true);
        let instead = move |open: fn(Place)| {
            move || {
                panels.close();
                open(place);
            }
        };
        let other = move |other: Place| {
            row(other, move || {
                switch_to(other);
                panels.close_all();
            })
        };
        let others = move || places.get().into_iter().filter(|other| *other != place).collect::<Vec<_>>();
        view! {
            <div class="stack">
                <div class="actions">
                    <Button icon=Icon::PLUS on_tap=instead(open_new_room)>
                        "Add a room"
                    </Button>
                    <Button icon=Icon::COPY on_tap=instead(open_paste)>
                        "Paste more rooms"
                    </Button>
                </div>
                <div class="actions">
                    <Button class="quiet" icon=Icon::QUILL on_tap=instead(open_edit)>
                        "Edit this place"
                    </Button>
                    <Button class="quiet danger" icon=Icon::BIN on_tap=instead(ask_delete)>
                        "Delete this place"
                    </Button>
                </div>
                <ul class="list">
                    <For each=others key=|place| place.id() children=other />
                </ul>
                <Button class="primary" icon=Icon::PLUS on_tap=instead(|_| open_new())>
                    "New place"
                </Button>
            </div>
        }
    });
}

fn open_new() {
    use_panels().open("New place", || {
        view! {
            <div class="stack">
                <NewPlace />
            </div>
        }
    });
}

fn open_paste(place: Place) {
    use_panels().open("Paste more rooms", move || {
        let on_add = Callback::new(move |outline| place.try_play(PlaceCommand::AddRooms { outline }));
        view! { <KeyForm name=format!("more-rooms.{}", place.id()) on_add /> }
    });
}

fn open_edit(place: Place) {
    use_panels().open("Edit this place", move || {
        let (form, now) = (Form::new(format!("place.{}", place.id())), place.get_untracked());
        let (name, about) = (form.text(KeyedPlace::NAME, &now.name), form.lines(KeyedPlace::ABOUT, &now.about));
        let save =
            move || place.try_play(PlaceCommand::Edit { name: name.changed_text(), about: about.changed_text() });
        view! {
            <FormBody form verb="Save" on_submit=save>
                <TextField input=name />
                <TextField input=about />
            </FormBody>
        }
    });
}

fn ask_delete(place: Place) {
    let warning = "It goes to Deleted things in Settings, with all its rooms.";
    confirm(format!("Delete {}?", place.get().name), warning, "Delete", move || place.delete());
}
