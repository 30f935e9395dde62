use knavesack::knave::*;
use knavesack::play::script::*;
use proptest::prelude::*;

use crate::table::*;

/// Ada with ten slots and more for `bonus`, and things at these positions with these sizes, numbered from 100.
fn laid_out(bonus: i32, things: &[(i32, i32)]) -> Table {
    let mut table = Table::bare();
    let thing = |(id, &(position, slots))| Item { position, slots, ..Item::new(ItemId(id), "Thing", ItemKind::Gear) };
    table.ada_mut().abilities[Ability::Con] = bonus;
    table.ada_mut().items = (100..).zip(things).map(thing).collect();
    table
}

/// By trying every layout: the fewest of `things` that must move to keep clear of `taken`.
fn fewest_moved(things: &[(i32, i32)], taken: u32, capacity: i32) -> Option<usize> {
    let Some((&(position, size), rest)) = things.split_first() else { return Some(0) };
    let cost = |start: i32| {
        let slots = ((1u32 << size) - 1) << start;
        (taken & slots == 0)
            .then(|| Some(fewest_moved(rest, taken | slots, capacity)? + usize::from(start != position)))?
    };
    (1..=capacity + 1 - size).filter_map(cost).min()
}

#[test]
fn a_sack_sent_into_the_middle_of_a_brigandine_lands_there() {
    let mut table = laid_out(0, &[(1, 2), (4, 1), (5, 1), (6, 2), (8, 1), (9, 1), (10, 1)]);
    table.play(GearCommand::Move { who: ADA, item: ItemId(106), slot: 6 }, &[]);
    let positions: Vec<i32> = (100..107).map(|id| table.item(ItemId(id)).position).collect();
    assert_eq!(positions, [1, 4, 5, 9, 8, 7, 6]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_item_lands_where_it_was_sent_moving_the_fewest_or_no_layout_exists(
        gaps_and_sizes in prop::collection::vec((0..2, 1..4), 1..7),
        chosen in any::<prop::sample::Index>(),
        slot in 1..=11i32,
    ) {
        let mut things: Vec<(i32, i32)> = Vec::new();
        for (gap, size) in gaps_and_sizes {
            let position = things.last().map_or(1, |(position, size)| position + size) + gap;
            things.extend((position + size <= 12).then_some((position, size)));
        }
        let (mut table, index) = (laid_out(1, &things), chosen.index(things.len()));
        let (item, (_, size), before) = (ItemId(100 + index as u64), things.remove(index), table.ada().items.clone());
        let fewest = fewest_moved(&things, ((1u32 << size) - 1) << slot, 11).filter(|_| slot + size <= 12);

        match table.script.play(&mut table.campaign, GearCommand::Move { who: ADA, item, slot }, &[]) {
            Ok(_) => {
                let moved =
                    table.ada().items.iter().filter(|other| other.id != item && !before.contains(other)).count();
                prop_assert_eq!((table.item(item).position, Some(moved)), (slot, fewest));
            }
            Err(Unfinished::Refused(refusal)) => prop_assert!(fewest.is_none() && refusal.reason.contains("slot")),
            Err(other) => panic!("{other:?}"),
        }
    }
}
