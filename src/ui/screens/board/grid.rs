//! The board: 64 cells that take taps, drags and keys.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::arrows::Arrows;
use super::cell::{self, Cell, Change};
use super::lights::Light;
use super::sitting::Sitting;
use crate::board::{Decision, Game, Seat, Square};
use crate::browser::page;

/// How far a finger must travel, in pixels, for a tap to become a drag.
const DRAG_START: i32 = 10;

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    place: usize,
    start: (i32, i32),
    /// `None` until the pointer has gone far enough.
    offset: Option<(i32, i32)>,
}

/// A place counts cells on the screen from the top left, whichever way the board faces.
#[derive(Clone, Copy)]
struct Places {
    sitting: Sitting,
    squares: Memo<Vec<Square>>,
    cells: Memo<Vec<Cell>>,
    /// The one cell that Tab stops at.
    tab_stop: RwSignal<usize>,
    drag: RwSignal<Option<Drag>>,
    /// A mouse clicks at the end of a drag, and that must not count as a tap.
    has_dropped: StoredValue<bool>,
}

#[component]
pub fn Grid(sitting: Sitting) -> impl IntoView {
    let facing = Memo::new(move |last: Option<&Seat>| facing(&sitting.doc.get(), last.copied()));
    let squares = Memo::new(move |_| {
        let (layout, seat) = (sitting.view.get_untracked().known.rules.layout, facing.get());
        (0..64).map(|place| layout.square_from(seat, place % 8, 7 - place / 8)).collect::<Vec<_>>()
    });
    let lineup = sitting.doc.part(move |game| game.lineup(sitting.replayed.get()));
    let last_change = Memo::new(move |last: Option<&Change>| Change::to(lineup.get(), facing.get(), last));
    let cells = Memo::new(move |_| cell::cells(sitting, &squares.get(), &last_change.get()));
    let grid = Places {
        sitting,
        squares,
        cells,
        tab_stop: RwSignal::new(56),
        drag: RwSignal::new(None),
        has_dropped: StoredValue::new(false),
    };
    let row = |row: usize| {
        let cells = (row * 8..row * 8 + 8).map(|place| grid.cell(place)).collect_view();
        view! {
            <div class="board-row" role="row">
                {cells}
            </div>
        }
    };
    view! {
        <div class="board-frame">
            <div
                class="board-grid"
                role="grid"
                aria-label="Board"
                on:click=move |event| grid.click(&event)
                on:keydown=move |event| grid.key(&event)
                on:pointerdown=move |event| grid.grab(&event)
                on:pointermove=move |event| grid.pull(&event)
                on:pointerup=move |event| grid.release(&event)
                on:pointercancel=move |_| grid.drag.set(None)
            >
                {(0..8).map(row).collect_view()}
            </div>
            <Arrows sitting squares />
        </div>
    }
    .into_any()
}

fn facing(game: &Game, last: Option<Seat>) -> Seat {
    let first = game.people().next().unwrap_or(Seat::White);
    let mover = game.people().find(|seat| *seat == game.position.mover);
    if game.setup.face_mover { mover.or(last).unwrap_or(first) } else { first }
}

fn cell_id(place: usize) -> String {
    format!("cell-{place}")
}

fn cell_under(event: &web_sys::Event) -> Option<(usize, Element)> {
    let cell = event_target::<Element>(event).closest(".board-cell").ok()??;
    Some((cell.id().strip_prefix("cell-")?.parse().ok()?, cell))
}

impl Places {
    fn cell(self, place: usize) -> AnyView {
        let cell = Memo::new(move |_| self.cells.read().get(place).cloned().unwrap_or_default());
        let piece = Memo::new(move |_| cell.read().piece);
        let offset = Memo::new(move |_| self.drag.get().filter(|drag| drag.place == place)?.offset);
        let cost = move || match cell.read().light {
            Some(Light::Destination(cost)) => Some(view! { <span class="board-cost">{cost}</span> }),
            _ => None,
        };
        view! {
            <div
                id=cell_id(place)
                role="gridcell"
                class=move || cell.get().class + if offset.get().is_some() { " dragged" } else { "" }
                style=move || offset.get().map(|(x, y)| format!("--drag:{x}px {y}px"))
                tabindex=move || if self.tab_stop.get() == place { "0" } else { "-1" }
                aria-label=move || cell.get().label
                aria-selected=move || (cell.read().light == Some(Light::Picked)).then_some("true")
                data-bottom=(place >= 56).then_some(move || self.coordinate(place, place ^ 1))
                data-side=place.is_multiple_of(8).then_some(move || self.coordinate(place, place ^ 8))
            >
                // Keyed, since only a new element is sure to play its animation.
                <For each=move || piece.get() key=|piece| *piece children=cell::Piece::view />
                {cost}
            </div>
        }
        .into_any()
    }

    fn square(self, place: usize) -> Option<Square> {
        self.squares.read().get(place).copied()
    }

    /// The letter or the number, whichever changes from this place to its neighbour along the edge.
    fn coordinate(self, place: usize, neighbour: usize) -> String {
        let name = |place| self.square(place).map(String::from).unwrap_or_default();
        name(place).chars().filter(|letter| !name(neighbour).contains(*letter)).collect()
    }

    fn tap(self, place: usize) {
        self.tab_stop.set(place);
        if let Some(square) = self.square(place) {
            self.sitting.tap_square(square);
        }
    }

    fn click(self, event: &MouseEvent) {
        let ends_a_drag = self.has_dropped.try_update_value(std::mem::take) == Some(true);
        if let Some((place, _)) = cell_under(event).filter(|_| !ends_a_drag) {
            self.tap(place);
        }
    }

    fn key(self, event: &KeyboardEvent) {
        let Some((place, _)) = cell_under(event) else { return };
        let next = match event.key().as_str() {
            "ArrowLeft" => place - usize::from(place % 8 > 0),
            "ArrowRight" => place + usize::from(place % 8 < 7),
            "ArrowUp" => place - 8 * usize::from(place >= 8),
            "ArrowDown" => place + 8 * usize::from(place < 56),
            "Enter" | " " => {
                self.tap(place);
                place
            }
            _ => return,
        };
        event.prevent_default();
        self.tab_stop.set(next);
        let _ = page::element(&cell_id(next)).map(|cell| cell.focus());
    }

    fn grab(self, event: &PointerEvent) {
        self.has_dropped.set_value(false);
        let position = self.sitting.position();
        let can_move = |place: &usize| self.square(*place).is_some_and(|from| !position.destinations(from).is_empty());
        let place =
            cell_under(event).map(|(place, _)| place).filter(|place| self.sitting.is_deciding() && can_move(place));
        self.drag.set(place.map(|place| Drag { place, start: (event.client_x(), event.client_y()), offset: None }));
    }

    fn pull(self, event: &PointerEvent) {
        let Some(drag) = self.drag.get().filter(|_| event.buttons() != 0) else { return };
        let (x, y) = (event.client_x() - drag.start.0, event.client_y() - drag.start.1);
        if drag.offset.is_none() {
            let Some(square) = self.square(drag.place).filter(|_| x.abs().max(y.abs()) >= DRAG_START) else { return };
            self.sitting.inspect(square);
            let _ = page::element(&cell_id(drag.place)).map(|cell| cell.set_pointer_capture(event.pointer_id()));
        }
        self.drag.set(Some(Drag { offset: Some((x, y)), ..drag }));
    }

    fn release(self, event: &PointerEvent) {
        let Some(drag) = self.drag.try_update(Option::take).flatten().filter(|drag| drag.offset.is_some()) else {
            return;
        };
        self.has_dropped.set_value(true);
        let Some(area) = event_target::<Element>(event).closest(".board-grid").ok().flatten() else { return };
        let area = area.get_bounding_client_rect();
        let eighth = |along: f64, length: f64| (0.0..length).contains(&along).then(|| (along / length * 8.0) as usize);
        let column = eighth(f64::from(event.client_x()) - area.left(), area.width());
        let row = eighth(f64::from(event.client_y()) - area.top(), area.height());
        let to = row.zip(column).and_then(|(row, column)| self.square(row * 8 + column));
        if let Some((from, to)) = self.square(drag.place).zip(to).filter(|(from, to)| from != to) {
            self.sitting.attempt(Decision::Move { from, to });
        }
    }
}
