//! What the app asks of the browser beyond drawing.

pub mod camera;
pub mod files;
pub mod history;
pub mod install;
pub mod page;
pub mod storage;
pub mod tap_guard;
pub mod wake_lock;
pub mod worker;
