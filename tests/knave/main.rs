//! The rules of a Knave character sheet.

mod attacks;
mod casting;
mod creation;
mod doubts;
mod mishaps;
mod parcels;
mod properties;
mod shards;
mod slots;
mod table;
mod time;
