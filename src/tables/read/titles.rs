//! Giving each table a title of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::Draft;
use super::heading_words::is_common_heading;
use crate::tables::links::{link_key, relinked};
use crate::tables::spell_list::{school_called, school_in};
use crate::tables::user_table::LONGEST_TITLE;

/// Leaves room for the number that tells two titles apart.
const LONGEST_REPEATED: usize = LONGEST_TITLE - 5;

pub(super) fn of_file(file_name: &str, otherwise: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " ");
    if stem.trim().is_empty() { otherwise } else { stem.trim() }.to_owned()
}

pub(super) fn shortened(title: &str) -> String {
    title.trim_start().chars().take(LONGEST_TITLE).collect::<String>().replace('\n', " ").trim_end().to_owned()
}

/// The heading of a table's one column of results, if it says more than "Result".
pub(super) fn of_column(draft: &Draft) -> Option<String> {
    let mut headings = draft.headings.iter().filter(|heading| !heading.is_empty());
    let heading = headings.next().filter(|_| headings.next().is_none())?;
    (!is_common_heading(heading)).then(|| heading.clone())
}

/// Titles every draft, no two alike, and has links between them use those titles.
pub(super) fn settle(drafts: &mut [Draft], file_title: &str) {
    let mut groups: BTreeMap<String, BTreeSet<Option<String>>> = BTreeMap::new();
    for draft in drafts.iter_mut() {
        let given = draft.title.take().filter(|title| !title.trim().is_empty());
        let own = given.or_else(|| of_column(draft)).or_else(|| Some(draft.anchor.as_ref()?.replace('-', " ")));
        draft.untitled = own.is_none();
        let title = own.unwrap_or_else(|| file_title.to_owned());
        groups.entry(link_key(&title)).or_default().insert(draft.group.clone());
        draft.title = Some(title);
    }
    let (mut taken, mut anchors) = (BTreeSet::new(), BTreeMap::new());
    for draft in drafts.iter_mut() {
        let title = draft.title.take().unwrap_or_default();
        let wanted = match &draft.group {
            Some(group) if *group != title && groups[&link_key(&title)].len() > 1 => format!("{group}: {title}"),
            // A spell's school is known by its list's title.
            Some(group) if school_called(group).is_some() && school_in(&title).is_none() => format!("{group}: {title}"),
            _ => title,
        };
        let stem: String = shortened(&wanted).chars().take(LONGEST_REPEATED).collect();
        let mut choices = std::iter::once(shortened(&wanted)).chain((2..).map(|number| format!("{stem} {number}")));
        let title = choices.find(|title| taken.insert(link_key(title))).unwrap_or_default();
        anchors.extend(draft.anchor.take().map(|anchor| (anchor, title.clone())));
        draft.title = Some(title);
    }
    for cell in drafts.iter_mut().flat_map(|draft| &mut draft.rows).flat_map(|row| &mut row.cells) {
        *cell = relinked(cell, |name| anchors.get(name).map(String::as_str));
    }
}
