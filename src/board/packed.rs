//! How a record is stored: turn by turn while the game goes on, so that a step of Undo is small, and then deflated.

use data_encoding::BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use super::record::Turn;
use super::{Board, Record};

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

impl From<Record> for StoredRecord {
    fn from(Record { start, turns, is_complete }: Record) -> Self {
        let open = Self { start, turns, packed: None };
        let Some(json) = is_complete.then(|| serde_json::to_vec(&open).ok()).flatten() else { return open };
        Self { packed: Some(BASE64.encode(&compress_to_vec_zlib(&json, BEST_COMPRESSION))), ..Self::default() }
    }
}

impl TryFrom<StoredRecord> for Record {
    type Error = &'static str;

    fn try_from(stored: StoredRecord) -> Result<Self, Self::Error> {
        let is_complete = stored.packed.is_some();
        let StoredRecord { start, turns, .. } = match &stored.packed {
            Some(text) => unpack(text).ok_or("the record of the turns is damaged")?,
            None => stored,
        };
        Ok(Self { start, turns, is_complete })
    }
}

fn unpack(text: &str) -> Option<StoredRecord> {
    let json = decompress_to_vec_zlib_with_limit(&BASE64.decode(text.as_bytes()).ok()?, MOST_BYTES).ok()?;
    serde_json::from_slice(&json).ok()
}
