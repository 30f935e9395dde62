//! The rules of Knave.

mod attacks;
mod camp;
mod casting;
mod content;
mod creation;
mod doubts;
mod fights;
mod mishaps;
mod morale;
mod parcels;
mod properties;
mod random_play;
mod shards;
mod shop;
mod slots;
mod stat_lines;
mod table;
mod time;
