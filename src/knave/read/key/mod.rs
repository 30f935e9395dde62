//! Reading a keyed dungeon as people write it.
//!
//! Its blocks become [`line`]s, some of which start with a [`label`]. The labels fall into [`runs`], of which the
//! weightiest is the key's own numbering. Failing that, rooms are [`named`]. What belongs to no room is set [`aside`].
//! The result is an [`Outline`], which the referee can correct.

mod aside;
mod bearing;
mod label;
mod leads;
mod line;
mod named;
mod naming;
mod outline;
mod patterns;
mod remarks;
mod room_number;
mod runs;
mod watabou;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

pub use self::leads::{Destined, leads_in, name_as_key};
use self::line::Line;
pub use self::naming::name_and_text;
pub use self::outline::{Outline, Part};
pub use self::room_number::RoomNumber;
use crate::play::{Field, Refusal, check_text};
use crate::text::{Source, unwrapped, written};
pub use bearing::Bearing;
use patterns::pattern;

pub const KEY: Field = Field::new("key", "Key");
/// In characters, markup and all.
const LONGEST_KEY: usize = 1_000_000;
const MOST_LINES: usize = 30_000;

/// No word is dropped but the markup's own, and the numbers and running heads of pages.
pub fn read_key(pasted: &str) -> Result<Outline, Refusal> {
    let of_key = |refusal: Refusal| Refusal::of_field(KEY, refusal.reason);
    check_text(KEY, pasted, 0..=LONGEST_KEY)?;
    let source = Source::new(pasted).map_err(of_key)?;
    if let Some(outline) = watabou::read(&source.text) {
        return outline.map_err(of_key);
    }
    let text = written(&source.blocks().map_err(of_key)?);
    if text.lines().count() > MOST_LINES {
        return Err(Refusal::of_field(KEY, format!("A key can have at most {MOST_LINES} lines.")));
    }
    let outline = outline_of(&text, source.title.as_deref());
    // Some PDFs give a page as one paragraph, and then rooms start in the middle of lines.
    static MID_LINE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"([a-z)][.!?]["”]?) +((?:\*\*)?\d{1,3}[.):](?:\*\*)? (?:\*\*)?[A-Z])"#));
    let broken = MID_LINE.replace_all(&text, "$1\n$2");
    if broken == text || broken.lines().count() > MOST_LINES {
        return Ok(outline);
    }
    let other = outline_of(&broken, source.title.as_deref());
    Ok(if other.room_count() > outline.room_count() && other.is_in_order() { other } else { outline })
}

fn outline_of(text: &str, front_title: Option<&str>) -> Outline {
    let lines = Line::all(text);
    let Some(first) = lines.iter().position(|line| !line.is_empty()) else { return Outline::default() };
    let mut rooms = room_starts(&lines);
    let is_titled = !rooms.is_empty() && rooms[0] > first && lines[first].can_name_a_place(front_title.is_some());
    if rooms.is_empty() {
        rooms.push(first);
    }
    let mut starts = BTreeMap::from([(first + usize::from(is_titled), false)]);
    starts.extend(aside::starts(&lines, &rooms).into_iter().map(|at| (at, false)));
    starts.extend(rooms.into_iter().map(|at| (at, true)));
    let ends = starts.keys().copied().skip(1).chain([lines.len()]);
    let part = |((start, is_room), end): ((&usize, &bool), usize)| {
        let text = lines[*start..end].iter().map(|line| line.written).collect::<Vec<_>>().join("\n");
        Part { is_room: *is_room, text: unwrapped(text.trim()) }
    };
    Outline {
        title: is_titled.then(|| lines[first].words()).or(front_title.map(str::to_owned)),
        parts: starts.iter().zip(ends).map(part).filter(|part| !part.text.is_empty()).collect(),
    }
}

/// The lines on which rooms start, in order.
fn room_starts(lines: &[Line]) -> Vec<usize> {
    let named = named::starts(lines);
    let Some(numbering) = runs::numbering(lines) else { return named };
    let (first, last) = (numbering.starts[0], numbering.starts[numbering.starts.len() - 1]);
    let is_in_one_named_room = !named.iter().any(|at| (first + 1..=last).contains(at));
    let is_outnumbered =
        named.iter().filter(|at| numbering.starts.binary_search(at).is_err()).count() > numbering.starts.len();
    let is_doubtful = numbering.is_a_list || is_outnumbered && (is_in_one_named_room || !numbering.starts_at_one);
    let are_several_named = named.iter().filter(|at| !lines[**at].opens_other_matter()).count() > 1;
    if is_doubtful && are_several_named && !numbering.is_firm {
        return named;
    }
    named::entrance_before(lines, first).into_iter().chain(numbering.starts).collect()
}
