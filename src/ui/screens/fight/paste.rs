//! The field for stat lines, which shows what it reads before anything is added.

use leptos::prelude::*;

use super::forms;
use super::numbers::{attacks, number};
use crate::knave::fight::{Assumed, FightCommand, StatBlock};
use crate::knave::read::STAT_LINE;
use crate::ui::components::{Button, Form, FormBody, Section, Switch, TextField};
use crate::ui::state::library::use_library;
use crate::ui::state::use_campaign;

#[component]
pub fn Paste() -> impl IntoView {
    let (campaign, library) = (use_campaign(), use_library());
    let form = Form::new("stat-line");
    let text = form.lines(STAT_LINE, "");
    let (rolls_hp, rules) = (campaign.part(|it| it.fights.rolls_hp), campaign.part(|it| it.rules.clone()));
    let foes = move || campaign.get_untracked().read_foes_knowing(&text.text(), &library.own_foes());
    let read = Memo::new(move |_| {
        rules.track();
        (!text.text().is_empty()).then(foes)
    });
    let preview = move || {
        read.get().map(|read| match read {
            Ok(blocks) => blocks.iter().map(|block| preview(block, rolls_hp.get())).collect_view().into_any(),
            Err(_) => view! { <p class="hint">"No foe can be read from this yet."</p> }.into_any(),
        })
    };
    let add = move || campaign.try_play(FightCommand::AddBlocks { blocks: foes()? }).map(|()| text.set(""));
    view! {
        <Section title="Newcomers">
            <FormBody form on_submit=add stay=true>
                <TextField input=text rows=2 placeholder="3 Goblins: AC 13, HD 1, Dam 1d6, ML 7" />
                <div class="actions">
                    <Button on_tap=forms::open_new>"Enter numbers"</Button>
                    <button class="button primary">"Add foe"</button>
                </div>
            </FormBody>
            <div class="fight-preview" role="group" aria-label="What was read">
                {preview}
            </div>
            <Switch on=rolls_hp on_change=move |on| campaign.quiet().play(FightCommand::SetRollingHp { on })>
                "Roll hit points "
                <span class="hint">"A d8 for each hit die in place of 4, where none are given"</span>
            </Switch>
        </Section>
    }
    .into_any()
}

fn preview(block: &StatBlock, rolls_hp: bool) -> AnyView {
    let stats = &block.stats;
    let assumed = |number| stats.assumed.contains(&number);
    let hp = if rolls_hp && block.hp.is_empty() { stats.hp_dice.to_string() } else { block.hp_in_words() };
    view! {
        <div>
            <bdi class="fight-name">{block.label()}</bdi>
            " "
            <p class="fight-numbers">
                {number("Armor", stats.armor, assumed(Assumed::Armor))} {number("HP", hp, assumed(Assumed::Hp))}
                {number("Morale", stats.morale, assumed(Assumed::Morale))}
                {number("HD", stats.hit_dice, assumed(Assumed::HitDice))}
            </p>
            {attacks(stats)}
            <p class="hint">{stats.remarks.clone()}</p>
        </div>
    }
    .into_any()
}
