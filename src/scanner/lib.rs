//! Reads QR codes. It is a wasm file of its own, so that the app starts without it.

use wasm_bindgen::prelude::wasm_bindgen;

/// The text of every code in a picture of four bytes to a pixel.
#[wasm_bindgen]
pub fn scan(rgba: &[u8], width: usize) -> Vec<String> {
    let height = (rgba.len() / 4).checked_div(width).unwrap_or(0);
    if height == 0 {
        return Vec::new();
    }
    // Green carries most of a camera's brightness, and the least of its noise.
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| rgba[(y * width + x) * 4 + 1]);
    picture.detect_grids().iter().filter_map(|grid| grid.decode().ok()).map(|(_, text)| text).collect()
}

#[cfg(test)]
mod tests {
    use qrcodegen::{QrCode, QrCodeEcc};

    use super::scan;

    #[test]
    fn reads_a_code_in_a_picture_that_is_not_square() {
        let code = QrCode::encode_text("Zoë's shard", QrCodeEcc::Low).unwrap();
        let dark = |pixel: i32| code.get_module(pixel % 200 / 4 - 9, pixel / 200 / 4 - 5);
        let picture: Vec<u8> = (0..200 * 150).flat_map(|pixel| [if dark(pixel) { 40 } else { 210 }; 4]).collect();
        assert_eq!(scan(&picture, 200), ["Zoë's shard"]);
    }

    #[test]
    fn finds_nothing_in_a_blank_or_misshapen_picture() {
        for (bytes, width) in [(40_000, 100), (0, 100), (400, 0), (7, 2)] {
            assert!(scan(&vec![200; bytes], width).is_empty());
        }
    }
}
