use knavesack::dice::Expression;
use proptest::prelude::*;

use crate::parsed;

/// Each roll's lowest total, highest total and mean, as the icepool library gives them.
const ACCEPTED: &[(&str, i32, i32, f64)] = &[
    ("d20", 1, 20, 21.0 / 2.0),
    ("1D20+4", 5, 24, 29.0 / 2.0),
    (" 2d6 + 1 ", 3, 13, 8.0),
    ("1d10−1", 0, 9, 9.0 / 2.0),
    ("3d6×20", 60, 360, 210.0),
    ("3d6x20", 60, 360, 210.0),
    ("d%", 1, 100, 101.0 / 2.0),
    ("4dF", -4, 4, 0.0),
    ("4df+2", -2, 6, 2.0),
    ("4d6kh3", 3, 18, 15869.0 / 1296.0),
    ("4d6dl1", 3, 18, 15869.0 / 1296.0),
    ("3d6kl1", 1, 6, 49.0 / 24.0),
    ("2d20kh", 1, 20, 553.0 / 40.0),
    ("2d20kl1+3", 4, 23, 407.0 / 40.0),
    ("1d8+1d6-2", 0, 12, 6.0),
    ("(1d4+1)*10", 20, 50, 35.0),
    ("100d6", 100, 600, 350.0),
];

#[test]
fn accepted_rolls_have_the_right_range_and_mean() {
    for (text, min, max, mean) in ACCEPTED {
        let expression = parsed(text);
        assert_eq!((expression.min(), expression.max()), (*min, *max), "{text}");
        assert!((expression.odds().unwrap().mean() - mean).abs() < 1e-9, "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let deep = format!("{}1{}", "(".repeat(11), ")".repeat(11));
    let long = "1+".repeat(100_000);
    for (text, cause) in [
        ("", "empty"),
        ("d", "number of sides"),
        ("2d", "number of sides"),
        ("d0", "from 1 to 10000 sides"),
        ("2d20khx", "stops short"),
        ("4d6kh5", "cannot keep 5"),
        ("1d6+", "stops short"),
        ("1d6 goblins", "“goblins” cannot follow “1d6”"),
        ("99999999999999999999d6", "at most 1000"),
        ("1001d6", "at most 1000"),
        ("600d6+401d8", "at most 1000"),
        ("4d6dl4", "cannot drop 4"),
        ("4d6kh0", "cannot keep 0"),
        ("0d6", "no dice"),
        ("d1!", "cannot explode"),
        ("dF!", "cannot explode"),
        ("1d6 2", "“2” cannot follow"),
        ("1d6 1d8", "“1d8” cannot follow"),
        ("3 dragons", "“dragons” cannot follow"),
        ("1d6/2", "cannot divide"),
        ("1.5", "“.5” cannot follow"),
        ("(1d6", "never closed"),
        ("1d6)", "never opened"),
        ("d10000*d10000*d10000", "too large"),
        ("99999999999", "too large"),
        (&deep, "at most 10 deep"),
        (&long, "too long"),
    ] {
        let reason = text.parse::<Expression>().unwrap_err().to_string();
        assert!(reason.contains(cause), "{text}: {reason}");
    }
}

#[test]
fn products_bind_tighter_than_sums() {
    for (text, total) in [("2+3*4", 14), ("(2+3)*4", 20), ("10-2-3", 5), ("-2*3+1", -5), ("2*-3", -6)] {
        assert_eq!(parsed(text).roll(0), total, "{text}");
    }
}

proptest! {
    #[test]
    fn no_text_panics(text in "\\PC{0,40}|[0-9dDfFkhl!%x*()+ −-]{0,24}") {
        if let Ok(expression) = text.parse::<Expression>() {
            prop_assert!((expression.min()..=expression.max()).contains(&expression.roll(1)));
        }
    }

    #[test]
    fn a_roll_stays_in_range_and_reads_back(
        text in "(-?\\(?[1-4]?[dD]([2-9]|%)!?( ?(kh|kl|k)1?)? ?[+x*−-] ?[0-9]\\)?[+-]){1,2}[1-4]dF",
        seed: u64,
    ) {
        if let Ok(expression) = text.parse::<Expression>() {
            prop_assert!((expression.min()..=expression.max()).contains(&expression.roll(seed)));
            prop_assert_eq!(parsed(&expression.to_string()), expression);
        } else {
            prop_assert!(text.contains(['(', ')']), "only unmatched brackets may fail");
        }
    }
}
