//! What is known of a valid state without knowing its type.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::play::Id;

/// The name of the kind that a knave's sheet is, as a part and on its own.
pub(super) const SHEET: &str = "character";

/// The kind and id of each part of a document.
pub(crate) type PartIds = BTreeSet<(&'static str, Id)>;

/// Deserializes and validates a state of one kind.
pub(crate) type Check = fn(&Value) -> Result<Summary, String>;
/// The same, but it may keep what it has read.
pub(crate) type Checking<'a> = &'a dyn Fn(&Value) -> Result<Summary, String>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub title: String,
    pub deserves_spare_copy: bool,
    /// The id and name of each character in it, living or not.
    pub cast: Vec<(Id, String)>,
    pub parts: PartIds,
    /// The campaign that it is exported, deleted and restored with.
    pub campaign: Option<Id>,
}

impl Summary {
    pub(crate) fn name_of(&self, who: Id) -> Option<&String> {
        self.cast.iter().find(|(id, _)| *id == who).map(|(_, name)| name)
    }

    /// Not merely a card of one who lives on another phone.
    pub(crate) fn has_sheet_of(&self, who: Id) -> bool {
        self.parts.contains(&(SHEET, who))
    }

    /// The names of those in this who are not in `other`.
    pub(crate) fn names_beyond(&self, other: &Self) -> Vec<String> {
        self.cast.iter().filter(|(id, _)| other.name_of(*id).is_none()).map(|(_, name)| name.clone()).collect()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.names_beyond(&Self::default())
    }
}
