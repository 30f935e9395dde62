//! An entry, a table or a row as one item of a list.

use leptos::prelude::*;

use super::entry::{foes_of, ours_badge};
use super::open_rule;
use super::table_list::{stand_in_mark, table_item};
use crate::tables::{Found, Results, excerpt, range_label};
use crate::ui::components::Button;
use crate::ui::controls::foes::FightThese;
use crate::ui::controls::prose::Prose;
use crate::ui::state::library::may_name_foes;

/// About how much of a long text a list shows, in bytes.
const EXCERPT: usize = 420;

/// With the answer in the list itself, and whatever `results` matched marked.
pub fn found_item(found: Found, results: &Results) -> AnyView {
    let marked = |text: &str| view! { <Prose text=text.to_owned() marks=results.marks(text) plain=true /> }.into_any();
    let (title, source) = match found {
        Found::Table(table) => {
            return table_item(table.id.clone(), table.title.clone(), marked(&table.title), open_rule);
        }
        Found::Row(table, row) if row.name.is_empty() => {
            (found.source(), format!("{} on {}", range_label(row.low, row.high), table.dice))
        }
        Found::Row(table, row) => (found.title(), format!("{}: {}", table.title, range_label(row.low, row.high))),
        Found::Entry(entry) => (found.title(), entry.section.to_owned()),
    };
    let (mark, foes) = match found {
        Found::Row(table, row) => {
            let foes = may_name_foes(&table.id).then(|| format!("{} {}", row.name, row.text));
            (Some(stand_in_mark(table.id.clone())), foes.map(|text| view! { <FightThese text /> }.into_any()))
        }
        Found::Entry(entry) => (ours_badge(entry), foes_of(entry)),
        Found::Table(_) => (None, None),
    };
    let focus = results.marks(found.text()).first().map_or(0, |mark| mark.start);
    let (id, text) = (found.id(), excerpt(found.text(), focus, EXCERPT));
    let (marks, purpose, title, source) = (results.marks(&text), title.to_owned(), marked(title), marked(&source));
    view! {
        <li class="tables-item">
            <Button class="list-row" on_tap=move || open_rule(&id)>
                <span class="tables-head">
                    <span class="tables-title">{title}</span>
                    " "
                    <span class="hint">{source}</span>
                    " "
                    {mark}
                </span>
            </Button>
            <p class="tables-text">
                <Prose text purpose marks />
            </p>
            {foes}
        </li>
    }
    .into_any()
}
