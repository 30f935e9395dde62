use knavesack::play::{Clock, GameTime, Jump, RealTime, Span};
use proptest::prelude::*;

#[test]
fn a_day_runs_from_dawn_to_dawn_and_its_date_turns_at_midnight() {
    let small_hours = GameTime::at(2, 5, 59);
    assert_eq!(GameTime::default().to_string(), "Day 1, 06:00");
    assert_eq!((small_hours.to_string().as_str(), small_hours.day()), ("Day 2, 05:59", 1));
    assert_eq!((GameTime::at(1, 6, 50) + Span::HOUR * 23).to_string(), "Day 2, 05:50");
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
fn a_jump_of_the_phones_clock_holds_the_game_still() {
    let second = |second: u64| RealTime(second * 1000);
    let clock = Clock { now: GameTime(100), running_since: Some(second(100_000)) };
    for (real, jump, passed) in [
        (143_200, None, 43_200),
        (143_201, Some(Jump::Forwards(Span(43_201))), 0),
        (99_940, None, 0),
        (13_600, Some(Jump::Backwards(Span::DAY)), 0),
    ] {
        let mut taken = clock;
        assert_eq!((clock.jump(second(real)), taken.take_real_time(second(real))), (jump, Span(passed)));
        assert_eq!(taken.running_since, Some(second(100_000 + u64::from(passed))));
    }
}

#[test]
fn real_time_never_carries_the_clock_past_its_last_day() {
    let clock = Clock { now: GameTime::at(GameTime::LAST_DAY, 5, 0), running_since: Some(RealTime(0)) };
    assert_eq!(clock.reading(RealTime(7_200_000)), GameTime::at(GameTime::LAST_DAY, 6, 0));
}

proptest! {
    #[test]
    fn a_later_moment_never_reads_as_earlier(earlier in 0..1_000_000_u32, gap in 0..200_000_u32) {
        let read = |time: GameTime| (time.date(), time.hour(), time.minute());
        let (date, hour, minute) = read(GameTime(earlier));
        prop_assert!((date, hour, minute) <= read(GameTime(earlier + gap)));
        prop_assert_eq!(GameTime::at(date, hour, minute), GameTime(earlier / 60 * 60));
    }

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
