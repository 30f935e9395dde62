//! A form: it knows what was changed in it, keeps a draft of that when closed, and shows a refusal by its field.

use std::any::Any;
use std::collections::HashMap;

use leptos::prelude::*;

use super::{Alert, Button, CloseDialog};
use crate::browser::page;
use crate::play::Refusal;

type Changes = HashMap<&'static str, Box<dyn Any + Send + Sync>>;

/// The context that holds what was changed in each unsent form, for as long as the app runs.
#[derive(Clone, Copy, Default)]
pub struct Drafts(StoredValue<HashMap<String, Changes>>);

#[derive(Clone, Copy)]
pub struct Form {
    name: StoredValue<String>,
    drafts: Drafts,
    /// How to put each value back.
    values: StoredValue<Vec<Callback<()>>>,
    /// The fields on show, which take their own refusals.
    pub(super) shown: StoredValue<Vec<&'static str>>,
    pub(super) refusal: RwSignal<Option<Refusal>>,
    resumed: RwSignal<bool>,
}

/// One value of a form.
pub struct Draft<T: 'static> {
    pub value: RwSignal<T>,
    initial: StoredValue<T>,
}

impl<T> Clone for Draft<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Draft<T> {}

impl<T: Clone + PartialEq + Send + Sync> Draft<T> {
    pub fn get(self) -> T {
        self.value.get()
    }

    pub fn set(self, value: T) {
        self.value.set(value);
    }

    /// Nothing if it is as the form found it, so that a command leaves alone what has changed elsewhere.
    pub fn changed(self) -> Option<T> {
        Some(self.get()).filter(|value| self.initial.with_value(|initial| initial != value))
    }
}

impl Form {
    /// Its draft is kept under `name`, which should hold the id of what it edits.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: StoredValue::new(name.into()),
            drafts: expect_context(),
            values: StoredValue::default(),
            shown: StoredValue::default(),
            refusal: RwSignal::new(None),
            resumed: RwSignal::new(false),
        }
    }

    /// Anything that is chosen rather than typed: a switch, an option, a list of rows.
    pub fn value<T: Clone + PartialEq + Send + Sync + 'static>(self, key: &'static str, initial: T) -> Draft<T> {
        let kept = self.with_changes(|changes| changes.get(key)?.downcast_ref::<T>().cloned());
        if kept.as_ref().is_some_and(|kept| *kept != initial) {
            self.resumed.set(true);
        }
        let value = RwSignal::new(kept.unwrap_or_else(|| initial.clone()));
        let draft = Draft { value, initial: StoredValue::new(initial) };
        Effect::new(move || {
            let changed = draft.changed();
            self.with_changes(|changes| match changed {
                Some(changed) => changes.insert(key, Box::new(changed)),
                None => changes.remove(key),
            });
        });
        let put_back = Callback::new(move |()| draft.set(draft.initial.get_value()));
        self.values.update_value(|values| values.push(put_back));
        draft
    }

    /// Puts every value back as the form found it.
    pub fn reset(self) {
        self.values.get_value().into_iter().for_each(|put_back| put_back.run(()));
        self.report(Ok(()));
    }

    /// Shows the refusal of an action, or on success forgets the draft. For a form's second button.
    pub fn report(self, result: Result<(), Refusal>) {
        match result {
            Ok(()) => {
                self.with_changes(HashMap::clear);
                self.resumed.set(false);
            }
            Err(_) => request_animation_frame(page::reveal_fault),
        }
        self.refusal.set(result.err());
    }

    fn with_changes<T>(self, work: impl FnOnce(&mut Changes) -> T) -> T {
        work(self.drafts.0.write_value().entry(self.name.get_value()).or_default())
    }

    /// The reason that belongs beside a field, or, for `None`, one that names none on show.
    pub(super) fn reason_beside(self, key: Option<&str>) -> Option<String> {
        let refusal = self.refusal.get()?;
        let at_fault = refusal.field.filter(|field| self.shown.with_value(|shown| shown.contains(field)));
        (at_fault == key).then_some(refusal.reason)
    }
}

#[component]
pub fn FormBody(
    form: Form,
    /// The words on its button. Without them it has none, and Enter sends it.
    #[prop(optional, into)]
    verb: Option<TextProp>,
    #[prop(into)] on_submit: Callback<(), Result<(), Refusal>>,
    /// Leaves the panel that it is in open once it is sent.
    #[prop(optional)]
    stay: bool,
    children: Children,
) -> impl IntoView {
    let close = use_context::<CloseDialog>().filter(|_| !stay);
    let submitted = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let result = untrack(|| on_submit.run(()));
        let sent = result.is_ok();
        form.report(result);
        if let Some(CloseDialog(close)) = close.filter(|_| sent) {
            close.run(());
        }
    };
    let resumed = move || {
        form.resumed.get().then(|| {
            view! {
                <div class="spread">
                    <span class="hint">"This is as you left it, and not saved yet."</span>
                    <Button class="quiet" on_tap=move || form.reset()>"Start over"</Button>
                </div>
            }
        })
    };
    view! {
        <form class="form stack" novalidate on:submit=submitted>
            {resumed}
            {children()}
            {move || form.reason_beside(None).map(|text| view! { <Alert text /> })}
            {verb.map(|verb| view! { <button class="button primary">{move || verb.get()}</button> })}
        </form>
    }
    .into_any()
}
