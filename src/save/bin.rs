//! Deleted documents, kept so that they can be restored.

use super::key::Area;
use super::{SaveError, Vault};
use crate::play::{Id, RealTime};

impl Vault {
    /// Moves a document to the bin. Its log waits where it is.
    pub fn delete(&self, kind: &str, id: Id, now: RealTime) -> Result<(), SaveError> {
        let key = Area::Doc.key(kind, id);
        let text = self.shelf.get(&key).ok_or(SaveError::Missing)?;
        self.shelf.set(&format!("{}:{}", Area::Bin.key(kind, id), now.0), &text)?;
        self.shelf.remove(&key);
        Ok(())
    }
}
