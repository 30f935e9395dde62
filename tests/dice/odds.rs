use std::collections::BTreeMap;

use knavesack::dice::{Die, Expression, percent};

use crate::parsed;

/// Rolls every sequence of faces, and adds up the chance of each total. Sequences less likely than
/// `floor` are left out, which only exploding dice have.
fn brute_force(expression: &Expression, floor: f64) -> BTreeMap<i32, f64> {
    let mut chances = BTreeMap::new();
    let mut open = vec![(Vec::new(), 1.0)];
    while let Some((faces, chance)) = open.pop() {
        let mut given = faces.iter().copied();
        let rolled =
            expression.roll_by::<Die>(&mut |pool| (0..pool.count).map(|_| given.next().ok_or(pool.die)).collect());
        match rolled {
            Ok(rolled) => *chances.entry(rolled.total).or_default() += chance,
            Err(die) if chance > floor => {
                let each = chance / die.faces().count() as f64;
                open.extend(die.faces().map(|face| ([faces.as_slice(), &[face]].concat(), each)));
            }
            Err(_) => {}
        }
    }
    chances
}

fn assert_equals_brute_force(text: &str, floor: f64, tolerance: f64) {
    let expression = parsed(text);
    let (odds, expected) = (expression.odds().unwrap(), brute_force(&expression, floor));
    for total in odds.totals().map(|(total, _)| total).chain(expected.keys().copied()) {
        let chance = expected.get(&total).unwrap_or(&0.0);
        assert!((odds.exactly(total) - chance).abs() < tolerance, "{text} giving {total}");
    }
    let totals: Vec<i32> = odds.totals().map(|(total, _)| total).collect();
    assert_eq!((totals[0], totals[totals.len() - 1]), (expression.min(), expression.max()), "{text}");
}

#[test]
fn every_small_pool_equals_brute_force() {
    for die in ["d1", "d2", "d3", "d6", "dF"] {
        for count in 1..=4 {
            assert_equals_brute_force(&format!("{count}{die}"), 0.0, 1e-12);
            for chosen in 1..count {
                for selection in ["kh", "kl", "dh", "dl"] {
                    assert_equals_brute_force(&format!("{count}{die}{selection}{chosen}"), 0.0, 1e-12);
                }
            }
        }
    }
}

#[test]
fn sums_products_and_brackets_equal_brute_force() {
    for text in ["d8-2d4", "d4*d6", "-(d4+1)*2dF", "2d20kl+d4x10", "d6*1000000-d4", "(d3-2)*(d3-2)*d3"] {
        assert_equals_brute_force(text, 0.0, 1e-12);
    }
}

#[test]
fn digit_dice_and_limits_equal_brute_force() {
    for text in [
        "d66",
        "d666",
        "2d66",
        "2d66kl",
        "3d4min2",
        "3d6min5kh2",
        "3d6max2kl2",
        "3dFmin0",
        "min(d6,d8,2d4)",
        "2d4 (max 6)",
    ] {
        assert_equals_brute_force(text, 0.0, 1e-12);
    }
}

#[test]
fn only_a_certainty_shows_as_100_percent() {
    for (text, total, shown) in [
        ("100d6", 100, "100%"),
        ("100d6", 101, "over 99.9%"),
        ("1000d6", 1001, "over 99.9%"),
        ("1000d6", 6000, "under 0.1%"),
        ("1000d6", 6001, "0%"),
        ("d8", 8, "12.5%"),
    ] {
        assert_eq!(percent(parsed(text).odds().unwrap().at_least(total)), shown, "{text} for {total}");
    }
}

#[test]
fn exploding_dice_equal_brute_force() {
    for text in ["d2!", "d6!", "2d2!", "2d3!kh1", "2d3!kl1"] {
        assert_equals_brute_force(text, 0.0, 1e-12);
    }
    assert_equals_brute_force("3d3!kh2", 1e-9, 1e-7);
    assert!((parsed("d6!").odds().unwrap().mean() - 4.2).abs() < 1e-12);
}

#[test]
fn at_least_counts_the_total_itself() {
    let odds = parsed("2d6").odds().unwrap();
    assert!((odds.at_least(7) - 21.0 / 36.0).abs() < 1e-12);
    assert_eq!((odds.at_least(2), odds.at_least(13)), (1.0, 0.0));
}

#[test]
fn large_pools_stay_exact() {
    for (text, mean) in
        [("1000d6", 3500.0), ("100d100", 5050.0), ("1000d2kh1", 2.0), ("1000d6kl3", 3.0), ("20d6!", 84.0)]
    {
        let odds = parsed(text).odds().unwrap();
        assert!((odds.mean() - mean).abs() < 1e-6, "{text}");
        assert!((odds.totals().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9, "{text}");
    }
    let all_sixes = parsed("100d6").odds().unwrap().exactly(600);
    assert!((all_sixes / 6f64.powi(-100) - 1.0).abs() < 1e-9);
}

#[test]
fn hopeless_odds_are_given_up_and_the_roll_still_works() {
    for text in ["1000d10000", "1000d100kh500", "d10000*d10000", "1000d10000!kh999"] {
        let expression = parsed(text);
        assert!(expression.odds().is_err(), "{text}");
        assert!((expression.min()..=expression.max()).contains(&expression.roll(3)), "{text}");
    }
}
