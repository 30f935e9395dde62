//! What people write around a roll, which does not change it: commands, brackets, labels, comments and units.

const COMMANDS: [&str; 22] = [
    "r",
    "roll",
    "rolls",
    "dice",
    "gr",
    "gmr",
    "gmroll",
    "br",
    "broll",
    "blindroll",
    "sr",
    "selfroll",
    "pr",
    "publicroll",
    "private",
    "secret",
    "hroll",
    "rh",
    "dr",
    "throw",
    "damage",
    "dmg",
];
const UNITS: &str = "' ’ ′ \" ” ″ % ft feet foot yd yard m meter metre km mi mile square hex hexes inch inches lb \
    pound kg cp sp ep gp pp c g s coin gold silver copper platinum piece xp hp hit point damage dmg sec second round \
    turn min minute h hr hour watch watches day week month year";

/// The roll inside `text`.
pub(super) fn unwrapped(text: &str) -> &str {
    let mut text = text.trim();
    loop {
        let inner = peeled(text).trim();
        if inner.len() == text.len() {
            return text;
        }
        text = inner;
    }
}

fn peeled(text: &str) -> &str {
    let steps = [inside_marks, after_command, after_name, before_comment];
    steps.iter().find_map(|step| step(text)).unwrap_or_else(|| text.strip_suffix('.').unwrap_or(text))
}

fn inside_marks(text: &str) -> Option<&str> {
    // Foundry puts a roll's label after it: [[/r 2d4]]{Rats}
    let labelled = text.strip_suffix('}').and_then(|text| text.rfind("]]{")).map(|at| &text[..at + 2]);
    let inside = |(opening, closing): (&str, &str)| {
        let inner = labelled.unwrap_or(text).strip_prefix(opening)?.strip_suffix(closing)?;
        // In "[[1d4]] + [[1d6]]" the first and the last bracket are not a pair.
        let mut depth = 0;
        let closes_early = inner.chars().any(|letter| {
            depth += i32::from(matches!(letter, '[' | '{')) - i32::from(matches!(letter, ']' | '}'));
            depth < 0
        });
        (!closes_early).then_some(inner)
    };
    let in_forum_tags = text.strip_prefix("[roll]").and_then(|rest| rest.strip_suffix("[/roll]"));
    let marks = [("[", "]"), ("{", "}"), ("`", "`"), ("**", "**"), ("\"", "\""), ("“", "”")];
    in_forum_tags.or_else(|| marks.into_iter().find_map(inside))
}

fn after_command(text: &str) -> Option<&str> {
    let unsigned = text.strip_prefix(['/', '!', '.', '?', '$', '@']).unwrap_or(text);
    let (word, rest) = unsigned.split_once(char::is_whitespace)?;
    COMMANDS.contains(&word.to_lowercase().as_str()).then_some(rest)
}

/// "dice: 1d12" or "Fire damage: 2d6". A name with a number in it may be part of the roll.
fn after_name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_once(':')?;
    let is_name = name.starts_with(char::is_alphabetic)
        && !name.contains(|letter: char| letter.is_numeric() || "#%".contains(letter));
    is_name.then_some(rest)
}

fn before_comment(text: &str) -> Option<&str> {
    let outside_labels = |at: &usize| text[..*at].matches('[').count() <= text[..*at].matches(']').count();
    let at = text.match_indices('#').chain(text.match_indices("//")).map(|(at, _)| at).filter(outside_labels).min()?;
    let (roll, comment) = text.split_at(at);
    // Some rollers write "3#d20" for three rolls, and "d6//2" for half of one.
    let is_notation = comment.trim_start_matches(['#', '/']).trim().parse::<u32>().is_ok() && comment.starts_with('/');
    (!is_notation && !roll.trim().bytes().all(|byte| byte.is_ascii_digit())).then_some(roll)
}

/// Whether the end of a roll is nothing but a measure, such as "gp" or "gold pieces", or nothing at all.
pub(super) fn is_unit(text: &str) -> bool {
    let is_known = |word: &str| {
        UNITS.split(' ').any(|unit| word == unit || (unit.len() > 1 && word.strip_suffix('s') == Some(unit)))
    };
    text.to_lowercase().split_whitespace().all(is_known)
}
