//! The Tables screen: one search over everything, tables to roll on, and the user's own.

mod detail;
mod editor;
mod home;
mod library;
mod listing;
mod table;

pub use detail::rule_view;
pub use editor::preview_import;
pub use library::{spell_lists, stand_in};

use super::kit::*;

const RESULTS_AT_A_TIME: usize = 20;

pub fn screen() -> AnyView {
    let form = Form::new();
    let field =
        form.exact("Search", &route::query("q").unwrap_or_default()).placeholder("A mishap, rule, spell or price");
    let query = Memo::new(move |_| field.text());
    let searching = Memo::new(move |_| !query.get().is_empty());
    let (rule, limit) = (RwSignal::new(route::query("rule")), RwSignal::new(RESULTS_AT_A_TIME));
    effect(move |last: Option<()>| {
        let address = route::with_query("#/tables", &[("q", &query.get())]);
        if last.is_some() {
            route::rewrite(&address);
            rule.set(None);
            limit.set(RESULTS_AT_A_TIME);
        }
    });

    let clear = move || {
        field.set("");
        crate::browser::page::focus(".tables-search input");
    };
    let clear = live(move || {
        searching.get().then(|| button("Clear the search", clear).icon(Icon::CLOSE).icon_only().quiet()).view()
    });
    // Enter puts the keyboard away, to show the results behind it.
    let search = form.staying(views![block("tables-search", views![field, clear])], "", || {
        crate::browser::page::focus(".tables-count");
        Ok(())
    });
    let body = live(move || match (searching.get(), rule.get()) {
        (true, _) => live(move || results(&query.get(), limit)),
        (false, Some(id)) => {
            stack(views![block("card", views![rule_view(&id)]), link(Icon::BOOK, "All tables", "#/tables")])
        }
        (false, None) => home::view(),
    });
    page("Tables", views![search, body])
}

fn results(query: &str, limit: RwSignal<usize>) -> AnyView {
    let index = library::index();
    let results = index.search(query, limit.get());
    let summary = match (results.count, results.partial) {
        (0, _) => "Nothing found. Try a shorter word, or another.".to_owned(),
        (_, true) => "Nothing has every word. These have some.".to_owned(),
        (1, _) => "1 result".to_owned(),
        (count, _) => format!("{count} results"),
    };
    let count = view! { <p class="hint tables-count" role="status" tabindex="-1">{summary}</p> }.into_any().view();
    let items: Vec<_> = results.found.iter().map(|found| listing::item(*found, &results)).collect();
    let more =
        (results.count > items.len()).then(|| button("More results", move || *limit.write() += RESULTS_AT_A_TIME));
    let found = (!items.is_empty())
        .then(|| Block::new("card tables-results", views![list(items)]).role("group").label("Results"));
    stack(views![count, found, more])
}
