//! A document's log, and the campaign's with its journal and its recap.

use leptos::prelude::*;

use super::outcome::OutcomeView;
use crate::knave::delve::{DelveCommand, LogRow, Recap, log_rows};
use crate::play::{Document, Outcome};
use crate::ui::components::*;
use crate::ui::controls::copying::copy_text;
use crate::ui::state::{Doc, use_campaign, use_panels};

const ROWS_AT_A_TIME: usize = 30;

pub fn open_log<D: Document>(doc: Doc<D>) {
    use_panels().open_tall("Log", move || view! { <Log log=Memo::new(move |_| doc.log()) /> });
}

pub fn open_campaign_log() {
    use_panels().open_tall("Log", || view! { <CampaignLog /> });
}

#[component]
fn CampaignLog() -> impl IntoView {
    let campaign = use_campaign();
    let form = Form::new("log-note");
    let note = form.text(DelveCommand::NOTE, "");
    let add = move || campaign.quiet().try_play(DelveCommand::Note { text: note.text() }).map(|()| form.reset());
    let (log, name) = (Memo::new(move |_| campaign.log()), campaign.part(|it| it.name.clone()));
    let recap = Memo::new(move |_| Recap::of(&name.read(), &log.read()));
    let copy = move || match recap.get() {
        Some(Recap { markdown, is_new: true, .. }) => {
            campaign.quiet().play(DelveCommand::CloseRecap);
            copy_text(markdown, "The recap is copied. The next one starts from here.");
        }
        Some(last) => copy_text(last.markdown, "Nothing is new, so the last recap is copied again."),
        None => {}
    };
    let refusal = Memo::new(move |_| recap.read().is_none().then(|| "There is nothing to retell yet.".to_owned()));
    let told = Memo::new(move |_| match recap.read().as_ref().filter(|recap| recap.is_new).map(|recap| recap.events) {
        None => "Nothing new since the last".to_owned(),
        Some(1) => "1 event, as Markdown".to_owned(),
        Some(count) => format!("{count} events, as Markdown"),
    });
    view! {
        <div class="stack">
            <Button icon=Icon::COPY detail=move || told.get() refusal on_tap=copy>
                "Copy recap"
            </Button>
            <FormBody form stay=true on_submit=add>
                <div class="log-note">
                    <TextField input=note placeholder="We owe Wat 5 c" />
                    <button class="button">"Add note"</button>
                </div>
            </FormBody>
            <Log log />
        </div>
    }
    .into_any()
}

#[component]
fn Log(log: Memo<Vec<Outcome>>) -> impl IntoView {
    let (query, most) = (RwSignal::new(String::new()), RwSignal::new(ROWS_AT_A_TIME));
    let rows = Memo::new(move |_| log.with(|log| log_rows(log, &query.get())));
    let shown = move || rows.with(|rows| rows.iter().take(most.get()).cloned().collect::<Vec<_>>());
    // A full log drops its oldest, so a position alone does not name a row.
    let key = |row: &LogRow| (row.index, row.outcomes.len(), row.outcomes[0].text());
    let none = move || {
        if log.with(Vec::is_empty) { "Nothing has happened yet." } else { "Nothing in the log has those words." }
    };
    view! {
        <div class="stack">
            <SearchField label="Search the log" text=query />
            <ul class="list log">
                <For each=shown key=key children=row />
            </ul>
            <Show when=move || rows.with(Vec::is_empty)>
                <p class="hint">{none}</p>
            </Show>
            <Show when=move || { rows.with(Vec::len) > most.get() }>
                <Button on_tap=move || *most.write() += ROWS_AT_A_TIME>"Earlier"</Button>
            </Show>
        </div>
    }
    .into_any()
}

fn row(LogRow { outcomes, .. }: LogRow) -> AnyView {
    let summary = format!("Time passes ×{}: {}", outcomes.len(), outcomes[0].lines[0].text);
    let is_run = outcomes.len() > 1;
    let at = outcomes[0].lines.iter().find_map(|line| line.at).map(|at| view! { <p class="hint">{at.to_string()}</p> });
    let all = move || outcomes.iter().map(|outcome| view! { <OutcomeView outcome=outcome.clone() /> }).collect_view();
    match is_run {
        true => view! {
            <li>
                <Folded summary>{all()}</Folded>
            </li>
        }
        .into_any(),
        false => view! { <li>{at}{all()}</li> }.into_any(),
    }
}
