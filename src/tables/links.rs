//! How a row names another table: "A chest of [Treasure]".

use std::ops::Range;

use crate::play::fold;

/// "[another Omen]" rolls on Omen until it gives a row that this text has not had.
pub(super) const ANOTHER: &str = "another ";

/// A title as links compare it, so that "[angel-arms]" finds "Angel Arms".
pub(super) fn link_key(name: &str) -> String {
    let key: String = fold(name).chars().filter(|letter| letter.is_alphanumeric()).collect();
    if key.is_empty() { name.to_owned() } else { key }
}

/// Each name in square brackets, single or double, with where it stands, brackets and all.
pub(super) fn links(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.match_indices('[').filter_map(|(start, _)| {
        let inside = &text[start + 1..];
        let name = &inside[..inside.find(['[', ']']).filter(|at| inside[*at..].starts_with(']'))?];
        let end = start + name.len() + 2;
        let doubled = usize::from(text[..start].ends_with('[') && text[end..].starts_with(']'));
        (!name.is_empty()).then_some((start - doubled..end + doubled, name))
    })
}

pub(super) fn link_to(title: &str) -> String {
    format!("[{}]", title.replace(['[', ']'], ""))
}

/// `text` with each link under the title that `title_for` its name gives, if any.
pub(super) fn relinked<'a>(text: &str, title_for: impl Fn(&str) -> Option<&'a str>) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (place, name) in links(text) {
        let another = || Some(format!("{ANOTHER}{}", title_for(name.strip_prefix(ANOTHER)?)?));
        let Some(title) = title_for(name).map(str::to_owned).or_else(another) else { continue };
        result += &text[done..place.start];
        result += &link_to(&title);
        done = place.end;
    }
    result + &text[done..]
}

/// The keys of the tables that a text may roll.
pub(super) fn keys_in(text: &str) -> impl Iterator<Item = String> {
    links(text).flat_map(|(_, name)| std::iter::once(name).chain(name.strip_prefix(ANOTHER))).map(link_key)
}
