//! The stored and exported formats. [`Export`] reads a backup, as described in `docs/data.md`.

mod bin;
mod character;
mod code;
mod contents;
mod encoding;
mod envelope;
mod error;
mod export;
mod handover;
mod import;
mod json;
mod key;
mod kind;
mod log;
mod safe_storage;
mod settings;
mod storage;
mod transit;
mod undo_text;
mod vault;

// TRANSITIONAL: goes when handover.rs names `json`.
use json as typed;

pub use error::ImportError;
pub use export::{Export, ExportedDocument};

#[doc(hidden)]
pub use self::{
    bin::{BIN_SIZE, Deleted},
    code::{Code, CodeError, Gatherer},
    contents::{DamagedText, Listed, Usage},
    envelope::VERSION as FORMAT_VERSION,
    error::SaveError,
    export::Backup,
    handover::Handover,
    import::{Change, Effect, Imported},
    key::document_of_key,
    kind::kinds,
    settings::{Settings, SettingsCommand, Tab, Theme},
    storage::{MemoryStorage, Storage},
    transit::could_be_table,
    vault::{Stored, Vault},
};
