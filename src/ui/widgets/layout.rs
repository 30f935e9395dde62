//! Boxes that hold other widgets.

use super::*;

/// A `div`, with the few attributes that screens need.
pub struct Block(Box<Parts>);

#[derive(Default)]
struct Parts {
    class: String,
    role: Option<&'static str>,
    label: Option<String>,
    style: Option<String>,
    children: Vec<AnyView>,
}

impl Block {
    pub fn new(class: impl Into<String>, children: Vec<AnyView>) -> Self {
        Self(Box::new(Parts { class: class.into(), children, ..Parts::default() }))
    }

    pub fn role(mut self, role: &'static str) -> Self {
        self.0.role = Some(role);
        self
    }

    /// Its name for a screen reader. It needs a role too.
    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.0.label = Some(label.into());
        self
    }

    /// For computed values only, such as a custom property. Never a user's text.
    pub fn style(mut self, style: String) -> Self {
        self.0.style = Some(style);
        self
    }
}

impl Widget for Block {
    fn view(self) -> AnyView {
        let Parts { class, role, label, style, children } = *self.0;
        view! { <div class=class role=role aria-label=label style=style>{unboxed(children)}</div> }.into_any().view()
    }
}

pub fn block(class: &str, children: Vec<AnyView>) -> AnyView {
    Block::new(class, children).view()
}

/// One under another.
pub fn stack(children: Vec<AnyView>) -> AnyView {
    block("stack", children)
}

/// Side by side at their own widths, wrapping.
pub fn row(children: Vec<AnyView>) -> AnyView {
    block("row", children)
}

/// Side by side, the first taking the spare width.
pub fn spread(children: Vec<AnyView>) -> AnyView {
    block("spread", children)
}

/// Buttons or fields that share the width equally, wrapping.
pub fn actions(children: Vec<AnyView>) -> AnyView {
    block("actions", children)
}

/// One column on a phone, two on a tablet.
pub fn columns(first: Vec<AnyView>, second: Vec<AnyView>) -> AnyView {
    block("columns", views![stack(first), stack(second)])
}

/// A whole screen. Its title is for screen readers, since the bottom bar already says where one is.
pub fn page(title: &str, children: Vec<AnyView>) -> AnyView {
    let title = view! { <h1 class="unseen">{title.to_owned()}</h1> }.into_any().view();
    block("page stack", views![title, children])
}

pub fn card(title: impl Into<String>, children: Vec<AnyView>) -> AnyView {
    card_with(title, nothing(), children)
}

/// A card with something beside its title, such as an Edit button or a count.
pub fn card_with(title: impl Into<String>, aside: impl Widget, children: Vec<AnyView>) -> AnyView {
    fn draw(title: String, aside: AnyView, children: Vec<AnyView>) -> AnyView {
        let head = block("card-head", views![heading(title.clone()), aside]);
        Block::new("card", views![head, children]).role("group").label(title).view()
    }
    draw(title.into(), aside.view(), children)
}

/// Rows with a rule between them.
pub fn list(items: Vec<AnyView>) -> AnyView {
    let items: Vec<_> = items.into_iter().map(|item| view! { <li>{item}</li> }.into_any().view()).collect();
    view! { <ul class="list">{unboxed(items)}</ul> }.into_any().view()
}

/// Folded away until its summary is tapped, and not drawn until then.
pub fn folded(summary: impl Into<String>, content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn draw(summary: String, content: Arc<dyn Run<AnyView>>) -> AnyView {
        let open = RwSignal::new(false);
        let toggled =
            move |event: leptos::ev::Event| open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
        let content = live(move || open.get().then(|| content.run()).view());
        view! { <details class="folded" prop:open=|| false on:toggle=toggled><summary>{summary}</summary>{content}</details> }.into_any().view()
    }
    draw(summary.into(), Arc::new(content))
}

/// What an empty screen shows: a picture, a few words, and the first step.
pub fn first_step(picture: Icon, title: &str, words: &str, steps: Vec<AnyView>) -> AnyView {
    block("first-step", views![picture, heading(title), paragraph(words), stack(steps)])
}

/// A box that may scroll, and so takes the focus: the keyboard must be able to move it.
pub fn scrolling(class: &'static str, content: AnyView) -> AnyView {
    view! { <div class=class tabindex="0">{content}</div> }.into_any().view()
}
