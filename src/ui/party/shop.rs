//! The shop: every price, buying, selling and repair.

use super::campaign;
use crate::knave::content::{SHELVES, Shelf, Ware};
use crate::knave::{Campaign, Item};
use crate::ui::kit::*;

const MOST_FOUND: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Counter {
    Buy,
    Sell,
    Repair,
}

/// With no customer, the first conscious knave steps up.
pub fn open_shop(customer: Option<Id>) {
    open_panel("Shop", move || {
        let first = campaign().get().party.iter().find(|knave| knave.ensure_conscious().is_ok()).map(|knave| knave.id);
        let (customer, counter) = (RwSignal::new(customer.or(first)), RwSignal::new(Counter::Buy));
        let form = Form::new();
        let search = form.exact("Find", "").placeholder("rope, torch, horse…");
        let counters = move || {
            let names = [(Counter::Buy, "Buy"), (Counter::Sell, "Sell"), (Counter::Repair, "Repair")];
            segmented(
                "Counter",
                names.map(|(counter, name)| (counter, name.to_owned())).into(),
                &counter.get(),
                move |chosen| counter.set(chosen),
            )
        };
        let goods = move || match counter.get() {
            Counter::Buy => stack(views![
                form.staying(views![search], "", || Ok(())),
                live(move || shelves(customer, &search.text()))
            ]),
            Counter::Sell => owned(customer.get(), "Nothing to sell.", sale),
            Counter::Repair => owned(customer.get(), "Nothing needs repair.", repair),
        };
        stack(views![live(move || till(customer)), live(counters), live(goods)])
    });
}

fn till(customer: RwSignal<Option<Id>>) -> AnyView {
    let state = campaign().get();
    let Some(knave) = customer.get().and_then(|who| state.knave(who).ok()) else {
        return hint("With no knave to pay, this is only a price list.");
    };
    let names: Vec<_> = state.living().map(|knave| (Some(knave.id), knave.name.clone())).collect();
    stack(views![
        (names.len() > 1).then(|| dropdown("Customer", names, &Some(knave.id), move |who| customer.set(who))),
        block(
            "party-numbers",
            views![
                stat("Purse", format!("{} copper", knave.purse.worth())),
                stat("Slots", format!("{}/{}", knave.slots_used(), knave.capacity())),
            ]
        ),
    ])
}

fn shelves(customer: RwSignal<Option<Id>>, query: &str) -> AnyView {
    if query.is_empty() {
        let shelf = |shelf: &'static Shelf| {
            folded(shelf.name, move || list(shelf.wares.iter().map(|ware| offer(customer, ware)).collect()))
        };
        return block("party-shelves", SHELVES.iter().map(shelf).collect());
    }
    let query = query.to_ascii_lowercase();
    let matches = |name: &str| name.to_ascii_lowercase().contains(&query);
    let found =
        SHELVES.iter().flat_map(|shelf| shelf.wares.iter().filter(|ware| matches(ware.name) || matches(shelf.name)));
    let rows: Vec<_> = found.take(MOST_FOUND).map(|ware| offer(customer, ware)).collect();
    if rows.is_empty() {
        hint("Nothing by that name is on the list. Anything can be added on the sheet.")
    } else {
        list(rows)
    }
}

fn offer(customer: RwSignal<Option<Id>>, ware: &'static Ware) -> AnyView {
    let with_customer = move |serve: fn(Id, &'static Ware)| {
        move || match customer.get() {
            Some(who) => serve(who, ware),
            None => store::refuse("There is no knave on this phone to pay for it."),
        }
    };
    let buy_one =
        with_customer(|who, ware| campaign().edit(|state, referee| state.buy(who, ware, 1, ware.copper, referee)));
    let price = format!("{} c", ware.copper);
    block(
        "party-offer",
        views![
            button(ware.name, with_customer(open_haggle)).detail(ware.details()).list_row(),
            button(&price, buy_one).spoken(format!("Buy {} for {price}", ware.name)),
        ],
    )
}

fn open_haggle(who: Id, ware: &'static Ware) {
    open_panel(ware.name, move || {
        let form = Form::new();
        let (quantity, price) = (form.number("Quantity", 1), form.number("Price", ware.copper));
        form.panel(
            views![actions(views![quantity, price]), hint("The price is in copper, for each.")],
            "Buy",
            move || {
                let (quantity, price) = (quantity.number()?, price.number()?);
                campaign().try_edit(|state, referee| state.buy(who, ware, quantity, price, referee))
            },
        )
    });
}

fn owned(customer: Option<Id>, if_none: &str, row: fn(&Campaign, Id, &Item) -> Option<AnyView>) -> AnyView {
    let state = campaign().get();
    let Some(who) = customer else { return hint(if_none) };
    let rows: Vec<_> = state.for_sale(who).into_iter().filter_map(|item| row(&state, who, item)).collect();
    if rows.is_empty() { hint(if_none) } else { list(rows) }
}

fn sale(state: &Campaign, who: Id, item: &Item) -> Option<AnyView> {
    let (id, label, offered) = (item.id, item.label(), item.resale_price());
    let place = if state.carrier(id).is_none() { "on the ground" } else { "" };
    let title = format!("Sell {label}");
    let haggle = move || {
        open_panel(title.clone(), move || {
            let form = Form::new();
            let price = form.number("Price", offered);
            let usual =
                row(views![hint("In copper. The usual offer is half the price new, less for wear."), ours_badge()]);
            form.panel(views![price, usual], "Sell", move || {
                let price = price.number()?;
                campaign().try_edit(|state, referee| state.sell(who, id, price, referee))
            })
        });
    };
    // What has no list price, such as a shard or a jewel, must not go for nothing at one tap.
    let sell = if offered == 0 {
        button("Set price", haggle.clone()).spoken(format!("Set price of {label}"))
    } else {
        let sell = move || campaign().edit(|state, referee| state.sell(who, id, offered, referee));
        button(format!("{offered} c"), sell).spoken(format!("Sell {label} for {offered} c"))
    };
    Some(block("party-offer", views![button(label, haggle).detail(place).list_row(), sell]))
}

fn repair(_: &Campaign, who: Id, item: &Item) -> Option<AnyView> {
    let (id, lost) = (item.id, item.lost_quality());
    let quality = item.quality.filter(|_| lost > 0)?;
    let mend = |label: &str, points| {
        let mend = move || campaign().edit(|state, referee| state.repair(who, id, points, referee));
        let price = format!("{} c", item.repair_price(points));
        button(label, mend).spoken(format!("{label} {price}: {}", item.name)).detail(price)
    };
    let name = paragraph(format!("{}, quality {} of {}", item.name, quality.left, quality.full));
    Some(spread(views![name, (lost > 1).then(|| mend("One point", 1)), mend("Repair", lost)]))
}
