//! Characters, items, spells, rooms and cards: parts of a document that go to the bin on their own.
//!
//! No rule has to remember the bin. Each write compares the parts before and after, so whatever has left is kept,
//! however it left.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::summary::Summary;
use crate::knave::Item;
use crate::play::{Document, Id, RealTime, Refusal};

pub(crate) const ITEM: &str = <Item as Part>::NAME;

pub(crate) trait Part: PartialEq + Serialize + DeserializeOwned + 'static {
    type Home: Document;

    const NAME: &'static str;
    const LABEL: &'static str;

    /// What tells the parts of this kind in a home apart. It runs on every write.
    fn ids(home: &Self::Home) -> Vec<Id>;

    /// A copy of one that `other` lacks, unless it needs no entry of its own.
    fn copy(home: &Self::Home, id: Id, other: &Summary) -> Option<Self>;

    fn title(&self) -> String;

    /// Whether a home already has this one, which was binned under `id`.
    fn is_in(&self, home: &Self::Home, id: Id) -> bool {
        Self::ids(home).contains(&id)
    }

    /// Puts it back, and says where in a sentence.
    fn put_back(self, home: &mut Self::Home, now: RealTime) -> Result<String, Refusal>;
}
