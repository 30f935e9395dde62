use knavesack::play::{Clock, GameTime, RealTime, Span};
use proptest::prelude::*;

#[test]
fn a_day_runs_from_dawn_to_dawn() {
    let small_hours = GameTime::at(1, 5, 59);
    assert_eq!(GameTime::default().to_string(), "Day 1, 06:00");
    assert_eq!(small_hours.to_string(), "Day 1, 05:59");
    assert_eq!((small_hours + Span::MINUTE).to_string(), "Day 2, 06:00");
    assert_eq!(small_hours.next_dawn(), GameTime::at(2, 6, 0));
    assert_eq!(GameTime::at(2, 6, 0).next_dawn(), GameTime::at(3, 6, 0));
}

#[test]
fn a_span_reads_as_its_two_largest_units() {
    let read = [0, 10, 600, 3690, 86_390, 86_400, 90_000].map(|seconds| Span(seconds).to_string());
    assert_eq!(read, ["0 s", "10 s", "10 min", "1 h 1 min", "23 h 59 min", "1 d", "1 d 1 h"]);
}

#[test]
fn a_phone_clock_set_back_neither_rewinds_nor_stalls_the_game() {
    let mut clock = Clock { now: GameTime(100), running_since: Some(RealTime(50_000)) };
    assert_eq!(clock.take_real_time(RealTime(10_000)), Span::ZERO);
    assert_eq!(clock.reading(RealTime(13_000)), GameTime(103));
}

#[test]
fn real_time_never_carries_the_clock_past_its_last_day() {
    let clock = Clock { now: GameTime(0), running_since: Some(RealTime(0)) };
    assert_eq!(clock.reading(RealTime(u64::MAX)).day(), GameTime::LAST_DAY);
}

proptest! {
    #[test]
    fn real_time_counts_the_same_however_often_it_is_taken(steps in prop::collection::vec(0..5000_u64, 0..50)) {
        let mut clock = Clock { now: GameTime(0), running_since: Some(RealTime(0)) };
        let (mut real, mut counted) = (0, 0);
        for step in steps {
            real += step;
            counted += u64::from(clock.take_real_time(RealTime(real)).0);
        }
        prop_assert_eq!(counted, real / 1000);
    }
}
