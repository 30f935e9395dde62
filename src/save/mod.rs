//! The stored and exported formats. [`Export`] reads a backup, as described in `docs/data.md`.

mod arrival;
mod backup;
mod bin;
mod character;
mod code;
mod contents;
mod envelope;
mod error;
mod export;
mod import;
mod joining;
mod json;
mod key;
mod kind;
mod knave_parts;
mod log;
mod magic_parts;
mod merge;
mod part;
mod reminder;
mod restore;
mod safe_storage;
mod settings;
mod storage;
mod transit;
mod undo_text;
mod vault;

pub use error::ImportError;
pub use export::{Export, ExportedDocument};

#[doc(hidden)]
pub use self::{
    arrival::{Change, Effect},
    backup::Backup,
    bin::{BIN_SIZE, Deleted, ITEMS_IN_BIN},
    code::{Code, CodeError, Gatherer, Handover, TableCodes},
    contents::{DamagedText, Listed, Usage},
    envelope::VERSION as FORMAT_VERSION,
    error::SaveError,
    import::{Contested, Imported},
    key::document_of_key,
    kind::kinds,
    restore::Restored,
    settings::{Settings, SettingsCommand, Tab, Theme},
    storage::{MemoryStorage, Storage},
    vault::{Stored, Vault},
};
