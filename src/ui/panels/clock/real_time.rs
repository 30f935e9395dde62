//! The game clock as it runs with real time.

use leptos::prelude::*;

use crate::knave::time::TimeCommand;
use crate::play::GameTime;
use crate::ui::controls::time::use_uncounted;
use crate::ui::state::{use_campaign, use_documents};

pub(super) fn use_reading() -> Memo<GameTime> {
    let uncounted = use_uncounted();
    use_campaign().part(move |it| it.clock.now + uncounted.get())
}

/// Real time writes nothing until it ends a timer or a day. Then it is stored, and said.
pub fn follow_real_time() {
    let (campaign, uncounted) = (use_campaign(), use_uncounted());
    let due_after = campaign.part(|it| it.runs_with_real_time().then(|| it.until_real_time_is_due()));
    Effect::new(move || {
        if due_after.get().is_some_and(|due| uncounted.get() >= due) && !campaign.is_waiting() {
            campaign.play(TimeCommand::CountRealTime);
        }
    });
    let jumped = use_jumped();
    // After Cancel the clock stays held, and its panel offers the question again.
    Effect::new(move || {
        if jumped.get() && !untrack(|| campaign.is_waiting()) {
            untrack(|| campaign.play(TimeCommand::SettleJump));
        }
    });
}

pub(super) fn use_jumped() -> Memo<bool> {
    let documents = use_documents();
    use_campaign().part(move |it| it.runs_with_real_time() && it.real_time_jump(documents.real_time()).is_some())
}
