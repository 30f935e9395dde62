//! Writing a user's table out, in forms that read back the same.

use super::{UserTable, range_label};

/// Whether a spreadsheet would run this cell, once any apostrophes that guard it are gone.
pub(super) fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

impl UserTable {
    /// For spreadsheets: with the byte-order mark that tells them the encoding, and no live formula.
    pub fn to_csv(&self) -> String {
        let mut csv = format!("\u{feff}{}\r\n", csv_cell(&format!("# {}", self.title)));
        for line in self.lines(csv_cell) {
            csv += &line.join(",");
            csv += "\r\n";
        }
        csv
    }

    /// A Markdown table without the title, for editing as text.
    pub fn to_markdown(&self) -> String {
        let mut lines = self.lines(|cell| cell.replace('|', "\\|").replace('\n', "<br>"));
        lines.insert(1, vec!["---".to_owned(); lines[0].len()]);
        lines.iter().map(|line| format!("| {} |\n", line.join(" | "))).collect()
    }

    /// The header, which is always there because it names the dice, and then the rows.
    fn lines(&self, escape: fn(&str) -> String) -> Vec<Vec<String>> {
        let width = self.rows.first().map_or(1, |row| row.cells.len());
        let line = |first: String, cells: &[String]| {
            let cells = (0..width).map(|column| cells.get(column).map_or_else(String::new, |cell| escape(cell)));
            std::iter::once(first).chain(cells).collect()
        };
        let rows = self.rows.iter().map(|row| line(range_label(row.low, row.high), &row.cells));
        std::iter::once(line(self.dice.to_string(), &self.headings)).chain(rows).collect()
    }
}

fn csv_cell(cell: &str) -> String {
    let guarded = if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() };
    let needs_quotes = guarded.contains([',', ';', '\t', '|', '"', '\n', '\r']);
    if needs_quotes { format!("\"{}\"", guarded.replace('"', "\"\"")) } else { guarded }
}
