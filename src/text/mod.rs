//! What people paste, as plain blocks. Every reader of keys, stat blocks and tables starts here.
//!
//! Time and memory grow in step with the text, however it is nested.

mod block;
mod cut;
mod front_matter;
mod html;
mod inline;
mod markdown;
mod names;
pub mod numbers;
mod pipes;
mod plain;
mod tidy;
mod wrapping;
mod written;

pub use self::block::{Block, Kind, Row};
pub use self::cut::cut;
pub use self::html::words_of_html;
pub use self::inline::inline;
pub use self::names::list_names;
pub use self::pipes::{pipe_cells, pipe_rows};
pub use self::tidy::{check_file_size, plain_letters, tidy};
pub use self::wrapping::{awaits_a_word, runs_on, unwrapped};
pub use self::written::written;
use crate::play::Refusal;

/// A paste or a file, before any reader has looked at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// As [`tidy`] leaves it, with empty lines in place of any front matter.
    pub text: String,
    /// The title that its front matter gives.
    pub title: Option<String>,
    pub format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Plain,
    Markdown,
    Html,
}

impl Source {
    pub fn new(raw: &str) -> Result<Self, Refusal> {
        let mut text = tidy(raw)?;
        let front = front_matter::front_matter(&text);
        let (length, title) = (front.len(), front_matter::title_in(front));
        let blank = "\n".repeat(front.lines().count());
        text.replace_range(..length, &blank);
        let format = if html::is_html(&text) {
            Format::Html
        } else if length > 0 || markdown::is_markdown(&text) {
            Format::Markdown
        } else {
            Format::Plain
        };
        Ok(Self { text, title, format })
    }

    pub fn blocks(&self) -> Result<Vec<Block>, Refusal> {
        match self.format {
            Format::Plain => Ok(plain::blocks(&self.text)),
            Format::Markdown => markdown::blocks(&self.text),
            Format::Html => html::blocks(&self.text, html::Breaks::AtTags),
        }
    }
}
