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
}

impl Entry {
    pub fn new(
        id: impl Into<String>,
        section: &'static str,
        title: impl Into<String>,
        text: impl Into<String>,
    ) -> Self {
        Self { id: id.into(), section, title: title.into(), text: text.into(), ours: false }
    }

    pub fn ours(self) -> Self {
        Self { ours: true, ..self }
    }
}

/// A name as part of an id: "Crisis of conscience" gives `crisis-of-conscience`.
pub fn slug(name: &str) -> String {
    let plain = name.to_ascii_lowercase().replace(['\'', '’'], "");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
