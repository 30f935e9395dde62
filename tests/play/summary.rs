use knavesack::play::{Field, Line, Mark, Outcome, Tone};

/// The headline's tone, and every line that shows, in order.
fn shown(lines: &[Line]) -> (Tone, Vec<String>) {
    let outcome = Outcome { lines: lines.into() };
    let summary = outcome.summary().unwrap();
    let lines = [summary.headline].into_iter().chain(summary.harms).chain(summary.rest);
    (summary.tone, lines.map(|line| line.text.clone()).collect())
}

#[test]
fn the_answer_leads_in_the_tone_of_the_worst_and_harm_comes_next() {
    let hit = [Line::good("hit"), Line::step("die"), Line::plain("arrow"), Line::good("down")];
    assert_eq!(shown(&hit), (Tone::Good, vec!["hit".into(), "arrow".into(), "down".into()]));
    let (tone, lines) = shown(&[hit.as_slice(), &[Line::bad("broken")]].concat());
    assert_eq!((tone, lines.join(" ").as_str()), (Tone::Bad, "hit broken arrow down"));
}

#[test]
fn a_death_outweighs_a_catastrophe_whose_words_come_before_the_spells() {
    let (tone, lines) = shown(&[
        Line::good("cast"),
        Line::plain("spell"),
        Line::grave("catastrophe").mark(Mark::Mishap),
        Line::plain("lightning"),
        Line::bad("burnt"),
        Line::grave("dead").mark(Mark::Death),
    ]);
    assert_eq!((tone, lines.join(" ").as_str()), (Tone::Bad, "dead catastrophe burnt cast lightning spell"));
}

#[test]
fn the_time_and_a_detail_give_way_to_news() {
    let time = Line::result("06:10").mark(Mark::Time);
    assert_eq!(shown(&[Line::plain("changed"), time.clone()]).1[0], "06:10");
    assert_eq!(shown(&[time, Line::good("attuned")]).1[0], "attuned");
    assert_eq!(Outcome { lines: vec![Line::step("die")] }.summary(), None);
}

#[test]
fn a_field_refuses_what_its_range_leaves_out() {
    let hp = Field::number("hp", "HP", 0..=999).at_most(8);
    assert_eq!((hp.range(), hp.clamp(-3), hp.check(8)), (0..=8, 0, Ok(())));
    let refusal = hp.check(9).unwrap_err();
    assert_eq!((refusal.field, refusal.reason.as_str()), (Some("hp"), "HP must be from 0 to 8, not 9."));
}
