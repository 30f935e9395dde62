//! A roll written in dice notation.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Pool;
use super::term::Term;

/// A roll in dice notation, such as `4d6kh3` or `(1d4+1)*10`.
///
/// | Written | Means |
/// |---|---|
/// | `3d6`, `d%`, `4dF` | Three six-sided dice, a hundred-sided die, four FUDGE dice |
/// | `+`, `-`, `*` or `x`, `( )` | Sums, products and brackets |
/// | `kh3`, `kl3`, `dh1`, `dl1` | Keep or drop the highest or lowest dice; one, if no number is given |
/// | `d6!` | A die that shows its highest face is rolled again and added, up to 20 times |
/// | `4d6-L`, `2d20-H` | Drop the lowest or the highest die |
/// | `d66`, `d666` | Two or three d6, read as the digits of one number |
/// | `4d4min2`, `4d4max3` | Each die counts as at least 2, or at most 3 |
/// | `max(1,d4-1)`, `min(d6,d8)` | The higher or the lower of two rolls |
///
/// A chat command (`/r`), brackets (`[[2d4]]`), labels (`2d8 [acid]`), a comment (`# rats`) and a unit at the end
/// (`gp`) are read and left out.
///
/// ```
/// use knavesack::dice::Expression;
///
/// let gold: Expression = "3D6 x 20".parse()?;
/// assert_eq!((gold.min(), gold.max()), (60, 360));
/// assert_eq!(gold.to_string(), "3d6×20");
///
/// let refusal = "4d6kh5".parse::<Expression>().unwrap_err();
/// assert_eq!(refusal.to_string(), "4d6 has 4 dice, so it cannot keep 5.");
/// # Ok::<(), knavesack::dice::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Expression {
    pub(super) written: String,
    pub(super) term: Term,
}

impl Expression {
    /// The lowest total that it can give.
    pub fn min(&self) -> i32 {
        self.term.least
    }

    /// The highest total that it can give.
    pub fn max(&self) -> i32 {
        self.term.most
    }

    /// Its dice, if any, and the number added to them. None unless it only adds like dice and numbers.
    pub(crate) fn pool_and_bonus(&self) -> Option<(Option<Pool>, i32)> {
        self.term.pool_and_bonus()
    }
}

/// Writes the roll without spaces, in a form that reads back the same.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written)
    }
}

impl From<Expression> for String {
    fn from(expression: Expression) -> Self {
        expression.written
    }
}
