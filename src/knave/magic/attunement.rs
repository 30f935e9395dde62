//! Attuning to a shard, and how an aura comes and goes.

use crate::knave::{Attuning, Aura, Campaign, Item, ItemId, KnaveId, Shard, ShardStatus, Timer};
use crate::play::{GameTime, Halt, Line, Moment, NextStep, Referee, Refusal, Span, Tone, Topic, ensure};

const RULE: &str = "knave.rule.attuning";

impl ShardStatus {
    /// A few words, to which a screen adds the countdown.
    pub fn words(&self) -> String {
        match self {
            Self::Dead => "Dead shard".to_owned(),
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

    /// For a glance: when something will next change, or else how it stands.
    pub fn outlook(&self, now: GameTime) -> String {
        match self {
            Self::Attuning(timer) => format!("Ready {}", now + timer.left),
            Self::Fading(timer) => format!("Fades {}", now + timer.left),
            Self::Interrupted => "Too far away".to_owned(),
            Self::Waiting(owner) => format!("Waiting on {owner}"),
            Self::Claimed(owner, _) => format!("Aura of {owner}"),
            Self::Dead | Self::Unattuned | Self::Attuned => self.words(),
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

impl Attuning {
    fn broken_off(&self, shard: &str) -> Line {
        Line::bad(format!("{} is no longer attuning to {shard}", self.who.name)).rule(RULE)
    }
}

impl Shard {
    /// Ends an aura that has faded, and then an attuning that nothing holds up.
    /// The fading of an aura of one of `ours` is a loss.
    pub(crate) fn settle(&mut self, name: &str, ours: &[KnaveId], referee: &mut Referee) {
        if let Some(aura) = self.aura.take_if(|aura| aura.fading.is_some_and(Timer::is_over)) {
            let tone = if aura.owner.id.is_some_and(|id| ours.contains(&id)) { Tone::Bad } else { Tone::Plain };
            referee.say(Line::new(tone, format!("The aura of {} has faded from {name}.", aura.owner.name)).rule(RULE));
        }
        let unclaimed = self.aura.is_none();
        if let Some(done) = self.attuning.take_if(|attuning| unclaimed && !attuning.away && attuning.timer.is_over()) {
            referee
                .say(Line::good(format!("{} is attuned to {name}", done.who.name)).rule(RULE).moment(Moment::Attuned));
            self.aura = Some(Aura { owner: done.who, fading: None });
        }
    }

    /// Whoever takes it in hand is near it, which restores their aura or resumes their attuning.
    pub(crate) fn taken_by(&mut self, who: KnaveId) {
        self.aura.iter_mut().filter(|aura| aura.owner.id == Some(who)).for_each(|aura| aura.fading = None);
        self.attuning.iter_mut().filter(|held| held.who.id == Some(who)).for_each(|held| held.away = false);
    }
}

impl Campaign {
    pub(super) fn ensure_can_attune(&self, who: KnaveId, item: ItemId) -> Result<(), Refusal> {
        let knave = self.knave_here(who)?;
        knave.ensure_conscious()?;
        let item = knave.item(item)?;
        match item.shard().ok_or_else(not_a_shard)?.status(Some(who)) {
            ShardStatus::Unattuned | ShardStatus::Claimed(..) => Ok(()),
            ShardStatus::Dead => Err(Refusal::new("A dead shard cannot be attuned.")),
            _ => Err(Refusal::new(format!("{} is already attuned or attuning to {}.", knave.name, item.name))),
        }
    }

    /// Begins the 24 hours. Anyone else who was attuning to it loses their place.
    pub fn attune(&mut self, who: KnaveId, item: ItemId, referee: &mut Referee) -> Result<(), Refusal> {
        self.ensure_can_attune(who, item)?;
        let (person, name, now) = (self.knave(who)?.person(), self.item(item)?.name.clone(), self.clock.now);
        let begins = Line::plain(format!("{} begins attuning to {name}.", person.name));
        let shard = self.shard_mut(item)?;
        let ousted = shard.attuning.replace(Attuning { who: person, timer: Timer::new(Shard::ATTUNING), away: false });
        let status = shard.status(Some(who));
        let outlook = Line::result(status.outlook(now)).working(status.sentence()).rule(RULE);
        referee.lead_with(outlook.next(status.timer().map(|_| NextStep::WaitOut(item.into()))));
        referee.say(begins);
        ousted.into_iter().for_each(|ousted| referee.say(ousted.broken_off(&name)));
        Ok(())
    }

    /// The aura's owner goes beyond 100 yards, or comes back in time.
    pub fn set_owner_away(&mut self, item: ItemId, away: bool, referee: &mut Referee) -> Result<(), Refusal> {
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
    pub fn set_attuner_away(&mut self, item: ItemId, away: bool, referee: &mut Referee) -> Result<(), Refusal> {
        let attuning =
            self.shard_mut(item)?.attuning.as_mut().ok_or_else(|| Refusal::new("Nobody is attuning to it."))?;
        if attuning.away != away {
            (attuning.away, attuning.timer) = (away, Timer::new(Shard::ATTUNING));
            let (tone, change) =
                if away { (Tone::Bad, "is too far away to attune") } else { (Tone::Plain, "starts attuning over") };
            referee.say(Line::new(tone, format!("{} {change}.", attuning.who.name)).rule(RULE));
        }
        Ok(())
    }

    /// Moves the clock to the end of a shard's countdown. It asks first if that would cost an attunement.
    pub fn wait_for_shard(&mut self, item: ItemId, referee: &mut Referee) -> Result<(), Halt> {
        let carrier = self.carrier(item).map(|knave| knave.id);
        let timer = self.shard_mut(item)?.status(carrier).timer();
        let left = timer.ok_or_else(|| Refusal::new("That shard is not counting down."))?.left;
        let lost = self.attunements_lost_within(left, item);
        let warning =
            Topic::new("wait-loses", format!("Waiting {left} ends the attunement of {}.", lost.join(", and of ")));
        if lost.is_empty() || referee.make_sure(warning, "Wait anyway", "Do not wait")? {
            self.spend_time(left, referee)?;
        }
        Ok(())
    }

    /// Each like "Ada to Sleep shard". Another's aura on the `awaited` shard is meant to go.
    fn attunements_lost_within(&self, span: Span, awaited: ItemId) -> Vec<String> {
        let lost = |item: &Item| {
            let aura =
                item.shard()?.aura.as_ref().filter(|aura| aura.fading.is_some_and(|timer| timer.left <= span))?;
            let owner = self.living().find(|knave| aura.owner.id == Some(knave.id))?;
            let is_meant = item.id == awaited && self.carrier(awaited).is_some_and(|carrier| carrier.id != owner.id);
            (!is_meant).then(|| format!("{} to {}", owner.name, item.name))
        };
        self.items().filter_map(lost).collect()
    }

    /// A character has died or left for good: their auras start to fade, and their attuning ends.
    pub fn part_with(&mut self, who: KnaveId, referee: &mut Referee) {
        for item in self.items_here_mut() {
            let name = item.name.clone();
            let Some(shard) = item.shard_mut() else { continue };
            if let Some(ended) = shard.attuning.take_if(|attuning| attuning.who.id == Some(who)) {
                referee.say(ended.broken_off(&name));
            }
            if let Some(aura) = shard.aura.as_mut().filter(|aura| aura.owner.id == Some(who) && aura.fading.is_none()) {
                aura.fading = Some(Timer::new(Shard::FADING));
                referee.say(
                    Line::plain(format!("The aura of {} starts to fade from {name}.", aura.owner.name)).rule(RULE),
                );
            }
        }
    }

    pub(super) fn shard_mut(&mut self, item: ItemId) -> Result<&mut Shard, Refusal> {
        self.item_mut(item)?.shard_mut().ok_or_else(not_a_shard)
    }
}

fn not_a_shard() -> Refusal {
    Refusal::new("That is not a shard.")
}
