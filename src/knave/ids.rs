//! The ids of what a campaign holds. Each is a type of its own, so that one cannot be given for another.

use crate::play::id_type;

id_type!(KnaveId);
id_type!(ItemId);
id_type!(ConditionId);
id_type!(ActiveSpellId);
