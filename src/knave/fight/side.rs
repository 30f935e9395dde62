//! The two sides of a fight.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Party,
    Foes,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Party { Self::Foes } else { Self::Party }
    }

    pub(super) fn goes_first(self) -> &'static str {
        match self {
            Self::Party => "party first",
            Self::Foes => "foes first",
        }
    }
}
