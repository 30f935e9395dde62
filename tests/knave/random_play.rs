//! Long campaigns of actions picked at random, from fixed seeds.

use knavesack::dice::Luck;
use knavesack::knave::content::{spells, wares};
use knavesack::knave::fight::{FightCommand, Foe, Stunt};
use knavesack::knave::*;
use knavesack::play::script::{Script, Unfinished};
use knavesack::play::{Document, Id, Outcome, Referee, Refusal, Span};

const SEEDS: u64 = 10;
const STEPS: usize = 1500;

type Edit = Box<dyn Fn(&mut Campaign, &mut Referee) -> Result<(), Refusal>>;

enum Action {
    Play(Command),
    Edit(Edit),
}

fn edit(change: impl Fn(&mut Campaign, &mut Referee) -> Result<(), Refusal> + 'static) -> Action {
    Action::Edit(Box::new(change))
}

fn one_of<T>(luck: &mut Luck, things: impl IntoIterator<Item = T>) -> Option<T> {
    let mut things: Vec<T> = things.into_iter().collect();
    (!things.is_empty()).then(|| things.swap_remove(luck.index(things.len())))
}

/// One of every kind of action, aimed at whoever and whatever chance picks: often at nothing.
fn actions(campaign: &Campaign, luck: &mut Luck) -> Vec<(&'static str, Action)> {
    let mut id_among = |ids: Vec<Id>| one_of(luck, ids).unwrap_or(Id(0));
    let party: Vec<Id> = campaign.party.iter().map(|knave| knave.id).collect();
    let (who, other) = (id_among(party.clone()), id_among(party.clone()));
    let carried = |wanted: fn(&Item) -> bool| {
        campaign.for_sale(who).into_iter().filter(|item| wanted(item)).map(|item| item.id).collect()
    };
    let (item, weapon) = (id_among(carried(|_| true)), id_among(carried(|item| item.weapon().is_some())));
    let (magic, worn) =
        (id_among(carried(|item| item.spell().is_some())), id_among(carried(|item| item.lost_quality() > 0)));
    let foe = id_among(campaign.foes().iter().map(|foe| foe.id).collect());
    let buried = id_among(campaign.graveyard.iter().map(|grave| grave.character.id).collect());
    let fresh = Id(luck.bits());
    let edge = one_of(luck, [Edge::Plain, Edge::Advantage, Edge::Disadvantage]).unwrap();
    let (ability, doubt) = (one_of(luck, Ability::ALL).unwrap(), one_of(luck, Doubt::ALL).unwrap());
    let lodging = one_of(luck, [Lodging::Camp, Lodging::Fed, Lodging::Haven]).unwrap();
    let span = one_of(luck, [Span::ROUND, Span::TURN, Span::HOUR, Span::DAY]).unwrap();
    let line = one_of(luck, ["3 Imps AC 12 HD 1-1", "Ogre AC 5 HD 4 Dam 1d10 ML 9", "nonsense"]).unwrap();
    let number = one_of(luck, [1, 1, 2, 2, 3, 5, 12, 0, -1, i32::MAX, i32::MIN]).unwrap();
    let (ware, spell, flag) = (one_of(luck, wares()).unwrap(), one_of(luck, spells()).unwrap(), luck.index(2) == 0);
    let attack = Attack { who, weapon: flag.then_some(weapon), edge, ideal: number == 2, doubt_ability: None };
    let shard = Shard::new(spell.clone());
    let heirloom = move |owner: &Character| {
        let aura = Some(Aura { owner: owner.person(), fading: None });
        Item::new(fresh, "Heirloom", ItemKind::Shard(Shard { aura, ..shard.clone() }))
    };
    let set_constitution = move |knave: &mut Character| knave.abilities[Ability::Con] = number;
    let (fight, camp) =
        (|command| Action::Play(Command::Fight(command)), |command| Action::Play(Command::Camp(command)));
    let mut actions = vec![
        ("save", Action::Play(Command::Save(who, Save { ability, edge, against: number }))),
        ("face", Action::Play(Command::Face(Facing { who, doubt, ability: None, action: None }))),
        ("mishap", Action::Play(Command::Mishap(who, doubt))),
        ("attack alone", Action::Play(Command::Attack(attack))),
        ("take a hit", Action::Play(Command::TakeHit { who, damage: number, critical: flag })),
        ("fetch", Action::Play(Command::Fetch(who, item))),
        (
            "cast",
            Action::Play(Command::Cast(Cast { who, item: magic, clash: flag.then_some(true), doubt_ability: None })),
        ),
        ("initiative", fight(FightCommand::Initiative)),
        ("attack", fight(FightCommand::Attack(attack, foe))),
        ("foe attack", fight(FightCommand::FoeAttack(foe, flag.then_some(who), edge))),
        ("defend", fight(FightCommand::Defend(who, number, edge))),
        (
            "stunt",
            fight(FightCommand::Stunt(Stunt { who, foe: flag.then_some(foe), ability, edge, doubt_ability: None })),
        ),
        ("foe save", fight(FightCommand::FoeSave(foe, number))),
        ("morale", fight(FightCommand::Morale)),
        ("reaction", fight(FightCommand::Reaction)),
        ("rest", camp(CampCommand::Rest(lodging))),
        ("level", camp(CampCommand::LevelUp(who))),
        ("paste", edit(move |campaign, referee| campaign.add_stat_line(line, referee))),
        ("wound", edit(move |campaign, referee| campaign.wound_foe(foe, number, referee))),
        ("remove foe", edit(move |campaign, referee| campaign.remove_foe(foe, referee))),
        (
            "change foe",
            edit(move |campaign, referee| {
                campaign.change_foe(Foe { leader: flag, attack: number, ..campaign.foe(foe)?.clone() }, referee)
            }),
        ),
        ("end fight", edit(Campaign::end_fight)),
        ("wait", edit(move |campaign, referee| campaign.wait(span, referee))),
        ("heal", edit(move |campaign, referee| campaign.heal(who, number, referee))),
        (
            "loot",
            edit(move |campaign, referee| {
                campaign.gain_coins(who, Purse { copper: number, silver: 3, gold: 2 }, referee)
            }),
        ),
        ("buy", edit(move |campaign, referee| campaign.buy(who, ware, number, ware.copper, referee))),
        ("sell", edit(move |campaign, referee| campaign.sell(who, item, number, referee))),
        ("repair", edit(move |campaign, referee| campaign.repair(who, worn, number, referee))),
        ("light", edit(move |campaign, referee| campaign.set_light(item, flag, referee))),
        ("give", edit(move |campaign, referee| campaign.give(item, other, referee))),
        ("drop", edit(move |campaign, referee| campaign.drop_item(item, referee))),
        ("pick up", edit(move |campaign, referee| campaign.pick_up(who, item, referee))),
        ("shard", edit(move |campaign, referee| campaign.find_shard(who, referee))),
        ("book", edit(move |campaign, referee| campaign.gain(who, Item::new_book(fresh, spell.clone()), referee))),
        ("attune", edit(move |campaign, referee| campaign.attune(who, magic, referee))),
        ("xp", edit(move |campaign, referee| campaign.award_xp(&[who], number.saturating_mul(200), referee))),
        ("serve", edit(move |campaign, referee| campaign.set_master(who, flag.then_some(other), referee))),
        ("farewell", edit(move |campaign, referee| campaign.lay_to_rest(who, "", flag, referee))),
        ("heirloom", edit(move |campaign, referee| campaign.gain(who, heirloom(campaign.knave(other)?), referee))),
        ("move", edit(move |campaign, referee| campaign.move_item(who, item, number, referee))),
        ("away", edit(move |campaign, referee| campaign.set_owner_away(magic, flag, referee))),
        ("resize", edit(move |campaign, referee| campaign.edit_item(item, &|item| item.slots = number % 4, referee))),
        ("frailty", edit(move |campaign, referee| campaign.edit_knave(who, &set_constitution, referee))),
        ("return", edit(move |campaign, referee| campaign.bring_back(buried, referee))),
    ];
    if party.len() < 5 {
        actions.extend([("roll", Action::Play(Command::RollKnave)), ("hire", camp(CampCommand::Hire(who)))]);
    }
    if campaign.graveyard.len() > 3 {
        actions.push(("forget", edit(move |campaign, referee| campaign.forget(buried, referee))));
    }
    if campaign.ground.len() > 25 {
        actions.push(("move on", edit(Campaign::clear_ground)));
    }
    actions
}

pub struct Step<'a> {
    pub action: &'static str,
    pub before: &'a Campaign,
    /// None if the action was refused.
    pub outcome: Option<Outcome>,
    pub after: &'a Campaign,
}

pub fn play_on(check: &mut dyn FnMut(Step)) {
    for seed in 0..SEEDS {
        let (mut campaign, mut script) = (Campaign::default(), Script::seeded(seed));
        let rules = &mut campaign.rules;
        (rules.players_roll_defense, rules.start_with_copper, rules.unique_spells) =
            (seed % 2 == 0, seed % 5 == 0, seed % 3 == 0);
        for step in 0..STEPS {
            let offered = actions(&campaign, &mut script.luck);
            let (name, action) = one_of(&mut script.luck, offered).unwrap();
            // An edit that breaks the state would otherwise pass for an ordinary refusal.
            let (before, broke) = (campaign.clone(), std::cell::RefCell::new(None));
            let outcome = match action {
                Action::Play(command) => match script.play_at_random(&mut campaign, command) {
                    Err(Unfinished::Refused(refusal)) => Err(refusal),
                    other => Ok(other.unwrap_or_else(|fault| panic!("seed {seed}, step {step}, {name}: {fault:?}"))),
                },
                Action::Edit(change) => script.edit(&mut campaign, |campaign, referee| {
                    change(campaign, referee)?;
                    broke.replace(campaign.validate().err());
                    Ok(())
                }),
            };
            assert_eq!(broke.into_inner(), None, "seed {seed}, step {step}, {name}");
            check(Step { action: name, before: &before, outcome: outcome.ok(), after: &campaign });
        }
    }
}
