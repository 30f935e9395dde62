//! Text with no markup, such as a PDF's, less the numbers and running heads of its pages.

use std::collections::{BTreeSet, HashMap};

use super::{Block, Kind};

/// In lines. Numbers that come closer together than this count something other than pages.
const SHORTEST_PAGE: usize = 20;
const FORM_FEED: &str = "\u{c}";

/// A paragraph to each run of lines. One that a page's end cuts in two is whole again.
pub(super) fn blocks(text: &str) -> Vec<Block> {
    let lines: Vec<&str> = text.lines().map(|line| if line == FORM_FEED { line } else { trimmed(line) }).collect();
    let mut is_kept = vec![true; lines.len()];
    for at in page_furniture(&lines) {
        let is_empty = |at: &usize| lines[*at].is_empty();
        let around = (0..at).rev().take_while(is_empty).chain((at + 1..lines.len()).take_while(is_empty));
        around.chain([at]).for_each(|at| is_kept[at] = false);
    }
    let kept: Vec<(usize, &str)> = (1..).zip(lines).filter(|(number, _)| is_kept[number - 1]).collect();
    let paragraph = |run: &[(usize, &str)]| {
        let words: Vec<&str> = run.iter().map(|(_, line)| *line).collect();
        Some(Block { line: Some(run.first()?.0), ..Block::new(Kind::Paragraph, words.join("\n")) })
    };
    kept.split(|(_, line)| line.is_empty()).filter_map(paragraph).collect()
}

/// A number that is set in keeps its indent, which tells an inner list.
fn trimmed(line: &str) -> &str {
    let words = line.trim_start();
    let is_set_in = line.len() - words.len() > 1 || line.starts_with('\t');
    if is_set_in && words.starts_with(|first: char| first.is_ascii_digit()) {
        line.trim_end()
    } else {
        words.trim_end()
    }
}

/// The lines that are there only because a page ended.
fn page_furniture(lines: &[&str]) -> BTreeSet<usize> {
    let filled: Vec<usize> = (0..lines.len()).filter(|at| !lines[*at].is_empty()).collect();
    let words: Vec<&str> = filled.iter().map(|at| lines[*at]).collect();
    let mut furniture = page_numbers(&words);
    furniture.extend((0..words.len()).filter(|at| words[*at] == FORM_FEED));
    furniture.extend(running_heads(&words, &furniture));
    furniture.into_iter().map(|at| filled[at]).collect()
}

/// "Page 3", "- 3 -", a number that ends a page, and numbers alone on their lines that rise by one, a page apart.
fn page_numbers(lines: &[&str]) -> BTreeSet<usize> {
    let mut pages: BTreeSet<usize> = (0..lines.len()).filter(|at| names_a_page(lines[*at])).collect();
    let mut runs: Vec<Vec<usize>> = Vec::new();
    let mut awaiting: HashMap<u32, usize> = HashMap::new();
    for (at, line) in lines.iter().enumerate() {
        let Ok(number) = line.trim_start().parse::<u16>().map(u32::from) else { continue };
        pages.extend((lines.get(at + 1) == Some(&FORM_FEED)).then_some(at));
        let run = awaiting.remove(&number).unwrap_or_else(|| {
            runs.push(Vec::new());
            runs.len() - 1
        });
        runs[run].push(at);
        awaiting.insert(number + 1, run);
    }
    runs.retain(|run| run.len() > 1 && run.windows(2).all(|pair| pair[1] - pair[0] >= SHORTEST_PAGE));
    pages.extend(runs.concat());
    pages
}

fn names_a_page(line: &str) -> bool {
    let is_number = |word: &str| word.parse::<u16>().is_ok();
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["Page" | "page" | "PAGE", number] | ["Page" | "page" | "PAGE", number, "of" | "/", _] => is_number(number),
        ["-" | "–" | "—", number, "-" | "–" | "—"] => is_number(number),
        _ => false,
    }
}

/// Lines beside the ends of pages that have the same words at most of them. The text's first such line stays.
fn running_heads(lines: &[&str], ends: &BTreeSet<usize>) -> Vec<usize> {
    let mut beside: HashMap<BTreeSet<&str>, BTreeSet<usize>> = HashMap::new();
    for at in ends.iter().flat_map(|end| [end.saturating_sub(1), end + 1]).filter(|at| !ends.contains(at)) {
        let is_a_head = |line: &&&str| {
            line.len() <= 80 && line.starts_with(char::is_uppercase) && line.ends_with(char::is_alphabetic)
        };
        if let Some(line) = lines.get(at).filter(is_a_head) {
            beside.entry(line.split_whitespace().collect()).or_default().insert(at);
        }
    }
    let pages = ends.iter().filter(|end| !ends.contains(&(*end + 1))).count();
    let repeats = |(words, places): (BTreeSet<&str>, BTreeSet<usize>)| {
        let is_the_title = lines[0].split_whitespace().collect::<BTreeSet<_>>() == words;
        places.into_iter().skip(usize::from(!is_the_title)).filter(|at| *at > 0)
    };
    beside.into_iter().filter(|(_, places)| places.len() > 1 && places.len() * 3 >= pages).flat_map(repeats).collect()
}
