//! The words of a line or a paragraph, without the marks of Markdown, Obsidian, Foundry or Roll20.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex_lite::{Captures, Regex};

use super::block::{BOLD, BOLD_END};
use crate::dice::Expression;

const TAGS: [&str; 21] = [
    "a", "i", "u", "s", "p", "em", "span", "sup", "sub", "small", "div", "font", "img", "code", "mark", "center", "ul",
    "ol", "li", "details", "summary",
];
/// Keeps the start of a line from being read as a list or a heading.
const LEAD: &str = "\u{3} ";

/// `@UUID[RollTable.x]{Loot}`, `[[1d6]]`, `[[1t[Loot]]]` or `[[Note#^loot]]`, each with any label.
static REFERENCE: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?:@(\w+\[[^\[\]]*)\]|\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\])(?:\{([^{}]*)\})?").ok());
/// What styles a block, and is never shown: `{.wide}`, `{#id}`, `{: .note }`, or the `[!tip]` of a callout.
static STYLE: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r" ?\{(?::|[.#][A-Za-z])[^{}\n]*\}|\[![A-Za-z]+\][-+]? ?").ok());

/// The words of a text that may have Markdown in it. Each line keeps its indent.
pub fn inline(text: &str) -> String {
    marked(text).replace([BOLD, BOLD_END], "")
}

/// The same, with [`BOLD`] and [`BOLD_END`] around what is bold.
pub(super) fn marked(text: &str) -> String {
    if !text.contains(['*', '_', '[', '`', '<', '&', '\\', '~', '{']) {
        return text.to_owned();
    }
    let source: String = text.lines().flat_map(|line| [LEAD, line, "\n"]).collect();
    let (mut words, mut hidden) = (String::new(), 0);
    for (event, place) in Parser::new_ext(&source, Options::ENABLE_STRIKETHROUGH).into_offset_iter() {
        // The stars in "1d6*10 or 1d4*100" multiply.
        let multiplies = source[..place.start].ends_with(char::is_alphanumeric);
        match event {
            Event::Start(Tag::Image { .. }) => hidden += 1,
            Event::End(TagEnd::Image) => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if multiplies => words.push('*'),
            Event::Start(Tag::Strong) => words.push(BOLD),
            Event::End(TagEnd::Strong) => words.push(BOLD_END),
            Event::Text(text) if words.ends_with('\n') => words += text.trim_start(),
            Event::Text(text) => words += &text,
            Event::Code(code) => words += code.strip_prefix("dice:").map_or(&*code, str::trim),
            Event::SoftBreak | Event::HardBreak => break_line(&mut words),
            Event::InlineHtml(tag) => put_tag(&tag, &mut words),
            _ => {}
        }
    }
    let words = words.replace(LEAD, "").replace(LEAD.trim_end(), "").replace('\u{a0}', " ");
    let lines: Vec<String> = words.lines().map(|line| with_loose_bold(line.trim_end())).collect();
    let words = references(&lines.join("\n"));
    match (words.contains('{') || words.contains("[!")).then(|| STYLE.as_ref()).flatten() {
        Some(style) => style.replace_all(&words, "").into_owned(),
        None => words,
    }
}

fn break_line(words: &mut String) {
    if !words.ends_with('\n') {
        words.push('\n');
    }
}

/// A tag that is not HTML's is the writer's own placeholder, like `<name>`, and stays.
fn put_tag(tag: &str, words: &mut String) {
    let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next().unwrap_or_default().to_lowercase();
    match name.as_str() {
        "br" => break_line(words),
        "b" | "strong" => words.push(if tag.starts_with("</") { BOLD_END } else { BOLD }),
        name if TAGS.contains(&name) || name.starts_with("!--") => {}
        _ => *words += tag,
    }
}

/// Markdown leaves the stars of `**Door: **oak` and `**1.**Fog`, which are meant as bold. Those of "HD 3**" stay.
fn with_loose_bold(line: &str) -> String {
    let (mut words, mut rest) = (String::new(), line);
    while let Some((before, after)) = rest.split_once("**") {
        words += before;
        let opens = (words.is_empty() || words.ends_with(' ')) && !after.starts_with('*');
        match after.split_once("**").filter(|_| opens) {
            Some((bold, after)) => (words, rest) = (words + &format!("{BOLD}{bold}{BOLD_END}"), after),
            None => (words, rest) = (words + "**", after),
        }
    }
    words + rest
}

/// A roll becomes its notation, a link to a table becomes `[Name]`, and any other link becomes its words.
pub(super) fn references(text: &str) -> String {
    let pattern = (text.contains("[[") || text.contains('@')).then(|| REFERENCE.as_ref()).flatten();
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
