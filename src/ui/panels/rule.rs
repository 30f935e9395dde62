//! A rule, a table or a row, looked up by its id.

pub fn open_rule(_id: &str) {}
