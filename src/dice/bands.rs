//! Odds as they are shown: in as few steps as a chart has room for, and in words.

use super::Odds;

/// Tails this much less likely than the likeliest total would draw as nothing.
const FAINTEST: f64 = 0.002;

/// A run of totals, with the chance of any of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub low: i32,
    pub high: i32,
    pub chance: f64,
}

impl Odds {
    /// At most `most` bands of equal width. Faint tails are left out, unless every total fits.
    #[doc(hidden)]
    pub fn bands(&self, most: usize) -> Vec<Band> {
        let floor = if self.chances.len() > most {
            self.totals().fold(0.0, |peak, (_, chance)| chance.max(peak)) * FAINTEST
        } else {
            0.0
        };
        let visible = |(_, chance): &(i32, f64)| *chance >= floor;
        let (Some(first), Some(last)) = (self.chances.iter().position(visible), self.chances.iter().rposition(visible))
        else {
            return Vec::new();
        };
        let shown = &self.chances[first..=last];
        let (least, highest) = (i64::from(self.chances[first].0), i64::from(self.chances[last].0));
        // The totals of 3d6×20 are 20 apart, and should stand side by side.
        let step = shown.iter().fold(0, |step, (total, _)| common_divisor(step, i64::from(*total) - least)).max(1);
        let width = ((highest - least) / step / most.max(1) as i64 + 1) * step;
        let band = |low: i64| Band { low: low as i32, high: (low + width - step).min(highest) as i32, chance: 0.0 };
        let mut bands: Vec<Band> = (0..=(highest - least) / width).map(|at| band(least + at * width)).collect();
        for (total, chance) in shown {
            bands[((i64::from(*total) - least) / width) as usize].chance += chance;
        }
        bands
    }
}

fn common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// A chance from 0 to 1, like "29.2%". Only the impossible reads as 0%, and only the certain as 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 1000.0).round() as i32 {
        _ if chance <= 0.0 => "0%".to_owned(),
        _ if chance >= 1.0 => "100%".to_owned(),
        ..=0 => "under 0.1%".to_owned(),
        1000.. => "over 99.9%".to_owned(),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}
