//! A room's number as it is printed: "3.", "12b)", "A4:", "Room 7", "0102", "8,13" or "C.".

use std::sync::LazyLock;

use regex_lite::Regex;

use super::RoomNumber;
use super::patterns::pattern;

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let prefix = r"(?<prefix>(?i:room|area|location|hex|chamber|cave|zone|site) #?|[#(\[])?";
    let first = r"(?:(?<series>[A-Z]{1,2})[-.]?)?(?<number>\d{1,4})";
    let rest = r"(?:(?<joint>[-–.,]| ?& ?)(?<second>\d{1,3}))?(?<suffix>[a-zA-Z])?";
    let mark = r"(?<mark>[.:)\]]+(?: [-–—] )?| ?[-–—]+ | ?—| \| |\t)?";
    pattern(&format!(r"^(?:\*\*)?{prefix}(?:{first}{rest}|(?<letter>[A-Z]))(?:\*\*)?{mark}"))
});

/// How a label is printed, which one numbering keeps to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub level: Option<usize>,
    pub is_bold: bool,
    is_bullet: bool,
    prefix: String,
    /// A space if it has none, and a line break if the number is also alone on its line.
    mark: char,
    has_second: bool,
}

pub struct Label<'a> {
    /// With its mark, unless that only parts it from the name.
    pub written: String,
    pub number: RoomNumber,
    pub look: Look,
    /// The bold that it began in goes on into `rest`.
    pub is_left_bold: bool,
    pub rest: &'a str,
}

impl<'a> Label<'a> {
    pub fn of(body: &'a str, level: Option<usize>, is_bullet: bool) -> Option<Self> {
        let found = LABEL.captures(body)?;
        let part = |name| found.name(name).map_or("", |part| part.as_str());
        let (whole, after) = body.split_at(found.get(0)?.end());
        let is_bold = whole.starts_with("**");
        let is_open = whole.matches("**").count() == 1;
        let (after, is_left_bold) =
            after.strip_prefix("**").filter(|_| is_open).map_or((after, is_open), |it| (it, false));
        let rest = after.trim_start();
        let words = rest.trim_start_matches(['*', '"', '“']);
        let is_parted = rest.len() < after.len() || rest.is_empty() || whole.ends_with([' ', '\t', '—']);
        let mark = match part("mark").trim().chars().next() {
            None if part("mark") == "\t" => '|',
            None if rest.is_empty() => '\n',
            None => ' ',
            Some('–' | '—') => '-',
            Some(mark) => mark,
        };
        let is_letter = !part("letter").is_empty();
        let is_named = part("prefix").len() > 1;
        let starts_a_name = words.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase());
        let is_a_label = match mark {
            '\n' => !is_letter || is_named,
            ' ' if is_letter => is_parted && is_named && starts_a_name,
            ' ' => is_parted && (starts_a_name || level.is_some() || is_bold && !is_left_bold),
            _ => is_parted || starts_a_name && !is_letter,
        };
        // A table of contents leads to its pages by dots.
        if !is_a_label || rest.contains("....") && rest.ends_with(|last: char| last.is_ascii_digit()) {
            return None;
        }
        let digits = part("number");
        let first: u32 =
            part("letter").bytes().next().map_or(digits.parse().ok(), |it| Some((it - b'A' + 1).into()))?;
        let second: Option<u32> = part("second").parse().ok();
        // "3,4. Cells" is two rooms, and "1,200" a sum.
        let is_two_rooms = second == Some(first + 1) && mark != ' ';
        let is_on_a_grid = part("joint") == "," && part("second").len() <= 2 && !is_two_rooms;
        let number = RoomNumber {
            series: part("series").to_owned(),
            is_letter,
            number: first,
            second,
            joint: match part("joint") {
                "." => '.',
                "," if is_on_a_grid => ',',
                _ => '-',
            },
            suffix: part("suffix").chars().next().map(|suffix| suffix.to_ascii_lowercase()),
            is_hex: is_on_a_grid
                || digits.len() == 4
                || digits.len() == 2 && part("second").len() == 2 && !whole.contains(['-', '–']),
        };
        let prefix =
            part("prefix").trim_end_matches([' ', '#']).to_lowercase() + if whole.contains('#') { "#" } else { "" };
        let look = Look { level, is_bold, is_bullet, prefix, mark, has_second: number.second.is_some() };
        let written = whole.replace("**", "").trim_end_matches([' ', '\t', '|', '-', '–', '—']).to_owned();
        Some(Self { written, number, look, is_left_bold, rest })
    }

    pub fn starts_in_lower_case(&self) -> bool {
        self.rest.trim_start_matches('*').starts_with(char::is_lowercase)
    }
}

impl Look {
    /// Whether it is only a number before some words, as a count of goblins is.
    pub fn is_bare(&self) -> bool {
        matches!(self.mark, ' ' | '\n' | '|') && self.level.is_none() && !self.is_bold && self.prefix.is_empty()
    }

    pub fn is_unmarked(&self) -> bool {
        self.mark == ' '
    }

    /// How strongly it says that a room starts here.
    pub fn weight(&self) -> usize {
        match self {
            Self { level: Some(_), .. } => 4,
            _ if self.is_bold || self.prefix.len() > 1 => 3,
            _ if self.is_bare() => 1,
            _ => 2,
        }
    }

    /// 1 is a writer's slip, and more is another numbering.
    pub fn distance(&self, other: &Self) -> usize {
        let marks = match (self.mark == other.mark, self.is_bare() || other.is_bare()) {
            (true, _) => 0,
            (false, true) => 2,
            (false, false) => usize::from(self.prefix.len() < 2),
        };
        let slips = [
            self.level != other.level,
            self.level.is_some() != other.level.is_some(),
            self.is_bold != other.is_bold,
            self.is_bullet != other.is_bullet,
            self.prefix != other.prefix,
            self.has_second != other.has_second && self.level.is_none(),
        ];
        marks + slips.into_iter().filter(|differs| *differs).count()
    }
}

impl RoomNumber {
    /// The number that a room's name starts with. "2", "2." and "Room 2" give the same.
    pub fn of(name: &str) -> Option<Self> {
        Label::of(name, Some(1), false).map(|label| label.number)
    }

    /// The rest of such a name.
    pub fn after(name: &str) -> &str {
        Label::of(name, Some(1), false).map_or(name, |label| label.rest)
    }
}
