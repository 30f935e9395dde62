use knavesack::text::numbers::{NumberFault, roll_at, whole_number};

#[test]
fn a_typed_number_may_have_its_thousands_parted_and_any_sign() {
    for (typed, number) in [
        ("1,250", 1250),
        (" 11,000 ", 11_000),
        ("1 200", 1200),
        ("1\u{202f}000\u{202f}000", 1_000_000),
        ("–3", -3),
        ("+ 2", 2),
    ] {
        assert_eq!(whole_number(typed), Ok(number), "{typed}");
    }
    for typed in ["", "-", "1.250", "1,25", "1,2500", "1250,000", "0,500", "1,000 000", "3 gp", "--3"] {
        assert_eq!(whole_number(typed), Err(NumberFault::NotWhole), "{typed}");
    }
    assert_eq!(whole_number(&"9".repeat(30)), Err(NumberFault::TooLarge));
}

#[test]
fn dice_in_prose_keep_their_minus_but_not_a_dash_that_is_a_pause() {
    for (prose, roll) in [
        ("1d4–1 rats", "1d4-1"),
        ("1d6 - 1.", "1d6-1"),
        ("2d6 − 2 damage", "2d6-2"),
        ("1d8-1d4", "1d8-1d4"),
        ("3d6×1,000gp", "3d6×1000"),
        ("1d6 - 1: rats", "1d6"),
        ("1d6 – 1-2 rats", "1d6"),
        ("2d6 — 100 gp each", "2d6"),
        ("1d6-round", "1d6"),
        ("1d6\n- 1 rat", "1d6"),
        ("2d4!", "2d4"),
    ] {
        assert_eq!(roll_at(prose).unwrap().1.to_string(), roll, "{prose}");
    }
    assert_eq!([roll_at("d6s"), roll_at("12"), roll_at("door")], [None, None, None]);
}
