//! Why something could not be stored, opened or imported.

/// Trouble with storage, in a sentence for the player. What was stored is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("This is too large for the space left, so nothing has changed. Free some under Storage in Settings.")]
    Full,
    #[error("Another tab changed this first, so this was not saved. Look at it again and retry.")]
    Conflict,
    #[error("Some data was saved by a newer version of Knavesack. It is left untouched: update the app to use it.")]
    Newer,
    #[error("This could not be saved, because it could not be opened again: {0}")]
    Unreadable(String),
    #[error("That is no longer on this phone.")]
    Missing,
    #[error("{0} Nothing has changed.")]
    Refused(String),
}

impl From<crate::play::Refusal> for SaveError {
    fn from(refusal: crate::play::Refusal) -> Self {
        Self::Refused(refusal.reason)
    }
}

impl From<SaveError> for crate::play::Refusal {
    fn from(error: SaveError) -> Self {
        Self::new(error.to_string())
    }
}

impl From<serde_json::Error> for SaveError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl From<super::json::Misfit> for SaveError {
    fn from(misfit: super::json::Misfit) -> Self {
        Self::Unreadable(misfit.to_string())
    }
}

/// Why a file is not an export that can be read. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// It holds nothing but white space.
    #[error("This is empty.")]
    Empty,
    /// It is longer than [`Export::MAX_BYTES`](super::Export::MAX_BYTES).
    #[error("This is over 5 MB, which is too large to read.")]
    TooLarge,
    /// There is no export in it.
    #[error("This is not a Knavesack backup.")]
    Foreign,
    /// The export lacks its start or its end.
    #[error("This backup is cut short: its start or its end is missing. Get the whole of it and try again.")]
    CutShort,
    /// Its straight quotation marks have been turned into curly ones.
    #[error("A word processor has curled this backup’s quotation marks. Send it again as a file or as plain text.")]
    CurledQuotes,
    /// The export stops being JSON at about this line.
    #[error("This backup is garbled near line {0}. Get a fresh copy and try again.")]
    Garbled(usize),
    /// It holds a kind of document, named here, that this release does not know.
    #[error("This backup holds a “{0}”, which this version of Knavesack does not know. Update the app and retry.")]
    UnknownKind(String),
    /// Its version is later than this release's.
    #[error("This backup is from a newer version of Knavesack. Update the app, then import it.")]
    Newer,
    /// Something in it breaks the format or the rules, as the text says.
    #[error("This backup is inconsistent. {0}")]
    Inconsistent(String),
}
