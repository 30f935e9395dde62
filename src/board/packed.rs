//! How a record is stored: turn by turn while the game goes on, so that a step of Undo is small, and then deflated.

use data_encoding::BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use super::Board;
use super::recorded_act::Turn;

/// More than the longest record that is valid.
const MOST_BYTES: usize = 4_000_000;
const BEST_COMPRESSION: u8 = 9;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredRecord {
    start: Board,
    turns: Vec<Turn>,
    /// In place of those two: their JSON, as zlib in Base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    packed: Option<String>,
}

impl StoredRecord {
    pub fn new(start: Board, turns: Vec<Turn>, is_packed: bool) -> Self {
        let open = Self { start, turns, packed: None };
        let Some(json) = is_packed.then(|| serde_json::to_vec(&open).ok()).flatten() else { return open };
        Self { packed: Some(BASE64.encode(&compress_to_vec_zlib(&json, BEST_COMPRESSION))), ..Self::default() }
    }

    pub fn is_packed(&self) -> bool {
        self.packed.is_some()
    }

    /// None if it is damaged.
    pub fn opened(self) -> Option<(Board, Vec<Turn>)> {
        let Self { start, turns, .. } = match &self.packed {
            Some(text) => unpack(text)?,
            None => self,
        };
        Some((start, turns))
    }
}

fn unpack(text: &str) -> Option<StoredRecord> {
    let json = decompress_to_vec_zlib_with_limit(&BASE64.decode(text.as_bytes()).ok()?, MOST_BYTES).ok()?;
    serde_json::from_slice(&json).ok()
}
