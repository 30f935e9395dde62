//! A table to read and roll on.

use std::sync::Arc;

use super::detail::{change_bookmarks, pin_button};
use super::library::{library, own_table, standing_in_for, takes_stand_in};
use super::{editor, listing};
use crate::play::Document;
use crate::tables::{Bookmarks, Found, RandomTable, Results, Row, UserTable, range_label, slug};
use crate::ui::kit::*;
use crate::ui::{handover, settings};

const ROWS_AT_A_TIME: usize = 40;
/// A table with more rows than this does not fit a screen, so a row has to be fetched to its top.
const ROWS_IN_SIGHT: usize = 8;

/// Rolls on the table with this id, or on its stand-in.
pub fn roll(id: &str) {
    if let Some(Found::Table(table)) = library().find(id) {
        Doc::<Bookmarks>::sole().play(standing_in_for(id).map_or_else(|| table.clone(), own_table));
    }
}

/// `asked_for` is set apart until something is rolled.
pub fn view(table: &RandomTable, asked_for: Option<&Row>) -> AnyView {
    let pin = pin_button(&asked_for.map_or_else(|| table.id.clone(), |row| table.row_id(row)));
    let id = table.id.clone();
    match standing_in_for(&table.id).filter(|_| asked_for.is_none()) {
        Some(doc) => {
            let ours = table.clone();
            stack(views![
                hint(format!("Your table “{}” stands in for this one.", doc.get().title)),
                rollable(own_table(doc), None, pin),
                own_actions(doc),
                folded("The built-in rows", move || preview(ours.clone(), ROWS_AT_A_TIME)),
            ])
        }
        None => stack(views![
            rollable(table.clone(), asked_for.map(|row| row.low), pin),
            UserTable::storage_id(&table.id).and_then(Doc::open).map(own_actions),
            (takes_stand_in(&id) && asked_for.is_none()).then(|| button("Use your own table instead", move || {
                editor::add(Some(id.clone()))
            })
            .icon(Icon::QUILL)
            .quiet()),
        ]),
    }
}

/// The rows alone, with nothing to tap.
pub fn preview(table: RandomTable, at_first: usize) -> AnyView {
    paged_from(
        at_first,
        Arc::new(move |most| {
            let line = |row: &Row| {
                let colon = if row.name.is_empty() || row.text.is_empty() { "" } else { ": " };
                let text = prose("tables-text", views![span("tables-title", &row.name), colon, row.text.clone()]);
                block("tables-row", views![span("tables-number", range_label(row.low, row.high)), text])
            };
            (table.rows.iter().take(most).map(line).collect(), table.rows.len())
        }),
    )
}

type Page = Arc<dyn Fn(usize) -> (Vec<AnyView>, usize) + Send + Sync>;

/// A long list. `first` gives at most so many items, and how many there are in all.
pub fn paged(first: impl Fn(usize) -> (Vec<AnyView>, usize) + Send + Sync + 'static) -> AnyView {
    paged_from(ROWS_AT_A_TIME, Arc::new(first))
}

fn paged_from(at_first: usize, first: Page) -> AnyView {
    let most = ArcRwSignal::new(at_first);
    live(move || {
        let ((items, count), most) = (first(most.get()), most.clone());
        let left = count - items.len();
        let more = button("Show more", move || *most.write() += ROWS_AT_A_TIME).detail(format!("{left} left"));
        stack(views![list(items), (left > 0).then_some(more)])
    })
}

fn rollable(table: RandomTable, asked_for: Option<i32>, pin: AnyView) -> AnyView {
    let (table, bookmarks) = (Arc::new(table), Doc::<Bookmarks>::sole());
    let rolled_here = RwSignal::new(false);
    let chosen = {
        let table = table.clone();
        Memo::new(move |_| {
            if !rolled_here.get() {
                return asked_for;
            }
            let rule = bookmarks.log().pop().filter(|_| !bookmarks.is_waiting())?.lines.into_iter().next()?.rule?;
            table.rows.iter().find(|row| table.row_id(row) == rule).map(|row| row.low)
        })
    };
    let roll = {
        let table = table.clone();
        move || {
            rolled_here.set(true);
            bookmarks.play(RandomTable::clone(&table));
        }
    };
    let look_up: Arc<dyn Fn(i32) -> Result<(), Refusal> + Send + Sync> = {
        let table = table.clone();
        Arc::new(move |total| {
            bookmarks.try_edit(|bookmarks, referee| bookmarks.look_up(&table, total, referee))?;
            rolled_here.set(true);
            Ok(())
        })
    };
    let line = {
        let (title, look_up) = (table.title.clone(), look_up.clone());
        Arc::new(move |row: &Row| {
            let (label, low, look_up) = (range_label(row.low, row.high), row.low, look_up.clone());
            let give = move || look_up(low).unwrap_or_else(|refusal| store::refuse(&refusal.reason));
            let number = button(&label, give).spoken(format!("I rolled {label}")).quiet().class("tables-number");
            let purpose = if row.name.is_empty() { &title } else { &row.name };
            let text = listing::rollable_text(&row.name, &row.text, purpose, &Results::default());
            block(if chosen.get() == Some(low) { "tables-row chosen" } else { "tables-row" }, views![number, text])
        })
    };

    let long = table.rows.len() > ROWS_IN_SIGHT;
    let own_die = long.then(|| {
        let form = Form::new();
        let total = form.number("Your roll", "");
        block("tables-own-die", views![form.staying(views![total], "Look up", move || look_up(total.number()?))])
    });
    let fetched = long.then(|| {
        let (table, line) = (table.clone(), line.clone());
        live(move || chosen.get().and_then(|low| table.row_for(low)).map(&*line).view())
    });
    let top = spread(views![button(format!("Roll {}", table.dice), roll).primary().icon(Icon::DIE), pin]);
    let rows = paged(move |most| (table.rows.iter().take(most).map(&*line).collect(), table.rows.len()));
    let advice = (!long).then(|| hint("If you rolled a real die, tap its number."));
    block("stack tables-rollable", views![top, own_die, fetched, rows, advice])
}

fn own_actions(doc: Doc<UserTable>) -> AnyView {
    let export = move || {
        let table = doc.get();
        let name = Some(slug(&table.title)).filter(|name| !name.is_empty()).unwrap_or_else(|| "table".to_owned());
        settings::offer_file(&table.title, &format!("{name}.csv"), &table.to_csv());
    };
    let delete = move || {
        close_panels();
        change_bookmarks(&|bookmarks| bookmarks.forget_table(&UserTable::table_id(doc.id())));
        doc.delete();
    };
    block(
        "actions tables-actions",
        views![
            button("Edit", move || editor::edit(doc)).icon(Icon::QUILL),
            button("Export", export).icon(Icon::DOWNLOAD),
            button("To another phone", move || handover::give_document(UserTable::KIND, doc.id())).icon(Icon::CODE),
            button("Delete", delete).icon(Icon::BIN).danger(),
        ],
    )
}
