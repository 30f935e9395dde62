//! Blocks as text again, in one spelling whatever they were read from.

use super::{Block, Kind};

/// The only marks are `#` before a heading, `- ` before an item, `**` around what is bold and ` | ` between cells.
pub fn written(blocks: &[Block]) -> String {
    let mut text = String::new();
    let mut above: Option<&Block> = None;
    for block in blocks {
        // "- 1. Nave" is an empty item with another inside it.
        let shares_a_line = above.is_some_and(|above| is_an_empty_bullet(above) && block.depth > above.depth);
        if let Some(above) = above.filter(|_| !shares_a_line) {
            text += if is_set_apart(above, block) { "\n\n" } else { "\n" };
        }
        let indent = if shares_a_line { String::new() } else { "  ".repeat(block.depth.min(4)) };
        text += &match &block.kind {
            Kind::Heading(level) => format!("{} {}", "#".repeat(*level), block.text.replace('\n', " ")),
            Kind::Item(marker) => format!("{indent}{} {}", if is_a_bullet(marker) { "-" } else { marker }, bold(block)),
            Kind::Table(rows) => {
                let caption = Some(block.text.clone()).filter(|caption| !caption.is_empty());
                caption.into_iter().chain(rows.iter().map(|it| row(&it.cells))).collect::<Vec<_>>().join("\n")
            }
            Kind::Paragraph | Kind::Code => bold(block),
        };
        above = Some(block);
    }
    text
}

fn is_a_bullet(marker: &str) -> bool {
    !marker.contains(char::is_alphanumeric)
}

fn is_an_empty_bullet(block: &Block) -> bool {
    block.text.is_empty() && matches!(&block.kind, Kind::Item(marker) if is_a_bullet(marker))
}

fn is_set_apart(above: &Block, block: &Block) -> bool {
    match (&above.kind, &block.kind, above.line.zip(block.line)) {
        (Kind::Heading(_), ..) => false,
        (_, Kind::Item(_), Some((from, to))) => to > from + above.text.lines().count().max(1),
        (Kind::Item(_), Kind::Item(_), None) => false,
        _ => true,
    }
}

/// Each line closes what it opens.
fn bold(block: &Block) -> String {
    let (mut text, mut done) = (String::new(), 0);
    for bold in &block.bold {
        text.extend([&block.text[done..bold.start], "**", &block.text[bold.clone()].replace('\n', "**\n**"), "**"]);
        done = bold.end;
    }
    text + &block.text[done..]
}

fn row(cells: &[String]) -> String {
    let row = cells.join(" | ").replace('\n', "; ");
    if [cells.first(), cells.last()].into_iter().flatten().any(String::is_empty) { format!("| {row} |") } else { row }
}
