//! One thing that can be looked up.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Logs and bookmarks point to this, so it can never change: `knave.rule.save`.
    pub id: String,
    /// Where it comes from, for the reader: "Knave spell", "Knaves & Knights card".
    pub section: &'static str,
    pub title: String,
    pub text: String,
    /// A ruling of ours, which no author of the rules made.
    pub ours: bool,
    /// Everyday words that should find it too: "encumbrance", "stealth".
    pub other_names: &'static [&'static str],
}

impl Entry {
    pub fn new(
        id: impl Into<String>,
        section: &'static str,
        title: impl Into<String>,
        text: impl Into<String>,
    ) -> Self {
        Self { id: id.into(), section, title: title.into(), text: text.into(), ours: false, other_names: &[] }
    }

    pub fn also_called(self, other_names: &'static [&'static str]) -> Self {
        Self { other_names, ..self }
    }

    pub fn ours(self) -> Self {
        Self { ours: true, ..self }
    }
}
