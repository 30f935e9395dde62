//! An entry, a table or a row as one item of a list.

use super::{detail, table};
use crate::tables::{Found, Piece, RandomTable, Results, excerpt, pieces, range_label};
use crate::ui::dice;
use crate::ui::kit::*;

/// About how much of a long text a list shows, in bytes.
const EXCERPT: usize = 420;

/// With the answer in the list itself, and whatever `results` matched marked.
pub fn item(found: Found, results: &Results) -> AnyView {
    let marked =
        |class, text: &str| inline(class, pieces(text, &results.marks(text)).into_iter().map(label_piece).collect());
    let (title, source) = match found {
        Found::Table(table) => return table_item(table, marked("tables-title", &table.title)),
        Found::Row(table, row) if row.name.is_empty() => {
            (found.source(), format!("{} on {}", range_label(row.low, row.high), table.dice))
        }
        Found::Row(table, row) => (found.title(), format!("{} {}", table.title, range_label(row.low, row.high))),
        Found::Entry(entry) => (found.title(), entry.section.to_owned()),
    };
    let ours = matches!(found, Found::Entry(entry) if entry.ours).then(ours_badge);
    let id = found.id();
    let head = inline("tables-head", views![marked("tables-title", title), " ", marked("hint", &source), " ", ours]);
    let focus = results.marks(found.text()).first().map_or(0, |mark| mark.start);
    let text = excerpt(found.text(), focus, EXCERPT);
    block(
        "tables-item",
        views![
            button("", move || detail::open(&id)).showing(views![head]).list_row(),
            rollable_text("", &text, title, results)
        ],
    )
}

/// Its title opens it, and the button beside rolls it unopened.
pub fn table_item(table: &RandomTable, title: AnyView) -> AnyView {
    let (opened, rolled) = (table.id.clone(), table.id.clone());
    let roll = button("Roll", move || table::roll(&rolled)).icon(Icon::DIE).spoken(format!("Roll on {}", table.title));
    spread(views![button("", move || detail::open(&opened)).showing(views![title]).list_row(), roll])
}

/// A paragraph whose dice roll on a tap, under the name `purpose`. `lead` is set in bold before it.
pub fn rollable_text(lead: &str, text: &str, purpose: &str, results: &Results) -> AnyView {
    let piece = |piece| match piece {
        Piece::Dice(written, roll) => {
            let purpose = purpose.to_owned();
            let key = button(format!("Roll {written}"), move || dice::roll(&purpose, &roll));
            key.showing(views![span("", written)]).quiet().class("tables-dice").view()
        }
        other => label_piece(other),
    };
    let words = |text| pieces(text, &results.marks(text)).into_iter().map(piece).collect::<Vec<_>>();
    let lead = (!lead.is_empty())
        .then(|| group(views![inline("tables-title", words(lead)), if text.is_empty() { "" } else { ": " }]));
    prose("tables-text", views![lead, words(text)])
}

fn label_piece(piece: Piece) -> AnyView {
    match piece {
        Piece::Marked(word) => view! { <mark>{word.to_owned()}</mark> }.into_any().view(),
        Piece::Plain(text) | Piece::Dice(text, _) => text.view(),
    }
}
