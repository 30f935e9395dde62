//! Typed input.

use leptos::{ev, prelude::*};

use super::{Alert, Button, Draft, Form};
use crate::play::{Field, Refusal};
use crate::text::numbers::{NumberFault, whole_number};

#[derive(Clone, Copy, PartialEq)]
enum Typing {
    Words,
    Lines,
    Exact,
    Number,
    Signed,
}

/// A form's text for one [`Field`]. Draw it with [`TextField`].
#[derive(Clone, Copy)]
pub struct Input {
    form: Form,
    field: StoredValue<Field>,
    typing: Typing,
    draft: Draft<String>,
}

impl Form {
    pub fn text(self, field: Field, initial: &str) -> Input {
        self.input(field, Typing::Words, initial.to_owned())
    }

    pub fn lines(self, field: Field, initial: &str) -> Input {
        self.input(field, Typing::Lines, initial.to_owned())
    }

    /// A formula or a code, which the keyboard must not correct.
    pub fn exact(self, field: Field, initial: &str) -> Input {
        self.input(field, Typing::Exact, initial.to_owned())
    }

    /// A whole number; pass `""` to start it empty.
    pub fn number(self, field: Field, initial: impl ToString) -> Input {
        self.input(field, Typing::Number, initial.to_string())
    }

    /// A number that may be negative. It has a sign button, since an iPhone's number pad has no minus.
    pub fn signed(self, field: Field, initial: impl ToString) -> Input {
        self.input(field, Typing::Signed, initial.to_string())
    }

    fn input(self, field: Field, typing: Typing, initial: String) -> Input {
        Input { form: self, draft: self.value(field.key, initial), field: StoredValue::new(field), typing }
    }
}

impl Input {
    /// The text exactly as typed.
    pub fn raw(self) -> String {
        self.draft.get()
    }

    /// The text without spaces at its ends.
    pub fn text(self) -> String {
        self.raw().trim().to_owned()
    }

    pub fn set(self, text: &str) {
        self.draft.set(text.to_owned());
    }

    pub fn number<N: TryFrom<i64>>(self) -> Result<N, Refusal> {
        let number = whole_number(&self.raw()).map_err(|fault| match fault {
            NumberFault::TooLarge => self.refusal("is too large"),
            NumberFault::NotWhole => self.refusal("must be a whole number"),
        })?;
        N::try_from(number).map_err(|_| self.refusal(if number < 0 { "cannot be negative" } else { "is too large" }))
    }

    /// `None` if the field is empty.
    pub fn optional_number<N: TryFrom<i64>>(self) -> Result<Option<N>, Refusal> {
        (!self.text().is_empty()).then(|| self.number()).transpose()
    }

    pub fn changed_text(self) -> Option<String> {
        self.draft.changed().map(|_| self.text())
    }

    pub fn changed_number<N: TryFrom<i64>>(self) -> Result<Option<N>, Refusal> {
        self.draft.changed().map(|_| self.number()).transpose()
    }

    fn refusal(self, fault: &str) -> Refusal {
        let field = self.field.get_value();
        let reason = format!("{} {fault}.", field.label);
        Refusal::of_field(field, reason)
    }

    fn change_sign(self) {
        let text = self.text();
        let negated = format!("-{}", text.trim_start_matches('+'));
        self.set(text.strip_prefix(['-', '−']).unwrap_or(&negated));
    }
}

#[component]
pub fn TextField(
    input: Input,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(default = 4)] rows: u8,
) -> impl IntoView {
    let Input { form, typing, .. } = input;
    let Field { key, label, .. } = input.field.get_value();
    form.shown.update_value(|shown| shown.push(key));
    on_cleanup(move || form.shown.try_update_value(|shown| shown.retain(|other| *other != key)).unwrap_or(()));
    let reason = Memo::new(move |_| form.reason_beside(Some(key)));
    let invalid = move || reason.get().map(|_| "true");
    let typed = move |event: ev::Event| {
        input.set(&event_target_value(&event));
        if reason.get_untracked().is_some() {
            form.refusal.set(None);
        }
    };
    let is_number = matches!(typing, Typing::Number | Typing::Signed);
    let select_number = move |event: ev::FocusEvent| {
        if is_number {
            event_target::<web_sys::HtmlInputElement>(&event).select();
        }
    };
    let control = match typing {
        Typing::Lines => view! {
            <textarea
                rows=rows
                placeholder=placeholder
                aria-invalid=invalid
                prop:value=move || input.raw()
                on:input=typed
            />
        }
        .into_any(),
        _ => view! {
            <input
                type="text"
                autocomplete="off"
                autocapitalize=(typing != Typing::Words).then_some("off")
                spellcheck="false"
                inputmode=is_number.then_some("numeric")
                placeholder=placeholder
                aria-invalid=invalid
                prop:value=move || input.raw()
                on:input=typed
                on:focus=select_number
            />
        }
        .into_any(),
    };
    let sign = (typing == Typing::Signed).then(|| {
        view! {
            <Button class="sign" label="± Change the sign" on_tap=move || input.change_sign()>
                "±"
            </Button>
        }
    });
    view! {
        <div class="field-box">
            <label class="field">
                <span class="field-label">{label.into_owned()}</span>
                {control}
            </label>
            {sign}
            {move || reason.get().map(|text| view! { <Alert text /> })}
        </div>
    }
    .into_any()
}

/// A search or a formula that acts as it is typed, with no form around it.
#[component]
pub fn SearchField(
    label: &'static str,
    text: RwSignal<String>,
    #[prop(optional)] placeholder: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span class="field-label">{label}</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                placeholder=placeholder
                bind:value=text
            />
        </label>
    }
}
