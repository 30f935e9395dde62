//! What the app asks of the browser beyond drawing.

pub mod history;
pub mod page;
pub mod storage;
