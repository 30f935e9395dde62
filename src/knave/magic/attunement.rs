//! Attuning to a shard, and how an aura comes and goes.

use crate::knave::{Attuning, Aura, Campaign, Integrity, Shard, ShardStatus, Timer};
use crate::play::{Id, Line, Referee, Refusal, ensure};

const RULE: &str = "knave.rule.attuning";

impl ShardStatus {
    /// A few words, to which a screen adds the countdown.
    pub fn words(&self) -> String {
        match self {
            Self::Dead => "Dead crystal".to_owned(),
            Self::Unattuned => "Not attuned".to_owned(),
            Self::Attuned => "Attuned".to_owned(),
            Self::Fading(_) => "Away: aura fading".to_owned(),
            Self::Attuning(_) => "Attuning".to_owned(),
            Self::Interrupted => "Away: attuning will start over".to_owned(),
            Self::Waiting(owner) => format!("Waiting on the aura of {owner}, who is still near"),
            Self::Claimed(owner, None) => format!("Bears the aura of {owner}"),
            Self::Claimed(owner, Some(_)) => format!("Bears the fading aura of {owner}"),
        }
    }

    pub fn timer(&self) -> Option<Timer> {
        match self {
            Self::Fading(timer) | Self::Attuning(timer) => Some(*timer),
            Self::Claimed(_, timer) => *timer,
            _ => None,
        }
    }

    /// The words, with the time left.
    pub fn sentence(&self) -> String {
        self.timer().map_or_else(|| self.words(), |timer| format!("{}, {} to go", self.words(), timer.left))
    }
}

impl Shard {
    /// Ends an aura that has faded, and then an attuning that nothing holds up.
    pub(crate) fn settle(&mut self, name: &str, referee: &mut Referee) {
        if let Some(aura) = self.aura.take_if(|aura| aura.fading.is_some_and(Timer::is_over)) {
            referee.say(Line::plain(format!("The aura of {} has faded from {name}.", aura.owner.name)).rule(RULE));
        }
        let unclaimed = self.aura.is_none();
        if let Some(done) = self.attuning.take_if(|attuning| unclaimed && !attuning.away && attuning.timer.is_over()) {
            referee.say(Line::good(format!("{} is attuned to {name}", done.who.name)).rule(RULE));
            self.aura = Some(Aura { owner: done.who, fading: None });
        }
    }

    /// Whoever takes it in hand is near it, which restores their aura or resumes their attuning.
    pub(crate) fn taken_by(&mut self, who: Id) {
        self.aura.iter_mut().filter(|aura| aura.owner.id == Some(who)).for_each(|aura| aura.fading = None);
        self.attuning.iter_mut().filter(|held| held.who.id == Some(who)).for_each(|held| held.away = false);
    }
}

impl Campaign {
    /// Begins the 24 hours. Anyone else who was attuning to it loses their place.
    pub fn attune(&mut self, who: Id, item: Id, referee: &mut Referee) -> Result<(), Refusal> {
        let knave = self.knave(who)?;
        knave.ensure_conscious()?;
        let (person, name) = (knave.person(), knave.item(item)?.name.clone());
        let shard = self.shard_mut(item)?;
        ensure(shard.integrity != Integrity::Dead, "A dead crystal cannot be attuned.")?;
        let free = matches!(shard.status(Some(who)), ShardStatus::Unattuned | ShardStatus::Claimed(..));
        ensure(free, &format!("{} is already attuned or attuning to {name}.", person.name))?;
        let line = Line::result(format!("{} begins attuning to {name}", person.name));
        shard.attuning = Some(Attuning { who: person, timer: Timer::new(Shard::ATTUNING), away: false });
        referee.say(line.working(shard.status(Some(who)).sentence()).rule(RULE));
        Ok(())
    }

    /// The aura's owner goes beyond 100 yards, or comes back in time.
    pub fn set_owner_away(&mut self, item: Id, away: bool, referee: &mut Referee) -> Result<(), Refusal> {
        let owner = self.shard_mut(item)?.aura.as_ref().and_then(|aura| aura.owner.id);
        let dead = owner.and_then(|id| self.knave(id).ok()).is_some_and(|knave| knave.is_dead());
        ensure(away || !dead, "The aura of the dead cannot be restored.")?;
        let aura = self.shard_mut(item)?.aura.as_mut().ok_or_else(|| Refusal::new("That shard bears no aura."))?;
        aura.fading = away.then(|| aura.fading.unwrap_or(Timer::new(Shard::FADING)));
        let change = aura.fading.map_or("is restored".to_owned(), |timer| format!("fades in {}", timer.left));
        referee.say(Line::plain(format!("The aura of {} {change}.", aura.owner.name)).rule(RULE));
        Ok(())
    }

    /// Whoever is attuning goes beyond 100 yards, and so must start over, or comes back.
    pub fn set_attuner_away(&mut self, item: Id, away: bool, referee: &mut Referee) -> Result<(), Refusal> {
        let attuning =
            self.shard_mut(item)?.attuning.as_mut().ok_or_else(|| Refusal::new("Nobody is attuning to it."))?;
        if attuning.away != away {
            (attuning.away, attuning.timer) = (away, Timer::new(Shard::ATTUNING));
            let change = if away { "is too far away to attune" } else { "starts attuning over" };
            referee.say(Line::plain(format!("{} {change}.", attuning.who.name)).rule(RULE));
        }
        Ok(())
    }

    /// Moves the clock to the end of a shard's countdown.
    pub fn wait_for_shard(&mut self, item: Id, referee: &mut Referee) -> Result<(), Refusal> {
        ensure(!self.in_fight(), "Nobody can wait in a fight. End it first.")?;
        let carrier = self.carrier(item).map(|knave| knave.id);
        let timer = self.shard_mut(item)?.status(carrier).timer();
        self.wait(timer.ok_or_else(|| Refusal::new("That shard is not counting down."))?.left, referee)
    }

    /// A character has died or left for good: their auras start to fade, and their attuning ends.
    pub fn part_with(&mut self, who: Id, referee: &mut Referee) {
        for item in self.items_mut() {
            let name = item.name.clone();
            let Some(shard) = item.shard_mut() else { continue };
            shard.attuning.take_if(|attuning| attuning.who.id == Some(who));
            if let Some(aura) = shard.aura.as_mut().filter(|aura| aura.owner.id == Some(who) && aura.fading.is_none()) {
                aura.fading = Some(Timer::new(Shard::FADING));
                referee.say(
                    Line::plain(format!("The aura of {} starts to fade from {name}.", aura.owner.name)).rule(RULE),
                );
            }
        }
    }

    fn shard_mut(&mut self, item: Id) -> Result<&mut Shard, Refusal> {
        self.item_mut(item)?.shard_mut().ok_or_else(|| Refusal::new("That is not a shard."))
    }
}
