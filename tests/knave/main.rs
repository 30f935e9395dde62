//! The rules of Knave.

mod attacks;
mod camp;
mod casting;
mod catastrophes;
mod content;
mod creation;
mod doubts;
mod editing;
mod fights;
mod finding;
mod mishaps;
mod morale;
mod moving;
mod parcels;
mod properties;
mod random_play;
mod shards;
mod shop;
mod slots;
mod stat_lines;
mod table;
mod time;
