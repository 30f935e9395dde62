//! The stored and exported formats. [`Export`] reads a backup, as described in `docs/data.md`.

mod code;
pub(crate) mod format;
pub(crate) mod vault;

pub use format::{Export, ExportedDocument, ImportError};

#[doc(hidden)]
pub use self::{
    code::{Code, CodeError, Gatherer, Handover, TableCodes},
    format::{Backup, SaveError, Settings, SettingsCommand, Tab, Theme, file_stem, kinds},
    vault::{DamagedText, Listed, MemoryStorage, Storage, Stored, Usage, Vault, Written, document_of_key},
};
