//! Text as QR frames, and as one line that survives a messaging app.
//!
//! Everything is within QR's compact alphanumeric set. A long text becomes an endless RaptorQ fountain, of which any
//! frames will do, so one that the camera misses costs only its own time.

use std::collections::BTreeMap;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use raptorq::{EncodingPacket, ObjectTransmissionInformation, PayloadId, SourceBlockDecoder, SourceBlockEncoder};

const MARK: &str = "KNAVESACK:";
const CHECK_LENGTH: usize = 7;
/// Makes a code of at most 69 squares a side. It may be finer than a moving one, since the camera has time to focus.
const STILL_BYTES: usize = 372;
/// Makes a code of at most 61 squares a side, which a cheap camera reads off a small screen.
const FRAME_BYTES: usize = 265;
const MOST_FRAMES: usize = 400;
const MOST_BYTES: usize = 1 << 20;
/// The fountain starts again after this many frames, so that their numbers stay short.
const FOUNTAIN_LENGTH: usize = 10_000;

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
    #[error("The code comes from an older Knavesack. Update the phone that showed it, and show it again.")]
    Older,
    #[error("The code holds something that breaks a rule: {0}")]
    Inconsistent(String),
}

/// A text, packed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    packed: Vec<u8>,
}

impl Code {
    pub fn of(text: &str) -> Result<Self, CodeError> {
        let packed = compress_to_vec_zlib(text.as_bytes(), 9);
        let fits = text.len() <= MOST_BYTES && packed.len() <= FRAME_BYTES * MOST_FRAMES;
        if fits { Ok(Self { packed }) } else { Err(CodeError::TooLarge) }
    }

    /// How many frames a camera must read. One is a still picture.
    pub fn frame_count(&self) -> usize {
        if self.packed.len() <= STILL_BYTES { 1 } else { self.packed.len().div_ceil(FRAME_BYTES) }
    }

    /// Frames without end, all of one size so that the picture does not jump between them.
    pub fn frames(&self) -> impl Iterator<Item = String> + Send + Sync + use<> {
        let (length, count, check, still) = (self.packed.len(), self.frame_count(), self.check(), self.text());
        let fountain = (count > 1).then(|| {
            let size = length.div_ceil(count);
            let mut padded = self.packed.clone();
            padded.resize(size * count, 0);
            SourceBlockEncoder::new(0, &transmission(length, size), &padded)
        });
        (0..FOUNTAIN_LENGTH).cycle().map(move |number| {
            let Some(fountain) = &fountain else { return still.clone() };
            let packet = match number.checked_sub(count) {
                None => fountain.source_packets().swap_remove(number),
                Some(repair) => fountain.repair_packets(repair as u32, 1).swap_remove(0),
            };
            format!("{MARK}{check}:F{number:04}:{length}:{}.", BASE32_NOPAD.encode(packet.data()))
        })
    }

    /// All of it as one frame, for copying.
    pub fn text(&self) -> String {
        format!("{MARK}{}:1:1:{}.", self.check(), BASE32_NOPAD.encode(&self.packed))
    }

    pub fn is_in(text: &str) -> bool {
        Frame::find(text) != Err(CodeError::Foreign)
    }

    /// zlib's checksum, which tells one code's frames from another's.
    fn check(&self) -> String {
        BASE32_NOPAD.encode(&self.packed[self.packed.len() - 4..])
    }
}

fn transmission(length: usize, frame_bytes: usize) -> ObjectTransmissionInformation {
    ObjectTransmissionInformation::new(length as u64, frame_bytes as u16, 1, 1, 1)
}

/// What all the frames of one code have in common.
#[derive(Clone, Debug, PartialEq)]
enum Layout {
    Whole,
    Fountain { length: usize, frame_bytes: usize },
}

#[derive(PartialEq)]
struct Frame {
    check: String,
    layout: Layout,
    /// From zero.
    number: usize,
    data: Vec<u8>,
}

impl Frame {
    /// Ignores text around it, line breaks within it, and the quote marks of a reply.
    fn find(text: &str) -> Result<Self, CodeError> {
        let squeezed: String = text.chars().filter(|letter| !letter.is_whitespace() && *letter != '>').collect();
        let has_check = |rest: &&str| rest.find(':') == Some(CHECK_LENGTH);
        let rest = squeezed.split(MARK).skip(1).find(has_check).ok_or(CodeError::Foreign)?;
        Self::read(rest).unwrap_or(Err(CodeError::Garbled))
    }

    fn read(rest: &str) -> Option<Result<Self, CodeError>> {
        let mut fields = rest.split_once('.')?.0.splitn(4, ':');
        let (check, number) = (fields.next()?.to_owned(), fields.next()?);
        let (size, data): (usize, _) = (fields.next()?.parse().ok()?, fields.next()?.as_bytes());
        let Some(number) = number.strip_prefix('F') else {
            return match (number.parse::<usize>().ok()?, size) {
                (1, 1) => {
                    Some(Ok(Self { check, layout: Layout::Whole, number: 0, data: BASE32_NOPAD.decode(data).ok()? }))
                }
                // Format 1 showed a long code in numbered parts.
                (number, count) => (1..=count).contains(&number).then_some(Err(CodeError::Older)),
            };
        };
        let (number, data) = (number.parse().ok()?, BASE32_NOPAD.decode(data).ok()?);
        let in_bounds = number < FOUNTAIN_LENGTH
            && (1..=FRAME_BYTES).contains(&data.len())
            && (1..=MOST_FRAMES).contains(&size.div_ceil(data.len()));
        let layout = Layout::Fountain { length: size, frame_bytes: data.len() };
        in_bounds.then_some(Ok(Self { check, layout, number, data }))
    }
}

/// Gathers frames in any order, with any repeats. A frame of another code starts it afresh.
#[derive(Clone, Debug, Default)]
pub struct Gatherer {
    code: Option<(String, Layout)>,
    frames: BTreeMap<usize, Vec<u8>>,
}

impl Gatherer {
    /// Gives the text once enough frames are in.
    pub fn take(&mut self, scanned: &str) -> Result<Option<String>, CodeError> {
        let Frame { check, layout, number, data } = Frame::find(scanned)?;
        let code = Some((check, layout.clone()));
        if code != self.code {
            *self = Self { code, frames: BTreeMap::new() };
        }
        self.frames.insert(number, data);
        if self.frames.len() < self.needed() {
            return Ok(None);
        }
        let packed = match layout {
            Layout::Whole => self.frames.values().flatten().copied().collect(),
            Layout::Fountain { length, frame_bytes } => {
                let packet = |(number, data): (&usize, &Vec<u8>)| {
                    EncodingPacket::new(PayloadId::new(0, *number as u32), data.clone())
                };
                let mut decoder = SourceBlockDecoder::new(0, &transmission(length, frame_bytes), length as u64);
                // Now and then a fountain needs one frame more.
                let Some(mut packed) = decoder.decode(self.frames.iter().map(packet)) else { return Ok(None) };
                packed.truncate(length);
                packed
            }
        };
        *self = Self::default();
        let bytes = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|_| CodeError::Garbled)?;
        String::from_utf8(bytes).map(Some).map_err(|_| CodeError::Garbled)
    }

    /// How many frames are in, and how many are needed.
    pub fn progress(&self) -> (usize, usize) {
        let read = self.frames.len();
        (read, if read == 0 { 0 } else { self.needed().max(read + 1) })
    }

    fn needed(&self) -> usize {
        match self.code {
            None => 0,
            Some((_, Layout::Whole)) => 1,
            Some((_, Layout::Fountain { length, frame_bytes })) => length.div_ceil(frame_bytes),
        }
    }
}
