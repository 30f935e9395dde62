//! Cells between pipes. Markdown's own parser drops those that a row has beyond its header's, and needs a header.

use super::{Row, inline};

/// The rows of `lines`, the first of which is line `first` of its text, without their Markdown.
pub fn pipe_rows(lines: &[&str], first: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in (first..).zip(lines) {
        if is_rule(line) {
            rows.last_mut().into_iter().for_each(|above| above.is_header = true);
            continue;
        }
        let cells = pipe_cells(&with_inner_pipes_escaped(line));
        let cells: Vec<String> = cells.iter().map(|cell| inline(cell).trim().to_owned()).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { cells, is_header: false, line: Some(number) });
        }
    }
    rows
}

/// The cells of a line, as typed.
pub fn pipe_cells(line: &str) -> Vec<String> {
    const ESCAPED_PIPE: &str = "\0";
    let line = line.trim().replace("\\|", ESCAPED_PIPE);
    let inner = line.strip_prefix('|').map_or(line.as_str(), |inner| inner.strip_suffix('|').unwrap_or(inner));
    inner.split('|').map(|cell| cell.replace(ESCAPED_PIPE, "|").replace("<br>", "\n").trim().to_owned()).collect()
}

/// `|---|:-:|`
pub(super) fn is_rule(line: &str) -> bool {
    line.contains(['-', '=']) && line.chars().all(|sign| sign.is_whitespace() || "|-:=+".contains(sign))
}

/// The pipes in "{gold|silver}" and "[[Note|words]]" part no cells.
fn with_inner_pipes_escaped(line: &str) -> String {
    let escape = |line: String, (opening, closing): (&str, &str)| {
        let inside = |(position, part): (usize, &str)| match part.split_once(closing).filter(|_| position > 0) {
            Some((inner, rest)) => format!("{}{closing}{rest}", inner.replace("\\|", "|").replace('|', "\\|")),
            None => part.to_owned(),
        };
        line.split(opening).enumerate().map(inside).collect::<Vec<_>>().join(opening)
    };
    [("{", "}"), ("[[", "]]")].into_iter().fold(line.to_owned(), escape)
}
