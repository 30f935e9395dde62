//! Things leaving the phone as files, and coming back.

mod file_button;
mod preview;
mod ways_out;
pub mod words;

use leptos::prelude::*;

pub use file_button::FileButton;
pub use preview::{UndoImport, preview_export, show_arrivals};
pub use ways_out::{BackUpEverything, copy_text};

use crate::browser::page;
use crate::knave::Character;
use crate::play::Id;
use crate::save::{Backup, SaveError, Vault};
use crate::store::Store;
use crate::ui::components::{Button, Icon};
use crate::ui::panels::code;
use crate::ui::state::{use_documents, use_feedback, use_panels};
use ways_out::{TextFile, WaysOut};

/// Opens a panel from which one document can be downloaded, shared, copied or shown as a code.
pub fn open_export(kind: &str, id: Id) {
    open_backup(snapshot().export(kind, id, page::now()));
}

pub fn open_character_export(knave: &Character) {
    open_backup(Backup::of_character(knave, page::now()));
}

/// Opens a panel from which any text can be downloaded, shared or copied.
pub fn open_file(title: &str, file_name: &str, text: &str) {
    open_ways_out(title, TextFile { name: file_name.to_owned(), text: text.to_owned() }, None);
}

fn snapshot() -> Vault {
    use_documents().read(Store::snapshot)
}

fn open_backup(backup: Result<Backup, SaveError>) {
    match backup {
        Ok(backup) => {
            let title = backup.title.clone();
            open_ways_out(&format!("Export {title}"), TextFile::of(backup), Some(title));
        }
        Err(error) => use_feedback().refuse(error.to_string()),
    }
}

/// With `code_title`, another phone can also scan it.
fn open_ways_out(title: &str, file: TextFile, code_title: Option<String>) {
    use_panels().open(title, move || {
        let (name, file) = (file.name.clone(), StoredValue::new(file.clone()));
        let as_code = code_title.clone().map(|title| {
            let show = move || code::show_export(title.clone(), file.get_value().text);
            view! { <Button icon=Icon::CODE on_tap=show>"Show as a code"</Button> }
        });
        view! {
            <div class="stack">
                <WaysOut make=move || file.get_value() once_gone=|| () />
                {as_code}
                <p class="hint">{name}</p>
            </div>
        }
    });
}
