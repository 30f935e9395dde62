//! Knowing what is probably no table, so that it is not read as a row to a line.

use std::collections::BTreeSet;

use super::range::Range;
use crate::play::Refusal;

const STATS: [&str; 22] = [
    "str",
    "dex",
    "con",
    "int",
    "wis",
    "cha",
    "wil",
    "strength",
    "dexterity",
    "constitution",
    "intelligence",
    "wisdom",
    "charisma",
    "willpower",
    "hp",
    "hitpoints",
    "xp",
    "level",
    "armor",
    "ac",
    "edge",
    "wits",
];
const CODE_OPENINGS: [&str; 18] = [
    "import ",
    "from ",
    "def ",
    "function ",
    "const ",
    "let ",
    "var ",
    "return ",
    "#include",
    "class ",
    "fn ",
    "if (",
    "for (",
    "echo ",
    "print(",
    "local ",
    "export ",
    "elif ",
];

/// A text that `names_dice` for a table may have a stat block or prose beside it.
pub(super) fn check(text: &str, names_dice: bool) -> Result<(), Refusal> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let numbered = lines.iter().filter(|line| is_numbered(line)).count();
    if !names_dice {
        let unnumbered: Vec<&str> = lines.iter().copied().filter(|line| !is_numbered(line)).collect();
        check_is_no_character(&unnumbered.join("\n"))?;
    }
    let is_markdown =
        lines.iter().any(|line| line.starts_with('|') || line.starts_with("```") || line.starts_with("## "));
    let is_dated = |first: &&str| {
        ["date", "timestamp"].contains(
            &first.split([',', ';', '\t']).next().unwrap_or_default().trim_matches('"').to_lowercase().as_str(),
        )
    };
    let what = if !names_dice && numbered * 2 > lines.len() && lines.first().is_some_and(is_dated) {
        "a log or a ledger"
    } else if numbered * 2 > lines.len() || is_markdown {
        return Ok(());
    } else if lines.iter().any(|line| line.starts_with("{\"") || line.starts_with("[{\"")) {
        "JSON with other text around it"
    } else if is_generator(&lines) {
        "a script for Perchance or another generator"
    } else if is_code(&lines) {
        "a program or a script"
    } else if is_settings(&lines) && !names_dice {
        "settings or data in YAML, TOML or the like"
    } else if numbered < 2 && !names_dice && is_prose(text) {
        "prose"
    } else {
        return Ok(());
    };
    Err(Refusal::new(format!(
        "This looks like {what}, not a table. To make a table of it, paste just the results, one to a line."
    )))
}

pub(super) fn character() -> Refusal {
    Refusal::new(
        "This looks like a character from another app, not a table. To bring a knave in, type one in on the Sheet.",
    )
}

/// One character has several stats with numbers, each named once or twice. A list of people names them over and over.
pub(super) fn check_is_no_character(text: &str) -> Result<(), Refusal> {
    let text = text.to_lowercase();
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_stat = |word: &str| STATS.contains(&word);
    let has_number = |at: usize| {
        let mut after = words[at + 1..].iter().take(8).skip_while(|word| {
            is_stat(word) || ["value", "score", "max", "bonus", "current", "defense"].contains(word)
        });
        after.next().is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let named: Vec<usize> = (0..words.len()).filter(|at| is_stat(words[*at])).take(200).collect();
    let scored: Vec<&str> = named.iter().filter(|at| has_number(**at)).map(|at| words[*at]).collect();
    let distinct: BTreeSet<&str> = scored.iter().copied().collect();
    let is_keyed = |key: &str| {
        text.lines().any(|line| {
            line.trim_start_matches([' ', '"', '*', '-'])
                .strip_prefix(key)
                .is_some_and(|rest| rest.starts_with([':', '"', '*']))
        })
    };
    let sheet_keys = [
        "name",
        "class",
        "race",
        "level",
        "background",
        "alignment",
        "inventory",
        "hp",
        "abilities",
        "attributes",
        "stats",
        "gear",
        "ancestry",
        "player",
    ];
    let has_sheet_keys =
        sheet_keys.iter().filter(|key| is_keyed(key)).count() >= 4 && text.matches("name").count() <= 2;
    if has_sheet_keys || (distinct.len() >= 4 && scored.len() <= distinct.len() * 2) {
        Err(character())
    } else {
        Ok(())
    }
}

fn is_numbered(line: &str) -> bool {
    Range::starting(line.trim_start_matches([' ', '\t', '|', '"', '*', '(', '#'])).is_some()
}

fn is_set_in(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}

/// Named lists with their items set in, which call on one another.
fn is_generator(lines: &[&str]) -> bool {
    let is_name = |line: &str| line.trim_end().chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter));
    let names: BTreeSet<&str> =
        lines.windows(2).filter(|pair| is_name(pair[0]) && is_set_in(pair[1])).map(|pair| pair[0].trim()).collect();
    let mut called =
        lines.iter().flat_map(|line| line.split('[').skip(1)).filter_map(|call| call.split([']', '.']).next());
    let has = |sign: &str| lines.iter().any(|line| line.contains(sign));
    let has_lists = names.len() > 1 || names.contains("output") || called.any(|name| names.contains(name));
    has_lists || has("{import:") || (has("[@") && lines.iter().any(|line| line.to_lowercase().starts_with("table:")))
}

fn is_code(lines: &[&str]) -> bool {
    let is_statement = |line: &&&str| {
        let line = line.trim();
        let has_syntax = line.contains(['(', '=', '{', '<']) || line.starts_with("import ");
        let is_assignment = line.split_once(" = ").is_some_and(|(_, value)| value.ends_with(['[', '(', ')', ';']));
        (has_syntax && CODE_OPENINGS.iter().any(|opening| line.starts_with(opening)))
            || is_assignment
            || ["{", ");", "};", "];"].iter().any(|ending| line.ends_with(ending))
            || matches!(line, "}" | "]" | "end" | "fi" | "done")
    };
    let statements = lines.iter().filter(is_statement).count();
    lines.first().is_some_and(|first| first.starts_with("#!/") || first.starts_with("<?php"))
        || (statements > 1 && statements * 4 >= lines.len())
}

/// "Glow: a light" is a row. Keys that are nested, or spelled as programs spell them, are not.
fn is_settings(lines: &[&str]) -> bool {
    fn key_of(line: &str) -> Option<&str> {
        let (key, value) = line.trim_start_matches([' ', '-']).split_once([':', '='])?;
        let is_key = key.starts_with(char::is_alphabetic)
            && key.trim_end().chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
        (is_key && !value.starts_with("//")).then_some(key)
    }
    let keyed: Vec<&str> = lines.iter().copied().filter(|line| key_of(line).is_some()).collect();
    let is_nested = keyed.iter().any(|line| is_set_in(line)) && keyed.iter().any(|line| line.trim_end().ends_with(':'));
    let is_for_programs = |line: &&str| {
        key_of(line).is_some_and(|key| key.contains('_') || (key.starts_with(char::is_lowercase) && line.contains('=')))
    };
    let is_small = |line: &&str| key_of(line).is_some_and(|key| key.starts_with(char::is_lowercase));
    let has_sections = lines.iter().any(|line| line.starts_with('[') && line.trim_end().ends_with(']'));
    let is_mostly_keys = keyed.len() > 1 && keyed.len() * 2 > lines.len();
    let has_keyed_list = lines.windows(2).any(|pair| pair[0].ends_with(':') && pair[1].trim_start().starts_with("- "));
    let has_values = keyed.iter().any(|line| !line.trim_end().ends_with(':'));
    ((is_nested || has_keyed_list) && has_values && keyed.iter().all(is_small))
        || (is_mostly_keys && (has_sections || keyed.iter().any(is_for_programs)))
}

/// Sentences that run on from one line to the next, or one long paragraph.
pub(super) fn is_prose(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let runs_on = |pair: &&[&str]| {
        pair[0].len() > 50
            && pair[0].matches(' ').count() > 6
            && !pair[0].ends_with(['.', '!', '?'])
            && pair[1].starts_with(char::is_lowercase)
    };
    let has_sentences =
        text.contains(". ") && lines.first().is_some_and(|first| !first.starts_with(char::is_lowercase));
    has_sentences
        && (lines.windows(2).filter(runs_on).count() * 3 >= lines.len().max(2)
            || (lines.len() == 1 && text.len() > 200))
}
