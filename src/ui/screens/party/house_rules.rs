//! The rulings that a table can change.

use leptos::prelude::*;

use crate::knave::delve::{DelveCommand, Ruling};
use crate::knave::{Ability, Doubt, Group, RuleSwitch, RulesCommand, School, SpellSource};
use crate::ui::components::*;
use crate::ui::panels::confirm::confirm;
use crate::ui::panels::new_game::rule_switch;
use crate::ui::state::{use_campaign, use_panels};

pub fn open() {
    use_panels().open_tall("House rules", || view! { <HouseRules /> });
}

#[component]
fn HouseRules() -> impl IntoView {
    let campaign = use_campaign();
    let reset = move || {
        let warning =
            "Knave's options, those for delving, the doubts, the groups and the clashes go back to how they began.";
        confirm("Reset the house rules?", warning, "Reset", move || campaign.play(RulesCommand::Reset));
    };
    let pairs = Group::ALL
        .into_iter()
        .enumerate()
        .flat_map(|(at, one)| Group::ALL.into_iter().skip(at + 1).map(move |other| (one, other)));
    let ours = || view! { <Ours /> };
    view! {
        <div class="stack">
            <ul class="list">{RuleSwitch::ALL.map(switch)}</ul>
            <Section title="Delving" aside=ours>
                <ul class="list">{Ruling::ALL.map(ruling)}</ul>
            </Section>
            <Section title="Doubts" aside=ours>
                <div class="party-fields">{Doubt::ALL.map(doubt_ability)}</div>
                <Button icon=Icon::QUILL on_tap=open_doubt_names>
                    "Rename the doubts"
                </Button>
            </Section>
            <Section title="Shards" aside=ours>
                {spell_source()}
            </Section>
            <Section title="Groups of schools" aside=ours>
                <div class="party-fields">{School::ALL.map(group)}</div>
            </Section>
            <Section title="Clashes" aside=ours>
                <ul class="list">{pairs.map(clash).collect_view()}</ul>
                <Dropdown
                    label="Save against a clash"
                    options=abilities()
                    chosen=move || campaign.get().rules.clash_ability
                    on_change=move |ability| {
                        campaign
                            .quiet()
                            .play(RulesCommand::SetClashAbility {
                                ability,
                            })
                    }
                />
            </Section>
            <Button class="quiet danger" on_tap=reset>
                "Reset all"
            </Button>
        </div>
    }
    .into_any()
}

fn switch(rule: RuleSwitch) -> AnyView {
    view! { <li>{rule_switch(rule)} {rule.is_ours().then(|| view! { <Ours /> })}</li> }.into_any()
}

fn ruling(ruling: Ruling) -> AnyView {
    let campaign = use_campaign().quiet();
    let on = campaign.part(move |it| it.delve.follows(ruling));
    view! {
        <li>
            <Switch on on_change=move |on| campaign.play(DelveCommand::Switch { ruling, on })>
                {ruling.label()}
            </Switch>
        </li>
    }
    .into_any()
}

fn abilities() -> Vec<(Ability, String)> {
    Ability::ALL.map(|ability| (ability, ability.name().to_owned())).into()
}

fn doubt_ability(doubt: Doubt) -> impl IntoView {
    let campaign = use_campaign().quiet();
    let label = campaign.part(move |it| format!("{} save", it.rules.doubt(doubt).name));
    let chosen = move || campaign.get().rules.doubt(doubt).ability;
    let set = move |ability| campaign.play(RulesCommand::SetDoubtAbility { doubt, ability });
    move || view! { <Dropdown label=label.get() options=abilities() chosen on_change=set /> }
}

fn spell_source() -> AnyView {
    let campaign = use_campaign().quiet();
    let options = Vec::from(SpellSource::ALL.map(|source| (source, source.name().to_owned())));
    let (chosen, set) = (
        move || campaign.get().rules.spell_source,
        move |source| campaign.play(RulesCommand::SetSpellSource { source }),
    );
    view! { <Dropdown label=SpellSource::LABEL options chosen on_change=set /> }.into_any()
}

fn group(school: School) -> AnyView {
    let campaign = use_campaign().quiet();
    let options = Vec::from(Group::ALL.map(|group| (group, group.name().to_owned())));
    let set = move |group| campaign.play(RulesCommand::SetGroup { school, group });
    view! { <Dropdown label=school.name() options chosen=move || campaign.get().rules.group(school) on_change=set /> }
        .into_any()
}

fn clash((one, other): (Group, Group)) -> AnyView {
    let campaign = use_campaign().quiet();
    let on = campaign.part(move |it| it.rules.groups_clash(one, other));
    let set = move |on| campaign.play(RulesCommand::SetClash { one, other, on });
    view! {
        <li>
            <Switch on on_change=set>
                {format!("{} against {}", one.name(), other.name())}
            </Switch>
        </li>
    }
    .into_any()
}

fn open_doubt_names() {
    use_panels().open("Names of the doubts", || {
        let (campaign, form) = (use_campaign(), Form::new("doubt-names"));
        let state = campaign.get_untracked();
        let names = Doubt::ALL.map(|doubt| form.text(doubt.name_field(), &state.rules.doubt(doubt).name));
        let save = move || campaign.try_play(RulesCommand::RenameDoubts { names: names.map(Input::changed_text) });
        view! {
            <FormBody form verb="Save" on_submit=save>
                {names.map(|input| view! { <TextField input /> })}
            </FormBody>
        }
    });
}
