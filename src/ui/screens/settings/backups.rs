//! Backing up, and taking in a backup, a table or a code.

use leptos::prelude::*;

use crate::play::{Field, Refusal};
use crate::save::{Code, Export, ImportError};
use crate::tables::decode_text;
use crate::ui::components::{Button, Form, FormBody, Icon, Section, TextField};
use crate::ui::panels::export::{BackUpEverything, FileButton, preview_export, words::ago};
use crate::ui::panels::rule::open_rule;
use crate::ui::panels::{code, import_tables};
use crate::ui::state::{use_feedback, use_panels, use_settings};

const PASTED: Field = Field::new("text", "Backup or table");

#[component]
pub fn Backups() -> impl IntoView {
    let last = use_settings().part(|settings| settings.last_backup);
    let last =
        move || last.get().map_or("Last backup: none yet.".to_owned(), |then| format!("Last backup: {}.", ago(then)));
    view! {
        <Section title="Back up everything">
            <p>
                "Everything lives on this phone alone. A backup holds all of it in one file, except Deleted things and \
                 forms not yet sent."
            </p>
            <BackUpEverything />
            <p class="hint">{last}</p>
        </Section>
    }
    .into_any()
}

#[component]
pub fn BringIn() -> impl IntoView {
    let (feedback, panels) = (use_feedback(), use_panels());
    let chosen = Callback::new(move |(name, bytes): (String, Vec<u8>)| {
        if let Err(refusal) = preview(&name, &bytes) {
            feedback.refuse(format!("{name}: {refusal}"));
        }
    });
    view! {
        <Section title="Bring something in">
            <p>"A backup, a knave or random tables. You see what will change before anything does."</p>
            <div class="actions">
                <FileButton on_file=chosen />
                <Button icon=Icon::QUILL on_tap=move || panels.open("Paste text", Paste)>
                    "Paste text"
                </Button>
            </div>
        </Section>
    }
    .into_any()
}

#[component]
fn Paste() -> impl IntoView {
    let form = Form::new("paste");
    let text = form.lines(PASTED, "");
    view! {
        <FormBody form verb="Preview" stay=true on_submit=move || preview("", text.raw().as_bytes())>
            <TextField input=text />
        </FormBody>
    }
}

/// Whatever is neither an export nor a code goes to the reader of tables, which says what it is if it is no table.
fn preview(file_name: &str, bytes: &[u8]) -> Result<(), Refusal> {
    match Export::read_any_size(bytes) {
        Ok(export) => preview_export(&export, "Import"),
        Err(ImportError::Foreign) => {
            let text = decode_text(bytes);
            if Code::is_in(&text) {
                code::receive_text(&text)
            } else {
                import_tables::preview_file(file_name, bytes, open_rule)
            }
        }
        Err(error) => Err(Refusal::new(error.to_string())),
    }
}
