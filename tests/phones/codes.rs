//! Frames, and copied text.

use knavesack::dice::Luck;
use knavesack::knave::{Campaign, KnaveCommand, Parcel};
use knavesack::play::script::Script;
use knavesack::save::{Code, CodeError, Gatherer, Handover};
use proptest::prelude::*;

fn rolled_knave(seed: u64) -> Parcel {
    let mut campaign = Campaign::default();
    Script::seeded(seed).play_at_random(&mut campaign, KnaveCommand::Roll).unwrap();
    Parcel::Character(campaign.party.remove(0))
}

fn code_of(parcel: &Parcel) -> Code {
    Code::of_parcel(parcel).unwrap()
}

/// Text that does not compress.
fn noise(length: usize) -> String {
    let mut luck = Luck::seeded(1);
    (0..length).map(|_| char::from(b'!' + luck.index(90) as u8)).collect()
}

#[test]
fn a_missed_frame_costs_one_frame() {
    let (text, mut luck) = (noise(6000), Luck::seeded(2));
    let code = Code::of(&text).unwrap();
    assert!(code.frame_count() > 15);
    for joined_at in [0, 7, 500, 9990] {
        let (mut gatherer, mut read) = (Gatherer::default(), 0);
        let mut seen = code.frames().skip(joined_at).filter(|_| luck.index(3) > 0);
        let whole = seen.find_map(|frame| {
            read += 1;
            let whole = gatherer.take(&frame).unwrap();
            whole.or_else(|| gatherer.take(&frame).unwrap())
        });
        assert_eq!(whole.as_ref(), Some(&text));
        assert!(read <= code.frame_count() + 1, "{read} frames for {}", code.frame_count());
    }
}

#[test]
fn every_picture_is_coarse_enough_for_a_cheap_camera() {
    for length in (380..460).step_by(3).chain([640, 60_000]) {
        let code = Code::of(&noise(length)).unwrap();
        let frame = code.frames().next().unwrap();
        let squares = qrcodegen::QrCode::encode_text(&frame, qrcodegen::QrCodeEcc::Low).unwrap().size();
        assert!(squares <= if code.frame_count() == 1 { 69 } else { 61 }, "{squares} squares for {length}");
    }
}

#[test]
fn frames_of_two_codes_are_never_mixed() {
    let (first, second) = (code_of(&rolled_knave(1)), code_of(&rolled_knave(2)));
    let mut gatherer = Gatherer::default();
    gatherer.take(&first.frames().nth(20).unwrap()).unwrap();
    for frame in second.frames().take(second.frame_count() - 1) {
        assert_eq!(gatherer.take(&frame), Ok(None));
    }
    assert_eq!(gatherer.progress(), (second.frame_count() - 1, second.frame_count()));
    let text = gatherer.take(&second.frames().nth(second.frame_count() - 1).unwrap()).unwrap().unwrap();
    assert_eq!(Handover::read(text), Ok(Handover::Parcel(Box::new(rolled_knave(2)))));
}

#[test]
fn copied_text_survives_wrapping_quoting_and_chatter() {
    let text = code_of(&rolled_knave(3)).text();
    let lines: Vec<&str> = text.as_bytes().chunks(40).map(|line| std::str::from_utf8(line).unwrap()).collect();
    let mail = format!("For KNAVESACK: here she is.\r\n> {}\r\nSee you.", lines.join("\r\n> "));
    assert_eq!(Handover::pasted(&mail), Ok(Handover::Parcel(Box::new(rolled_knave(3)))));
}

#[test]
fn each_bad_code_is_refused_with_its_cause() {
    let text = code_of(&rolled_knave(4)).text();
    assert_eq!(Handover::pasted("https://example.com/menu"), Err(CodeError::Foreign));
    assert_eq!(Handover::pasted(&text[..text.len() / 2]), Err(CodeError::Garbled));
    assert_eq!(Handover::pasted(&text.replacen(":1:1:", ":2:1:", 1)), Err(CodeError::Garbled));
    for frame in ["F0:0:AAAAAAAA", "F0:99999999:AAAAAAAA", "F99999999:5:AAAAAAAA", "F0:5:"] {
        assert_eq!(Handover::pasted(&format!("KNAVESACK:AAAAAAA:{frame}.")), Err(CodeError::Garbled));
    }
    assert_eq!(Handover::read(r#"{"version":1,"parcel":{"table":{"now":0}}}"#.to_owned()), Err(CodeError::Older));
    assert_eq!(Code::of(&noise(200_000)), Err(CodeError::TooLarge));
    assert_eq!(Code::of(&" ".repeat(2_000_000)), Err(CodeError::TooLarge));
    assert_eq!(Handover::read(r#"{"version":999,"parcel":{}}"#.to_owned()), Err(CodeError::Newer));

    let Parcel::Character(mut knave) = rolled_knave(4) else { panic!("not a character") };
    knave.name.clear();
    let refusal = Handover::pasted(&code_of(&Parcel::Character(knave)).text());
    assert!(matches!(refusal, Err(CodeError::Inconsistent(cause)) if cause.contains("Name")));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn any_text_comes_back_the_same(text in ".{0,1000}", joined_at in 0..30_usize) {
        let mut gatherer = Gatherer::default();
        let whole = Code::of(&text).unwrap().frames().skip(joined_at).find_map(|frame| gatherer.take(&frame).unwrap());
        prop_assert_eq!(whole, Some(text));
    }

    #[test]
    fn a_changed_letter_never_gives_another_text(place: prop::sample::Index, letter in "[A-Z0-9:.é]") {
        let text = noise(600);
        let mut frames: Vec<String> = Code::of(&text).unwrap().frames().skip(1).take(5).collect();
        let place = place.index(frames[0].len());
        frames[0].replace_range(place..=place, &letter);
        let mut gatherer = Gatherer::default();
        for whole in frames.iter().filter_map(|frame| gatherer.take(frame).ok().flatten()) {
            prop_assert_eq!(&whole, &text);
        }
    }
}
