//! The latest turns, drawn over the board: arrows for moves, a sign for each card, and the dice of escapes.

use leptos::prelude::*;

use super::card::EffectSign;
use super::picture::{Token, colour};
use super::sitting::Sitting;
use crate::board::{Deed, Effect, Seat, Shown, Square};

/// A point of the board, in squares from its top left.
type Point = (f32, f32);

#[component]
pub fn Arrows(sitting: Sitting, squares: Memo<Vec<Square>>) -> impl IntoView {
    let centre = move |square: Square| {
        let place = squares.read().iter().position(|other| *other == square).unwrap_or(0);
        ((place % 8) as f32 + 0.5, (place / 8) as f32 + 0.5)
    };
    let deeds = move || {
        let of_scene = |scene: crate::board::Scene| scene.deeds.into_iter().map(move |shown| (scene.seat, shown));
        sitting.scenes.get().into_iter().flat_map(of_scene)
    };
    let arrows = move || {
        let of_deed = |(seat, shown): (Seat, Shown)| match shown.deed {
            Deed::Move { from, to } => Some(arrow(colour(seat), centre(from), centre(to))),
            Deed::Play(play) if play.card.effect() == Effect::Transport => {
                Some(arrow(&format!("{} flown", colour(seat)), centre(play.user), centre(play.target)))
            }
            _ => None,
        };
        deeds().filter_map(of_deed).collect_view()
    };
    let advice = move || {
        let picked = sitting.picked.get();
        let (from, to) = picked.square.zip(picked.advised).filter(|(from, to)| from != to)?;
        Some(arrow("advice", centre(from), centre(to)))
    };
    let signs = move || {
        let board = sitting.scenes.read().last().map(|scene| scene.board).unwrap_or_default();
        let of_deed = |(_, Shown { deed, pawn }): (Seat, Shown)| match deed {
            Deed::Escape { square, face } => {
                let (x, y) = centre(square);
                Some(view! { <b class="board-mark roll" class:escaped={face == 1} style=at((x - 0.25, y - 0.25))>{face}</b> }.into_any())
            }
            Deed::Play(play) => {
                let (effect, user, target) = (play.card.effect(), centre(play.user), centre(play.target));
                let is_gone = matches!(effect, Effect::Destroy(_)) && board.empty().has(play.target);
                let ghost = pawn
                    .filter(|_| is_gone)
                    .map(|pawn| view! { <span class="board-mark ghost" style=at(target)><Token pawn /></span> });
                // On the side that the two pawns share, or in the corner of a pawn that acts on itself.
                let point = match effect {
                    Effect::Transport | Effect::Become(_) => (target.0 + 0.27, target.1 - 0.27),
                    _ => (user.0.midpoint(target.0), user.1.midpoint(target.1)),
                };
                let frame = format!("board-mark struck {}", effect.verb().to_lowercase());
                let sign = view! { <span class="board-mark sign" style=at(point)><EffectSign effect /></span> };
                Some(view! { <span class=frame style=at(target) />{ghost}{sign} }.into_any())
            }
            Deed::Move { .. } | Deed::Leave { .. } => None,
        };
        deeds().filter_map(of_deed).collect_view()
    };
    let is_aiming = move || sitting.picked.with(|picked| picked.card.is_some() || picked.square.is_some());
    view! {
        <div class="board-past" class:dimmed=is_aiming aria-hidden="true">
            <svg class="board-arrows" viewBox="0 0 8 8">{arrows}</svg>
            {signs}
        </div>
        <svg class="board-arrows" viewBox="0 0 8 8" aria-hidden="true">{advice}</svg>
    }
    .into_any()
}

fn at((x, y): Point) -> String {
    format!("left:{}%;top:{}%", x * 12.5, y * 12.5)
}

/// It stops short of the pawn that it points at.
fn arrow(class: &str, from: Point, to: Point) -> impl IntoView + use<> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let (tip, angle) = (across.hypot(down) - 0.34, down.atan2(across).to_degrees());
    let neck = tip - 0.3;
    view! {
        <path
            class=format!("board-arrow {class}")
            transform=format!("translate({} {}) rotate({angle})", from.0, from.1)
            d=format!("M0 -.06H{neck}V-.2L{tip} 0L{neck} .2V.06H0z")
        />
    }
}
