//! When to ask for a backup.

use super::{Settings, Vault};
use crate::play::{RealTime, Span};

const INTERVAL_MS: u64 = 14 * Span::DAY.0 as u64 * 1000;
/// A phone's clock may be corrected by this much without the reminder taking its date for a wrong one.
const SLACK_MS: u64 = Span::DAY.0 as u64 * 1000;

impl Settings {
    /// The name under which it is remembered that the offer to install was declined.
    pub const INSTALL_NOTICE: &'static str = "install-notice";

    pub fn next_reminder(after: RealTime) -> RealTime {
        RealTime(after.0.saturating_add(INTERVAL_MS))
    }
}

impl Vault {
    /// Whether the time for a backup has come, and something has changed since the last. Dates that were noted
    /// while the phone's clock ran ahead count for nothing.
    pub fn backup_is_overdue(&self, settings: &Settings, now: RealTime) -> bool {
        let latest_true = RealTime(now.0.saturating_add(SLACK_MS));
        let last = settings.last_backup.filter(|last| *last <= latest_true);
        settings.backup_due.is_some_and(|due| due <= now || due > Settings::next_reminder(latest_true))
            && self.contents().iter().any(|listed| Some(listed.changed) > last)
    }
}
