//! The grid on which characters and obstacles are placed, with the Hero's lines of sight.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

use crate::havokk::{Command, CreatureId, Party, Side, Sight, Square};
use crate::ui::components::{Button, Segmented};
use crate::ui::state::Doc;

#[derive(Clone, Copy)]
struct Grid {
    doc: Doc<Party>,
    /// Whom the next tap places; `None` is an obstacle.
    placing: RwSignal<Option<CreatureId>>,
    /// The one square that Tab stops on.
    cursor: RwSignal<Square>,
}

impl Grid {
    fn chosen(self) -> Option<CreatureId> {
        self.placing.get().filter(|id| self.doc.get().creature(*id).is_ok())
    }

    fn tap(self, square: Square) {
        let (party, chosen) = (self.doc.get(), self.chosen());
        let other = party.standing_on(square).map(|creature| creature.id).filter(|id| Some(*id) != chosen);
        match (other, chosen) {
            (Some(_), _) => self.placing.set(other),
            (None, None) => self.doc.play(Command::ToggleObstacle { square }),
            (None, Some(creature)) => {
                self.doc.play(Command::Place { creature, square });
                // Setting up takes one tap for each character.
                if party.creature(creature).is_ok_and(|creature| creature.square.is_none()) {
                    self.placing.set(first_unplaced(&self.doc.get()));
                }
            }
        }
    }

    fn steer(self, key: &ev::KeyboardEvent) {
        let (Square { column, row }, last) = (self.cursor.get_untracked(), Square::ACROSS - 1);
        let (column, row) = match key.key().as_str() {
            "ArrowLeft" => (column.saturating_sub(1), row),
            "ArrowRight" => (last.min(column + 1), row),
            "ArrowUp" => (column, row.saturating_sub(1)),
            "ArrowDown" => (column, last.min(row + 1)),
            "Home" => (0, row),
            "End" => (last, row),
            _ => return,
        };
        key.prevent_default();
        // The page and a panel may each have a grid.
        let grid = event_target::<web_sys::Element>(key).closest("[role=grid]").ok().flatten();
        let next =
            grid.and_then(|grid| grid.query_selector(&format!("[data-square={}]", Square { column, row })).ok()?);
        if let Some(next) = next {
            let _ = next.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    }
}

fn first_unplaced(party: &Party) -> Option<CreatureId> {
    party.creatures().find(|creature| creature.square.is_none()).map(|creature| creature.id)
}

/// Lines are drawn to `targets`, or without them to every foe.
#[component]
pub fn Battlefield(doc: Doc<Party>, #[prop(optional)] targets: Option<RwSignal<Vec<CreatureId>>>) -> impl IntoView {
    let grid = Grid {
        doc: doc.quiet(),
        placing: RwSignal::new(first_unplaced(&doc.get_untracked())),
        cursor: RwSignal::new(Square { column: 0, row: 0 }),
    };
    let options: Memo<Vec<(Option<CreatureId>, String)>> = doc.part(|party| {
        party.creatures().map(|it| (Some(it.id), it.name.clone())).chain([(None, "Obstacle".to_owned())]).collect()
    });
    let placing = move || {
        let set = move |id| grid.placing.set(id);
        view! { <Segmented label="Place" options=options.get() chosen=move || grid.chosen() on_change=set /> }
    };
    let aimed: Memo<Vec<(String, Sight, Option<String>)>> = doc.part(move |party| {
        let aimed_at =
            party.others.iter().filter(|it| targets.map_or(it.side == Side::Foe, |all| all.read().contains(&it.id)));
        aimed_at.map(|it| (it.name.clone(), party.sight_to(it), line_between(party.hero.square, it.square))).collect()
    });
    let line = |(_, sight, path): (String, Sight, Option<String>)| {
        let class = match sight {
            Sight::Clear => "clear",
            Sight::Blocked => "blocked",
            Sight::Unclear | Sight::Unmapped => "unclear",
        };
        path.map(|path| view! { <path class=class d=path /> })
    };
    let verdict = |(name, sight, _): (String, Sight, Option<String>)| {
        view! { <span class="badge">{format!("{name}: {}", sight.name())}</span> }
    };
    let rank = move |row| {
        let cells =
            (0..Square::ACROSS).map(|column| Square { column, row }).map(|square| view! { <Cell grid square /> });
        view! {
            <div class="havokk-rank" role="row">
                {cells.collect_view()}
            </div>
        }
    };
    let ranks = (0..Square::ACROSS).map(rank).collect_view();
    view! {
        <p class="hint">"Choose what to place, then tap a square."</p>
        {placing}
        <div class="havokk-field">
            <div role="grid" aria-label="Battlefield" on:keydown=move |key| grid.steer(&key)>
                {ranks}
            </div>
            <svg class="havokk-lines" viewBox=format!("0 0 {0} {0}", Square::ACROSS * 2) aria-hidden="true">
                {move || aimed.get().into_iter().map(line).collect_view()}
            </svg>
        </div>
        <div class="spread">
            <div class="row">{move || aimed.get().into_iter().map(verdict).collect_view()}</div>
            <Button class="quiet" label="Clear the grid" on_tap=move || doc.play(Command::ClearGrid)>
                "Clear"
            </Button>
        </div>
    }
    .into_any()
}

fn line_between(from: Option<Square>, to: Option<Square>) -> Option<String> {
    let centre = |square: Square| format!("{} {}", square.column * 2 + 1, square.row * 2 + 1);
    Some(format!("M{}L{}", centre(from?), centre(to?)))
}

/// What stands on a square: its name, its class and its letters.
fn occupant(party: &Party, square: Square, chosen: Option<CreatureId>) -> (String, String, String) {
    let Some(creature) = party.standing_on(square) else {
        let (name, class) =
            if party.obstacles.contains(&square) { ("obstacle", "havokk-obstacle") } else { ("empty", "") };
        return (name.to_owned(), class.to_owned(), String::new());
    };
    let marks = [
        ("havokk-token", true),
        ("hero", creature.side == Side::Hero),
        ("foe", creature.side == Side::Foe),
        ("down", party.stats(creature).hp_left == 0),
        ("held", chosen == Some(creature.id)),
    ];
    let class: Vec<&str> = marks.into_iter().filter(|(_, applies)| *applies).map(|(class, _)| class).collect();
    let initials = initials(&creature.name);
    (format!("{}, {initials}", creature.name), class.join(" "), initials)
}

#[component]
fn Cell(grid: Grid, square: Square) -> impl IntoView {
    let shown = grid.doc.part(move |party| occupant(party, square, grid.chosen()));
    view! {
        <div class="havokk-square" role="gridcell">
            <button
                type="button"
                data-square=square.to_string()
                tabindex=move || if grid.cursor.get() == square { "0" } else { "-1" }
                aria-label=move || format!("{square} {}", shown.read().0)
                on:focus=move |_| grid.cursor.set(square)
                on:click=move |_| untrack(|| grid.tap(square))
            >
                <span class=move || shown.get().1>{move || shown.get().2}</span>
            </button>
        </div>
    }
    .into_any()
}

/// "Bog orc" gives "Bo", and "Foe 2" gives "F2".
fn initials(name: &str) -> String {
    let mut letters = name.chars();
    let (first, second) = (letters.next(), letters.next());
    first.into_iter().chain(letters.last().filter(char::is_ascii_digit).or(second)).collect()
}
