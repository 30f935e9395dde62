//! A handle on a caster who may be following the table's clock.

use std::sync::Arc;

use leptos::prelude::*;

use crate::fudge::noun_verb::{Caster, Command, TableTime};
use crate::knave::Campaign;
use crate::play::{Action, Refusal};
use crate::ui::state::{Doc, use_campaign, use_documents};

/// Shows the caster as of the table's time, and sends that time with each command. So nothing is stored, and Undo
/// gains no step, merely because the clock has moved.
#[derive(Clone, Copy)]
pub struct CasterDoc {
    pub stored: Doc<Caster>,
    campaign: Doc<Campaign>,
}

impl CasterDoc {
    pub fn new(stored: Doc<Caster>) -> Self {
        Self { stored, campaign: use_campaign() }
    }

    pub fn table_time(self) -> TableTime {
        let Campaign { clock, clock_set_back: set_back, .. } = *self.campaign.get();
        let shown = if clock.running_since.is_some() { clock.reading(use_documents().real_time()) } else { clock.now };
        TableTime { shown, set_back }
    }

    pub fn get(self) -> Arc<Caster> {
        let caster = self.stored.get();
        if caster.table.is_some() { Arc::new(caster.at_table_time(self.table_time())) } else { caster }
    }

    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&Caster) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| pick(&self.get()))
    }

    pub fn why_not(self, command: &Command) -> Option<String> {
        command.check(&self.get()).err().map(Refusal::into_reason)
    }

    pub fn quiet(self) -> Self {
        Self { stored: self.stored.quiet(), ..self }
    }

    pub fn play(self, command: Command) {
        self.stored.play(self.timed(command));
    }

    pub fn try_play(self, command: Command) -> Result<(), Refusal> {
        self.stored.try_play(self.timed(command))
    }

    fn timed(self, command: Command) -> Command {
        untrack(|| match self.stored.get().table {
            Some(_) => Command::AtTableTime { table_time: self.table_time(), command: Box::new(command) },
            None => command,
        })
    }
}
