//! Finding a key's own numbering among all the lines that start with a number.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::RoomNumber;
use super::label::Label;
use super::line::Line;
use super::patterns::pattern;
use crate::text::awaits_a_word;

/// How many labels ahead, and how many runs back, are looked at. A d100 table fits between two rooms.
const REACH: usize = 120;
/// In bytes. Entries that are longer than this on average are rooms, whatever leads up to them.
const LONGEST_ENTRY: usize = 3 * A_LINE;
const A_LINE: usize = 80;

static DIE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\b\d*d\d+\b"));

pub struct Numbering {
    /// The lines on which its rooms start. There is at least one.
    pub starts: Vec<usize>,
    /// It is the best there is, but reads as a list to roll on.
    pub is_a_list: bool,
    pub starts_at_one: bool,
    /// A title such as "Rooms" stands over it, or it counts on steadily in bold or at length.
    pub is_firm: bool,
}

/// A line with a label, and what stands around it.
struct Entry<'a> {
    at: usize,
    label: &'a Label<'a>,
    indent: usize,
    /// Its number is more likely part of a sentence, or a count of foes.
    is_doubtful: bool,
    /// The line above needs its number: "see room".
    is_awaited: bool,
    /// What leads up to it would lead up to a list: a colon, a die, or a title such as "Rumours".
    is_introduced: bool,
    is_announced: bool,
    is_set_apart: bool,
}

/// Entries of one look whose numbers rise.
struct Run<'r> {
    entries: Vec<&'r Entry<'r>>,
    is_a_list: bool,
}

pub fn numbering(lines: &[Line]) -> Option<Numbering> {
    let entries = entries(lines);
    let mut runs = runs(&entries);
    let mut offsets = vec![0];
    for line in lines {
        offsets.push(offsets[offsets.len() - 1] + line.written.len());
    }
    for run in &mut runs {
        run.is_a_list &= run.lengths(&offsets).sum::<usize>() <= LONGEST_ENTRY * run.entries.len();
    }
    runs.retain(|run| run.entries.len() > 1 || !run.first().is_doubtful);
    let can_be_the_key = |run: &&Run| {
        let Label { number, look, .. } = run.first().label;
        match run.entries.len() {
            1 => !number.is_letter && (number.is_hex || !look.is_bare()),
            _ => !number.is_letter || number.is_a_first(),
        }
    };
    let main = runs.iter().rev().filter(can_be_the_key).max_by_key(|run| run.weight(&offsets))?;
    let mut starts: Vec<usize> = with_its_like(main, &runs).iter().flat_map(|run| run.lines()).collect();
    starts.sort_unstable();
    let first = &lines[starts[0]].label.as_ref()?.number;
    let starts_at_one = first.is_a_first() || first.is_hex;
    Some(Numbering { starts, is_a_list: main.is_a_list, starts_at_one, is_firm: main.is_firm(&offsets) })
}

fn entries<'a>(lines: &'a [Line<'a>]) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    let (mut is_announced, mut is_under_a_list, mut above) = (false, false, None::<&Line>);
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        let lead_in = above.replace(line);
        let Some(label) = &line.label else {
            if line.is_a_section() {
                (is_announced, is_under_a_list) = (true, false);
            } else if line.level.is_some() || line.heads_a_list() {
                is_under_a_list = line.heads_a_list() || line.heads_other_matter() && !entries.is_empty();
                is_announced &= !is_under_a_list;
            }
            continue;
        };
        let introduces = |lead_in: &Line| {
            let words = lead_in.words();
            let names_a_roll =
                (!words.ends_with('.') && lead_in.label.is_none() || words.contains("oll ")) && DIE.is_match(&words);
            !lead_in.is_a_section() && (words.ends_with(':') || names_a_roll)
        };
        let has_stats = line.has_stats() || line.level.is_some() && lines.get(at + 1).is_some_and(Line::has_stats);
        let is_introduced = line.level.is_none()
            && !label.number.is_a_coordinate()
            && (is_under_a_list || lead_in.is_some_and(introduces));
        entries.push(Entry {
            at,
            label,
            indent: line.indent,
            is_doubtful: line.is_continued || label.look.is_unmarked() && has_stats && !label.number.is_hex,
            is_awaited: line.is_continued && awaits_a_word(lines[at - 1].body),
            is_introduced,
            is_announced: is_announced && !is_introduced,
            is_set_apart: is_announced || lead_in.is_none_or(|it| it.level.is_some()) || lines[at - 1].is_empty(),
        });
        (is_announced, is_under_a_list) = (false, false);
    }
    entries
}

fn runs<'r>(entries: &'r [Entry<'r>]) -> Vec<Run<'r>> {
    let mut runs: Vec<Run> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let ahead = &entries[index + 1..entries.len().min(index + 1 + REACH)];
        let recent = runs.len().saturating_sub(REACH);
        match home(entry, &runs[recent..], ahead) {
            Some(home) => runs[recent + home].entries.push(entry),
            None if entry.is_doubtful && !entry.label.number.is_a_first() => {}
            None => {
                let around = runs[recent..].iter().rfind(|run| !run.is_a_list).map(Run::last);
                let is_inside = around.is_some_and(|room| entry.is_lesser_than(room)) && !entry.is_announced;
                runs.push(Run { entries: vec![entry], is_a_list: entry.is_introduced || is_inside });
            }
        }
    }
    runs
}

/// The run that an entry goes on, if any.
fn home(entry: &Entry, runs: &[Run], ahead: &[Entry]) -> Option<usize> {
    let Label { number, look, .. } = entry.label;
    if entry.is_introduced && number.number == 1 || entry.is_doubtful && entry.label.starts_in_lower_case() {
        return None;
    }
    // The same number may come again, before any numbering begins anew.
    let rival = |run: &Run| {
        let alike = ahead.iter().filter(|other| other.label.look.distance(&run.last().label.look) <= 1);
        alike.take_while(|other| other.label.number.number > 1).find(|other| other.label.number == *number)
    };
    let is_borne_out = || {
        let goes_on = || ahead.iter().any(|other| other.label.number.follows(number) && other.label.look == *look);
        !entry.is_doubtful || !entry.label.rest.is_empty() && (!entry.is_awaited || goes_on())
    };
    let awaits = |at: &usize| {
        let (run, last) = (&runs[*at], runs[*at].last());
        number.follows(&last.label.number)
            && look.distance(&last.label.look) <= 1
            && rival(run).map_or_else(is_borne_out, |rival| {
                run.is_a_list || entry.faults_after(last) <= rival.faults_after(last)
            })
    };
    // A list gives way to the rooms around it, unless they will have the number again.
    let gives_way = |run: &Run| run.is_a_list && rival(run).is_none();
    let next = (0..runs.len()).rev().filter(awaits).take(4);
    next.min_by_key(|at| (entry.faults_after(runs[*at].last()), gives_way(&runs[*at]))).or_else(|| {
        let at = runs.iter().rposition(|run| !run.is_a_list && run.last().label.look == *look)?;
        let last = runs[at].last();
        let coming = ahead.iter().find(|other| other.label.look == *look && !other.is_doubtful);
        let is_early =
            coming.map(|it| &it.label.number).is_some_and(|it| it.is_after(&last.label.number) && !it.is_after(number));
        let is_near = !look.is_bare() || number.number <= last.label.number.number + 3;
        (number.is_after(&last.label.number) && is_near && !is_early && entry.faults_after(last) == 0).then_some(at)
    })
}

/// The main run, with those that carry it on: another level, or rooms that are out of order or numbered twice.
fn with_its_like<'r>(main: &'r Run<'r>, runs: &'r [Run<'r>]) -> Vec<&'r Run<'r>> {
    let look = &main.first().label.look;
    let mut taken: HashSet<&RoomNumber> = main.numbers().collect();
    let (mut kept, mut reach) = (Vec::new(), 0);
    for run in runs {
        let (first, number) = (run.first(), &run.first().label.number);
        let is_new = run.numbers().all(|number| !taken.contains(number));
        let is_inside = first.at < reach;
        let carries_on = match (number.is_a_first(), first.at < main.first().at) {
            _ if number.is_hex => true,
            (true, true) if !is_new => {
                main.first().is_set_apart && run.entries.len() > 1 && (first.is_announced || !main.first().is_announced)
            }
            (true, _) => {
                !is_inside
                    && (is_new || first.is_set_apart || main.entries.len() == 1)
                    && (run.entries.len() > 1 || !look.is_bare())
            }
            _ if look.is_bare() => is_new && taken.contains(&number.with(number.number - 1)),
            _ => is_new || run.entries.len() == 1 || !is_inside,
        };
        let is_alike = first.label.look.distance(look) == 0 && number.is_letter == main.first().label.number.is_letter;
        if std::ptr::eq(run, main) || is_alike && !run.is_a_list && carries_on {
            taken.extend(run.numbers());
            reach = reach.max(run.last().at);
            kept.push(run);
        }
    }
    kept
}

impl Entry<'_> {
    /// Whether it is set further in than `room`, or has no capital where that has one.
    fn is_lesser_than(&self, room: &Self) -> bool {
        let is_lower = self.label.starts_in_lower_case() && !room.label.starts_in_lower_case();
        self.label.look.level.is_none() && (is_lower || self.indent >= room.indent + 2)
    }

    /// How much speaks against its coming next after `last`.
    fn faults_after(&self, last: &Self) -> usize {
        let signs =
            [self.is_introduced, self.is_lesser_than(last), last.is_lesser_than(self) && self.indent != last.indent];
        self.label.look.distance(&last.label.look)
            + 2 * usize::from(self.is_doubtful)
            + signs.map(usize::from).iter().sum::<usize>()
    }
}

impl<'r> Run<'r> {
    fn first(&self) -> &'r Entry<'r> {
        self.entries[0]
    }

    fn last(&self) -> &'r Entry<'r> {
        self.entries[self.entries.len() - 1]
    }

    fn lines(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().map(|entry| entry.at)
    }

    fn numbers(&self) -> impl Iterator<Item = &'r RoomNumber> {
        self.entries.iter().map(|entry| &entry.label.number)
    }

    /// The bytes from each entry to the next.
    fn lengths(&self, offsets: &[usize]) -> impl Iterator<Item = usize> {
        self.entries.windows(2).map(|pair| offsets[pair[1].at] - offsets[pair[0].at])
    }

    fn is_firm(&self, offsets: &[usize]) -> bool {
        let steps = self.entries.windows(2).filter(|pair| pair[1].label.number.follows(&pair[0].label.number)).count();
        let Label { look, rest, .. } = self.first().label;
        let has_much_to_say = self.lengths(offsets).sum::<usize>() >= A_LINE * steps;
        self.first().is_announced
            || steps > 1 && !self.is_a_list && (has_much_to_say || look.weight() > 2 || rest.starts_with("**"))
    }

    /// Rooms are printed boldly, and have much to say. Letters more often count a key's parts.
    fn weight(&self, offsets: &[usize]) -> usize {
        let said: usize = self.lengths(offsets).map(|length| (length / A_LINE).min(2)).sum();
        let printed: usize = self.entries.iter().map(|entry| entry.label.look.weight()).sum();
        let share = if self.is_a_list {
            1
        } else if self.first().label.number.is_letter {
            4
        } else {
            8
        };
        (said + printed) * share
    }
}
