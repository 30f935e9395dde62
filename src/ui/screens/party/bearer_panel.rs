//! One hireling, mount or chest, and their forms.

use leptos::prelude::*;

use super::bearers::line;
use crate::knave::delve::{Bearer, BearerChanges, BearerCommand, BearerId, Hireling};
use crate::knave::{Campaign, KnaveId};
use crate::play::Refusal;
use crate::ui::components::*;
use crate::ui::panels::camp::Things;
use crate::ui::panels::item::Deed;
use crate::ui::state::{use_campaign, use_panels};

pub fn open_bearer(bearer: BearerId) {
    let Ok(name) = use_campaign().get_untracked().bearer(bearer).map(|it| it.name.clone()) else { return };
    use_panels().open_tall(name, move || view! { <BearerPanel bearer /> });
}

#[component]
fn BearerPanel(bearer: BearerId) -> impl IntoView {
    let campaign = use_campaign();
    let numbers = campaign.part(move |it| it.bearer(bearer).map(line).ok());
    let things = campaign.part(move |it| it.bearer(bearer).map(|it| it.items.clone()).unwrap_or_default());
    let hireling = campaign.part(move |it| it.bearer(bearer).ok()?.hireling);
    let act = move |label: &'static str, command: BearerCommand| {
        let asked = command.clone();
        let refusal = Memo::new(move |_| campaign.why_not(asked.clone()));
        view! {
            <Button refusal on_tap=move || campaign.play(command.clone())>
                {label}
            </Button>
        }
    };
    let hp = move || hireling.get().map_or(0, |it| it.hp);
    let wound = move |to: i32| campaign.quiet().play(BearerCommand::ChangeHp { bearer, by: to - hp() });
    view! {
        <div class="stack">
            <p class="party-line">{numbers}</p>
            <Show when=move || hireling.read().is_some()>
                <Stepper label="HP" value=Signal::derive(hp) allowed=Hireling::HP.range() on_change=wound />
                <div class="actions">
                    {act(
                        "Check morale",
                        BearerCommand::CheckMorale {
                            bearer,
                        },
                    )}
                    <Button
                        refusal=Signal::derive(move || {
                            campaign
                                .why_not(BearerCommand::PayOwed {
                                    bearer,
                                    payer: None,
                                })
                        })
                        on_tap=move || open_pay(bearer)
                    >
                        "Pay what is owed"
                    </Button>
                </div>
            </Show>
            <div class="actions">
                <Button icon=Icon::SACK on_tap=move || open_load(bearer)>
                    "Load"
                </Button>
                <Button icon=Icon::QUILL on_tap=move || open_edit(bearer)>
                    "Edit"
                </Button>
                <Deed command={BearerCommand::Dismiss { bearer }} words="Part with" />
            </div>
            <Things things />
        </div>
    }
    .into_any()
}

fn payers(state: &Campaign) -> Vec<(Option<KnaveId>, String)> {
    state.living().filter(|knave| !knave.lives_elsewhere()).map(|knave| (Some(knave.id), knave.name.clone())).collect()
}

fn open_pay(bearer: BearerId) {
    use_panels().open("Who pays?", move || {
        let payers =
            payers(&use_campaign().get_untracked()).into_iter().chain([(None, "Someone not on this phone".to_owned())]);
        let pay = |(payer, words)| {
            view! {
                <Deed
                    command={BearerCommand::PayOwed {
                        bearer,
                        payer,
                    }}
                    words
                    back=true
                />
            }
        };
        view! { <div class="stack">{payers.map(pay).collect_view()}</div> }
    });
}

/// Its rows are fixed when it opens, so that several things can be loaded with no row moving.
fn open_load(bearer: BearerId) {
    use_panels().open_tall("Load", move || {
        let campaign = use_campaign();
        let state = campaign.get_untracked();
        let rows = state.items().filter(|item| !item.is_burden()).map(|item| {
            let (item, label) = (item.id, item.label());
            let stow = move || BearerCommand::Stow { item, bearer };
            let place = campaign.part(move |it| it.whereabouts(item).to_owned());
            let refusal = Memo::new(move |_| campaign.why_not(stow()));
            view! {
                <li>
                    <Button
                        class="list-row"
                        detail=move || place.get()
                        refusal
                        on_tap=move || campaign.quiet().play(stow())
                    >
                        {label}
                    </Button>
                </li>
            }
        });
        let room = campaign
            .part(move |it| it.bearer(bearer).ok().map(|it| format!("{} of {} slots used", it.slots_used(), it.slots)));
        view! {
            <p class="hint" role="status">
                {room}
            </p>
            <ul class="list">{rows.collect_view()}</ul>
        }
    });
}

pub fn open_hire() {
    use_panels().open("New hireling", || {
        let campaign = use_campaign();
        let employer = payers(&campaign.get_untracked()).first().and_then(|(who, _)| *who);
        let hireling = Some(Hireling { employer, ..Hireling::default() });
        let usual =
            Bearer { id: BearerId(0), name: String::new(), slots: Hireling::SLOTS, items: Vec::new(), hireling };
        form(
            &usual,
            "Hire",
            Callback::new(move |values: BearerChanges| {
                campaign.try_play(BearerCommand::Hire {
                    values: BearerChanges { employer: values.employer.or(employer), ..values },
                })
            }),
        )
    });
}

pub fn open_add() {
    use_panels().open("New mount, cart or chest", || {
        let (campaign, form) = (use_campaign(), Form::new("new-bearer"));
        let (name, slots) = (form.text(Bearer::NAME, "Chest"), form.number(Bearer::SLOTS, Bearer::USUAL_SLOTS));
        view! {
            <FormBody
                form
                verb="Add"
                on_submit=move || {
                    campaign
                        .try_play(BearerCommand::Add {
                            name: name.text(),
                            slots: slots.number()?,
                        })
                }
            >
                <div class="party-fields">
                    <TextField input=name />
                    <TextField input=slots />
                </div>
                <p class="hint">"This costs nothing. The shop sells animals and carts at Knave's prices."</p>
            </FormBody>
        }
    });
}

fn open_edit(bearer: BearerId) {
    use_panels().open("Edit", move || {
        let (campaign, panels) = (use_campaign(), use_panels());
        let save = Callback::new(move |changes: BearerChanges| {
            let is_renamed = changes.name.is_some();
            campaign.try_play(BearerCommand::Edit { bearer, changes })?;
            // The panel below has the old name for its title.
            if is_renamed {
                panels.close_all();
            }
            Ok(())
        });
        campaign.get_untracked().bearer(bearer).ok().map(|now| form(now, "Save", save))
    });
}

fn form(now: &Bearer, verb: &'static str, send: Callback<BearerChanges, Result<(), Refusal>>) -> AnyView {
    let (form, hireling) = (Form::new(format!("bearer.{}", now.id)), now.hireling.unwrap_or_default());
    let (name, slots) = (form.text(Bearer::NAME, &now.name), form.number(Bearer::SLOTS, now.slots));
    let (hp, armor) = (form.number(Hireling::MAX_HP, hireling.max_hp), form.number(Hireling::ARMOR, hireling.armor));
    let (morale, wage) = (form.number(Hireling::MORALE, hireling.morale), form.number(Hireling::WAGE, hireling.wage));
    let employer = form.value("employer", hireling.employer);
    let submit = move || {
        send.run(BearerChanges {
            name: name.changed_text(),
            slots: slots.changed_number()?,
            max_hp: hp.changed_number()?,
            armor: armor.changed_number()?,
            morale: morale.changed_number()?,
            wage: wage.changed_number()?,
            employer: employer.changed().flatten(),
        })
    };
    let mut options = payers(&use_campaign().get_untracked());
    if options.iter().all(|(who, _)| *who != hireling.employer) {
        options.insert(0, (hireling.employer, "Nobody here: it is owed".to_owned()));
    }
    let is_hireling = now.hireling.is_some();
    let placeholder = if now.name.is_empty() { "Rolled, if left empty" } else { "" };
    view! {
        <FormBody form verb on_submit=submit>
            <TextField input=name placeholder />
            <div class="party-fields">
                <TextField input=slots />
                {is_hireling
                    .then(|| {
                        view! {
                            <TextField input=hp />
                            <TextField input=armor />
                            <TextField input=morale />
                            <TextField input=wage />
                            <Dropdown
                                label="Paid by"
                                options
                                chosen=move || employer.get()
                                on_change=move |who| employer.set(who)
                            />
                        }
                    })}
            </div>
        </FormBody>
    }
    .into_any()
}
