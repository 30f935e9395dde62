//! What a code holds: something for the campaign in play, or an export of a whole document.

use serde_json::Value;

use super::code::{Code, CodeError};
use super::envelope::{self, Unreadable, VERSION};
use super::typed::typed;
use crate::knave::Parcel;

/// The kind that migrations know a parcel by.
const PARCEL: &str = "parcel";

#[derive(Clone, Debug, PartialEq)]
pub enum Handover {
    Parcel(Box<Parcel>),
    /// The text of an export, for the importer to check.
    Export(String),
}

impl Handover {
    pub fn code(&self) -> Result<Code, CodeError> {
        match self {
            Self::Parcel(parcel) => {
                let parcel =
                    serde_json::to_string(parcel).map_err(|error| CodeError::Inconsistent(error.to_string()))?;
                Code::of(&format!(r#"{{"version":{VERSION},"{PARCEL}":{parcel}}}"#))
            }
            Self::Export(text) => Code::of(text),
        }
    }

    /// Reads the text that a code's frames came to.
    pub fn read(text: String) -> Result<Self, CodeError> {
        let mut whole: Value = serde_json::from_str(&text).unwrap_or_default();
        let mut state = envelope::take(&mut whole, PARCEL);
        if state.is_null() {
            return Ok(Self::Export(text));
        }
        let version = envelope::version_of(&whole).map_err(|unreadable| match unreadable {
            Unreadable::Newer => CodeError::Newer,
            Unreadable::Damaged(_) => CodeError::Garbled,
        })?;
        envelope::migrate(PARCEL, version, &mut state);
        let parcel = typed::<Parcel>(&state).map_err(|_| CodeError::Garbled)?;
        parcel.validate().map_err(|refusal| CodeError::Inconsistent(refusal.into_reason()))?;
        Ok(Self::Parcel(Box::new(parcel)))
    }
}
