//! Knaves & Knights, the board game by Warp Spawn Games.
