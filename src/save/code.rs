//! Text as a run of frames that fit a QR code, and survive a messaging app.
//!
//! A frame is `KNAVESACK:CHECK:NUMBER:COUNT:DATA.`, all within QR's compact alphanumeric set. The
//! frames' data, joined, is zlib in base 32; `CHECK` is its last characters, which tell runs apart.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const MARK: &str = "KNAVESACK:";
const CHECK_LENGTH: usize = 7;
/// Makes a code of at most 61 squares a side, which a cheap camera reads off a small screen.
const FRAME_DATA: usize = 420;
const MOST_FRAMES: usize = 400;
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("That is not a Knavesack code.")]
    Foreign,
    #[error("The code is cut short or garbled. Copy or scan all of it again.")]
    Garbled,
    #[error("This is too large for a code. Send it as a backup file instead.")]
    TooLarge,
    #[error("The code comes from a newer Knavesack. Update this phone first.")]
    Newer,
    #[error("The code holds something that breaks a rule: {0}")]
    Inconsistent(String),
}

/// A text, packed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    data: String,
}

impl Code {
    pub fn of(text: &str) -> Result<Self, CodeError> {
        let data = BASE32_NOPAD.encode(&compress_to_vec_zlib(text.as_bytes(), 9));
        let fits = text.len() <= MOST_BYTES && data.len() <= FRAME_DATA * MOST_FRAMES;
        if fits { Ok(Self { data }) } else { Err(CodeError::TooLarge) }
    }

    /// Frames of equal size, so that the picture does not jump between them.
    pub fn frames(&self) -> Vec<String> {
        let size = self.data.len().div_ceil(self.data.len().div_ceil(FRAME_DATA));
        let parts = self.data.as_bytes().chunks(size);
        let count = parts.len();
        (1..).zip(parts).map(|(number, part)| self.frame(number, count, &String::from_utf8_lossy(part))).collect()
    }

    /// All of it as one frame, for copying.
    pub fn text(&self) -> String {
        self.frame(1, 1, &self.data)
    }

    pub fn is_in(text: &str) -> bool {
        Frame::find(text) != Err(CodeError::Foreign)
    }

    fn frame(&self, number: usize, count: usize, part: &str) -> String {
        let check = &self.data[self.data.len().saturating_sub(CHECK_LENGTH)..];
        format!("{MARK}{check}:{number}:{count}:{part}.")
    }
}

#[derive(PartialEq)]
struct Frame {
    check: String,
    number: usize,
    count: usize,
    data: String,
}

impl Frame {
    /// Ignores text around it, line breaks within it, and the quote marks of a reply.
    fn find(text: &str) -> Result<Self, CodeError> {
        let squeezed: String = text.chars().filter(|letter| !letter.is_whitespace() && *letter != '>').collect();
        let has_check = |rest: &&str| rest.find(':') == Some(CHECK_LENGTH);
        let rest = squeezed.split(MARK).skip(1).find(has_check).ok_or(CodeError::Foreign)?;
        Self::read(rest).ok_or(CodeError::Garbled)
    }

    fn read(rest: &str) -> Option<Self> {
        let mut fields = rest.split_once('.')?.0.splitn(4, ':');
        let check = fields.next()?.to_owned();
        let (number, count) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let in_order = 1 <= number && number <= count && count <= MOST_FRAMES;
        in_order.then_some(Self { check, number, count, data: fields.next()?.to_owned() })
    }
}

/// Gathers frames in any order, with any repeats. A frame of another run starts it afresh.
#[derive(Clone, Debug, Default)]
pub struct Gatherer {
    check: String,
    parts: Vec<Option<String>>,
}

impl Gatherer {
    /// Gives the text once its last frame is in.
    pub fn take(&mut self, scanned: &str) -> Result<Option<String>, CodeError> {
        let Frame { check, number, count, data } = Frame::find(scanned)?;
        if check != self.check || count != self.parts.len() {
            *self = Self { check, parts: vec![None; count] };
        }
        self.parts[number - 1] = Some(data);
        if self.parts.contains(&None) {
            return Ok(None);
        }
        let data: String = std::mem::take(self).parts.into_iter().flatten().collect();
        let packed = BASE32_NOPAD.decode(data.as_bytes()).map_err(|_| CodeError::Garbled)?;
        let bytes = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|_| CodeError::Garbled)?;
        String::from_utf8(bytes).map(Some).map_err(|_| CodeError::Garbled)
    }

    /// How many frames are in, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.parts.iter().flatten().count(), self.parts.len())
    }
}
