//! Spells that are one tap from being cast: favourites, prepared spells and cards in the hand.

use crate::ui::kit::*;

pub struct Ready {
    pub name: String,
    /// What it will do or how likely it is, or else why it cannot be cast now.
    pub outlook: Result<String, Refusal>,
    pub cast: Tap,
    pub more: Tap,
}

impl Ready {
    /// `verb` says what a tap on the row does.
    pub fn row(self, verb: &str, icon: Icon) -> AnyView {
        let Self { name, outlook, cast, more } = self;
        let detail = outlook.unwrap_or_else(|refusal| refusal.into_reason());
        let spoken = format!("{verb} {name} {detail}");
        let more = Button::new(format!("More about {name}"), more).icon(Icon::MORE).icon_only().quiet();
        block("magic-line", views![Button::new(name, cast).icon(icon).detail(detail).spoken(spoken).list_row(), more])
    }
}

pub fn favourites_card(favourites: Vec<Ready>) -> AnyView {
    let rows: Vec<_> = favourites.into_iter().map(|favourite| favourite.row("Cast", Icon::STAR)).collect();
    (!rows.is_empty()).then(|| card("Favourites", views![list(rows)])).view()
}
