//! What a code holds: something for the campaign in play, or an export of whole documents.

use serde_json::Value;

use super::{Code, CodeError, Gatherer};
use crate::knave::{Campaign, Parcel};
use crate::play::Refusal;
use crate::save::format::envelope::{self, Unreadable, VERSION};
use crate::save::format::json::{take, typed};

const PARCEL: &str = "parcel";

#[derive(Clone, Debug, PartialEq)]
pub enum Handover {
    Parcel(Box<Parcel>),
    /// The text of an export, for the importer to check.
    Export(String),
}

impl Handover {
    /// Reads the text that a code's frames came to.
    pub fn read(text: String) -> Result<Self, CodeError> {
        let mut whole: Value = serde_json::from_str(&text).unwrap_or_default();
        let mut state = take(&mut whole, PARCEL);
        if state.is_null() {
            return Ok(Self::Export(text));
        }
        let version = envelope::version_of(&whole).map_err(|unreadable| match unreadable {
            Unreadable::Newer => CodeError::Newer,
            Unreadable::Damaged(_) => CodeError::Garbled,
        })?;
        // A table code is of the moment, so there is nothing in an old one to keep.
        if version < VERSION && (state.get("news").is_some() || state.get("table").is_some()) {
            return Err(CodeError::Older);
        }
        if let Some(knave) = state.get_mut("character") {
            envelope::migrate("character", version, knave);
        }
        Parcel::upgrade(&mut state);
        let parcel = typed::<Parcel>(&state).map_err(inconsistent)?;
        parcel.validate().map_err(inconsistent)?;
        Ok(Self::Parcel(Box::new(parcel)))
    }

    /// Reads a code that was copied as text, whatever stands around it.
    pub fn pasted(text: &str) -> Result<Self, CodeError> {
        Self::read(Gatherer::default().take(text)?.ok_or(CodeError::Garbled)?)
    }
}

impl Code {
    pub fn of_parcel(parcel: &Parcel) -> Result<Self, CodeError> {
        let parcel = serde_json::to_string(parcel).map_err(inconsistent)?;
        Self::of(&format!(r#"{{"version":{VERSION},"{PARCEL}":{parcel}}}"#))
    }
}

/// The codes of a table that has just been shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableCodes {
    /// All that the usual code must carry, and as much older news as fits in the same frames.
    pub usual: Code,
    /// All the news that is kept.
    pub longest: Code,
}

impl TableCodes {
    pub fn of(campaign: &Campaign) -> Result<Self, Refusal> {
        let reaching = |reach| {
            Code::of_parcel(&Parcel::News(campaign.bulletin(reach)?)).map_err(|error| Refusal::new(error.to_string()))
        };
        let (least, most) = (campaign.usual_reach(), campaign.table.news().len());
        let frames = reaching(least)?.frame_count();
        let longer: Vec<usize> = (least + 1..=most).collect();
        let fitting = longer.partition_point(|reach| reaching(*reach).is_ok_and(|code| code.frame_count() <= frames));
        Ok(Self { usual: reaching(least + fitting)?, longest: reaching(most)? })
    }
}

/// A cause may quote the code, at any length.
fn inconsistent(cause: impl ToString) -> CodeError {
    CodeError::Inconsistent(cause.to_string().chars().take(200).collect())
}
