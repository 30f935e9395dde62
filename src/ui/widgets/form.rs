//! Typed input. A refusal appears beside the field that it names.

use super::*;
use crate::play::Refusal;
use crate::ui::panel::close_panel;

/// Make it, and its fields, outside any `live` region, or typing is lost when that redraws.
#[derive(Clone, Copy)]
pub struct Form {
    refusal: RwSignal<Option<Refusal>>,
    labels: StoredValue<Vec<&'static str>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Typing {
    Words,
    Number,
    Lines,
    /// A search or a formula, which the keyboard must not correct.
    Exact,
}

#[derive(Clone, Copy)]
pub struct Field {
    label: &'static str,
    placeholder: &'static str,
    typing: Typing,
    value: RwSignal<String>,
    form: Form,
}

impl Form {
    pub fn new() -> Self {
        Self { refusal: RwSignal::new(None), labels: StoredValue::new(Vec::new()) }
    }

    pub fn text(self, label: &'static str, value: &str) -> Field {
        self.field(label, Typing::Words, value.to_owned())
    }

    pub fn lines(self, label: &'static str, value: &str) -> Field {
        self.field(label, Typing::Lines, value.to_owned())
    }

    /// A search or a formula, which the keyboard must not correct.
    pub fn exact(self, label: &'static str, value: &str) -> Field {
        self.field(label, Typing::Exact, value.to_owned())
    }

    /// A whole number; pass `""` to start it empty.
    pub fn number(self, label: &'static str, value: impl ToString) -> Field {
        self.field(label, Typing::Number, value.to_string())
    }

    /// The form of a panel, which closes once `submit` succeeds.
    pub fn panel(
        self,
        children: Vec<AnyView>,
        verb: &str,
        submit: impl Fn() -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> AnyView {
        self.draw(children, verb, Arc::new(move || submit().map(|()| close_panel())))
    }

    /// A form that stays on show. With an empty `verb` it has no button, and Enter submits it.
    pub fn staying(
        self,
        children: Vec<AnyView>,
        verb: &str,
        submit: impl Fn() -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> AnyView {
        self.draw(children, verb, Arc::new(submit))
    }

    /// Shows the refusal of an action, or clears the last one. For a form's second button.
    pub fn report(self, result: Result<(), Refusal>) {
        if result.is_err() {
            request_animation_frame(|| crate::browser::page::focus("[aria-invalid]"));
        }
        // The action may have redrawn the form away.
        self.refusal.set(result.err());
    }

    fn field(self, label: &'static str, typing: Typing, value: String) -> Field {
        self.labels.update_value(|labels| labels.push(label));
        Field { label, placeholder: "", typing, value: RwSignal::new(value), form: self }
    }

    fn draw(self, children: Vec<AnyView>, verb: &str, submit: Arc<dyn Run<Result<(), Refusal>>>) -> AnyView {
        let submitted = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            self.report(untrack(|| submit.run()));
        };
        let send = (!verb.is_empty())
            .then(|| view! { <button class="button primary">{verb.to_owned()}</button> }.into_any().view());
        let children = views![children, live(move || self.reason_beside(None).map(alert).view()), send];
        view! { <form class="form stack" novalidate on:submit=submitted>{unboxed(children)}</form> }.into_any().view()
    }

    /// The reason that belongs beside a field, or, for `None`, one that names none of ours.
    fn reason_beside(self, label: Option<&str>) -> Option<String> {
        let refusal = self.refusal.try_get()??;
        let named = refusal.field.clone().unwrap_or_default();
        let at_fault = self.labels.try_get_value()?.into_iter().find(|label| label.eq_ignore_ascii_case(&named));
        (at_fault == label).then_some(refusal.into_reason())
    }
}

impl Field {
    pub fn placeholder(self, placeholder: &'static str) -> Self {
        Self { placeholder, ..self }
    }

    /// The text exactly as typed. Inside `live`, this follows every keystroke.
    pub fn raw(self) -> String {
        self.value.try_get().unwrap_or_default()
    }

    /// The text without spaces at its ends.
    pub fn text(self) -> String {
        self.raw().trim().to_owned()
    }

    pub fn set(self, text: &str) {
        self.value.set(text.to_owned());
    }

    pub fn number<N: TryFrom<i64>>(self) -> Result<N, Refusal> {
        let number = self.whole_number()?;
        N::try_from(number).map_err(|_| self.refusal(if number < 0 { "cannot be negative" } else { "is too large" }))
    }

    /// `None` if the field is empty.
    pub fn optional_number<N: TryFrom<i64>>(self) -> Result<Option<N>, Refusal> {
        if self.text().is_empty() { Ok(None) } else { self.number().map(Some) }
    }

    fn whole_number(self) -> Result<i64, Refusal> {
        use std::num::IntErrorKind::{NegOverflow, PosOverflow};
        self.text().replace('−', "-").parse().map_err(|error: std::num::ParseIntError| match error.kind() {
            PosOverflow | NegOverflow => self.refusal("is too large"),
            _ => self.refusal("must be a whole number"),
        })
    }

    fn refusal(self, fault: &str) -> Refusal {
        Refusal::of_field(self.label, format!("{} {fault}.", self.label))
    }
}

impl Widget for Field {
    fn view(self) -> AnyView {
        let Self { label, placeholder, typing, value, form } = self;
        let typed = move |event: leptos::ev::Event| {
            value.set(event_target_value(&event));
            if untrack(|| form.reason_beside(Some(label))).is_some() {
                form.refusal.set(None);
            }
        };
        let invalid = move || form.reason_beside(Some(label)).map(|_| "true");
        let text = move || self.raw();
        let control = if typing == Typing::Lines {
            view! { <textarea rows="4" placeholder=placeholder aria-invalid=invalid prop:value=text on:input=typed></textarea> }.into_any().view()
        } else {
            let uncorrected = (typing != Typing::Words).then_some("off");
            let select_number = move |event: leptos::ev::FocusEvent| {
                if typing == Typing::Number {
                    event_target::<web_sys::HtmlInputElement>(&event).select();
                }
            };
            view! {
                <input
                    type="text"
                    autocomplete="off"
                    autocapitalize=uncorrected
                    spellcheck="false"
                    inputmode=(typing == Typing::Number).then_some("numeric")
                    placeholder=placeholder
                    aria-invalid=invalid
                    prop:value=text
                    on:input=typed
                    on:focus=select_number
                />
            }
            .into_any()
            .view()
        };
        block(
            "field-box",
            views![labelled(label, control), live(move || form.reason_beside(Some(label)).map(alert).view())],
        )
    }
}
