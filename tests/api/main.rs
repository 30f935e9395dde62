//! All that `cargo doc` showed in the first release, used as a program outside the crate would use it.
//!
//! This is the promise to such programs, so it may gain lines but must never need one changed.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use knavesack::dice::{self, Expression, NotationError, TooMuchWork};
use knavesack::fudge::{Chance, Level, UnknownLevel, means_ends, noun_verb};
use knavesack::havokk::{Category, Reach, Tier, UnknownCategory};
use knavesack::knave::{Edge, save_chance};
use knavesack::save::{Export, ExportedDocument, ImportError};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn value<T: Clone + Debug + PartialEq + Send + Sync + 'static>(value: T) -> T {
    value
}

fn copied<T: Copy + Debug + Eq + Send + Sync + 'static>(value: T) -> T {
    value
}

fn error<E: Error + Clone + Eq + Send + Sync + 'static>(error: E) -> String {
    error.to_string()
}

fn ordered<T: Ord + Display>(low: T, high: T) -> String {
    low.max(high).to_string()
}

fn hashed<T: Hash + Eq>(values: [T; 2]) -> usize {
    std::collections::HashSet::from(values).len()
}

fn json<T: Serialize + DeserializeOwned + Debug + Eq>(value: &T) -> String {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    text
}

fn close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn dice() {
    let roll: Expression = value("2d6+1".parse().unwrap());
    assert_eq!((roll.min(), roll.max()), (3_i32, 13_i32));
    assert_eq!(roll.roll(7_u64), roll.roll(7));
    assert!((0..50).all(|seed| (3..=13).contains(&roll.roll(seed))));
    assert_eq!(Expression::try_from(String::from(roll.clone())).as_ref(), Ok(&roll));
    assert_eq!(json(&roll), format!("\"{roll}\""));

    let odds: dice::Odds = value(roll.odds().unwrap());
    assert_eq!(odds.totals().collect::<Vec<(i32, f64)>>().len(), 11);
    close(odds.mean(), 8.0);
    close(odds.exactly(8), 1.0 / 6.0);
    close(odds.at_least(12), 3.0 / 36.0);

    let fault: NotationError = "2d".parse::<Expression>().unwrap_err();
    assert!(!error(fault).is_empty());
    let too_much: TooMuchWork = copied("1000d10000kh500".parse::<Expression>().unwrap().odds().unwrap_err());
    assert!(!error(too_much).is_empty());
}

#[test]
fn knave() {
    for edge in [Edge::default(), Edge::Advantage, Edge::Disadvantage].map(copied) {
        let (chance, name) = match edge {
            Edge::Plain => (0.35, "\"plain\""),
            Edge::Advantage => (1.0 - 0.65 * 0.65, "\"advantage\""),
            Edge::Disadvantage => (0.35 * 0.35, "\"disadvantage\""),
        };
        close(save_chance(2_i32, 15_i32, edge), chance);
        assert_eq!(json(&edge), name);
    }
}

#[test]
fn the_fudge_ladder() {
    use Level as L;
    let ladder = [L::TERRIBLE, L::POOR, L::MEDIOCRE, L::FAIR, L::GOOD, L::GREAT, L::SUPERB, L::LEGENDARY];
    assert_eq!(ladder.map(copied).map(Level::value), [-3, -2, -1, 0, 1, 2, 3, 4]);
    assert_eq!(Level::LEGENDARY.and_below().collect::<Vec<_>>(), ladder);
    assert_eq!((i32::from(Level::HARDEST), Level::default()), (7, Level::FAIR));
    assert_eq!((Level::try_from(1_i32).ok(), "good".parse().ok()), (Some(Level::GOOD), Some(Level::GOOD)));
    assert_eq!((ordered(Level::POOR, Level::GREAT), json(&Level::GREAT)), ("Great".to_owned(), "2".to_owned()));
    assert_eq!(hashed([Level::FAIR, Level::default()]), 1);
    let unknown: UnknownLevel = "splendid".parse::<Level>().unwrap_err();
    assert!(error(unknown).contains("splendid"));

    let chance: Chance = copied(Level::FAIR.chance_against(Level::FAIR));
    assert_eq!((chance.ways(), chance.out_of()), (50_u128, 81_u128));
    close(chance.probability(), 50.0 / 81.0);
}

#[test]
fn fudge_magic() {
    let odds = means_ends::odds(&[Level::GOOD, Level::FAIR], &[Level::FAIR], Level::GOOD);
    let means_ends::Odds { success, mishap, disaster, nothing, .. } = copied(odds.unwrap());
    assert_eq!(format!("{:.3}", success.probability()), "0.292");
    close([success, mishap, nothing].map(Chance::probability).iter().sum(), 1.0);
    assert!(disaster.probability() < mishap.probability());
    assert_eq!(means_ends::odds(&[], &[Level::FAIR], Level::GOOD), None);

    let cast = |power| copied(noun_verb::odds(Level::MEDIOCRE, Level::FAIR, power, Level::GOOD));
    let noun_verb::Odds { works, power_lost, .. } = cast(Level::FAIR);
    assert!(works.probability() < cast(Level::GREAT).works.probability() && power_lost.ways() > 0);
}

#[test]
fn havokk() {
    let tier: Tier = copied(Tier::of(35_i32));
    assert_eq!((tier.number(), ordered(Tier::of(9), tier)), (3_i32, "Tier 3".to_owned()));
    let reach = copied(Reach::single(35_i32, 24_i32));
    assert_eq!(reach, Reach::Single { lead: 11_u32 });
    for reach in [reach, Reach::Several, Reach::Other] {
        let expected: i32 = match reach {
            Reach::Single { lead: _ } => 5,
            Reach::Several => 2,
            Reach::Other => 0,
        };
        assert_eq!(Category::Damage.bonus(tier, reach), expected);
    }
    for name in ["Damage", "Heal", "Augment", "Advantage", "Chaotic", "Light", "Void"] {
        let category: Category = copied(name.parse().unwrap());
        let expected = match category {
            Category::Damage | Category::Heal => 0,
            Category::Advantage => 1,
            Category::Augment | Category::Chaotic | Category::Light | Category::Void => 3,
        };
        assert_eq!(category.bonus(tier, Reach::Other), expected);
        assert_eq!((category.to_string(), json(&category)), (name.to_owned(), format!("{name:?}").to_lowercase()));
    }
    let unknown: UnknownCategory = "fire".parse::<Category>().unwrap_err();
    assert!(error(unknown).contains("fire"));
}

#[test]
fn exports() {
    let backup: &[u8] = include_bytes!("../samples/v1/backup.txt");
    let export: Export = value(Export::read(backup).unwrap());
    assert_eq!(export.exported_ms(), 1_798_156_800_000_u64);
    let campaign: ExportedDocument = value(export.documents()[0].clone());
    let (kind, id, title, state): (&str, String, &str, String) =
        (campaign.kind(), campaign.id(), campaign.title(), campaign.json());
    assert_eq!((kind, id.as_str()), ("campaign", "00000000000000c1"));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&state).unwrap()["name"], title);
    let log: Vec<String> = campaign.log();
    assert!(!log.is_empty());

    let fault = |bytes: &[u8]| Export::read(bytes).unwrap_err();
    assert_eq!(fault(b" "), ImportError::Empty);
    assert_eq!(fault(&vec![b'x'; Export::MAX_BYTES + 1]), ImportError::TooLarge);
    assert_eq!(fault(b"{}"), ImportError::Foreign);
    assert_eq!(fault(&backup[..2000]), ImportError::CutShort);
    let others = [
        ImportError::CurledQuotes,
        ImportError::Garbled(1_usize),
        ImportError::UnknownKind("map".to_owned()),
        ImportError::Newer,
        ImportError::Inconsistent("It is wrong.".to_owned()),
    ];
    assert!(others.map(error).iter().all(|words| !words.is_empty()));
}
