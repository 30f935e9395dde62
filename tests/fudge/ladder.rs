use knavesack::fudge::{Cost, Level};

use crate::*;

#[test]
fn four_fudge_dice_fall_in_81_ways() {
    let at_least = |total: i32| Level::GREAT.chance_against(Level::try_from(2 + total).unwrap()).ways();
    let exactly: Vec<u128> = (-4..=4).map(|total| at_least(total) - at_least(total + 1)).collect();
    assert_eq!(exactly, [1, 4, 10, 16, 19, 16, 10, 4, 1]);
}

#[test]
fn meeting_ones_own_level_is_50_in_81() {
    let chance = Level::GOOD.chance_against(Level::GOOD);
    assert_eq!((fraction(chance), percent(chance).as_str()), ((50, 81), "61.7%"));
}

#[test]
fn levels_are_named_and_read_back() {
    let names: Vec<String> = Level::HARDEST.and_below().map(|level| level.to_string()).collect();
    assert_eq!(names.join(" "), "Terrible Poor Mediocre Fair Good Great Superb Legendary Superb+2 Superb+3 Superb+4");
    for (name, value) in names.iter().zip(-3..) {
        assert_eq!(name.to_uppercase().parse::<Level>().unwrap().value(), value);
    }
    assert_eq!("superb 4".parse(), Ok(Level::HARDEST));
    assert_eq!("superb+1".parse(), Ok(Level::LEGENDARY));
}

#[test]
fn an_unknown_level_is_named_in_the_refusal() {
    for text in ["splendid", "", "superb+5", "99999999999"] {
        assert_says(&text.parse::<Level>().unwrap_err().to_string(), &format!("“{text}” is not a FUDGE level"));
    }
    assert!(serde_json::from_str::<Level>("8").is_err());
    assert!(serde_json::from_str::<Level>("-4").is_err());
}

#[test]
fn a_gift_is_worth_six_levels() {
    let cost = Cost { gifts: 2, levels: 1 };
    assert_eq!((cost.in_levels(), cost.to_string().as_str()), (13, "2 gifts and 1 skill level"));
}
