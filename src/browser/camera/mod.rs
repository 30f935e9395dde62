//! The camera, and the QR codes that it sees.

mod fault;
mod lens;
mod reader;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Date, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlVideoElement;

pub use fault::CameraFault;
pub use lens::Abilities;
use lens::{Lens, let_settle};
pub use reader::read_picture;
use reader::{Easel, Reader};

const REST_MS: i32 = 40;
/// A camera may take this long to give its first picture.
const PATIENCE_MS: f64 = 3000.0;

/// What a running camera reports.
pub enum Sight {
    Started(Abilities),
    /// For each code in each frame, repeats included.
    Text(String),
    /// It has had no picture for a while, or has one again. It goes on running.
    Blind(bool),
    /// It is now off.
    Failed(CameraFault),
}

/// A running camera. Dropping it switches the camera off, and ends its reports.
pub struct Camera(Rc<Filming>);

struct Filming {
    video: HtmlVideoElement,
    lens: RefCell<Option<Rc<Lens>>>,
    stopped: Cell<bool>,
}

impl Camera {
    /// Shows the camera with this id, or a rear one, in `video`.
    pub fn start(video: &HtmlVideoElement, id: Option<String>, on_sight: impl Fn(Sight) + 'static) -> Self {
        let filming = Rc::new(Filming { video: video.clone(), lens: RefCell::new(None), stopped: Cell::new(false) });
        let camera = Self(filming.clone());
        spawn_local(async move {
            let report = |sight| {
                if !filming.stopped.get() {
                    on_sight(sight);
                }
            };
            let outcome = filming.run(id.as_deref(), &report).await;
            filming.release();
            outcome.unwrap_or_else(|fault| report(Sight::Failed(fault)));
        });
        camera
    }

    pub fn zoom(&self, times: f64) {
        self.0.lens.borrow().iter().for_each(|lens| lens.zoom(times));
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.stopped.set(true);
        self.0.release();
    }
}

impl Filming {
    async fn run(&self, id: Option<&str>, report: &dyn Fn(Sight)) -> Result<(), CameraFault> {
        let lens = Rc::new(Lens::open(id).await?);
        // Permission may have come after the drop.
        if self.stopped.get() {
            return Ok(());
        }
        self.lens.replace(Some(lens.clone()));
        show(&lens, &self.video);
        report(Sight::Started(lens.abilities().await));

        let easel = Easel::new().ok_or(CameraFault::NoReader)?;
        let mut reader = Reader::new().await;
        let (mut last_seen, mut was_blind) = (Date::now(), false);
        while !self.stopped.get() {
            if lens.has_ended() {
                return Err(CameraFault::Busy);
            }
            if !lens.is_muted() && easel.has_picture(&self.video) {
                reader.read(&self.video, &easel).await?.into_iter().for_each(|text| report(Sight::Text(text)));
                last_seen = Date::now();
            }
            let is_blind = Date::now() - last_seen > PATIENCE_MS;
            if std::mem::replace(&mut was_blind, is_blind) != is_blind {
                report(Sight::Blind(is_blind));
            }
            rest().await;
        }
        Ok(())
    }

    fn release(&self) {
        let Some(lens) = self.lens.take() else { return };
        // At once, though the loop still holds it: most phones cannot open a second camera beside a first.
        lens.switch_off();
        // A newer camera may have the element by now.
        if self.video.src_object().as_ref() == Some(&lens.stream) {
            self.video.set_src_object(None);
        }
    }
}

/// Opens the camera, waits for a picture and closes it. Fails with advice.
pub async fn probe() -> Result<(), String> {
    let look = async {
        let lens = Lens::open(None).await?;
        let element = web_sys::window().and_then(|window| window.document()?.create_element("video").ok());
        let video: HtmlVideoElement = element.ok_or(CameraFault::NoPicture)?.unchecked_into();
        let (easel, began) = (Easel::new().ok_or(CameraFault::NoReader)?, Date::now());
        show(&lens, &video);
        while lens.is_muted() || !easel.has_picture(&video) {
            if Date::now() - began > PATIENCE_MS {
                return Err(CameraFault::NoPicture);
            }
            rest().await;
        }
        Reader::new().await.read(&video, &easel).await.map(drop)
    };
    look.await.map_err(|fault| fault.advice().to_owned())
}

fn show(lens: &Lens, video: &HtmlVideoElement) {
    // Without these, iOS refuses to play, or plays full screen.
    video.set_muted(true);
    let _ = video.set_attribute("playsinline", "");
    video.set_autoplay(true);
    video.set_src_object(Some(&lens.stream));
    video.play().into_iter().for_each(let_settle);
}

async fn rest() {
    let rested = Promise::new(&mut |done, _| {
        if let Some(window) = web_sys::window() {
            let _ = window.set_timeout_with_callback_and_timeout_and_arguments_0(&done, REST_MS);
        }
    });
    let _ = JsFuture::from(rested).await;
}
