//! Which of a phone's campaigns a code goes to.

use knavesack::knave::phones::{Gift, destination};
use knavesack::knave::*;
use knavesack::play::{Id, Span};
use knavesack::save::Code;

use crate::phone::*;

const OPEN: Id = Id(1);
const OTHER: Id = Id(2);

/// The campaign, and whether the player is asked first.
fn goes_to(code: &Code, open: &Phone, other: &Phone) -> Result<(Id, bool), String> {
    let found = destination(&scanned(code), (OPEN, &open.campaign), &[(OTHER, &other.campaign)]);
    found.map(|found| (found.campaign, found.question.is_some())).map_err(|refusal| refusal.reason)
}

#[test]
fn a_table_code_goes_to_the_campaign_that_sits_there_or_whose_knave_it_names() {
    let ((mut referee, mut player, _), (mut solo, _)) = (referee_and_joss(), Phone::of("Ada", 3));
    solo.wait(Span::DAY);
    player.wait(Span::TURN);
    let (code, twin) = (referee.show_table().usual, Phone { campaign: player.campaign.clone(), ..Phone::empty(4) });
    assert_eq!(goes_to(&code, &solo, &player), Ok((OTHER, false)));
    player.accept(&code);
    assert_eq!(goes_to(&code, &solo, &player), Ok((OTHER, false)));
    assert_eq!(goes_to(&code, &twin, &player), Ok((OTHER, false)), "a copy of the campaign does not take it again");
}

#[test]
fn a_first_scan_asks_only_if_the_campaign_has_a_history_of_its_own() {
    let ((mut referee, mut player, _), (mut newcomer, _)) = (referee_and_joss(), Phone::of("Ada", 3));
    let (code, blank) = (referee.show_table().usual, Phone::empty(4));
    assert_eq!(goes_to(&code, &newcomer, &blank), Ok((OPEN, false)));
    newcomer.wait(Span::TURN);
    assert_eq!(goes_to(&code, &newcomer, &blank), Ok((OPEN, true)));
    player.accept(&code);
    let another = newcomer.show_table().usual;
    assert_eq!([&player, &referee].map(|phone| goes_to(&another, phone, &blank)), [Ok((OPEN, true)), Ok((OPEN, true))]);
}

#[test]
fn a_gift_is_taken_once_on_a_phone_whichever_campaign_is_open() {
    let ((mut giver, ada), (mut first, bram), (second, _)) =
        (Phone::of("Ada", 1), Phone::of("Bram", 2), Phone::of("Isaude", 3));
    giver.accept(&first.show_cards());
    let twin = Phone { campaign: first.campaign.clone(), ..Phone::empty(4) };
    for (to, campaign) in [(None, OPEN), (Some(bram), OTHER)] {
        let code = giver.give(copper(ada, 10), to);
        assert_eq!(goes_to(&code, &second, &first), Ok((campaign, false)));
        first.accept(&code);
        for open in [&second, &twin] {
            says(&goes_to(&code, open, &first).unwrap_err(), "already received");
        }
    }
    says(&goes_to(&giver.give(copper(ada, 10), None), &second, &giver).unwrap_err(), "own code");
    assert_eq!((first.knave(bram).purse.worth(), giver.knave(ada).purse.worth()), (120, 70));
}

#[test]
fn a_knave_and_a_card_go_to_the_campaign_that_knows_them() {
    let ((referee, mut player, who), blank) = (referee_and_joss(), Phone::empty(4));
    assert_eq!(goes_to(&player.show_cards(), &blank, &referee), Ok((OTHER, true)));
    assert_eq!(goes_to(&player.show_cards(), &referee, &blank), Ok((OPEN, false)));
    let copy = Code::of_parcel(&Parcel::Character(player.knave(who).clone())).unwrap();
    assert_eq!(goes_to(&copy, &blank, &player), Ok((OTHER, false)));
    assert_eq!(goes_to(&player.give(Gift::Knave { who }, None), &blank, &referee), Ok((OTHER, false)));
}
