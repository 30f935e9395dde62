//! The rear camera, and the QR codes that it sees.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Function, JSON, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, ImageData, MediaStream, MediaStreamTrack, Window,
};

const WANTED: &str = r#"{"video":{"facingMode":"environment","width":{"ideal":1280},"height":{"ideal":720}}}"#;
/// Larger frames are scaled down: they take longer to read, and read no better.
const LONGEST_SIDE: f64 = 1280.0;
const REST_MS: i32 = 40;

/// Why no code can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CameraFault {
    #[error("A browser lends its camera only to an https address, and this one is plain http.")]
    Insecure,
    #[error("The camera is not allowed. Allow it for this site in the browser's settings, and try again.")]
    Denied,
    #[error("This device has no camera that the browser can use.")]
    Missing,
    #[error("The camera is not sending a picture. Close any other app that uses it, and try again.")]
    Busy,
    #[error("The code reader could not be loaded. Go online, reload the app, and try again.")]
    NoReader,
}

/// A running camera. Dropping it switches the camera off.
pub struct Camera(Rc<Filming>);

struct Filming {
    video: HtmlVideoElement,
    stream: RefCell<Option<MediaStream>>,
    stopped: Cell<bool>,
}

impl Camera {
    /// Shows the camera in `video`, and calls `on_text` for each code in each frame, repeats included.
    /// After `on_fault` the camera is off. Neither is called once the `Camera` is dropped.
    pub fn start(
        video: &HtmlVideoElement,
        on_text: impl Fn(String) + 'static,
        on_fault: impl Fn(CameraFault) + 'static,
    ) -> Self {
        let filming = Rc::new(Filming { video: video.clone(), stream: RefCell::new(None), stopped: Cell::new(false) });
        let camera = Self(filming.clone());
        spawn_local(async move {
            let outcome = filming.run(&on_text).await;
            // Permission may have come after the drop, and with it a stream.
            filming.release();
            if let (Err(fault), false) = (outcome, filming.stopped.get()) {
                on_fault(fault);
            }
        });
        camera
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.stopped.set(true);
        self.0.release();
    }
}

impl Filming {
    async fn run(&self, on_text: &dyn Fn(String)) -> Result<(), CameraFault> {
        let window = web_sys::window().ok_or(CameraFault::Missing)?;
        let stream = open(&window).await?;
        // `stream.clone()` is the browser's own method, and would make a second stream.
        self.stream.replace(Some(Clone::clone(&stream)));
        if self.stopped.get() {
            return Ok(());
        }
        // Without these, iOS refuses to play, or plays full screen.
        self.video.set_muted(true);
        let _ = self.video.set_attribute("playsinline", "");
        self.video.set_autoplay(true);
        self.video.set_src_object(Some(&stream));
        if let Ok(playing) = self.video.play() {
            spawn_local(async { drop(JsFuture::from(playing).await) });
        }

        let pen = drawing_surface(&window).ok_or(CameraFault::NoReader)?;
        let reader = Reader::load()?;
        while !self.stopped.get() {
            if !stream.active() {
                return Err(CameraFault::Busy);
            }
            if let Some(frame) = self.frame(&pen) {
                let text = reader.read(&frame).await?;
                if !text.is_empty() && !self.stopped.get() {
                    on_text(text);
                }
            }
            let rest = Promise::new(&mut |done, _| {
                let _ = window.set_timeout_with_callback_and_timeout_and_arguments_0(&done, REST_MS);
            });
            let _ = JsFuture::from(rest).await;
        }
        Ok(())
    }

    /// What the video shows now, if it has begun.
    fn frame(&self, pen: &CanvasRenderingContext2d) -> Option<ImageData> {
        let (width, height) = (f64::from(self.video.video_width()), f64::from(self.video.video_height()));
        let scale = (LONGEST_SIDE / width.max(height)).min(1.0);
        let (width, height) = ((width * scale).floor(), (height * scale).floor());
        let canvas = pen.canvas().filter(|_| width > 0.0 && height > 0.0)?;
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        pen.draw_image_with_html_video_element_and_dw_and_dh(&self.video, 0.0, 0.0, width, height).ok()?;
        pen.get_image_data(0.0, 0.0, width, height).ok()
    }

    fn release(&self) {
        let Some(stream) = self.stream.take() else { return };
        stream.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
        // A newer camera may have the element by now.
        if self.video.src_object().as_ref() == Some(&stream) {
            self.video.set_src_object(None);
        }
    }
}

async fn open(window: &Window) -> Result<MediaStream, CameraFault> {
    if !window.is_secure_context() {
        return Err(CameraFault::Insecure);
    }
    let asked = window
        .navigator()
        .media_devices()
        .and_then(|devices| devices.get_user_media_with_constraints(JSON::parse(WANTED)?.unchecked_ref()))
        .map_err(|_| CameraFault::Missing)?;
    JsFuture::from(asked).await.map(JsCast::unchecked_into).map_err(|error| {
        match Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
            Some("NotAllowedError" | "SecurityError") => CameraFault::Denied,
            Some("NotReadableError" | "AbortError") => CameraFault::Busy,
            _ => CameraFault::Missing,
        }
    })
}

fn drawing_surface(window: &Window) -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = window.document()?.create_element("canvas").ok()?.unchecked_into();
    let options = JSON::parse(r#"{"willReadFrequently":true}"#).ok()?;
    Some(canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into())
}

// Declared here, since a frame and its answer pass as plain values.
#[wasm_bindgen]
extern "C" {
    type Worker;
    #[wasm_bindgen(constructor, catch)]
    fn new(script: &str, options: &JsValue) -> Result<Worker, JsValue>;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post(this: &Worker, frame: &ImageData);
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &Worker, listener: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onerror(this: &Worker, listener: &Function);
    #[wasm_bindgen(method)]
    fn terminate(this: &Worker);
}

/// public/scan-worker.js, which is loaded only to scan.
struct Reader {
    worker: Worker,
    /// Settles if the script does not load, which may be before the first frame.
    failure: Promise,
}

impl Reader {
    fn load() -> Result<Self, CameraFault> {
        let worker = JSON::parse(r#"{"type":"module"}"#)
            .and_then(|options| Worker::new("scan-worker.js", &options))
            .map_err(|_| CameraFault::NoReader)?;
        let failure = Promise::new(&mut |failed, _| worker.set_onerror(&failed));
        Ok(Self { worker, failure })
    }

    /// The text of the code in a frame; empty if there is none.
    async fn read(&self, frame: &ImageData) -> Result<String, CameraFault> {
        let reply = Promise::new(&mut |replied, _| self.worker.set_onmessage(&replied));
        self.worker.post(frame);
        let event = JsFuture::from(Promise::race(&Array::of2(&self.failure, &reply))).await;
        let answer = event.and_then(|event| Reflect::get(&event, &"data".into())).unwrap_or_default();
        answer.as_string().ok_or(CameraFault::NoReader)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
