use knavesack::havokk::Category::*;
use knavesack::havokk::{QuickCasting, QuickRoll, Reach, Tier};

use crate::*;

#[test]
fn the_tier_comes_from_the_casters_total() {
    assert_eq!([-5, 0, 9, 10, 19, 20, 29, 30, 999].map(|check| Tier::of(check).number()), [0, 0, 0, 1, 1, 2, 2, 3, 3]);
}

#[test]
fn every_category_at_every_tier() {
    let by_tier = |category: Category, reach| [0, 10, 20, 30].map(|check| category.bonus(Tier::of(check), reach));
    let (single, several) = (Reach::Single { lead: 0 }, Reach::Several);
    for category in [Chaotic, Light, Void, Augment] {
        assert_eq!(by_tier(category, Reach::Other), [0, 1, 2, 3]);
    }
    assert_eq!(by_tier(Advantage, Reach::Other), [0, 1, 2, 1]);
    assert_eq!((by_tier(Damage, single), by_tier(Damage, several)), ([0, 1, 2, 3], [0, 0, 1, 2]));
    assert_eq!((by_tier(Heal, single), by_tier(Heal, several)), ([0, 2, 2, 3], [0, 0, 1, 3]));
}

#[test]
fn a_check_of_35_is_tier_3_in_damage_and_utility() {
    for (against, damage) in [(40, 3), (31, 3), (30, 4), (24, 5)] {
        let casting = QuickCasting::new(35, vec![against], vec![Damage, "Utility".parse().unwrap()]).unwrap();
        let bonuses: Vec<_> = casting.bonuses().iter().map(|bonus| (bonus.category, bonus.amount)).collect();
        assert_eq!((casting.tier().number(), bonuses), (3, vec![(Damage, damage), (Advantage, 1)]));
    }
}

#[test]
fn a_lead_counts_only_at_tier_3_and_never_overflows() {
    assert_eq!(Damage.bonus(Tier::of(29), Reach::single(29, 0)), 2);
    assert!(Damage.bonus(Tier::of(i32::MAX), Reach::single(i32::MAX, i32::MIN)) > 0);
}

#[test]
fn absurd_input_is_refused_by_name() {
    assert_says(&QuickCasting::new(1000, vec![], vec![]).unwrap_err().reason, "from 0 to 999, not 1000");
    assert_says(&QuickCasting::new(10, vec![-1], vec![]).unwrap_err().reason, "A target's check");
    assert_says(&"frost".parse::<Category>().unwrap_err().to_string(), "“frost” is not a mastery category");
}

#[test]
fn a_quick_casting_rolls_the_tables_dice() {
    let mut party = Party::default();
    let roll =
        QuickRoll { dice: "d20".parse().unwrap(), spirit: 15, targets: 1, target_spirit: 4, categories: vec![Damage] };
    let text = script().play(&mut party, Command::RollChecks { roll }, &checks(&[20, 20])).unwrap().text();
    assert!(text.starts_with("Tier 3. (Spirit check 35 against 24)"), "{text}");
    assert_says(&text, "Damage: +5 damage to one chosen target.");
    assert_eq!(party.last_checks.map(|rolled| (rolled.check, rolled.against)), Some((35, vec![24])));
}
