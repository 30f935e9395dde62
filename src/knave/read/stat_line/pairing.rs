//! Giving each attack its damage, where a game prints the two under separate labels.

use super::written::Written;
use crate::play::fold;

type Routines = Vec<Vec<Written>>;

/// The attacks with their damage, and whether the two lists agreed.
pub fn pair(mut attacks: Routines, damage: Routines) -> (Routines, bool) {
    if attacks.is_empty() {
        return (join_weapon_choices(damage).iter().map(|routine| with_riders_joined(routine)).collect(), true);
    }
    if pair_by_name(&mut attacks, &damage.concat()) {
        return (attacks, true);
    }
    let damage = if damage.len() > attacks.len() { join_riding_choices(damage) } else { damage };
    if attacks.len() > damage.len()
        && let Some(paired) = pair_across_choices(&attacks, &damage.concat())
    {
        return (paired, true);
    }
    let mut agreed = true;
    let mut paired = Vec::new();
    for index in 0..attacks.len().max(damage.len()) {
        let routine = &attacks[index.min(attacks.len() - 1)];
        let shared = damage.last().filter(|last| {
            last.len() == 1 && routine.iter().all(|attack| attack.is_a_blow() && attack.damage.is_none())
        });
        let Some(damage) = damage.get(index).or(shared) else {
            paired.push(routine.clone());
            continue;
        };
        let joined = with_riders_joined(damage);
        match pair_in_order(routine, damage).or_else(|| pair_in_order(routine, &joined)) {
            Some(routine) => paired.push(routine),
            // One attack with several kinds of damage is a choice between them.
            None if blows(routine).len() == 1 => {
                paired.extend(joined.iter().map(|damage| vec![armed(&routine[0], damage)]))
            }
            None => {
                agreed &= blows(routine).len() == blows(&joined).len();
                paired.push(joined);
            }
        }
    }
    (paired, agreed)
}

fn armed(attack: &Written, damage: &Written) -> Written {
    let mut armed =
        Written { damage: damage.damage.or(attack.damage), bonus: attack.bonus.or(damage.bonus), ..attack.clone() };
    if armed.name.is_empty() {
        armed.name.clone_from(&damage.name);
    } else if damage.damage.is_none() && !is_named_alike(attack, damage) {
        armed.add_rider(&damage.name);
    }
    armed.add_rider(&damage.rider);
    armed
}

fn is_named_alike(attack: &Written, damage: &Written) -> bool {
    let stem = |word: &str| fold(word).trim_end_matches('s').to_owned();
    damage.name.split_whitespace().any(|word| attack.name.split_whitespace().any(|other| stem(other) == stem(word)))
}

/// "2 claws, 1 bite" with "1d4 claw, 1d6 bite".
fn pair_by_name(attacks: &mut Routines, damage: &[Written]) -> bool {
    let names_one = |damage: &Written| attacks.iter().flatten().any(|attack| is_named_alike(attack, damage));
    let is_named = |damage: &Written| !damage.name.is_empty() || !damage.rider.is_empty();
    if !damage.iter().any(|damage| damage.damage.is_some() && names_one(damage)) || !damage.iter().all(is_named) {
        return false;
    }
    let others: Vec<&Written> = damage.iter().filter(|damage| !names_one(damage)).collect();
    for attack in attacks.iter_mut().flatten() {
        if let Some(damage) = damage.iter().find(|damage| is_named_alike(attack, damage)) {
            *attack = armed(attack, damage);
        }
    }
    // Damage that names no attack goes to one that has none, or else is told of beside the last.
    for other in others {
        if let Some(attack) = attacks.iter_mut().flatten().find(|attack| attack.damage.is_none()) {
            *attack = armed(attack, other);
        } else if let Some(last) = attacks.iter_mut().flatten().last() {
            let dice = other.damage.map(|damage| damage.to_string()).unwrap_or_default();
            last.add_rider(
                &[&dice, &other.name, &other.rider]
                    .into_iter()
                    .filter(|words| !words.is_empty())
                    .cloned()
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
    }
    true
}

/// Each attack as many times as it is made. More than can be valid are left as they are, to be refused.
fn blows(routine: &[Written]) -> Vec<Written> {
    let each = |attack: &Written| match attack.times {
        Some(times @ 2..=99) => vec![Written { times: Some(1), ..attack.clone() }; times as usize],
        _ => vec![attack.clone()],
    };
    routine.iter().flat_map(each).collect()
}

fn pair_in_order(routine: &[Written], damage: &[Written]) -> Option<Vec<Written>> {
    let zipped = |attacks: &[Written], damage: &[Written]| {
        (attacks.len() == damage.len())
            .then(|| attacks.iter().zip(damage).map(|(attack, damage)| armed(attack, damage)).collect())
    };
    let once = damage.iter().all(|damage| damage.times.is_none());
    let for_all = || match damage {
        [only] if once => {
            let arm = |(index, attack): (usize, &Written)| {
                if index == 0 || attack.is_a_blow() { armed(attack, only) } else { attack.clone() }
            };
            Some(routine.iter().enumerate().map(arm).collect())
        }
        [only] if blows(routine).len() == 1 => Some(vec![Written { times: only.times, ..armed(&routine[0], only) }]),
        _ => None,
    };
    // "1d6, poison" is one blow with a rider, however many blows there are.
    let has_rider = routine.len() == 1 && damage.iter().skip(1).any(|damage| damage.damage.is_none());
    zipped(&blows(routine), &blows(damage))
        .filter(|_| !has_rider)
        .or_else(|| zipped(routine, damage).filter(|_| once))
        .or_else(for_all)
}

/// "2 claws or 1 bite" with "1d4/1d4/1d8".
fn pair_across_choices(attacks: &Routines, damage: &[Written]) -> Option<Routines> {
    let by_blow: Routines = attacks.iter().map(|routine| blows(routine)).collect();
    let attacks = [&by_blow, attacks].into_iter().find(|attacks| attacks.concat().len() == damage.len())?;
    let mut damage = damage.iter();
    Some(
        attacks
            .iter()
            .map(|routine| routine.iter().zip(&mut damage).map(|(attack, damage)| armed(attack, damage)).collect())
            .collect(),
    )
}

/// Words among the damage, as in "1d6, poison", ride on the dice before them.
fn with_riders_joined(damage: &[Written]) -> Vec<Written> {
    let mut joined: Vec<Written> = Vec::new();
    for part in damage {
        match joined.last_mut().filter(|_| part.damage.is_none()) {
            Some(last) => last.add_rider(format!("{} {}", part.name, part.rider).trim()),
            None => joined.push(part.clone()),
        }
    }
    joined
}

fn join_riding_choices(damage: Routines) -> Routines {
    join_choices(damage, |_| true)
}

/// "1d6 or by weapon" is one attack, and not a choice of two.
pub fn join_weapon_choices(routines: Routines) -> Routines {
    join_choices(routines, |choice| choice.times.is_none() && fold(&choice.name).contains("weapon"))
}

fn join_choices(routines: Routines, rides: impl Fn(&Written) -> bool) -> Routines {
    let is_rider =
        |routine: &Vec<Written>| matches!(routine.as_slice(), [only] if only.damage.is_none() && rides(only));
    if !routines.iter().flatten().any(|attack| attack.damage.is_some()) {
        return routines;
    }
    let (riders, mut kept): (Routines, Routines) = routines.into_iter().partition(is_rider);
    if let Some(last) = kept.last_mut().and_then(|routine| routine.last_mut()) {
        riders.iter().flatten().for_each(|rider| last.add_rider(format!("or {} {}", rider.name, rider.rider).trim()));
    }
    kept
}
