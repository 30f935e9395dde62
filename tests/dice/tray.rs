use knavesack::dice::Die;
use knavesack::dice::tray::{add_bonus, add_die, swap_dice};

use crate::parsed;

#[test]
fn a_tapped_die_joins_its_own_kind_before_the_bonus() {
    for (before, after) in [
        ("", "d6"),
        ("d6", "2d6"),
        ("2d6+d8-1", "3d6+d8-1"),
        ("d20+3", "d20+d6+3"),
        ("2", "d6+2"),
        ("4d6kh3", "4d6kh3+d6"),
        ("d8-d6", "d8-d6+d6"),
        ("2*(d6+1)", "2×(d6+1)+d6"),
        ("nonsense", "d6"),
    ] {
        assert_eq!(add_die(before, Die::D6), after);
    }
    assert_eq!(add_die("", Die::Fudge), "4dF");
}

#[test]
fn the_bonus_changes_without_touching_the_dice() {
    for (before, after) in [("d20", "d20-1"), ("d20+1", "d20"), ("3d6x20", "3d6×20-1"), ("d6*-2", "d6×-2-1")] {
        assert_eq!(add_bonus(before, -1), after);
    }
}

#[test]
fn advantage_keeps_every_other_number() {
    for (before, after) in [
        ("d20+3", "2d20kh+3"),
        ("d20+5+2", "2d20kh+5+2"),
        ("5+1d20-1", "5+2d20kh-1"),
        ("d20+d4+2", "2d20kh+d4+2"),
        ("2d20kl1+2*3", "2d20kh+2×3"),
        ("max(1,d20-5)", "max(1,2d20kh-5)"),
        ("2d6+1+2", "2d20kh+1+2"),
        ("d200", "2d20kh"),
        ("", "2d20kh"),
    ] {
        assert_eq!(swap_dice(before, "2d20kh"), after);
    }
}

#[test]
fn a_chart_has_a_band_for_each_total_until_there_are_too_many() {
    let bands = |text| parsed(text).odds().unwrap().bands(30);
    assert_eq!(
        bands("3d6x20").iter().map(|band| band.low).collect::<Vec<_>>(),
        (60..=360).step_by(20).collect::<Vec<_>>()
    );
    assert_eq!((bands("d6!")[5].low, bands("d6!")[5].chance), (6, 0.0));
    for text in ["7", "d%", "1000d6", "d6*d6*d6", "(d3-2)*1000000000"] {
        let bands = bands(text);
        assert!(bands.len() <= 30 && bands.iter().map(|band| band.chance).sum::<f64>() > 0.99, "{text}");
    }
}
