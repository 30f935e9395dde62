//! Knave beyond the sheet: its data, fights, camp, and whole campaigns played at random.

mod camp;
mod campaigns;
mod content;
mod fights;
mod morale;
mod shop;
mod stat_lines;
mod table;
