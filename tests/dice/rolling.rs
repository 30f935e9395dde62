use knavesack::dice::Rolled;

use crate::parsed;

fn rolled(text: &str, faces: &[i32]) -> Rolled {
    let mut faces = faces.iter().copied();
    let rolled = parsed(text).roll_by::<()>(&mut |pool| Ok(faces.by_ref().take(pool.count.into()).collect())).unwrap();
    assert_eq!(faces.next(), None, "{text} left a face unused");
    rolled
}

fn dropped(rolled: &Rolled) -> Vec<bool> {
    rolled.dice.iter().map(|die| die.dropped).collect()
}

#[test]
fn the_working_is_a_true_sum() {
    for (text, faces, working) in [
        ("d20", &[14][..], "d20: 14"),
        ("2d6+1", &[3, 4], "2d6+1: 3 + 4 + 1 = 8"),
        ("3d6x20", &[1, 2, 3], "3d6×20: (1 + 2 + 3) × 20 = 120"),
        ("5-2d4", &[3, 4], "5-2d4: 5 − (3 + 4) = −2"),
        ("4df+2", &[-1, 0, -1, 1], "4dF+2: −1 + 0 − 1 + 1 + 2 = 1"),
    ] {
        assert_eq!(rolled(text, faces).working, working);
    }
}

#[test]
fn only_one_of_two_equal_dice_is_dropped() {
    let roll = rolled("4d6kh3", &[2, 6, 2, 5]);
    assert_eq!((roll.total, dropped(&roll)), (13, vec![false, false, true, false]));
    assert_eq!(rolled("4d6dh1", &[2, 6, 2, 5]).total, 9);
}

#[test]
fn an_exploded_die_is_kept_with_its_extra_rolls() {
    let roll = rolled("2d6!kh1", &[6, 6, 6, 3, 1]);
    assert_eq!((roll.total, dropped(&roll)), (13, vec![false, false, false, true, true]));
}

#[test]
fn a_die_explodes_at_most_twenty_times() {
    assert_eq!(rolled("d6!", &[6; 21]).total, parsed("d6!").max());
}

#[test]
fn a_d66_is_thrown_tens_first() {
    assert_eq!(rolled("d66", &[5, 2]).total, 52);
    assert_eq!(rolled("d666+1", &[1, 2, 3]).total, 124);
}
