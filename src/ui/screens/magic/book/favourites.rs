//! Saved spells, each one tap from being cast.

use leptos::prelude::*;

use super::Book;
use super::composer::reveal_composer;
use crate::fudge::{BookCommand, Magician, SpellId};
use crate::play::Refusal;
use crate::store::Manner;
use crate::ui::components::{Button, Icon, Section};
use crate::ui::controls::finishing::Close;
use crate::ui::screens::magic::ladder::in_brief;
use crate::ui::screens::magic::parts::ReadyRow;
use crate::ui::state::use_panels;

#[component]
pub fn Favourites(book: Book) -> impl IntoView {
    let ids: Memo<Vec<SpellId>> = book.part(|it| it.book().favourites.iter().map(|spell| spell.id).collect());
    let row = move |spell: SpellId| {
        let name = book.part(move |it| it.book().spell_name(Some(spell)));
        let outlook = book.part(move |it| outlook(it, spell).map_err(Refusal::into_reason));
        let more = move || use_panels().open(name.get(), move || view! { <AboutFavourite book spell /> });
        let cast = move || book.cast(Some(spell));
        view! { <ReadyRow verb="Cast" icon=Icon::STAR name outlook on_tap=cast on_more=more /> }
    };
    view! {
        <Show when=move || !ids.read().is_empty()>
            <Section title="Favourites">
                <ul class="list magic-list">
                    <For each=move || ids.get() key=|id| *id children=row />
                </ul>
            </Section>
        </Show>
    }
    .into_any()
}

fn outlook(magician: &dyn Magician, spell: SpellId) -> Result<String, Refusal> {
    let recipe = magician.book().recipe(Some(spell))?;
    let untrained = magician.book().untrained_note(recipe).map(|note| format!(" · {note}")).unwrap_or_default();
    Ok(format!("{} · {}{untrained}", recipe.difficulty, in_brief(magician.prospect(recipe)?)))
}

#[component]
fn AboutFavourite(book: Book, spell: SpellId) -> impl IntoView {
    let panels = use_panels();
    let made_of = book.part(move |it| {
        let recipe = it.book().recipe(Some(spell)).ok()?;
        let names: Vec<&str> = it.book().declared(recipe).map(|skill| skill.name.as_str()).collect();
        Some(format!("{}, against {}.", names.join(", "), recipe.difficulty))
    });
    let open = move || {
        book.compose(BookCommand::OpenFavourite { spell });
        panels.close();
        reveal_composer();
    };
    let remove = move || Close::Top.or_refuse(book.try_play(Manner::Shown, BookCommand::RemoveFavourite { spell }));
    view! {
        <div class="stack">
            <p>{made_of}</p>
            <Button icon=Icon::QUILL on_tap=open>
                "Change it, or cast it differently"
            </Button>
            <Button class="danger" on_tap=remove>
                "Remove from favourites"
            </Button>
        </div>
    }
    .into_any()
}
