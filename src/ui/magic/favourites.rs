//! Favourite spells, each one tap from being cast.

use crate::ui::kit::*;

pub struct Favourite {
    pub name: String,
    /// What it will do or how likely it is, or else why it cannot be cast now.
    pub outlook: Result<String, Refusal>,
    pub cast: Tap,
    pub edit: Tap,
}

pub fn favourites_card(favourites: Vec<Favourite>) -> AnyView {
    let rows: Vec<_> = favourites.into_iter().map(|favourite| spell_row("Cast", Icon::STAR, favourite)).collect();
    (!rows.is_empty()).then(|| card("Favourites", views![list(rows)])).view()
}

/// `verb` says what a tap on the row does.
pub fn spell_row(verb: &str, icon: Icon, Favourite { name, outlook, cast, edit }: Favourite) -> AnyView {
    let detail = outlook.unwrap_or_else(|refusal| refusal.reason);
    let spoken = format!("{verb} {name} {detail}");
    let more = Button::new(format!("More about {name}"), edit).icon(Icon::MORE).icon_only().quiet();
    block("magic-line", views![Button::new(name, cast).icon(icon).detail(detail).spoken(spoken).list_row(), more])
}
