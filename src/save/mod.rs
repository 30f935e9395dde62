//! The stored and exported formats.

mod bin;
mod envelope;
mod error;
mod key;
mod log;
mod settings;
mod shelf;
mod storage;
mod vault;

#[doc(hidden)]
pub use self::{
    error::SaveError,
    key::document_of_key,
    settings::{Settings, Theme},
    storage::{MemoryStorage, Storage},
    vault::{Stored, Vault},
};
