//! Users' tables, the search, and the documents of the Tables and Dice screens.

mod built_in;
mod documents;
mod export;
mod reading;
mod search;

use knavesack::tables::{Reading, UserTable, range_label, read_table};

fn read(text: &str) -> Reading {
    read_table("", text).unwrap_or_else(|refusal| panic!("{text:?}: {refusal}"))
}

/// "d6: 1 Fog; 2–4 Rain", with slashes between a row's cells.
fn summary(table: &UserTable) -> String {
    let rows = table.rows.iter().map(|row| format!("{} {}", range_label(row.low, row.high), row.cells.join("/")));
    format!("{}: {}", table.dice, rows.collect::<Vec<_>>().join("; "))
}
