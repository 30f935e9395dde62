//! Odds in as few steps as a chart has room for.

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
        let floor = if self.0.len() > most {
            self.totals().fold(0.0, |peak, (_, chance)| chance.max(peak)) * FAINTEST
        } else {
            0.0
        };
        let visible = |(_, chance): &(i32, f64)| *chance >= floor;
        let (Some(first), Some(last)) = (self.0.iter().position(visible), self.0.iter().rposition(visible)) else {
            return Vec::new();
        };
        let shown = &self.0[first..=last];
        let (least, highest) = (i64::from(self.0[first].0), i64::from(self.0[last].0));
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
