//! Drawing a QR code.

use std::fmt::Write;

use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use crate::ui::kit::*;

/// The blank squares around a code that scanners need.
const MARGIN: i32 = 4;

/// Each `guise` draws the same text in another pattern, so that one which a camera misreads does not come back.
pub fn qr_picture(text: &str, guise: usize) -> AnyView {
    let (segments, mask) = (QrSegment::make_segments(text), Some(Mask::new((guise % 8) as u8)));
    let code = QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, Version::MAX, mask, true);
    let Ok(code) = code else { return alert("This is too long for a code.") };
    let mut path = String::new();
    for y in 0..code.size() {
        let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
        let mut x = MARGIN as usize;
        for run in row.chunk_by(|left, right| left == right) {
            if run[0] {
                let _ = write!(path, "M{x} {}h{length}v1h-{length}z", y + MARGIN, length = run.len());
            }
            x += run.len();
        }
    }
    let side = (code.size() + 2 * MARGIN).unsigned_abs();
    Block::new("qr", views![drawing("", side, vec![("", path)])]).role("img").label("QR code").view()
}
