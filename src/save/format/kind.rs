//! A kind of document, with its type hidden.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::json::typed;
use super::summary::{Check, SHEET};
use super::{SaveError, character};
use crate::knave::Knave;

#[derive(Clone, Copy, Debug)]
pub(crate) struct DocumentKind {
    pub name: &'static str,
    /// What the player calls one.
    pub label: &'static str,
    pub check: Check,
    pub upgrade: fn(u64, &mut Value),
    /// Whether two states mean the same, though one may leave out fields that have defaults.
    pub same: fn(&Value, &Value) -> bool,
    /// A phone has only one, under an id of zeros.
    pub sole: bool,
    /// Its summary names a campaign.
    pub of_campaign: bool,
    /// `Document::keep_preferences`, of an earlier state and the present one.
    pub with_preferences: fn(&Value, &Value) -> Result<Value, SaveError>,
}

/// Stored as part of a campaign, and on its own only in an export or the bin.
pub(crate) const CHARACTER: DocumentKind =
    DocumentKind { upgrade: character::upgrade, ..DocumentKind::new::<Knave>(SHEET, "Knave", character::check) };

impl PartialEq for DocumentKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl DocumentKind {
    pub(crate) const fn new<T: DeserializeOwned + PartialEq>(
        name: &'static str,
        label: &'static str,
        check: Check,
    ) -> Self {
        Self {
            name,
            label,
            check,
            upgrade: |_, _| (),
            same: same::<T>,
            sole: false,
            of_campaign: false,
            with_preferences: |earlier, _| Ok(earlier.clone()),
        }
    }
}

fn same<T: DeserializeOwned + PartialEq>(one: &Value, other: &Value) -> bool {
    one == other || matches!((typed::<T>(one), typed::<T>(other)), (Ok(one), Ok(other)) if one == other)
}
