//! Pieces that know the games, and that panels and screens share.

pub mod casting;
pub mod code_picture;
pub mod copying;
pub mod crystal;
pub mod doubt_due;
pub mod edge;
pub mod emblem;
pub mod finishing;
pub mod foes;
pub mod follow;
pub mod how_many;
pub mod item_picture;
pub mod physical_dice;
pub mod plain_rows;
pub mod prose;
pub mod sharers;
pub mod show_more;
pub mod struck;
pub mod term;
pub mod time;
pub mod use_form;
