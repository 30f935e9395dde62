//! What the dice in a sentence count: the "minutes" of "1d6+3 minutes to pass".

const LONGEST: usize = 40;
const MOST_WORDS: usize = 3;
/// These lose their "s" after a 1.
const MEASURES: [&str; 17] = [
    "seconds", "minutes", "rounds", "turns", "hours", "days", "nights", "weeks", "months", "years", "yards", "miles",
    "points", "coins", "slots", "times", "items",
];
const UNCOUNTED: [&str; 17] = [
    "damage", "hp", "xp", "cp", "sp", "gp", "ep", "pp", "copper", "silver", "gold", "feet", "ft", "men", "mice",
    "people", "quality",
];
const JOINING: [&str; 34] = [
    "a", "against", "an", "and", "are", "as", "at", "but", "by", "each", "for", "from", "gives", "if", "in", "is",
    "less", "means", "minus", "of", "on", "or", "over", "per", "plus", "the", "then", "to", "under", "unless", "until",
    "versus", "vs", "with",
];

/// The unit in the text that follows some dice: its words up to a plural or a full stop, if they are few.
pub fn unit_starting(after: &str) -> &str {
    if let Some(sign) = ["%", "'", "’", "′"].into_iter().find(|sign| after.starts_with(sign)) {
        return if after[sign.len()..].starts_with(char::is_alphabetic) { "" } else { sign };
    }
    let text = after.strip_prefix(' ').unwrap_or(after);
    let is_inside = |letter: char| letter.is_alphabetic() || matches!(letter, ' ' | '-');
    let phrase = &text[..text
        .char_indices()
        .find(|(at, letter)| *at > LONGEST || !is_inside(*letter))
        .map_or(text.len(), |(at, _)| at)];
    let words: Vec<String> = phrase.trim_end().split(' ').map(str::to_lowercase).collect();
    let is_plain = |word: &&String| word.starts_with(char::is_alphabetic) && !JOINING.contains(&word.as_str());
    let plain = words.iter().take(MOST_WORDS).take_while(is_plain).count();
    let is_plural = |word: &str| word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("ous");
    let is_unit = |word: &String| is_plural(word) || UNCOUNTED.contains(&word.as_str());
    // In "gold rings" the first word is not the unit yet.
    let is_metal = |at: usize| ["copper", "silver", "gold"].contains(&words[at].as_str());
    let ends_it = |at: &usize| is_unit(&words[*at]) && !(is_metal(*at) && words[at + 1..plain].iter().any(is_unit));
    let ends_clause = plain == words.len() && !text[phrase.len()..].starts_with(|next: char| next.is_alphanumeric());
    let count = (0..plain).find(ends_it).map_or(if ends_clause { plain } else { 0 }, |last| last + 1);
    let length: usize = phrase.split(' ').take(count).map(|word| word.len() + 1).sum();
    &phrase[..length.saturating_sub(1)]
}

/// "7 minutes", "1 minute", "30%" or "−2".
pub(super) fn counted(total: i32, unit: &str) -> String {
    let is_one = total == 1 && MEASURES.iter().any(|measure| unit.rsplit(' ').next() == Some(measure));
    let gap = if unit.starts_with(char::is_alphabetic) { " " } else { "" };
    format!("{}{gap}{}", total.to_string().replace('-', "−"), &unit[..unit.len() - usize::from(is_one)])
}
