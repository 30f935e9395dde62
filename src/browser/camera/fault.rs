//! Why no code can be read, and what to do about it.

use wasm_bindgen::JsValue;

use crate::browser::install::{self, Install};
use crate::browser::page::property;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraFault {
    Insecure,
    Denied,
    Missing,
    Busy,
    NoPicture,
    NoReader,
}

impl CameraFault {
    /// From what `getUserMedia` was rejected with.
    pub(super) fn of(error: &JsValue) -> Self {
        match property(error, "name").as_string().as_deref() {
            Some("NotAllowedError" | "SecurityError") => Self::Denied,
            Some("NotReadableError" | "AbortError") => Self::Busy,
            _ => Self::Missing,
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Insecure => "A browser lends its camera only to an https address, and this one is plain http.",
            Self::Denied => advice_on_refusal(),
            Self::Missing => "This device has no camera that the browser can use.",
            Self::Busy => "The camera has stopped, or is in use. Close any other app that uses it, and try again.",
            Self::NoPicture => "The camera gives no picture. Uncover it, or try again with another camera.",
            Self::NoReader => "The code reader could not be loaded. Go online, reload the app, and try again.",
        }
    }
}

fn advice_on_refusal() -> &'static str {
    // Only an app on an iPhone's Home Screen has this.
    let on_iphone = web_sys::window().is_some_and(|window| property(&window.navigator(), "standalone").is_truthy());
    if on_iphone {
        "The camera is not allowed. Close this app fully and open it again, and it will ask anew. \
         If it does not, allow the camera in the phone's Settings, under Safari."
    } else if install::way() == Install::Done {
        "The camera is not allowed. Hold this app's icon, choose App info or Site settings, and allow the camera. \
         The browser that installed the app needs the camera too."
    } else {
        "The camera is not allowed. Tap the icon beside the address, allow the camera for this site, and try again."
    }
}
