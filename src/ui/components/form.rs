//! A form: it knows what was changed in it, keeps a draft of that until sent, and shows a refusal by its field.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Alert, Button, CloseDialog};
use crate::browser::page;
use crate::play::{RealTime, Refusal, ensure};

/// The context that stores what was changed in each unsent form, as JSON under the form's name.
#[derive(Clone, Copy)]
pub struct Drafts {
    pub read: Callback<String, Option<String>>,
    pub write: Callback<(String, Option<String>)>,
    /// The texts that another tab has written over, and when.
    pub overwritten: StoredValue<Vec<(RealTime, String)>>,
}

#[derive(Clone, Copy)]
pub struct Form {
    name: StoredValue<String>,
    drafts: Drafts,
    changes: StoredValue<Map<String, Value>>,
    /// Each value as the form found it, and when that was.
    found: StoredValue<Map<String, Value>>,
    opened: RealTime,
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
        let (name, drafts) = (name.into(), expect_context::<Drafts>());
        let kept = drafts.read.run(name.clone()).and_then(|json| serde_json::from_str(&json).ok());
        Self {
            name: StoredValue::new(name),
            drafts,
            changes: StoredValue::new(kept.unwrap_or_default()),
            found: StoredValue::default(),
            opened: page::now(),
            values: StoredValue::default(),
            shown: StoredValue::default(),
            refusal: RwSignal::new(None),
            resumed: RwSignal::new(false),
        }
    }

    /// Anything that is chosen rather than typed: a switch, an option, a list of rows.
    pub fn value<T>(self, key: &'static str, initial: T) -> Draft<T>
    where
        T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        let kept = self.changes.with_value(|changes| serde_path_to_error::deserialize::<_, T>(changes.get(key)?).ok());
        if kept.as_ref().is_some_and(|kept| *kept != initial) {
            self.resumed.set(true);
        }
        self.found.write_value().insert(key.to_owned(), serde_json::to_value(&initial).unwrap_or_default());
        let value = RwSignal::new(kept.unwrap_or_else(|| initial.clone()));
        let draft = Draft { value, initial: StoredValue::new(initial) };
        Effect::new(move || self.keep(key, draft.changed().and_then(|changed| serde_json::to_value(changed).ok())));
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
                self.changes.update_value(Map::clear);
                self.store_draft();
                self.resumed.set(false);
            }
            Err(_) => request_animation_frame(page::reveal_fault),
        }
        self.refusal.set(result.err());
    }

    /// Refuses, once, to replace a text that another tab has changed since the form found it.
    fn ensure_seen(self) -> Result<(), Refusal> {
        let (changes, found) = (self.changes.read_value(), self.found.read_value());
        let is_edited = |text: &str| changes.keys().any(|key| found.get(key).is_some_and(|found| found == text));
        let mut overwritten = self.drafts.overwritten.write_value();
        let clashes = overwritten.extract_if(.., |(when, text)| *when >= self.opened && is_edited(text)).count();
        let words = "Another tab changed this text after you opened it. Yours is still here: send it again to \
            put it in the place of theirs.";
        ensure(clashes == 0, words)
    }

    fn keep(self, key: &str, value: Option<Value>) {
        if self.changes.with_value(|changes| changes.get(key) != value.as_ref()) {
            self.changes.update_value(|changes| {
                changes.remove(key);
                changes.extend(value.map(|value| (key.to_owned(), value)));
            });
            self.store_draft();
        }
    }

    fn store_draft(self) {
        let changes = self.changes.try_get_value().filter(|changes| !changes.is_empty());
        let json = changes.map(|changes| Value::Object(changes).to_string());
        self.name.try_get_value().into_iter().for_each(|name| self.drafts.write.run((name, json.clone())));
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
        let result = form.ensure_seen().and_then(|()| untrack(|| on_submit.run(())));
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
                    <Button class="quiet" on_tap=move || form.reset()>
                        "Start over"
                    </Button>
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
