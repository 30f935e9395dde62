//! How text is laid out: its sentences, across wrapped lines, and its tables with labels along the top.

use std::ops::Range;

use super::label::{Stat, label_at};
use super::phrase::unmatched_closer;
use super::token::{Gap, Lexeme, Peek, Token};

/// In tokens. A longer sentence is cut at its next comma, and at twice this in any case. Much of the reading looks back
/// over a sentence, so this keeps its time in step with the text.
const LONGEST_SENTENCE: usize = 160;
/// In tokens. More of a column's label is not repeated for each row.
const LONGEST_LABEL: usize = 8;

/// The tokens as the fields are read from them.
pub fn arranged<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = unfold_tables(tokens);
    // A line may end in the middle of a label: "AC 4, Hit" and "Dice 2".
    for start in 1..tokens.len() {
        if tokens.sign_at(start - 1, ",;") && tokens[start..].iter().take(4).skip(1).any(|token| token.gap == Gap::Line)
        {
            let flat: Vec<Token> = tokens[start..].iter().take(4).map(on_one_line).collect();
            let length = label_at(&flat).map_or(0, |label| label.length);
            (1..length).for_each(|at| tokens[start + at].gap = flat[at].gap);
        }
    }
    tokens
}

/// Rewrites each row under a row of labels as a line of labels and values.
fn unfold_tables<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut unfolded = Vec::new();
    let mut header: Vec<&[Token]> = Vec::new();
    for line in tokens.chunk_by(|_, next| !next.starts_line()) {
        let cells = cells(line);
        let labels = cells.iter().filter(|cell| is_only_a_label(cell)).count();
        if labels >= 2
            && labels * 2 >= cells.len()
            && cells.iter().all(|cell| is_only_a_label(cell) || !cell.iter().any(Token::is_numeric))
        {
            header = cells;
        } else if cells.len() == header.len() {
            let start = unfolded.len();
            for (column, (label, value)) in
                header.iter().zip(cells).enumerate().filter(|(_, (_, value))| !value.is_empty())
            {
                let sign = |sign, written| Token { lexeme: Lexeme::Sign(sign), written, gap: Gap::None, ..value[0] };
                // An unknown first column holds the names.
                if column > 0 || is_only_a_label(label) {
                    unfolded.extend(label.iter().take(LONGEST_LABEL).map(on_one_line));
                    unfolded.push(sign(':', ":"));
                }
                unfolded.extend(value.iter().map(on_one_line));
                unfolded.push(sign(';', ";"));
            }
            unfolded.get_mut(start).into_iter().for_each(|first| first.gap = Gap::Break);
        } else {
            header.clear();
            unfolded.extend_from_slice(line);
        }
    }
    unfolded
}

fn on_one_line<'a>(token: &Token<'a>) -> Token<'a> {
    Token { gap: token.gap.min(Gap::Space), ..token.clone() }
}

fn cells<'t, 'a>(line: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let start = usize::from(line.sign_at(0, "|"));
    let end = line.len() - usize::from(line.len() > start && line.sign_at(line.len() - 1, "|"));
    line[start..end].split(|token| token.is_sign("|")).collect()
}

fn is_only_a_label(tokens: &[Token]) -> bool {
    label_at(tokens).is_some_and(|label| tokens[label.length..].iter().all(|token| token.is_sign(":")))
}

pub fn sentences(tokens: &[Token]) -> Vec<Range<usize>> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for index in 1..=tokens.len() {
        let (before, after) = (&tokens[start..index], &tokens[index..]);
        let ends = match after.first() {
            None => true,
            Some(_) if before.len() >= 2 * LONGEST_SENTENCE => true,
            Some(_) if before.len() >= LONGEST_SENTENCE && before.sign_at(before.len() - 1, ",;") => true,
            Some(next) if before.sign_at(before.len() - 1, ".") => next.gap != Gap::None,
            Some(next) => next.starts_line() && !is_wrapped(before, after),
        };
        if ends {
            sentences.push(start..index);
            start = index;
        }
    }
    sentences
}

/// Whether a line break is only where the page ran out, or parts a label from its value.
fn is_wrapped(before: &[Token], after: &[Token]) -> bool {
    let line = after.chunk_by(|_, next| !next.starts_line()).next().unwrap_or_default();
    if line[0].gap == Gap::Heading || line.sign_at(0, "|") {
        return false;
    }
    let last = before.len() - 1;
    let starts_with_label = label_at(line).is_some();
    if is_only_a_label(before) {
        return !starts_with_label;
    }
    let lists_fields = (0..=last).any(|at| label_at(&before[at..]).is_some_and(|label| label.is_abbreviation))
        || (1..last).any(|at| {
            before.sign_at(at, ",;")
                && (before[at - 1].is_numeric() || before.sign_at(at - 1, ")]"))
                && label_at(&before[at + 1..]).is_some()
        });
    let is_cut_off = before.sign_at(last, ",") || line.sign_at(0, "(") || unmatched_closer(line).is_some();
    if line[0].gap != Gap::Line || !(lists_fields || is_cut_off && label_at(before).is_some()) {
        return false;
    }
    let awaits_value = (last.saturating_sub(3)..=last).any(|at| {
        let is_listed = at > 0 && before.sign_at(at - 1, ",;");
        label_at(&before[at..])
            .is_some_and(|label| (label.is_abbreviation || is_listed) && is_only_a_label(&before[at..]))
            && (at == 0 || !before[at - 1].is_numeric())
    });
    // Some words, and then more fields by way of a comma. Another foe would give its armor or its hit dice again.
    let has =
        |tokens: &[Token], stat| (0..tokens.len()).any(|at| label_at(&tokens[at..]).is_some_and(|it| it.stat == stat));
    let starts_a_field = label_at(line).is_some_and(|label| label.stat.is_used() || label.stat == Stat::Special);
    let is_another_foe =
        [Stat::Armor, Stat::HitDice, Stat::HitPoints].iter().any(|it| has(before, *it) && has(line, *it));
    let mut before_a_colon = (1..line.len()).take_while(|at| !line.sign_at(at - 1, ":."));
    let runs_on = !starts_a_field
        && !is_another_foe
        && before_a_colon.any(|at| line.sign_at(at - 1, ",;") && label_at(&line[at..]).is_some());
    // "ATK 2", and "or 1", have yet to say of what.
    let awaits_a_name = before.number_at(last).is_some()
        && last > 0
        && (before.word_at(last - 1, &["or", "and"])
            || label_at(&before[last - 1..]).is_some_and(|it| it.stat == Stat::Attacks))
        && line[0].written.starts_with(char::is_lowercase)
        && !starts_with_label;
    let lists_hit_points = line.iter().all(|token| token.number().is_some()) && before.number_at(last).is_some();
    awaits_value
        || runs_on
        || awaits_a_name
        || lists_hit_points
        || before.sign_at(last, ",×+/([")
        || before.word_at(last, &["or", "and"])
        || line.sign_at(0, "([×+/")
        || line.word_at(0, &["or", "and"])
        || unmatched_closer(line).is_some()
}
