//! How text is laid out: its sentences, across wrapped lines, and its tables with labels along the top.

use std::ops::Range;

use super::label::label_at;
use super::phrase::unmatched_closer;
use super::token::{Gap, Lexeme, Peek, Token};

/// Rewrites each row under a row of labels as a line of labels and values.
pub fn unfold_tables<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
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
                let sign =
                    |sign, written| Token { lexeme: Lexeme::Sign(sign), written, at: value[0].at, gap: Gap::None };
                // An unknown first column holds the names.
                if column > 0 || is_only_a_label(label) {
                    unfolded
                        .extend(label.iter().map(|token| Token { gap: token.gap.min(Gap::Space), ..token.clone() }));
                    unfolded.push(sign(':', ":"));
                }
                unfolded.extend(value.iter().map(|token| Token { gap: token.gap.min(Gap::Space), ..token.clone() }));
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
    let has_label = |tokens: &[Token]| {
        (0..tokens.len()).find(|at| label_at(&tokens[*at..]).is_some_and(|label| label.is_abbreviation))
    };
    if line[0].gap != Gap::Line || has_label(before).is_none() {
        return false;
    }
    let awaits_value = (last.saturating_sub(1)..=last).any(|at| {
        label_at(&before[at..]).is_some_and(|label| label.is_abbreviation && is_only_a_label(&before[at..]))
            && (at == 0 || !before[at - 1].is_numeric())
    });
    // A lead of lower case or numbers that runs into more fields by way of a comma.
    let runs_on = !line[0].written.starts_with(char::is_uppercase)
        && has_label(line).is_some_and(|at| {
            at > 0 && line.sign_at(at - 1, ",;") && !line[..at].iter().any(|token| token.is_sign(":"))
        });
    let lists_hit_points = line.iter().all(|token| token.number().is_some()) && before.number_at(last).is_some();
    awaits_value
        || runs_on
        || lists_hit_points
        || before.sign_at(last, ",×+/([")
        || before.word_at(last, &["or", "and"])
        || line.sign_at(0, "([×+/")
        || line.word_at(0, &["or", "and"])
        || unmatched_closer(line).is_some()
}
