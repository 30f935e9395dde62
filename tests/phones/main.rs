//! Several phones at one table. Everything between them goes through a real code.

mod campaigns;
mod cards;
mod codes;
mod gifts;
mod late;
mod moving;
mod phone;
mod released;
mod table_code;
