//! Storage, backups and the promised formats.

mod backups;
mod codes;
mod failures;
mod fixtures;
mod properties;
mod samples;
mod vault;
