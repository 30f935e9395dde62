//! The words of a cell, without the marks of Markdown, Obsidian, Foundry or Roll20.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex_lite::{Captures, Regex};

use crate::dice::Expression;
use crate::tables::user_table::LONGEST_ROW;

const TAGS: [&str; 20] = [
    "a", "b", "i", "u", "s", "p", "em", "strong", "span", "sup", "sub", "small", "div", "font", "img", "code", "mark",
    "center", "ul", "li",
];
/// Keeps the start of a line from being read as a list or a heading.
const LEAD: &str = "a ";

/// `@UUID[RollTable.x]{Loot}`, `[[1d6]]`, `[[1t[Loot]]]` or `[[Note#^loot]]`, each with any label.
static REFERENCE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"(?:@(\w+\[[^\]]{0,200})\]|\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\])(?:\{([^}]*)\})?").ok()
});

pub(super) fn from_markdown(text: &str) -> String {
    if !text.contains(['*', '_', '[', '`', '<', '&', '\\', '~']) {
        return text.to_owned();
    }
    let line = |line: &str| {
        format!("{}{}", &line[..line.len() - line.trim_start().len()], markdown_line(line.trim_start()).trim())
    };
    references(&text.lines().map(line).collect::<Vec<_>>().join("\n"))
}

fn markdown_line(line: &str) -> String {
    let source = format!("{LEAD}{line}");
    let (mut words, mut hidden) = (String::new(), 0);
    for (event, place) in Parser::new_ext(&source, Options::ENABLE_STRIKETHROUGH).into_offset_iter() {
        // The stars in "1d6*10 or 1d4*100" multiply.
        let multiplies = source[..place.start].ends_with(char::is_alphanumeric);
        match event {
            Event::Start(Tag::Image { .. }) => hidden += 1,
            Event::End(TagEnd::Image) => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if multiplies => words.push('*'),
            Event::Text(text) => words += &text,
            Event::Code(code) => words += code.strip_prefix("dice:").map_or(&*code, str::trim),
            Event::InlineHtml(tag) => words += in_place_of(&tag),
            _ => {}
        }
    }
    words.strip_prefix(LEAD).unwrap_or_else(|| words.trim_start_matches(LEAD.trim())).to_owned()
}

/// A tag that is not HTML's is the writer's own placeholder, like `<name>`, and stays.
fn in_place_of(tag: &str) -> &str {
    let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next().unwrap_or_default().to_lowercase();
    match name.as_str() {
        "br" => "\n",
        name if TAGS.contains(&name) || name.starts_with("!--") => "",
        _ => tag,
    }
}

/// A roll becomes its notation, a link to a table becomes `[Name]`, and any other link becomes its words.
pub(super) fn references(text: &str) -> String {
    let pattern = (text.len() <= 4 * LONGEST_ROW && (text.contains("[[") || text.contains('@')))
        .then(|| REFERENCE.as_ref())
        .flatten();
    let Some(pattern) = pattern else { return text.to_owned() };
    let plain = |found: &Captures| {
        let part = |number| found.get(number).map(|part| part.as_str());
        match (part(1), part(3)) {
            (Some(target), label) => {
                let name = label.unwrap_or_else(|| target.rsplit(['.', '[']).next().unwrap_or(target));
                if target.contains("RollTable") { format!("[{name}]") } else { name.to_owned() }
            }
            (None, label) => double_bracketed(part(2).unwrap_or_default().trim(), label),
        }
    };
    pattern.replace_all(text, plain).into_owned()
}

fn double_bracketed(inside: &str, label: Option<&str>) -> String {
    if let Ok(roll) = inside.parse::<Expression>() {
        return label
            .filter(|label| label.parse::<Expression>().is_err())
            .map_or_else(|| roll.to_string(), |label| format!("{roll} ({label})"));
    }
    match (inside.strip_prefix("1t["), inside.split_once('|')) {
        (Some(table), _) => format!("[{table}"),
        (None, Some((_, words))) => words.to_owned(),
        (None, None) => format!("[{}]", inside.rsplit(['#', '^']).next().unwrap_or(inside)),
    }
}
