//! Making one block of the blocks that were read inside a table.

use std::ops::Range;

use crate::play::Refusal;
use crate::text::block::joined;
use crate::text::{Block, Kind, Row};

const WIDEST_SPAN: usize = 50;
const BYTES_FOR_A_CELL: usize = 16;

pub(super) struct Table {
    /// Its first block.
    start: usize,
    pub depth: usize,
    pub holds_table: bool,
    cells: Vec<Cell>,
    /// The cells of each row.
    rows: Vec<Range<usize>>,
}

struct Cell {
    /// Its first block.
    start: usize,
    is_header: bool,
    columns: usize,
    rows: usize,
}

impl Table {
    pub fn new(start: usize, depth: usize) -> Self {
        Self { start, depth, holds_table: false, cells: Vec::new(), rows: Vec::new() }
    }

    pub fn start_row(&mut self) {
        self.rows.push(self.cells.len()..self.cells.len());
    }

    pub fn start_cell(&mut self, start: usize, is_header: bool, columns: Option<usize>, rows: Option<usize>) {
        let span = |given: Option<usize>| given.unwrap_or(1).clamp(1, WIDEST_SPAN);
        self.cells.push(Cell { start, is_header, columns: span(columns), rows: span(rows) });
        match self.rows.last_mut() {
            Some(row) => row.end += 1,
            None => self.rows.push(0..1),
        }
    }

    /// A table that has tables in it, or only one cell, lays out the page, and its blocks stay as they are.
    pub fn gather(self, blocks: &mut Vec<Block>, room: &mut usize) -> Result<(), Refusal> {
        if self.holds_table || self.cells.len() < 2 {
            return Ok(());
        }
        let ends = self.cells.iter().skip(1).map(|cell| cell.start).chain([blocks.len()]);
        let words: Vec<String> =
            self.cells.iter().zip(ends).map(|(cell, end)| joined(&blocks[cell.start..end])).collect();
        let caption = joined(&blocks[self.start..self.cells[0].start]);
        let rows = self.rows(&words, room).ok_or_else(|| {
            Refusal::new(
                "The cells of this page span too many rows and columns. Copy the table out of it and paste that.",
            )
        })?;
        blocks.truncate(self.start);
        let kind = if rows.is_empty() { Kind::Paragraph } else { Kind::Table(rows) };
        let block = Block { depth: self.depth, ..Block::new(kind, caption) };
        blocks.extend(Some(block).filter(|block| block.kind != Kind::Paragraph || !block.text.is_empty()));
        Ok(())
    }

    /// None if the cells need more than `room`.
    fn rows(&self, words: &[String], room: &mut usize) -> Option<Vec<Row>> {
        let mut rows: Vec<Row> = Vec::new();
        // For each column, the words of a cell from above and how many more rows it spans.
        let mut spanning: Vec<(&str, usize)> = Vec::new();
        for row in &self.rows {
            let mut cells: Vec<String> = Vec::new();
            let mut given = row.clone();
            loop {
                let column = cells.len();
                let (text, width) = if let Some((text, rows)) = spanning.get_mut(column).filter(|(_, rows)| *rows > 0) {
                    *rows -= 1;
                    (*text, 1)
                } else if let Some(at) = given.next() {
                    let (cell, text) = (&self.cells[at], words[at].as_str());
                    spanning.resize(spanning.len().max(column + cell.columns), ("", 0));
                    spanning[column..column + cell.columns].fill(("", cell.rows - 1));
                    // The number of several rows is given once.
                    if column > 0 || text.contains(char::is_alphabetic) {
                        spanning[column].0 = text;
                    }
                    (text, cell.columns)
                } else {
                    break;
                };
                *room = room.checked_sub(text.len() + width * BYTES_FOR_A_CELL)?;
                cells.push(text.to_owned());
                cells.resize(column + width, String::new());
            }
            if cells.iter().any(|cell| !cell.is_empty()) {
                let is_header = rows.is_empty() && self.cells[row.clone()].iter().all(|cell| cell.is_header);
                rows.push(Row { cells, is_header, line: None });
            }
        }
        Some(rows)
    }
}
