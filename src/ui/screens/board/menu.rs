//! Everything about a game that is not its next move.

use leptos::prelude::*;

use super::card::Faces;
use super::{games, new_game, reference};
use crate::board::{Cards, Command, Decision, Game, Rules, Scene, Seat};
use crate::play::Document;
use crate::ui::components::{Button, Switch, isolate_names};
use crate::ui::controls::finishing::Close;
use crate::ui::panels::confirm::confirm;
use crate::ui::panels::log::open_log;
use crate::ui::state::{Doc, use_panels};

pub fn open(doc: Doc<Game>) {
    use_panels().open("Game menu", move || view! { <Menu doc /> });
}

#[component]
fn Menu(doc: Doc<Game>) -> impl IntoView {
    let face_mover = doc.part(|game| game.setup.face_mover);
    view! {
        <div class="stack">
            <p class="hint">
                {move || isolate_names(&doc.get().title())} <br /> {move || isolate_names(&doc.get().status())} <br />
                {move || doc.get().variant()}
            </p>
            <div class="actions">
                <Button on_tap=reference::open_rules>"How to play"</Button>
                <Button on_tap=reference::open_legend>"Pawns"</Button>
                <Button on_tap=reference::open_cards>"Cards"</Button>
            </div>
            <div class="actions">
                <Show when=move || doc.get().position.ending().is_none() || !doc.log().is_empty()>
                    <Button on_tap=move || open_log(doc)>"Log"</Button>
                </Show>
                <Button on_tap=move || open_discards(doc)>"Discard pile"</Button>
                <Show when=move || !doc.get().latest_scenes().is_empty()>
                    <Button on_tap=move || open_last_turns(doc)>"Cards just played"</Button>
                </Show>
                <Show when=move || !doc.get().lessons.is_empty()>
                    <Button on_tap=move || doc.silent().play(Command::StopLessons)>"Stop the tips"</Button>
                </Show>
            </div>
            <Switch on=face_mover on_change=move |on| doc.silent().play(Command::FaceMover { on })>
                {new_game::FACE_MOVER}
            </Switch>
            <Show when=move || doc.why_not(Decision::CountPawns).is_none()>
                <Endings doc />
            </Show>
            <div class="actions">
                <Button on_tap=games::open>"All games"</Button>
                <Button class="primary" on_tap=new_game::open>
                    "New game"
                </Button>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Endings(doc: Doc<Game>) -> impl IntoView {
    let resign = move |seat: Seat| {
        let label = format!("Resign as {}", isolate_names(doc.get().name(seat)));
        let title = format!("{label}?");
        let ask = move || end(doc, Decision::Resign { seat }, &title, "This cannot be undone.", "Resign");
        view! {
            <Button class="danger" on_tap=ask>
                {label}
            </Button>
        }
    };
    let warning = "The game ends with no winner. Everyone playing should agree.";
    view! {
        <div class="actions">
            <Button on_tap=move || open_limit(doc)>"Limit the turns"</Button>
            <Button on_tap=move || count(doc)>"Count the pawns"</Button>
        </div>
        <div class="actions">
            <Button on_tap=move || end(
                doc,
                Decision::AgreeDraw,
                "Agree a draw?",
                warning,
                "Draw",
            )>"Agree a draw"</Button>
            {move || doc.get().people_playing().map(resign).collect_view()}
        </div>
    }
    .into_any()
}

pub fn count(doc: Doc<Game>) {
    let leader = match doc.get().position.rules.layout.goal() {
        Some(_) => "Whoever has taken most wins, or failing that has most free pawns.",
        None => "Whoever has the most free pawns wins.",
    };
    end(doc, Decision::CountPawns, "Count the pawns?", &format!("{leader} Everyone playing should agree."), "Count");
}

fn end(doc: Doc<Game>, decision: Decision, title: &str, warning: &str, verb: &'static str) {
    confirm(title, warning, verb, move || Close::All.play(doc, decision));
}

fn open_limit(doc: Doc<Game>) {
    let panels = use_panels();
    let choice = move |more: u32| {
        let limit = move || Close::All.play(doc, Decision::LimitTurns { more });
        view! { <Button on_tap=limit>{format!("{more} turns")}</Button> }
    };
    panels.open("Limit the turns", move || {
        view! {
            <div class="stack">
                <p>"The pawns are counted after this many more turns each, this round included."</p>
                <div class="actions">{Rules::MORE_TURNS.map(choice)}</div>
            </div>
        }
    });
}

fn open_discards(doc: Doc<Game>) {
    let pile = move || {
        let seen = doc.get().view_for(None);
        let cards = seen.known.discards;
        view! {
            <p class="hint">{format!("Cards in the deck: {}. Discarded: {}.", seen.deck_size(), cards.len())}</p>
            <Faces cards />
        }
    };
    use_panels().open("Discard pile", move || view! { <div class="stack">{pile}</div> });
}

fn open_last_turns(doc: Doc<Game>) {
    let told = move |scene: Scene| {
        let cards: Cards = scene.plays().map(|play| play.card).collect();
        view! {
            <h3>{format!("Turn {}, {}", scene.round, isolate_names(doc.get().name(scene.seat)))}</h3>
            {cards.is_empty().then(|| view! { <p class="hint">"No card played."</p> })}
            <Faces cards />
        }
    };
    let turns = move || doc.get().latest_scenes().into_iter().map(told).collect_view();
    use_panels().open("Cards just played", move || view! { <div class="stack">{turns}</div> });
}
