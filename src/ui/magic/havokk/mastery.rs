//! Havokk's quick casting: type the checks, and read the bonuses.

use super::{SYSTEM, dice_button};
use crate::havokk::{Bonus, Category, Command, LARGEST_NUMBER, Party, QuickCasting};
use crate::ui::kit::*;
use crate::ui::magic::quick::{keep_address, read_list, write_list};
use crate::ui::magic::{chip, section, toggle};

pub fn quick_casting(doc: Doc<Party>) -> Result<AnyView, String> {
    let form = Form::new();
    let check = form.number("Spirit check", route::query("check").unwrap_or_else(|| "10".to_owned()));
    let against = form.exact("Targets' checks", &route::query("against").unwrap_or_default()).placeholder("24, 17");
    // An address that gives a check and no category means to have none.
    let usual = if route::query("check").is_some() { "" } else { "damage" };
    let categories = RwSignal::new(read_list::<Category>("mastery", usual)?);
    let casting = move || QuickCasting::new(check.number()?, totals(&against.text())?, categories.get());
    casting().map_err(|refusal| refusal.into_reason())?;

    let values = move || {
        let check = casting().and(check.number::<i32>()).ok()?;
        Some(vec![check.to_string(), write_list(&totals(&against.text()).ok()?), write_list(&categories.get())])
    };
    keep_address(&SYSTEM, &["check", "against", "mastery"], Box::new(values));

    let ticks = move || {
        let tick = |&category: &Category| {
            let ticked = categories.read().contains(&category);
            chip(category.to_string(), ticked, move || toggle(&mut categories.write(), category)).view()
        };
        section("Mastery", Category::ALL.iter().map(tick).collect())
    };
    let inputs = block("card magic-quick", views![actions(views![check, against]), live(ticks)]);
    let result = move || casting().map_or_else(|refusal| alert(refusal.into_reason()), |casting| bonuses(doc, casting));
    let targets = RwSignal::new(1);
    let rolling = move || {
        let roll = button("Roll the checks", move || doc.play(Command::Check(categories.get(), targets.get())));
        let count = stepper("Chosen targets", targets.get().into(), 0..=8, move |count| targets.set(count as u8));
        group(views![dice_button(doc), doc.get().table.spirit_dice.is_some().then(|| views![count, roll.primary()])])
    };
    Ok(columns(views![inputs], views![live(result), card("Or roll", views![live(rolling)])]))
}

fn totals(text: &str) -> Result<Vec<i32>, Refusal> {
    let fault = |part: &str| {
        let part: String = part.chars().take(24).collect();
        Refusal::new(format!("A target's check must be a whole number from 0 to {LARGEST_NUMBER}, not “{part}”."))
    };
    text.split([',', ' ']).filter(|part| !part.is_empty()).map(|part| part.parse().map_err(|_| fault(part))).collect()
}

fn bonuses(doc: Doc<Party>, casting: QuickCasting) -> AnyView {
    let line = |Bonus { category, amount, applies_to }| {
        let words = prose("", views![strong(format!("{category}: ")), applies_to]);
        block("havokk-bonus", views![span("havokk-amount", signed(amount)), " ", words])
    };
    let lines: Vec<_> = casting.bonuses().into_iter().map(line).collect();
    let tier = casting.tier().to_string();
    let note = move || {
        doc.edit(|_, referee| {
            casting.tell(referee);
            Ok(())
        });
    };
    let body = if lines.is_empty() { hint("Tick the Spell's mastery categories.") } else { list(lines) };
    card_with(tier, button("Log it", note).icon(Icon::QUILL).quiet(), views![body])
}
