//! The names of storage keys: `knavesack:AREA:KIND:ID`, and for some areas `:NUMBER`.

use strum::{EnumString, IntoStaticStr};

use crate::play::Id;

pub(super) const PREFIX: &str = "knavesack:";
pub(super) const JOURNAL: &str = "knavesack:journal";
/// Followed by a number, and the key that the text was found under without its prefix.
pub(super) const DAMAGED: &str = "knavesack:damaged:";

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Area {
    Doc,
    /// The last good copy of a document.
    Spare,
    Log,
    /// The latest steps that can be undone.
    Undo,
    /// A deleted document. The number is when it was deleted, or just after the one before.
    Bin,
}

impl Area {
    pub(super) fn key(self, kind: &str, id: Id) -> String {
        format!("{PREFIX}{}:{kind}:{id}", <&str>::from(self))
    }

    pub(super) fn holds(self, key: &str) -> bool {
        Key::parse(key).is_some_and(|parts| parts.area == self)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub area: Area,
    pub kind: &'a str,
    pub id: Id,
    pub number: u64,
}

impl<'a> Key<'a> {
    pub(super) fn parse(key: &'a str) -> Option<Self> {
        let mut parts = key.strip_prefix(PREFIX)?.split(':');
        let (area, kind, id) = (parts.next()?.parse().ok()?, parts.next()?, parts.next()?.parse().ok()?);
        let number = if area == Area::Bin { parts.next()?.parse().ok()? } else { 0 };
        parts.next().is_none().then_some(Self { area, kind, id, number })
    }
}

/// The kind and id of the document stored under `key`, if it holds one.
pub fn document_of_key(key: &str) -> Option<(String, Id)> {
    Key::parse(key).filter(|key| key.area == Area::Doc).map(|key| (key.kind.to_owned(), key.id))
}
