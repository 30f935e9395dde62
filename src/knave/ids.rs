//! The ids of what a campaign holds. Each is a type of its own, so that one cannot be given for another.

pub type KnaveId = crate::play::Id;
pub type ItemId = crate::play::Id;
