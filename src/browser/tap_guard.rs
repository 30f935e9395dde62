//! A tap counts once: a second one near the first, and soon after it, does nothing.
//!
//! A control asks for quick repeats with `data-repeats`, on itself or around it: a stepper, a die, a price.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::page::listen;

const WITHIN_MS: f64 = 500.0;
const WITHIN_PX: f64 = 32.0;
const CONTROLS: &str = "button, a, summary, input, select, textarea, [role=button], [role=gridcell], [role=checkbox]";
/// In a field of text, a second tap selects a word.
const REPEATING: &str = "[data-repeats], textarea, input[type=text]";
/// Where one tap is followed at once by another on its neighbour, such as a pawn and the next square.
const CROWDED: &str = "[data-repeats], [role=grid]";

struct Tap {
    at_ms: f64,
    x: f64,
    y: f64,
    control: Element,
}

impl Tap {
    /// Nothing for a click by the keyboard or a script.
    fn of(event: &Event) -> Option<Self> {
        let event = event.dyn_ref::<MouseEvent>().filter(|event| event.detail() > 0)?;
        let control = control_around(event.target()?.dyn_into().ok()?);
        Some(Self { at_ms: event.time_stamp(), x: event.client_x().into(), y: event.client_y().into(), control })
    }

    fn is_slip_after(&self, last: &Self) -> bool {
        let is_close = self.at_ms - last.at_ms <= WITHIN_MS && (self.x - last.x).hypot(self.y - last.y) <= WITHIN_PX;
        let is_meant = || match self.control == last.control {
            true => self.is_in(REPEATING),
            false => self.is_in(CROWDED) && last.is_in(CROWDED) && last.is_still_there(),
        };
        is_close && !is_meant()
    }

    fn is_in(&self, selector: &str) -> bool {
        self.control.closest(selector).is_ok_and(|found| found.is_some())
    }

    fn is_still_there(&self) -> bool {
        let there = document().element_from_point(self.x as f32, self.y as f32);
        there.is_some_and(|there| control_around(there) == self.control)
    }
}

fn control_around(touched: Element) -> Element {
    touched.closest(CONTROLS).ok().flatten().unwrap_or(touched)
}

pub fn install() {
    let (last, is_slip) = (RefCell::new(None), Rc::new(Cell::new(false)));
    let judged = is_slip.clone();
    // A tap is judged as it lands, since a field takes the focus then, and since a label makes two clicks of one.
    listen(&window(), "mousedown", true, move |event| {
        let Some(tap) = Tap::of(&event) else { return };
        judged.set(last.borrow().as_ref().is_some_and(|last| tap.is_slip_after(last)));
        if !judged.get() {
            last.replace(Some(tap));
        }
    });
    for kind in ["mousedown", "click"] {
        let is_slip = is_slip.clone();
        listen(&window(), kind, true, move |event| {
            if is_slip.get() && Tap::of(&event).is_some() {
                event.prevent_default();
                event.stop_immediate_propagation();
                is_slip.set(kind != "click");
            }
        });
    }
}
