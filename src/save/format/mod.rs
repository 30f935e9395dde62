//! What is stored and exported, as text: the envelope, the kinds of document and their parts, and the export.

mod backup;
pub(crate) mod character;
pub(crate) mod chronicle;
pub(crate) mod envelope;
mod error;
mod export;
pub(crate) mod json;
pub(crate) mod kind;
mod knave_parts;
mod magic_parts;
pub(crate) mod part;
mod settings;
mod transit;

pub use backup::{Backup, file_stem};
pub use error::{ImportError, SaveError};
pub(crate) use export::outcome_json;
pub use export::{Export, ExportedDocument};
pub use kind::kinds;
pub use settings::{Settings, SettingsCommand, Tab, Theme};
