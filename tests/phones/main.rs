//! Several phones at one table. Everything between them goes through a real code.

mod cards;
mod codes;
mod handovers;
mod phone;
mod random_play;
mod released;
mod table_code;
