//! Telling columns from a numbered list from plain lines.

use super::list;
use super::split::split;
use crate::tables::read::cells::Record;
use crate::tables::read::draft::Place;
use crate::tables::read::heading_words::{is_common_heading, is_roll_heading};
use crate::tables::read::range::{Mark, Range, Sureness};
use crate::tables::spell_list::school_called;
use crate::text::{inline, pipe_rows};

/// In order of preference: the rarer a sign is in prose, the surer it is as a separator.
const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// Where a text comes from, which says how much of it is markup.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tables::read) enum Origin {
    /// It may have Markdown in its lines.
    Plain,
    /// It has lost its markup already.
    Blocks,
    /// It is as stored, and every line is kept as typed.
    Editor,
}

/// The layout that finds the most numbered rows, or else the first that gives even columns.
pub(super) fn records(lines: &[&str], start: Place, origin: Origin, notes: &mut Vec<String>) -> Vec<Record> {
    let editing = origin == Origin::Editor;
    // Excel's hint and Markdown's fences are blanked rather than removed, so that lines keep their numbers.
    let is_wrapping = |line: &str| (line.starts_with("sep=") && line.len() <= 5) || line.starts_with("```");
    let lines: Vec<&str> = lines.iter().map(|line| if is_wrapping(line) { "" } else { line }).collect();
    let text = &lines.join("\n");

    let numbered = |records: &[Record]| records.iter().filter(|record| record.is_numbered()).count();
    let (mut best, mut even): (Option<Vec<Record>>, _) = (None, None);
    let is_separator = |sign: &char| text.contains(*sign) && (*sign != ',' || !commas_mark_thousands(&lines));
    for separator in SEPARATORS.into_iter().filter(is_separator) {
        let records =
            if separator == '|' && !editing { pipe_records(&lines, start) } else { split(text, separator, start) };
        if has_roll_header(&records) || (separator == '\t' && !editing && has_lists_side_by_side(&records)) {
            return records;
        }
        if even.is_none() && has_even_columns(&records, text, separator) {
            even = Some(records.clone());
        }
        if numbered(&records) > best.as_deref().map_or(1, numbered) {
            best = Some(records);
        }
    }
    let words: Vec<String> =
        lines.iter().map(|line| if origin == Origin::Plain { inline(line) } else { (*line).to_owned() }).collect();
    let mut list_notes = Vec::new();
    let list = list::records(words.clone(), start, editing, &mut list_notes);
    let columns = best
        .or(even.filter(|even| numbered(&list) <= numbered(even).max(1) && (numbered(&list) == 0 || list.len() > 1)));
    match columns {
        // "1.<tab>Fog" and "1 | Fog" are both; a list wins only if it explains more lines.
        Some(columns) if numbered(&columns) >= numbered(&list) || numbered(&list) < 2 || is_mostly(&columns) => columns,
        _ if numbered(&list) > 0 => {
            notes.append(&mut list_notes);
            list
        }
        _ => named_paragraphs(&words, start)
            .filter(|_| !editing)
            .unwrap_or_else(|| plain_lines(&words.join("\n"), start)),
    }
}

/// Cells between pipes, without their Markdown.
fn pipe_records(lines: &[&str], start: Place) -> Vec<Record> {
    let mut records = Record::of_rows(&pipe_rows(lines, 0));
    for record in &mut records {
        record.place = start.down(record.place.number());
        // Foundry's Roll Table Importer parts a name from its description with hashes.
        record.cells.iter_mut().for_each(|cell| *cell = cell.replace(" ### ", ": "));
    }
    records
}

/// Rows of cells with a line or two of a list among them are still rows of cells.
fn is_mostly(columns: &[Record]) -> bool {
    let is_bare = |record: &&Record| record.is_numbered() && !record.first().ends_with(['.', ')', ':']);
    columns.iter().filter(is_bare).count() * 2 > columns.len()
}

/// "1,000 gold" is no row 1, though "1,200 gold" and "2,300 gold" may be rows 1 and 2.
fn commas_mark_thousands(lines: &[&str]) -> bool {
    let cut = lines
        .iter()
        .filter_map(|line| line.trim().split_once(','))
        .filter_map(|(before, after)| Some((Range::read(before)?, after)));
    let (ranges, afters): (Vec<Range>, Vec<&str>) = cut.unzip();
    let all_groups = afters.iter().all(|after| after.bytes().take_while(u8::is_ascii_digit).count() == 3);
    let counts_up =
        ranges.first().is_some_and(|first| first.low == 1) && ranges.windows(2).all(|pair| pair[1].follows(pair[0]));
    let has_header = lines.iter().any(|line| line.split_once(',').is_some_and(|(first, _)| is_roll_heading(first)));
    !afters.is_empty() && all_groups && !has_header && (!counts_up || afters.iter().any(|after| after.starts_with('0')))
}

fn has_lists_side_by_side(records: &[Record]) -> bool {
    let is_listed = |cell: &&String| {
        Mark::of_line(cell, false).is_some_and(|mark| mark.sureness == Sureness::Punctuated && !mark.text.is_empty())
    };
    records.iter().filter(|record| record.cells.iter().filter(is_listed).count() > 1).count() * 2
        >= records.len().max(3)
}

/// A header like "d6,Result" right above the first row settles the separator.
fn has_roll_header(records: &[Record]) -> bool {
    let header = records.iter().position(Record::is_numbered).and_then(|first| records.get(first.checked_sub(1)?));
    header.is_some_and(|header| header.cells.len() > 1 && is_roll_heading(header.first()))
}

/// Whether the lines below any title all have several cells, and not by an accident of prose.
fn has_even_columns(records: &[Record], text: &str, separator: char) -> bool {
    let body: Vec<&Record> = records.iter().skip_while(|record| record.cells.len() == 1).collect();
    let Some(top) = body.first() else { return false };
    let several = body.iter().filter(|record| record.cells.len() > 1).count();
    if matches!(separator, '\t' | '|') {
        return several * 2 > records.len();
    }
    let is_tight = |line: &str| line.split(separator).nth(1).is_some_and(|second| !second.starts_with(' '));
    let tight = text.lines().filter(|line| is_tight(line)).count();
    let has_header = top.cells.iter().all(|cell| is_common_heading(cell));
    let ends_in_numbers =
        body.iter().skip(1).all(|record| record.cells.len() == 2 && Range::read(record.cell(1)).is_some());
    let is_laid_out = tight * 2 > body.len()
        || (ends_in_numbers && body.len() > 1)
        || top.cells.iter().any(|cell| is_common_heading(cell));
    has_header || (several == body.len() && body.len() * 2 > records.len() && is_laid_out)
}

/// One cell to a line, without its bullet or a spreadsheet's quotes.
fn plain_lines(text: &str, start: Place) -> Vec<Record> {
    let mut records = split(text, '\0', start);
    for cell in records.iter_mut().flat_map(|record| &mut record.cells) {
        if let Some(rest) =
            cell.strip_prefix(['-', '*', '•', '+', '◦', '▪']).filter(|rest| rest.starts_with([' ', '\t']))
        {
            *cell = rest.trim_start().to_owned();
        }
    }
    records
}

/// Three or more paragraphs that each have a name on their first line and sentences under it, after any title.
/// A school's name may stand between them.
fn named_paragraphs(lines: &[String], start: Place) -> Option<Vec<Record>> {
    const LONGEST_NAME: usize = 40;
    let lines: Vec<(usize, &str)> = lines.iter().map(|line| line.trim()).enumerate().collect();
    let is_school = |(_, line): &(usize, &str)| school_called(line).is_some();
    let paragraphs = lines.split(|(_, line)| line.is_empty());
    let mut paragraphs = paragraphs.flat_map(|lines| lines.split_inclusive(is_school)).peekable();
    let title = paragraphs.next_if(|lines| lines.len() == 1);
    let ends_sentence = |line: &str| line.ends_with(['.', '!', '?']);
    let record = |lines: &[(usize, &str)]| {
        let ((at, name), text) = (lines[0], lines[1..].iter().map(|(_, line)| *line).collect::<Vec<_>>().join(" "));
        (is_school(&lines[0]) || (name.len() <= LONGEST_NAME && !ends_sentence(name) && ends_sentence(&text)))
            .then(|| Record::new(start.down(at), vec![name.to_owned(), text]))
    };
    let rows = paragraphs.map(record).collect::<Option<Vec<Record>>>().filter(|rows| rows.len() > 2)?;
    let title = title.map(|lines| {
        Record::new(start.down(lines[0].0), vec![format!("# {}", lines[0].1.trim_start_matches(['#', ' ']))])
    });
    let header = Record { underlined: true, ..Record::new(rows[0].place, vec!["Name".to_owned(), "Text".to_owned()]) };
    Some(title.into_iter().chain([header]).chain(rows).collect())
}
