//! Storage, backups and the promised formats.

mod backups;
mod characters;
mod codes;
mod failures;
mod fixtures;
mod properties;
mod samples;
mod undo_text;
mod vault;
