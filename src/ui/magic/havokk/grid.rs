//! The grid on which characters and obstacles are placed, with the Hero's lines of sight.

use crate::havokk::{Creature, Party, Side, Sight, Square};
use crate::ui::kit::*;
use crate::ui::magic::{report, update};

/// Lines are drawn to `targets`, or without them to every foe.
pub fn battlefield(doc: Doc<Party>, targets: Option<RwSignal<Vec<Id>>>) -> AnyView {
    let doc = doc.quiet();
    // Whom the next tap places; `None` is an obstacle.
    let placing = RwSignal::new(untrack(|| first_unplaced(&doc.get())));
    live(move || {
        let party = doc.get();
        let chosen = placing.try_get().flatten().filter(|id| party.creature(*id).is_ok());
        let creatures = party.creatures().map(|creature| (Some(creature.id), creature.name.clone()));
        let options = creatures.chain([(None, "Obstacle".to_owned())]).collect();
        let aimed_at = |other: &&Creature| match targets {
            Some(targets) => targets.try_get().is_some_and(|targets| targets.contains(&other.id)),
            None => other.side == Side::Foe,
        };
        let aimed: Vec<_> = party.others.iter().filter(aimed_at).map(|other| (other, party.sight_to(other))).collect();
        let verdict = |(other, sight): &(&Creature, Sight)| badge(format!("{}: {}", other.name, sight.name()));
        let clear = move || report(update(doc, "The grid is cleared.".to_owned(), &Party::clear_grid));
        let line = |row| {
            let cells = (0..Square::ACROSS).map(|column| cell(doc, &party, Square { column, row }, chosen, placing));
            Block::new("havokk-rank", cells.collect()).role("row").view()
        };
        let grid = Block::new("", (0..Square::ACROSS).map(line).collect()).role("grid").label("Battlefield");
        group(views![
            hint("Choose what to place, then tap a square."),
            segmented("Place", options, &chosen, move |id| placing.set(id)),
            block("havokk-field", views![grid, sight_lines(party.hero.square, &aimed)]),
            spread(views![
                row(aimed.iter().map(verdict).collect()),
                button("Clear", clear).spoken("Clear the grid").quiet()
            ]),
        ])
    })
}

fn first_unplaced(party: &Party) -> Option<Id> {
    party.creatures().find(|creature| creature.square.is_none()).map(|creature| creature.id)
}

fn cell(doc: Doc<Party>, party: &Party, square: Square, chosen: Option<Id>, placing: RwSignal<Option<Id>>) -> AnyView {
    let standing = party.standing_on(square);
    let other = standing.map(|creature| creature.id).filter(|id| Some(*id) != chosen);
    let tap = move || match (other, chosen) {
        (Some(_), _) => placing.set(other),
        (None, None) => doc.edit(|party, referee| party.toggle_obstacle(square, referee)),
        (None, Some(id)) => {
            let arrives = doc.get().creature(id).is_ok_and(|creature| creature.square.is_none());
            doc.edit(|party, referee| party.place(id, square, referee));
            // Setting up takes one tap for each character.
            if arrives {
                placing.set(first_unplaced(&doc.get()));
            }
        }
    };
    let (name, mark) = match standing {
        Some(creature) => {
            let side = if creature.side.is_friendly() { "friendly" } else { "foe" };
            let state = if party.stats(creature).hp_left == 0 { "down" } else { "" };
            let role = if creature.side == Side::Hero { "hero" } else { "" };
            let held = if other.is_none() { "held" } else { "" };
            let initials = initials(&creature.name);
            let name = format!("{}, {initials}", creature.name);
            (name, span(&format!("havokk-token {side} {state} {role} {held}"), initials))
        }
        None if party.obstacles.contains(&square) => ("obstacle".to_owned(), span("havokk-obstacle", "")),
        None => ("empty".to_owned(), nothing()),
    };
    let button = button(format!("{square} {name}"), tap).showing(views![mark]);
    Block::new("havokk-square", views![button]).role("gridcell").view()
}

/// "Bog orc" gives "Bo", and "Foe 2" gives "F2".
fn initials(name: &str) -> String {
    let mut letters = name.chars();
    let (first, second) = (letters.next(), letters.next());
    first.into_iter().chain(letters.last().filter(char::is_ascii_digit).or(second)).collect()
}

fn sight_lines(from: Option<Square>, aimed: &[(&Creature, Sight)]) -> AnyView {
    let centre = |square: Square| format!("{} {}", square.column * 2 + 1, square.row * 2 + 1);
    let path = |(other, sight): &(&Creature, Sight)| {
        let class = match sight {
            Sight::Clear => "clear",
            Sight::Blocked => "blocked",
            Sight::Unclear | Sight::Unmapped => "unclear",
        };
        Some((class, format!("M{}L{}", centre(from?), centre(other.square?))))
    };
    drawing("havokk-lines", u32::from(Square::ACROSS) * 2, aimed.iter().filter_map(path).collect())
}
