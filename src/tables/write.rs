//! Writing a user's table out, in forms that read back the same.

use super::user_table::is_formula;
use super::{UserRow, UserTable, range_label, read_edited};

impl UserTable {
    /// The rows for editing: a numbered list where that says everything, and otherwise cells between pipes.
    pub fn to_text(&self) -> String {
        let line = |row: &UserRow| format!("{}. {}\n", range_label(row.low, row.high), row.cells.concat());
        let list: String = self.rows.iter().map(line).collect();
        let reads_back = read_edited(&list).is_ok_and(|read| {
            (read.table.dice, &read.table.headings, &read.table.rows) == (self.dice, &self.headings, &self.rows)
        });
        if reads_back {
            return list;
        }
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

/// One file of several tables, each under its title, with an empty line between.
/// For spreadsheets: with the byte-order mark that tells them the encoding, and no live formula.
pub fn tables_to_csv<'a>(tables: impl IntoIterator<Item = &'a UserTable>) -> String {
    let written = |table: &UserTable| {
        let rows: String = table.lines(csv_cell).iter().map(|line| line.join(",") + "\r\n").collect();
        format!("{}\r\n{rows}", csv_cell(&format!("# {}", table.title)))
    };
    format!("\u{feff}{}", tables.into_iter().map(written).collect::<Vec<_>>().join("\r\n"))
}

fn csv_cell(cell: &str) -> String {
    let guarded = if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() };
    let needs_quotes = guarded.contains([',', ';', '\t', '|', '"', '\n', '\r']);
    if needs_quotes { format!("\"{}\"", guarded.replace('"', "\"\"")) } else { guarded }
}
