//! Telling where a line only ran out of room from where its writer ended it.

/// In characters. No column is narrower.
const NARROWEST: usize = 20;
/// No sentence or title ends on one of these.
const LINKING: &[&str] = &[
    "a", "an", "and", "are", "as", "at", "by", "for", "from", "in", "into", "is", "like", "of", "or", "see", "the",
    "to", "with",
];
const ARTICLES: &[&str] = &["a", "an", "the"];
/// After a linking word that is no article, a number must follow one of these: "as in room".
const NUMBERED: &[&str] = &["room", "rooms", "area", "areas", "hex", "level", "page"];

/// For each line, whether its sentence runs on into the next.
pub fn runs_on(lines: &[&str]) -> Vec<bool> {
    let pairs: Vec<Option<Pair>> = (0..lines.len()).map(|at| Pair::new(lines[at], lines.get(at + 1)?)).collect();
    let is_sure: Vec<bool> = pairs.iter().map(|pair| pair.as_ref().is_some_and(Pair::is_surely_wrapped)).collect();
    let runs_on = |(at, pair): (usize, &Option<Pair>)| {
        pair.as_ref().is_some_and(|pair| {
            let is_in_wrapped_prose = at > 0 && is_sure[at - 1] || is_sure[at + 1] && pair.line.contains(". ");
            is_sure[at] || pair.hangs() || is_in_wrapped_prose && pair.may_be_wrapped()
        })
    };
    pairs.iter().enumerate().map(runs_on).collect()
}

/// The text with its wrapped lines joined. A line like "3." or "Room 3" stays a line, as it may be an item after all.
pub fn unwrapped(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let mut joined = String::with_capacity(text.len());
    let mut is_joined = false;
    for (at, (line, runs_on)) in lines.iter().zip(runs_on(&lines)).enumerate() {
        joined += if is_joined { line.trim() } else { line.trim_end() };
        is_joined = runs_on && !starts_like_an_item(lines[at + 1]);
        let is_hyphenated = line.strip_suffix('-').is_some_and(|line| line.ends_with(char::is_alphabetic));
        joined += match (is_joined, is_hyphenated) {
            (false, _) => "\n",
            (true, false) => " ",
            (true, true) => "",
        };
    }
    joined.trim_end().to_owned()
}

/// Whether a line ends where no sentence or title can: "slides to", or "as in room".
pub fn awaits_a_word(line: &str) -> bool {
    let mut words = line.trim_end().rsplit([' ', '(']);
    let last = words.next().unwrap_or_default();
    let leads_to_a_number = |word: &str| LINKING.contains(&word) && !ARTICLES.contains(&word);
    LINKING.contains(&last) || is_numbered(last) && words.next().is_some_and(leads_to_a_number)
}

fn is_numbered(word: &str) -> bool {
    NUMBERED.iter().any(|numbered| numbered.eq_ignore_ascii_case(word))
}

fn starts_like_an_item(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '*']);
    let named = line.split_once(' ').filter(|(word, _)| word.starts_with(char::is_uppercase) && is_numbered(word));
    let number = named.map_or(line, |(_, number)| number.trim_start_matches('#'));
    let after = number.trim_start_matches(|letter: char| letter.is_ascii_digit());
    after.len() < number.len() && (after.starts_with(['.', ':']) || named.is_some() && after.trim().is_empty())
}

/// A line that ends no sentence, and the plain line under it.
struct Pair<'a> {
    line: &'a str,
    next: &'a str,
}

impl<'a> Pair<'a> {
    fn new(line: &'a str, next: &'a str) -> Option<Self> {
        let is_laid_out = |line: &str| {
            line.contains(['|', '\t']) || line.trim_start_matches('#').starts_with(' ') && line.starts_with('#')
        };
        let is_a_bullet = next.trim_start().split(' ').next().is_some_and(|first| "-*–•▶►▪".contains(first));
        let is_apart = is_laid_out(line) || is_laid_out(next) || is_a_bullet;
        let (line, next) = (line.trim_matches([' ', '*']), next.trim_matches([' ', '*']));
        let is_ended = line.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '!', '?', ':']);
        (!is_apart && !is_ended && !line.is_empty() && !next.is_empty()).then_some(Self { line, next })
    }

    fn hangs(&self) -> bool {
        // "… 1d8. Giant" and "slug: HD 2".
        let begins_a_name = self.begins_a_sentence()
            && self.is_full()
            && self.next.split(' ').next().is_some_and(|it| it.ends_with(':'));
        self.line.ends_with([',', '(']) || awaits_a_word(self.line) || begins_a_name && self.line.contains(": ")
    }

    fn begins_a_sentence(&self) -> bool {
        self.line.ends_with(char::is_alphabetic) && self.line.rsplit(' ').nth(1).is_some_and(|word| word.ends_with('.'))
    }

    fn is_surely_wrapped(&self) -> bool {
        // Two stat lines, one under the other, have labels in common.
        let is_a_label = |word: &&str| word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_uppercase());
        let mut labels = self.next.split([' ', ':']).take(5).filter(is_a_label);
        self.next.starts_with(|first: char| first.is_lowercase() || first == '(')
            && self.is_full()
            && !self.next_is_a_field()
            && !labels.any(|label| self.line.split([' ', ':']).any(|word| word == label))
    }

    fn may_be_wrapped(&self) -> bool {
        let first = self.next.split(' ').next().unwrap_or_default();
        let is_shouted = first.chars().filter(|letter| letter.is_uppercase()).count() > 1;
        self.line.ends_with(char::is_alphabetic)
            && self.is_full()
            && !is_shouted
            && (self.begins_a_sentence() || !self.next_is_a_field())
    }

    /// Whether the next word would hardly have fitted on a line that is no title.
    fn is_full(&self) -> bool {
        let length = |text: &str| text.chars().count();
        let with_next_word = length(self.line) + 1 + length(self.next.split(' ').next().unwrap_or_default());
        let is_of_prose = |word: &str| {
            word.len() > 3 && word.starts_with(char::is_lowercase)
                || word.contains(|it: char| ",.(".contains(it) || it.is_numeric())
        };
        with_next_word >= NARROWEST
            && with_next_word * 10 >= length(self.next) * 7
            && self.line.split(' ').skip(1).any(is_of_prose)
    }

    /// As in "hit dice: 2".
    fn next_is_a_field(&self) -> bool {
        self.next.split(' ').take(2).any(|word| word.trim_end_matches('*').ends_with(':'))
    }
}
