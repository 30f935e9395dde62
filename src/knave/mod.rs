//! Knave, by Ben Milton, with the house rules of Tim Koppang.
