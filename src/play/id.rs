//! Names for things that may move between phones.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// 64 random bits, stored as text because a JavaScript number cannot hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub u64);

impl Id {
    /// The id of a document that a phone has only one of, such as its settings.
    pub const SOLE: Self = Self(0);
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let well_formed = text.len() == 16 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| well_formed);
        bits.map(Self).ok_or("an id is not 16 hexadecimal digits")
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

/// Declares the id of one sort of thing, stored as an [`Id`] is, which cannot be given for another sort's.
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[serde(from = "crate::play::Id", into = "crate::play::Id")]
        pub struct $name(pub u64);

        impl From<$crate::play::Id> for $name {
            fn from(id: $crate::play::Id) -> Self {
                Self(id.0)
            }
        }

        impl From<$name> for $crate::play::Id {
            fn from(id: $name) -> Self {
                Self(id.0)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::play::Id(self.0).fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse::<$crate::play::Id>().map(Self::from)
            }
        }
    };
}
pub(crate) use id_type;
