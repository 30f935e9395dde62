//! A rule that runs in the store knows the user's own foes.

use knavesack::dice::Die;
use knavesack::knave::Campaign;
use knavesack::knave::delve::DelveCommand;
use knavesack::knave::fight::{FightCommand, OwnFoe};
use knavesack::play::Id;
use knavesack::store::{Contested, Errand, Manner};
use knavesack::tables::{UserRow, UserTable};

use crate::phone::Phone;

fn foe(line: &str) -> OwnFoe {
    OwnFoe { block: Campaign::default().read_foes(line).unwrap().remove(0) }
}

fn hounds() -> OwnFoe {
    foe("2d4 Mire hounds: AC 17, HD 2")
}

#[test]
fn wanderers_of_the_users_own_are_counted_and_as_many_are_fought() {
    let Phone { store, .. } = Phone::new();
    store.create(hounds()).unwrap();
    let row = UserRow { low: 1, high: 4, cells: vec!["Mire hounds, baying".into()] };
    let table = store.create(UserTable::new("Fen".into(), Die::D4.into(), Vec::new(), vec![row])).unwrap();
    let campaign = store.current_or_blank::<Campaign>();
    let table = Some(UserTable::table_id(table.id()));
    for command in
        [DelveCommand::SetWandering { on: None, chance: None, every: None, table }, DelveCommand::MeetWanderers]
    {
        campaign.play(&store, command.into(), Manner::Shown).unwrap();
    }
    let text = campaign.state().delve.sighting.clone().unwrap().title;
    let count: usize = text.strip_suffix(" Mire hounds").unwrap().parse().unwrap();
    campaign.play(&store, FightCommand::AddFoes { text }.into(), Manner::Shown).unwrap();
    let state = campaign.state();
    assert_eq!((state.foes().count(), state.groups()[0].stats.armor), (count, 17));
}

#[test]
fn a_foe_that_another_phone_also_kept_is_not_imported_beside_it() {
    let Phone { store, .. } = Phone::new();
    store.create(hounds()).unwrap();
    let arriving = [(Id(7), hounds()), (Id(8), foe("Mire hound: AC 12, HD 2"))];
    store.perform(&Errand::adding(&arriving, &store).unwrap(), Contested::default()).unwrap();
    assert_eq!((store.all::<OwnFoe>().len(), store.open::<OwnFoe>(Id(7)).is_some()), (2, false));
}
