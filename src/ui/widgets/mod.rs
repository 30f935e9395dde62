//! The kit that every screen is built from.
//!
//! Each piece of markup exists once, in a non-generic function that returns an `AnyView`, which is
//! what keeps the download small. Widgets take plain values; [`live`] redraws a region when what it
//! read changes, and Leptos then patches only what differs.

mod button;
mod chart;
mod control;
mod die;
mod form;
mod icon;
mod layout;
mod signal;
mod text;

use std::sync::Arc;

pub use button::*;
pub use chart::*;
pub use control::*;
pub use die::*;
pub use form::*;
pub use icon::*;
pub use layout::*;
pub use leptos::prelude::*;
pub use signal::{Memo, RwSignal, effect};
pub use text::*;

/// A piece of a screen. It is one word wide, so that passing it on takes little code.
pub struct AnyView(Box<leptos::prelude::AnyView>);

impl IntoRender for AnyView {
    type Output = leptos::prelude::AnyView;

    fn into_render(self) -> Self::Output {
        *self.0
    }
}

/// Children, as `view!` takes them.
pub fn unboxed(children: Vec<AnyView>) -> Vec<leptos::prelude::AnyView> {
    children.into_iter().map(IntoRender::into_render).collect()
}

/// Anything that can stand in a list of [`views!`].
pub trait Widget {
    fn view(self) -> AnyView;
}

impl Widget for AnyView {
    fn view(self) -> AnyView {
        self
    }
}

impl Widget for leptos::prelude::AnyView {
    fn view(self) -> AnyView {
        AnyView(Box::new(self))
    }
}

impl Widget for Vec<AnyView> {
    fn view(self) -> AnyView {
        group(self)
    }
}

impl<W: Widget> Widget for Option<W> {
    fn view(self) -> AnyView {
        self.map_or_else(nothing, Widget::view)
    }
}

impl Widget for String {
    fn view(self) -> AnyView {
        self.into_any().view()
    }
}

impl Widget for &str {
    fn view(self) -> AnyView {
        self.to_owned().view()
    }
}

/// A list of children from any mix of widgets.
macro_rules! views {
    ($($widget:expr),* $(,)?) => {
        vec![$($crate::ui::widgets::Widget::view($widget)),*]
    };
}
pub(crate) use views;

/// `Fn() -> T` as an object with one method. `dyn Fn` has three, and each is compiled for every closure.
pub trait Run<T>: Send + Sync {
    fn run(&self) -> T;
}

impl<T, F: Fn() -> T + Send + Sync> Run<T> for F {
    fn run(&self) -> T {
        self()
    }
}

pub type Tap = Arc<dyn Run<()>>;

/// What a tap does.
pub trait Handler: Fn() + Send + Sync + Sized + 'static {
    fn shared(self) -> Tap {
        Arc::new(self)
    }
}

impl<F: Fn() + Send + Sync + 'static> Handler for F {}

/// A region that is drawn again whenever a document or signal that it read changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Box<dyn Run<AnyView>>) -> AnyView {
        (move || draw.run().into_render()).into_any().view()
    }
    erased(Box::new(draw))
}

/// A [`live`] region that is first drawn a frame late, so that what matters more need not wait for it.
pub fn deferred(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let due = RwSignal::new(false);
    crate::browser::page::after_next_paint(Box::new(move || due.set(true)));
    live(move || due.get().then(&draw).view())
}

/// Children side by side in their parent, with no element around them.
pub fn group(children: Vec<AnyView>) -> AnyView {
    unboxed(children).into_any().view()
}

pub fn nothing() -> AnyView {
    ().into_any().view()
}
