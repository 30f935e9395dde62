use knavesack::knave::fight::{FightCommand as Do, *};
use knavesack::knave::phones::PhonesCommand;
use knavesack::knave::{Ability, Save};
use knavesack::play::script::{dice, die};

use crate::knaves;
use crate::table::*;

fn blast(targets: Vec<Fighter>, damage: &str) -> Peril {
    Peril { damage: Some(damage.parse().unwrap()), ..Peril::to(targets) }
}

#[test]
fn one_roll_of_damage_falls_in_full_or_by_half_on_knaves_allies_and_foes() {
    for (halves, ada, first) in [(true, 5, 5), (false, 8, 8)] {
        let mut table = Table::new();
        let wat = table.hire("Wat, archer");
        table.paste("2 Gnolls HD 2");
        let peril = Peril { halves, ..blast(table.campaign.fighters(), "2d6") };
        let text = table.play(Do::Imperil { peril }, &[die(15), die(14), die(14), die(14), die(13), dice(&[3, 4])]);
        says(&text, "3 of 5 fail the save: 7 damage");
        says(&text, "Failed: Bram; Wat, archer; Gnoll 2.");
        assert_eq!(table.campaign.party.iter().map(|knave| knave.hp).collect::<Vec<_>>(), [ada, 1]);
        assert_eq!(table.campaign.foes().map(|foe| foe.hp).collect::<Vec<_>>(), [first, 1]);
        assert_eq!((table.campaign.body(wat).unwrap().hp, table.campaign.item(SHIELD).is_ok()), (0, true));
    }
}

#[test]
fn the_party_saves_outside_a_fight_and_a_knave_elsewhere_is_told_the_damage() {
    let mut table = Table::bare();
    table.play(PhonesCommand::MarkElsewhere { who: BRAM }, &[]);
    let peril = Peril { save: Some(Save::plain(Ability::Wis)), ..blast(table.campaign.front_line(), "5") };
    let text = table.play(Do::Imperil { peril }, &[die(11), die(12)]);
    says(&text, "Tell Bram: 2 damage");
    let bram = &table.campaign.party[1];
    assert_eq!((table.ada().hp, bram.hp, bram.likely_hp(), table.campaign.in_fight()), (3, 8, 6, false));
}

#[test]
fn those_who_fail_take_the_condition_and_a_side_that_is_wiped_out_owes_no_morale() {
    let mut table = Table::bare();
    table.paste("3 Goblins HD 1");
    let all = table.campaign.fighters_on(Side::Foes);
    let peril = Peril { condition: Some("Asleep".into()), ..Peril::to(all.clone()) };
    says(&table.play(Do::Imperil { peril }, &[die(14), die(15), die(1)]), "2 of 3 fail");
    assert_eq!(table.campaign.foes().map(Foe::can_attack).collect::<Vec<_>>(), [false, true, false]);
    let text = table.play(Do::Imperil { peril: Peril { save: None, ..blast(all, "9") } }, &[]);
    assert!(text.contains("No foe is left fighting") && !text.contains("Morale"), "{text}");
    assert_eq!((table.campaign.fighting_foes().count(), table.campaign.morale_due(Side::Foes)), (0, None));
}

#[test]
fn a_breath_is_a_peril_with_its_own_damage_and_save_and_a_bite_is_not() {
    let mut table = Table::bare();
    let foes = Foes::One(table.paste("Hag: HD 3, Att bite (1d6) or wail (2d4, WIS save for half)"));
    let routines = table.campaign.group_of(foes).unwrap().stats.routines.clone();
    assert_eq!(Peril::of_routine(&routines[0], foes, knaves(&[ADA])), None);
    let peril = Peril::of_routine(&routines[1], foes, knaves(&[ADA])).unwrap();
    says(&table.play(Do::Imperil { peril }, &[die(12), dice(&[4, 1])]), "Ada passes the save: 2 damage");
    assert_eq!((table.ada().hp, table.nth_foe(0).acted), (6, true));
}

#[test]
fn a_peril_that_makes_no_sense_is_refused() {
    let mut table = Table::bare();
    for (peril, reason) in [
        (Peril::to(Vec::new()), "Tick whom"),
        (Peril::to(knaves(&[ADA, ADA])), "twice"),
        (blast(knaves(&[ADA]), "0"), "no damage"),
        (Peril { save: None, ..Peril::to(knaves(&[ADA])) }, "nothing to roll"),
    ] {
        says(&table.refuses(Do::Imperil { peril }), reason);
    }
}
