//! Keeps the second tap of a hurried pair from pressing what the first has brought under the finger.
//!
//! A control that stays as it was, but for its numbers, takes any number of quick taps: a stepper, a die, a price.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::page::listen;

const WITHIN_MS: f64 = 400.0;
const WITHIN_PX: f64 = 32.0;
const CONTROLS: &str = "button, a, summary, input, select, textarea, [role=button], [role=gridcell], [role=checkbox]";

/// A control, and what it says apart from its numbers.
#[derive(PartialEq)]
struct Control {
    element: Element,
    words: String,
}

impl Control {
    fn around(touched: Element) -> Self {
        let closest = |selector| touched.closest(selector).ok().flatten();
        // A tap on a label is a tap on its input too.
        let Some(element) = closest("label").or_else(|| closest(CONTROLS)) else {
            return Self { element: touched, words: String::new() };
        };
        let name = element.get_attribute("aria-label").or_else(|| element.text_content()).unwrap_or_default();
        Self { element, words: name.chars().filter(|letter| letter.is_alphabetic()).collect() }
    }
}

struct Tap {
    at_ms: f64,
    x: f64,
    y: f64,
    control: Control,
}

impl Tap {
    /// Nothing for a click by the keyboard or a script.
    fn of(event: &Event) -> Option<Self> {
        let event = event.dyn_ref::<MouseEvent>().filter(|event| event.detail() > 0)?;
        let control = Control::around(event.target()?.dyn_into().ok()?);
        Some(Self { at_ms: event.time_stamp(), x: event.client_x().into(), y: event.client_y().into(), control })
    }

    fn is_slip_after(&self, last: &Self) -> bool {
        let is_close = self.at_ms - last.at_ms <= WITHIN_MS && (self.x - last.x).hypot(self.y - last.y) <= WITHIN_PX;
        is_close && self.control != last.control && !last.is_still_there()
    }

    /// If so, a tap beside it was meant for its neighbour.
    fn is_still_there(&self) -> bool {
        let there = document().element_from_point(self.x as f32, self.y as f32);
        there.is_some_and(|there| Control::around(there) == self.control)
    }
}

pub fn install() {
    let last: Rc<RefCell<Option<Tap>>> = Rc::default();
    // A field takes the focus, and a drop-down opens, before the click.
    for kind in ["mousedown", "click"] {
        let last = last.clone();
        listen(&window(), kind, true, move |event| {
            let Some(tap) = Tap::of(&event) else { return };
            if last.borrow().as_ref().is_some_and(|last| tap.is_slip_after(last)) {
                event.prevent_default();
                event.stop_immediate_propagation();
            } else if kind == "click" {
                last.replace(Some(tap));
            }
        });
    }
}
