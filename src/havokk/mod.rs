//! Havokk Spellcraft.
