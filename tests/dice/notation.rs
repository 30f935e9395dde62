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

/// What people type, with the plain roll that it means.
const DRESSED: &[(&str, &str)] = &[
    ("/r 3d8+2", "3d8+2"),
    ("!roll 5d4", "5d4"),
    ("Roll 2d6.", "2d6"),
    ("`dice: 1d12`", "1d12"),
    ("Fire damage: 2d6", "2d6"),
    ("[[2d4]]", "2d4"),
    ("[[/r 2d4 # rats]]{Rats}", "2d4"),
    ("{@damage 1d6}", "1d6"),
    ("[[1d4]] + [[1d6]]", "((1d4))+((1d6))"),
    ("2d8 [acid] + 1d6[cold]", "2d8+1d6"),
    ("1d20 + +3[STR]", "1d20+3"),
    ("1d8 # rats: 3", "1d8"),
    ("1d8 // rats", "1d8"),
    ("2d6 × 10'", "2d6×10"),
    ("1d6 x 1,000 gold pieces", "1d6×1000"),
    ("2d4 days", "2d4"),
    ("1d6 xp", "1d6"),
    ("1d6 min", "1d6"),
    ("4d6-L", "4d6dl"),
    ("2d20 - H + 1", "2d20dh+1"),
    ("4d6d1", "4d6dl1"),
    ("4d6 drop lowest", "4d6dl"),
    ("8d6mi2", "8d6min2"),
    ("1d4-1 (min 1)", "max(1d4-1,1)"),
];

#[test]
fn what_is_written_around_a_roll_is_passed_over() {
    for (typed, plain) in DRESSED {
        assert_eq!(parsed(typed), parsed(plain), "{typed}");
    }
}

#[test]
fn digit_dice_and_limits_have_the_range_and_mean_worked_out_for_them() {
    for (text, min, max, mean) in [
        ("d66+1", 12, 67, 39.5),
        ("d666", 111, 666, 388.5),
        ("4d4min2", 8, 16, 11.0),
        ("4d4max3", 4, 12, 9.0),
        ("4d6-L", 3, 18, 15869.0 / 1296.0),
        ("1d4-1 min 1", 1, 3, 1.75),
        ("d00", 1, 100, 50.5),
    ] {
        let expression = parsed(text);
        assert_eq!((expression.min(), expression.max()), (min, max), "{text}");
        assert!((expression.odds().unwrap().mean() - mean).abs() < 1e-9, "{text}");
    }
}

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
        ("1d6 gp + 2d6 sp", "cannot follow"),
        ("1d6 [1d8]", "cannot follow"),
        ("1d20 (advantage)", "cannot follow"),
        ("1d6-level", "cannot follow"),
        ("3#d20", "cannot follow"),
        ("4d6s", "cannot follow"),
        ("2d6 min 4", "each die or the total"),
        ("d4min5", "cannot be held to 5"),
        ("d6!min2", "explode"),
        ("4d6r1", "reroll"),
        ("5d10>7", "cannot compare"),
        ("1d6//2", "cannot divide"),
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
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(16),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics(
        text in "\\PC{0,40}|[0-9dDfFkhl!%x*()+ −-]{0,24}|\
            ([1-4]?d(4|66|F)|[0-9]|min|max|-L|kh| |gp|é|[-+(){}\\[\\],#/!:]){1,7}",
    ) {
        if let Ok(expression) = text.parse::<Expression>() {
            prop_assert_eq!(&parsed(&expression.to_string()), &expression);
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
