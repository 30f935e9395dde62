//! Reading a keyed dungeon as people write it: numbered rooms, or Markdown headings.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Room, cut};

/// A room's first sentence is taken for its name if it is no longer than this.
const LONGEST_TITLE: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    pub title: Option<String>,
    pub about: String,
    /// Each one's name and text.
    pub rooms: Vec<(String, String)>,
}

impl Key {
    /// Such as "8 rooms".
    pub fn count(&self) -> String {
        format!("{} room{}", self.rooms.len(), if self.rooms.len() == 1 { "" } else { "s" })
    }
}

/// No word of `text` is dropped: what is not a room's start belongs to the room before it.
pub fn read_key(text: &str) -> Key {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<&str> = text.lines().skip_while(|line| line.trim().is_empty()).collect();
    let mut title = take_title(&mut lines);
    let mut starts = match room_level(&lines) {
        Some(level) => heading_starts(&lines, level),
        None => numbered_starts(&lines),
    };
    if starts.is_empty() && !lines.is_empty() {
        let name = title.take().map(|name| Start { line: 0, name, text: lines[0].to_owned() });
        starts.push(name.unwrap_or_else(|| Start::of(0, "", lines[0])));
    }
    let mut before = &lines[..starts.first().map_or(0, |start| start.line)];
    if let [first, rest @ ..] = before
        && title.is_none()
        && first.chars().count() <= LONGEST_TITLE
        && !first.trim_end().ends_with(['.', ':'])
    {
        (title, before) = (Some(plain(first)).filter(|title| !title.is_empty()), rest);
    }
    let ends = starts.iter().skip(1).map(|start| start.line).chain([lines.len()]);
    let room = |(start, end): (&Start, usize)| {
        let text = format!("{}\n{}", start.text, lines[start.line + 1..end].join("\n"));
        (start.name.clone(), text.trim().to_owned())
    };
    Key { title, about: before.join("\n").trim().to_owned(), rooms: starts.iter().zip(ends).map(room).collect() }
}

/// The line on which a room begins.
struct Start {
    line: usize,
    name: String,
    /// What of that line is not the name.
    text: String,
}

impl Start {
    /// `rest` is like "Guard room. Three goblins…", and may have no name in it.
    fn of(line: usize, label: &str, rest: &str) -> Self {
        let rest = rest.trim().trim_start_matches(['*', '_', ' ']);
        let breaks = ["**", "__", ". ", ": ", " — ", " – ", " - ", "—"];
        let first_break = breaks.iter().filter_map(|mark| Some((rest.find(mark)?, mark.len()))).min();
        let (title, text) = first_break.map_or((rest, ""), |(at, length)| (&rest[..at], &rest[at + length..]));
        let text = text.trim_start_matches(['.', ':', '—', '–', ' ']);
        // What can be tapped or rolled has to be in the text, even if it serves as the name too.
        let is_only_a_name = title.chars().count() <= LONGEST_TITLE && !title.contains(|c: char| c.is_ascii_digit());
        let is_stat_line = ["AC", "HD", "HP", "Armor Class"].iter().any(|label| text.starts_with(label));
        let is_sentence = text.is_empty() && title.ends_with('.') && title.contains(' ');
        let name = format!("{label} {}", cut(plain(title).trim_end_matches(['.', ':']), LONGEST_TITLE));
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Room").to_owned();
        Self { line, name, text: if is_only_a_name && !is_stat_line && !is_sentence { text } else { rest }.to_owned() }
    }

    fn of_heading(line: usize, words: &str) -> Self {
        let name = cut(&plain(words), Room::LONGEST_NAME);
        match name.ends_with('…') || name.is_empty() {
            true => Self::of(line, "", words),
            false => Self { line, name, text: String::new() },
        }
    }
}

/// A room's number, as in "3.", "12b)", "A4:" or "Room 7".
struct Label<'a> {
    written: &'a str,
    /// Its letters and marks with the number left out, which one list keeps to.
    style: String,
    number: u32,
    rest: &'a str,
}

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let named = r"(?i:room|area|location|hex) #?[A-Z]?(\d{1,4})[a-z]?\b[.:)]?|#(\d{1,4})[a-z]?\b[.:)]?";
    let bare = r"\(?(?:[A-Z]-?)?(\d{1,4})[a-zA-Z]?(?:[.:)]+| [-–—])";
    let pattern = format!(r"^ ?(\*\*|__)?({named}|{bare})(?:\*\*|__)?(?:\s+[-–—]|\s|$)");
    Regex::new(&pattern).expect("the pattern is fixed")
});

static SECTION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i)^(?:(?:level|floor|depth) \w+(?:[.:]? ?$|: | [-–—] )|(?:the )?(?:rooms|areas|locations|(?:room )?key):?$)";
    Regex::new(pattern).expect("the pattern is fixed")
});

static DIE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?i)\b\d*d\d+\b").expect("the pattern is fixed"));

/// With no mark after its number, only a short line that is all name starts a room: "4 Guard room".
static UNMARKED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(\d{1,4})[a-z]? +([A-Z][^\d.:,;(]{0,40})$").expect("the pattern is fixed"));

fn unmarked_label(line: &str) -> Option<Label<'_>> {
    let found = UNMARKED.captures(line)?;
    let rest = found.get(2)?;
    let (written, number) = (line[..rest.start()].trim_end(), found[1].parse().ok()?);
    Some(Label { written, style: String::new(), number, rest: rest.as_str() })
}

fn label(line: &str) -> Option<Label<'_>> {
    let found = LABEL.captures(line)?;
    let (written, digits) = (found.get(2)?, found.get(3).or(found.get(4)).or(found.get(5))?);
    let marks = line[digits.end()..written.end()].trim_start_matches(char::is_alphabetic);
    Some(Label {
        written: written.as_str().trim_end_matches([' ', '-', '–', '—']),
        style: format!("{}{marks}", &line[..digits.start()]),
        number: digits.as_str().parse().ok()?,
        rest: &line[found.get(0)?.end()..],
    })
}

/// A Markdown heading's level and words.
fn heading(line: &str) -> Option<(usize, &str)> {
    let words = line.trim_start().trim_start_matches('#');
    let level = line.trim_start().len() - words.len();
    ((1..=6).contains(&level) && words.starts_with(' ') && !words.trim().is_empty()).then(|| (level, words.trim()))
}

fn is_numbered(words: &str) -> bool {
    label(words).is_some() || words.starts_with(|letter: char| letter.is_ascii_digit())
}

fn plain(words: &str) -> String {
    words.replace("**", "").replace("__", "").trim_matches([' ', '\t', '#', '*']).to_owned()
}

/// A first heading that has no number and no equal is the name of the whole place.
fn take_title(lines: &mut Vec<&str>) -> Option<String> {
    let (level, words) = heading(lines.first()?)?;
    let has_equal = lines[1..].iter().filter_map(|line| heading(line)).any(|(other, _)| other <= level);
    let title = plain(words);
    let fits = (1..=Room::LONGEST_NAME).contains(&title.chars().count());
    if has_equal || is_numbered(words) || lines.len() == 1 || !fits {
        return None;
    }
    lines.remove(0);
    Some(title)
}

/// The level of the headings that are rooms, unless the rooms are numbered lines.
fn room_level(lines: &[&str]) -> Option<usize> {
    let headings: Vec<_> = lines.iter().filter_map(|line| heading(line)).collect();
    let numbered = headings.iter().filter(|(_, words)| is_numbered(words)).map(|(level, _)| *level);
    if let Some(level) = numbered.max() {
        return Some(level);
    }
    let is_section = |words: &str| SECTION.is_match(&plain(words));
    let heads_numbered_rooms = lines.iter().enumerate().any(|(at, line)| {
        let under = lines[at + 1..].iter().take_while(|line| heading(line).is_none());
        heading(line).is_some_and(|(_, words)| is_section(words)) && under.filter_map(|line| label(line)).count() > 1
    });
    let levels: Vec<_> = headings.iter().filter(|(_, words)| !is_section(words)).map(|(level, _)| *level).collect();
    let repeated = levels.iter().filter(|level| levels.iter().filter(|other| other == level).nth(1).is_some()).min();
    let lone = levels.first().filter(|_| lines.iter().all(|line| label(line).is_none()));
    repeated.or(lone).copied().filter(|_| !heads_numbered_rooms)
}

fn heading_starts(lines: &[&str], room_level: usize) -> Vec<Start> {
    let start = |(at, line): (usize, &&str)| {
        let (_, words) = heading(line).filter(|(level, _)| *level <= room_level)?;
        Some(Start::of_heading(at, words))
    };
    lines.iter().enumerate().filter_map(start).collect()
}

/// Numbered lines are rooms, but for the lists and tables inside a room.
fn numbered_starts(lines: &[&str]) -> Vec<Start> {
    let mut labels: Vec<_> = lines.iter().map(|line| label(line)).collect();
    if labels.iter().all(Option::is_none) {
        labels = lines.iter().map(|line| unmarked_label(line)).collect();
    }
    let mut starts = Vec::new();
    let (mut room, mut list): (Option<&Label>, Option<&Label>) = (None, None);
    for (at, line) in lines.iter().enumerate() {
        let Some(label) = &labels[at] else {
            if let Some(words) =
                heading(line).map(|(_, words)| words).or(SECTION.is_match(&plain(line)).then_some(line))
                && !starts.is_empty()
            {
                starts.push(Start::of_heading(at, words));
                (room, list) = (None, None);
            }
            continue;
        };
        let follows = |before: Option<&Label>| {
            before.is_some_and(|before| before.style == label.style && before.number + 1 == label.number)
        };
        let in_list = if follows(list) {
            // The list's next number may be the next room's as well. It is the list's if it comes again.
            let later = labels[at + 1..].iter().flatten().filter(|other| other.style == label.style);
            !follows(room) || later.take_while(|other| other.number > 1).any(|other| other.number == label.number)
        } else {
            label.number == 1 && !label.style.contains(char::is_alphabetic) && opens_list(&lines[..at], label, room)
        };
        if in_list {
            list = Some(label);
        } else {
            starts.push(Start::of(at, label.written, label.rest));
            (room, list) = (Some(label), None);
        }
    }
    starts
}

/// Whether a line numbered 1, after the lines `before`, starts a list and not a run of rooms.
fn opens_list(before: &[&str], label: &Label, room: Option<&Label>) -> bool {
    let lead_in = before.iter().map(|line| line.trim()).rfind(|line| !line.is_empty()).unwrap_or_default();
    match room {
        // "1a." and "1b." are both rooms.
        Some(_) if label.written.contains(char::is_alphabetic) => false,
        Some(room) if room.number == 0 => false,
        Some(room) => {
            let is_set_apart = before.last().is_some_and(|line| line.trim().is_empty());
            room.style != label.style || !is_set_apart || lead_in.ends_with(':') || DIE.is_match(lead_in)
        }
        None => DIE.is_match(lead_in) && !lead_in.ends_with('.') && self::label(lead_in).is_none(),
    }
}
