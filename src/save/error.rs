//! Why something could not be stored or opened.

/// Trouble with storage, in a sentence for the player. What was stored is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("Storage is full, so this was not saved. Save a backup and free some space in Settings.")]
    Full,
    #[error("Another tab changed this first, so this was not saved. Look at it again and retry.")]
    Conflict,
    #[error("Some data was saved by a newer version of Knavesack. It is left untouched: update the app to use it.")]
    Newer,
    #[error("Some saved data is damaged, and there is no room to set it aside. Free some space in Settings.")]
    NoRoomForDamaged,
    #[error("This could not be saved, because it could not be opened again: {0}")]
    Unreadable(String),
    #[error("That is no longer on this phone.")]
    Missing,
}
