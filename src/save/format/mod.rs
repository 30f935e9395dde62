//! What is stored and exported, as text: the envelope, the kinds of document and their parts, and the export.
//!
//! Every release opens what every earlier one wrote, so:
//!
//! - A new field needs `#[serde(default)]`. If an older release must not drop it unknowingly, raise the version too.
//! - Any other change raises `VERSION` in `envelope.rs`, and adds a step to `Document::upgrade` of each kind that it
//!   touches. A step rewrites a state as JSON, and runs on stored, deleted and imported documents alike. A binned item,
//!   spell, room or card needs one of its own, in `part_kind.rs`. Add samples in a new folder of `tests/samples`, and
//!   never edit the old ones.
//! - A new kind needs a line in `KINDS` in `registry.rs`, and a sample. A test fails until it has both.

mod backup;
mod character;
pub(crate) mod chronicle;
pub(crate) mod envelope;
mod error;
mod export;
pub(crate) mod json;
pub(crate) mod kind;
mod knave_parts;
mod magic_parts;
pub(crate) mod part;
pub(crate) mod part_kind;
pub(crate) mod registry;
mod settings;
pub(crate) mod summary;
mod transit;

pub use backup::{Backup, file_stem};
pub use error::{ImportError, SaveError};
pub(crate) use export::outcome_json;
pub use export::{Export, ExportedDocument};
pub use registry::kinds;
pub use settings::{Settings, SettingsCommand, Tab, Theme};
