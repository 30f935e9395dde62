//! Text with no markup.

use super::{Block, Kind};

/// A paragraph to each run of lines.
pub(super) fn blocks(text: &str) -> Vec<Block> {
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines().map(str::trim)).collect();
    let paragraph = |run: &[(usize, &str)]| {
        let words: Vec<&str> = run.iter().map(|(_, line)| *line).collect();
        Some(Block { line: Some(run.first()?.0), ..Block::new(Kind::Paragraph, words.join("\n")) })
    };
    lines.split(|(_, line)| line.is_empty()).filter_map(paragraph).collect()
}
