//! What a phone with no knave opens on.

use leptos::prelude::*;

use super::{roster, values};
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::panels::new_game::open_new_game;
use crate::ui::panels::sample::SampleButton;
use crate::ui::route::Screen;

#[component]
pub fn Opening() -> impl IntoView {
    view! {
        <div class="opening">
            <Glyph icon=Icon::SACK />
            <h2>"Knavesack"</h2>
            <p>"Your sheet, dice and rules for Knave, a dungeon game played with friends at a table."</p>
            <Button class="primary" icon=Icon::DIE on_tap=roster::roll>
                "Roll a knave"
            </Button>
            <div class="actions">
                <a class="button" href=Screen::Receive.address()>
                    <Glyph icon=Icon::SCAN />
                    "Join a table"
                </a>
                <Button icon=Icon::DOOR on_tap=open_new_game>
                    "Run a game"
                </Button>
            </div>
            <SampleButton />
            <div class="opening-more">
                <a class="button quiet" href=Screen::Help.address()>
                    "How to play"
                </a>
                <Button class="quiet" on_tap=values::open_new>
                    "Type one in from paper"
                </Button>
                <a class="button quiet" href=Screen::Board.address()>
                    "Knaves & Knights, the board game"
                </a>
            </div>
        </div>
    }
    .into_any()
}
