//! What crosses from phone to phone, as frames or as copied text.

use knavesack::dice::Luck;
use knavesack::knave::{Campaign, Command, Parcel};
use knavesack::play::script::Script;
use knavesack::save::{Code, CodeError, Gatherer, Handover};
use proptest::prelude::*;

fn rolled_knave(seed: u64) -> Parcel {
    let mut campaign = Campaign::default();
    Script::seeded(seed).play_at_random(&mut campaign, Command::RollKnave).unwrap();
    campaign.pack_character(campaign.party[0].id).unwrap()
}

fn code_of(parcel: &Parcel) -> Code {
    Handover::Parcel(Box::new(parcel.clone())).code().unwrap()
}

fn pasted(text: &str) -> Result<Handover, CodeError> {
    Handover::read(Gatherer::default().take(text)?.expect("a copied code is whole"))
}

/// Text that does not compress.
fn noise(length: usize) -> String {
    let mut luck = Luck::seeded(1);
    (0..length).map(|_| char::from(b'!' + luck.index(90) as u8)).collect()
}

#[test]
fn a_knave_crosses_in_frames_read_backwards_with_repeats() {
    let knave = rolled_knave(1);
    let frames = code_of(&knave).frames();
    assert!(frames.len() > 1);
    let mut gatherer = Gatherer::default();
    for frame in frames[1..].iter().rev().flat_map(|frame| [frame, frame]) {
        assert_eq!(gatherer.take(frame), Ok(None));
    }
    assert_eq!(gatherer.progress(), (frames.len() - 1, frames.len()));
    let text = gatherer.take(&frames[0]).unwrap().unwrap();
    assert_eq!(Handover::read(text), Ok(Handover::Parcel(Box::new(knave))));
}

#[test]
fn every_frame_fits_a_small_qr_code() {
    for frame in Code::of(&noise(60_000)).unwrap().frames() {
        assert!(qrcodegen::QrCode::encode_text(&frame, qrcodegen::QrCodeEcc::Low).unwrap().size() <= 61);
    }
}

#[test]
fn frames_of_two_codes_are_never_mixed() {
    let (first, second) = (code_of(&rolled_knave(1)).frames(), code_of(&rolled_knave(2)).frames());
    let mut gatherer = Gatherer::default();
    gatherer.take(&first[0]).unwrap();
    for frame in &second[1..] {
        assert_eq!(gatherer.take(frame), Ok(None));
    }
    assert_eq!(Handover::read(gatherer.take(&second[0]).unwrap().unwrap()), pasted(&code_of(&rolled_knave(2)).text()));
}

#[test]
fn copied_text_survives_wrapping_quoting_and_chatter() {
    let knave = rolled_knave(3);
    let text = code_of(&knave).text();
    let lines: Vec<&str> = text.as_bytes().chunks(40).map(|line| std::str::from_utf8(line).unwrap()).collect();
    let mail = format!("For KNAVESACK: here she is.\r\n> {}\r\nSee you.", lines.join("\r\n> "));
    assert_eq!(pasted(&mail), Ok(Handover::Parcel(Box::new(knave))));
}

#[test]
fn each_bad_code_is_refused_with_its_cause() {
    let text = code_of(&rolled_knave(4)).text();
    assert_eq!(pasted("https://example.com/menu"), Err(CodeError::Foreign));
    assert_eq!(pasted(&text[..text.len() / 2]), Err(CodeError::Garbled));
    assert_eq!(pasted(&text.replacen(":1:1:", ":2:1:", 1)), Err(CodeError::Garbled));
    assert_eq!(Code::of(&noise(200_000)), Err(CodeError::TooLarge));
    assert_eq!(Code::of(&" ".repeat(2_000_000)), Err(CodeError::TooLarge));
    assert_eq!(Handover::read(r#"{"version":999,"parcel":{}}"#.to_owned()), Err(CodeError::Newer));

    let Parcel::Character(mut knave) = rolled_knave(4) else { panic!("not a character") };
    knave.name.clear();
    let refusal = pasted(&code_of(&Parcel::Character(knave)).text());
    assert!(matches!(refusal, Err(CodeError::Inconsistent(cause)) if cause.contains("Name")));
}

proptest! {
    #[test]
    fn any_text_comes_back_the_same(text in ".{0,2000}") {
        let mut gatherer = Gatherer::default();
        let last = Code::of(&text).unwrap().frames().iter().map(|frame| gatherer.take(frame)).reduce(|_, last| last);
        prop_assert_eq!(last, Some(Ok(Some(text))));
    }

    #[test]
    fn a_changed_letter_never_gives_another_text(place: prop::sample::Index, letter: char) {
        let mut letters: Vec<char> = Code::of("A shard of iolite").unwrap().text().chars().collect();
        *place.get_mut(&mut letters) = letter;
        if let Ok(Some(text)) = Gatherer::default().take(&letters.into_iter().collect::<String>()) {
            prop_assert_eq!(text, "A shard of iolite");
        }
    }
}
