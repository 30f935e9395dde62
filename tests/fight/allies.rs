use knavesack::knave::delve::{BearerChanges, BearerCommand, BearerId};
use knavesack::knave::fight::{FightCommand as Do, *};
use knavesack::knave::{CampCommand, Campaign, Edge, Lodging};
use knavesack::play::script::{dice, die, yes};
use knavesack::play::{Document, Span};
use serde_json::{Value, json};

use crate::knaves;
use crate::table::*;

const ALLIES: Foes = Foes::Side(Side::Party);

impl Table {
    pub fn hire(&mut self, name: &str) -> BearerId {
        let values = BearerChanges { name: Some(name.into()), employer: Some(ADA), ..Default::default() };
        self.play(BearerCommand::Hire { values }, &[]);
        self.campaign.delve.bearers.last().unwrap().id
    }

    fn allies(&self) -> Vec<(&str, i32)> {
        self.campaign.all_on(Side::Party).map(|ally| (ally.name.as_str(), ally.hp)).collect()
    }

    fn usual_attack(&self, foes: Foes) -> Do {
        let targets = self.campaign.usual_targets(foes);
        Do::FoesAttack { attack: FoeAttack { foes, routine: 0, targets, edge: Edge::Plain } }
    }
}

#[test]
fn animals_and_hirelings_are_allies_with_the_arms_of_their_kind_and_things_are_not() {
    let mut table = Table::bare();
    table.ada_mut().purse.gold = 200;
    for (ware, quantity) in
        [("Dog (hunting)", 2), ("Horse (war)", 1), ("Horse (riding)", 1), ("Cart", 1), ("Knight", 1)]
    {
        table.play(CampCommand::Buy { who: ADA, ware: ware.into(), quantity, price: 1 }, &[]);
    }
    table.play(BearerCommand::Add { name: "Dog cart".into(), slots: 5 }, &[]);
    let numbers = |group: &FoeGroup| (group.foes[0].hp, group.stats.attack, group.stats.attacks_in_words());
    let expected = [
        (4, 1, "bite (1d6)"),
        (4, 1, "bite (1d6)"),
        (12, 3, "hooves (1d8)"),
        (8, 2, "hooves (1d4)"),
        (12, 3, "sword (1d8)"),
    ];
    let expected = expected.map(|(hp, bonus, attacks)| (hp, bonus, attacks.to_owned()));
    assert_eq!(table.campaign.allies().iter().map(numbers).collect::<Vec<_>>(), expected);
    assert_eq!(table.allies()[1].0, "Dog (hunting) 2");
    assert_eq!(table.campaign.attackers(ALLIES).unwrap().len(), 4);

    let bearer = table.campaign.delve.bearers[4].id;
    table.play(BearerCommand::Edit { bearer, changes: BearerChanges { max_hp: Some(20), ..Default::default() } }, &[]);
    assert_eq!(table.allies()[5], ("Cart", 20));
}

#[test]
fn allies_attack_together_each_with_their_own_weapon_and_the_wounded_first() {
    let mut table = Table::bare();
    table.hire("Wat, archer");
    table.hire("Piers, man-at-arms");
    table.play(BearerCommand::Add { name: "Mule".into(), slots: 20 }, &[]);
    let last = table.paste("3 Goblins: AC 13, HD 2");
    table.play(Do::Wound { foe: last, damage: 3 }, &[]);
    let text = table.play(table.usual_attack(ALLIES), &[die(13), die(6), die(13), die(7)]);
    says(&text, "Allies: 2 of 2 hit, for 13 damage");
    says(&text, "Wat, archer (bow) hits Goblin 3");
    assert_eq!(table.campaign.foes().map(|foe| foe.hp).collect::<Vec<_>>(), [1, 8, 0]);
    let acted = |table: &Table| table.campaign.all_on(Side::Party).map(|ally| ally.acted).collect::<Vec<_>>();
    assert_eq!(acted(&table), [true, true, false]);
    table.wait(Span::ROUND);
    assert_eq!(acted(&table), [false; 3]);
}

#[test]
fn a_wound_from_a_foe_is_the_hirelings_own_until_a_night_heals_it() {
    let mut table = Table::bare();
    table.campaign.rules.players_roll_defense = true;
    let wat = table.hire("Wat");
    table.play(BearerCommand::Add { name: "Mule".into(), slots: 20 }, &[]);
    let foes = Foes::One(table.paste("Ogre: AC 13, HD 4, Att club (1d10)"));
    assert_eq!(table.campaign.usual_targets(foes), [knaves(&[ADA, BRAM]), vec![Fighter::Foe(wat.into())]].concat());
    let attack = FoeAttack { foes, routine: 0, targets: vec![Fighter::Foe(wat.into())], edge: Edge::Plain };
    says(&table.play(Do::FoesAttack { attack: attack.clone() }, &[die(7)]), "misses Wat");
    says(&table.play(Do::FoesAttack { attack }, &[die(8), die(3)]), "The allies’ morale is due");
    assert_eq!(table.campaign.usual_targets(foes), [Fighter::Foe(wat.into())]);
    table.play(Do::End, &[yes()]);
    assert_eq!(table.campaign.body(wat).unwrap().hp, 1);
    table.play(Do::Start, &[]);
    assert_eq!(table.campaign.morale_due(Side::Party), None);
    table.play(CampCommand::Rest { lodging: Lodging::Haven }, &[]);
    assert_eq!(table.allies(), [("Wat", 4), ("Mule", 8)]);
}

#[test]
fn allies_check_morale_when_a_knave_falls_and_hirelings_who_fled_come_back() {
    let mut table = Table::bare();
    let wat = table.hire("Wat");
    table.play(
        Do::AddAllies { blocks: table.campaign.read_foes("2 Imps: HD 1, ML 5\nGolem: HD 3, ML 12").unwrap() },
        &[],
    );
    assert!(!table.campaign.in_fight());
    table.paste("Ogre HD 4");
    table.edit(|campaign, referee| campaign.hurt(BRAM, 8, referee));
    assert_eq!(Side::Party, table.campaign.side_of(wat.into()));
    assert_eq!(
        [Side::Party, Side::Foes].map(|side| table.campaign.morale_due(side)),
        [Some(Setback::LeaderDown), None]
    );
    says(&table.play(Do::Morale { foes: ALLIES }, &[dice(&[4, 4])]), "Wat, Imp 1, Imp 2 will flee or refuse");
    assert_eq!((table.campaign.morale_due(Side::Party), table.campaign.fighting_foes().count()), (None, 1));
    assert_eq!(table.campaign.attackers(ALLIES).unwrap().len(), 1);
    table.play(Do::End, &[yes()]);
    assert_eq!(table.allies(), [("Wat", 4), ("Golem", 12)]);
    assert_eq!(table.campaign.attackers(ALLIES).unwrap().len(), 2);
}

#[test]
fn a_charmed_foe_changes_sides_with_its_wounds_and_stays_after_the_fight() {
    let mut table = Table::bare();
    let foe = table.paste("2 Ogres: AC 13, HD 4");
    let foes = Foes::One(foe);
    table.play(Do::Wound { foe, damage: 5 }, &[]);
    table.play(Do::AddCondition { foes, name: "Charmed".into(), stops_attacks: true, rounds: Some(70) }, &[]);
    table.play(Do::ChangeSides { foes }, &[]);
    says(&table.play(table.usual_attack(foes), &[die(10), die(2)]), "Ogre 2 hits Ogre 1");
    assert_eq!(table.nth_foe(0).hp, 14);
    table.play(Do::ChangeSides { foes }, &[]);
    assert_eq!((table.campaign.groups().len(), table.campaign.foes().count(), table.allies().len()), (1, 2, 0));
    table.play(Do::ChangeSides { foes }, &[]);
    table.play(Do::End, &[yes()]);
    table.play(Do::Resume, &[]);
    assert_eq!((table.allies(), table.campaign.foes().count()), (vec![("Ogre 2", 11)], 1));
    table.play(Do::End, &[yes()]);
    says(&table.wait(Span::HOUR), "Ogre 2: Charmed is over");
    assert!(table.campaign.foe(foe).unwrap().conditions.is_empty());
}

#[test]
fn a_hireling_is_neither_lost_nor_doubled_on_the_other_side() {
    let mut table = Table::bare();
    let wat = table.hire("Wat");
    let (foe, foes) = (wat.into(), Foes::One(wat.into()));
    table.play(Do::ChangeSides { foes }, &[]);
    table
        .play(Do::ChangeFoe { foe, changes: FoeChanges { name: Some("Walt".into()), hp: Some(2), max_hp: None } }, &[]);
    says(&table.refuses(Do::Remove { foes }), "part with them");
    let mut shown = table.campaign.clone();
    shown.hide_secrets();
    table.play(Do::End, &[yes()]);
    for campaign in [&shown, &table.campaign] {
        assert_eq!((campaign.body(wat).unwrap().hp, campaign.bearer(wat).unwrap().name.as_str()), (2, "Walt"));
        assert_eq!((campaign.side_of(foe), &campaign.fights.last), (Side::Party, &None));
    }
    table.play(BearerCommand::Dismiss { bearer: wat }, &[]);
    assert_eq!(table.allies(), []);
}

#[test]
fn hirelings_and_animals_of_the_second_format_keep_their_numbers() {
    let mut stored: Value = serde_json::from_str(include_str!("../samples/v2/campaign.json")).unwrap();
    let hired = json!({ "hp": 2, "max_hp": 9, "armor": 14, "morale": 8, "wage": 3, "owed": 6, "employer": null });
    let bearer = |id: u8, name, hireling| {
        let id = format!("{id:016x}");
        json!({ "id": id, "name": name, "slots": 5, "items": [], "hireling": hireling })
    };
    stored["delve"]["bearers"] = json!([
        bearer(1, "Wat, archer", hired),
        bearer(2, "Donkey or pack horse", json!(null)),
        bearer(3, "Chest", json!(null))
    ]);
    let mut damaged = stored.clone();
    Campaign::upgrade(2, &mut stored);
    let campaign: Campaign = serde_json::from_value(stored).unwrap();
    campaign.validate().unwrap();
    let numbers = |it: &FoeGroup| (it.foes[0].id.0, it.foes[0].hp, it.foes[0].max_hp, it.stats.armor, it.stats.morale);
    assert_eq!(campaign.allies().iter().map(numbers).collect::<Vec<_>>(), [(1, 2, 9, 14, 8), (2, 8, 8, 11, 6)]);
    assert_eq!(campaign.delve.bearers[0].hireling.map(|it| (it.wage, it.owed)), Some((3, 6)));

    damaged["delve"]["bearers"][0]["hireling"]["hp"] = json!("two");
    Campaign::upgrade(2, &mut damaged);
    assert!(serde_json::from_value::<Campaign>(damaged).is_err());
}

#[test]
fn a_foe_who_changed_sides_follows_the_party_after_the_fight() {
    let mut table = Table::bare();
    table.hire("Wat, archer");
    let ogre = table.paste("Ogre: AC 13, HD 2");
    table.play(Do::ChangeSides { foes: Foes::One(ogre) }, &[]);
    table.campaign.fight = None;
    assert_eq!(table.campaign.followers().map(|group| group.title()).collect::<Vec<_>>(), ["Ogre"]);
}
