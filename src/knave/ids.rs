//! The ids of what a campaign holds. Each is a type of its own, so that one cannot be given for another.

use crate::play::id_type;

pub type KnaveId = crate::play::Id;
pub type ItemId = crate::play::Id;
id_type!(ConditionId);
id_type!(ActiveSpellId);
