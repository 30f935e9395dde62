//! Storage, backups and the promised formats.

mod backups;
mod bin;
mod characters;
mod failures;
mod fixtures;
mod merging;
mod properties;
mod samples;
mod undo_text;
mod vault;
