//! A word about whatever in an outline may have been misread.

use std::collections::HashSet;

use super::RoomNumber;
use super::label::Label;
use super::line::Line;
use super::{Outline, Part};

/// A longer jump in the numbers is a new series, and no gap.
const LONGEST_GAP: usize = 50;

impl Outline {
    /// For each part, in sentences. Most are empty.
    pub fn remarks(&self) -> Vec<String> {
        let labels = self.labels();
        let all: HashSet<&RoomNumber> = labels.iter().flatten().map(|label| &label.number).collect();
        let first = labels.iter().flatten().next();
        let remark = |((part, label), on_order): ((&Part, &Option<Label>), Option<String>)| {
            let is_like_a_room = |line: &Line, inner: &Label| {
                let is_next = label.as_ref().is_some_and(|own| inner.number.follows(&own.number));
                let looks_alike = first.is_none_or(|first| {
                    inner.look.distance(&first.look) == 0 && inner.number.is_letter == first.number.is_letter
                });
                let is_missed = is_next && !all.contains(&inner.number);
                !line.has_stats() && (is_missed || looks_alike && !inner.look.is_bare() && !line.is_continued)
            };
            let lines = Line::all(&part.text);
            let inner = lines.iter().skip(part.is_room.into());
            let inner: Vec<&Label> =
                inner.filter_map(|line| line.label.as_ref().filter(|it| is_like_a_room(line, it))).collect();
            let on_lines = match inner[..] {
                [] => None,
                [only] => Some(format!("A line in it is numbered {}.", only.number)),
                [first, .., last] => {
                    Some(format!("Lines in it are numbered from {} to {}.", first.number, last.number))
                }
            };
            on_order.into_iter().chain(on_lines).collect::<Vec<_>>().join(" ")
        };
        self.parts.iter().zip(&labels).zip(on_order(&labels)).map(remark).collect()
    }

    /// Such as "8 rooms, from “1. Hall” to “8. Well”", and any doubt about them all.
    pub fn summary(&self) -> String {
        let mut rooms = self.parts.iter().filter(|part| part.is_room);
        let names = match (rooms.next().map(Part::name), rooms.next_back().map(Part::name)) {
            (Some(first), Some(last)) => format!(", from “{first}” to “{last}”"),
            (Some(only), None) => format!(", “{only}”. No other was found"),
            (None, _) => return "No rooms. Open a part below, and start one at a line.".to_owned(),
        };
        let is_numbered = self.labels().iter().any(Option::is_some);
        let doubt = if is_numbered { "" } else { " No numbering was found, so check where each room starts." };
        format!("{}{names}.{doubt}", self.count())
    }

    /// Whether its numbers have no gap and no repeat.
    pub(super) fn is_in_order(&self) -> bool {
        on_order(&self.labels()).iter().all(Option::is_none)
    }

    fn labels(&self) -> Vec<Option<Label<'_>>> {
        self.parts.iter().map(|part| Line::new(part.text.lines().next()?).label.filter(|_| part.is_room)).collect()
    }
}

fn on_order(labels: &[Option<Label>]) -> Vec<Option<String>> {
    let all: HashSet<RoomNumber> =
        labels.iter().flatten().map(|label| label.number.with(label.number.number)).collect();
    let (mut seen, mut last) = (HashSet::new(), None::<&RoomNumber>);
    let mut remarks = Vec::new();
    for label in labels {
        remarks.push(label.as_ref().map(|label| &label.number).and_then(|number| {
            let (before, is_new) = (last.replace(number), seen.insert(number));
            match before {
                None => (!number.is_a_first() && !number.is_hex).then(|| format!("The numbers start at {number}.")),
                Some(before) if !is_new && number.is_a_first() && number != before => {
                    seen = HashSet::from([number]);
                    Some(format!("The numbers start again at {number}."))
                }
                Some(_) if !is_new => Some(format!("{number} comes twice.")),
                Some(before) if number.follows(before) || number.is_hex => None,
                Some(before) => Some(gap(before, number, &all).unwrap_or(format!("{number} comes after {before}."))),
            }
        }));
    }
    remarks
}

fn gap(before: &RoomNumber, number: &RoomNumber, all: &HashSet<RoomNumber>) -> Option<String> {
    let between = before.number + 1..number.number;
    if !number.is_after(before)
        || between.len() > LONGEST_GAP
        || between.clone().any(|missing| all.contains(&number.with(missing)))
    {
        return None;
    }
    let (first, last) = (number.with(between.start), number.with(between.end - 1));
    Some(if first == last { format!("{first} is missing.") } else { format!("{first} to {last} are missing.") })
}
