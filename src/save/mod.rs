//! The stored and exported formats. [`Export`] reads a backup, as described in `docs/data.md`.

mod bin;
mod character;
mod code;
mod contents;
mod envelope;
mod error;
mod export;
mod handover;
mod import;
mod key;
mod kind;
mod log;
mod settings;
mod shelf;
mod storage;
mod transit;
mod typed;
mod vault;

pub use error::ImportError;
pub use export::{Export, ExportedDocument};

#[doc(hidden)]
pub use self::{
    bin::{BIN_SIZE, Deleted},
    code::{Code, CodeError, Gatherer},
    contents::{DamagedText, Listed, Usage},
    error::SaveError,
    export::Backup,
    handover::Handover,
    import::{Change, Effect, Imported},
    key::document_of_key,
    kind::kinds,
    settings::{Settings, Theme},
    storage::{MemoryStorage, Storage},
    transit::could_be_table,
    typed::typed,
    vault::{Stored, Vault},
};
