//! Finding a QR code in the camera's picture, or in a stored one.

use js_sys::{Array, Date, Function, Promise};
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, ImageData};

use super::CameraFault;
use super::lens::as_js;
use crate::browser::page::property;

/// Larger frames are scaled down: they take longer to read, and read no better.
const LONGEST_SIDE: u32 = 1080;
/// A screenshot's code is a small part of it, so it is scaled down less.
const LONGEST_PICTURE_SIDE: f64 = 2400.0;
/// On Android the phone's detector may lack a module that Play services downloads. It then finds nothing, and gives
/// no error, so after this long ours reads the frames too.
const DETECTOR_ALONE_MS: f64 = 1000.0;
/// Of 255. Even in a dark room a live sensor has pixels above this.
const BLACK: u8 = 4;

// Declared here, since web-sys has no stable BarcodeDetector, and a worker's frames and answers are plain values.
#[wasm_bindgen]
extern "C" {
    type BarcodeDetector;
    #[wasm_bindgen(constructor, catch)]
    fn new(options: &JsValue) -> Result<BarcodeDetector, JsValue>;
    #[wasm_bindgen(static_method_of = BarcodeDetector, js_name = getSupportedFormats, catch)]
    fn supported_formats() -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn detect(this: &BarcodeDetector, video: &HtmlVideoElement) -> Result<Promise, JsValue>;

    type ImageBitmap;
    #[wasm_bindgen(js_name = createImageBitmap, catch)]
    fn decode_picture(file: &Blob) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &ImageBitmap) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(this: &ImageBitmap) -> f64;

    type Pen;
    #[wasm_bindgen(method, js_name = drawImage, catch)]
    fn draw(this: &Pen, picture: &ImageBitmap, left: f64, top: f64, width: f64, height: f64) -> Result<(), JsValue>;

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

/// Takes still frames from a video.
pub(super) struct Easel(CanvasRenderingContext2d);

impl Easel {
    pub fn new() -> Option<Self> {
        let canvas: HtmlCanvasElement = web_sys::window()?.document()?.create_element("canvas").ok()?.unchecked_into();
        let options = as_js(&json!({ "willReadFrequently": true }));
        Some(Self(canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into()))
    }

    pub fn has_picture(&self, video: &HtmlVideoElement) -> bool {
        let is_lit = |pixel: &[u8]| pixel[..3].iter().any(|level| *level > BLACK);
        self.frame(video, 32).is_some_and(|frame| frame.data().chunks_exact(4).any(is_lit))
    }

    /// On white, since a transparent part would read as black.
    fn whole(&self, picture: &ImageBitmap) -> Option<ImageData> {
        let scale = (LONGEST_PICTURE_SIDE / picture.width().max(picture.height())).min(1.0);
        let (width, height) = ((picture.width() * scale).ceil(), (picture.height() * scale).ceil());
        let canvas = self.0.canvas()?;
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        self.0.set_fill_style_str("#fff");
        self.0.fill_rect(0.0, 0.0, width, height);
        self.0.unchecked_ref::<Pen>().draw(picture, 0.0, 0.0, width, height).ok()?;
        self.0.get_image_data(0.0, 0.0, width, height).ok()
    }

    /// The middle square, which is the part on show.
    fn frame(&self, video: &HtmlVideoElement, longest: u32) -> Option<ImageData> {
        let (width, height) = (video.video_width(), video.video_height());
        let cut = width.min(height);
        let (left, top, side) = (f64::from((width - cut) / 2), f64::from((height - cut) / 2), cut.min(longest));
        let canvas = self.0.canvas().filter(|_| side > 0)?;
        canvas.set_width(side);
        canvas.set_height(side);
        let (cut, side) = (f64::from(cut), f64::from(side));
        self.0
            .draw_image_with_html_video_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                video, left, top, cut, cut, 0.0, 0.0, side, side,
            )
            .ok()?;
        self.0.get_image_data(0.0, 0.0, side, side).ok()
    }
}

/// The text of the code in a picture file. Fails with a sentence for the player.
pub async fn read_picture(file: &Blob) -> Result<String, &'static str> {
    let picture =
        settled(decode_picture(file)).await.map_err(|_| "That file is not a picture that this browser can open.")?;
    let read = async {
        let pixels = Easel::new().and_then(|easel| easel.whole(picture.unchecked_ref()));
        ScanWorker::load()?.read(&pixels.ok_or(CameraFault::NoReader)?).await
    };
    let text = read.await.map_err(|fault| fault.advice())?;
    if text.is_empty() { Err("No code could be read in that picture.") } else { Ok(text) }
}

/// The phone's own detector while that finds codes, and otherwise ours, which is loaded only then.
pub(super) struct Reader {
    detector: Option<BarcodeDetector>,
    /// When it last found a code, or began to look.
    last_found: f64,
    ours: Option<ScanWorker>,
}

impl Reader {
    pub async fn new() -> Self {
        // Some browsers have the class, but no formats behind it.
        let formats = settled(BarcodeDetector::supported_formats()).await;
        let reads_qr = formats.is_ok_and(|formats| Array::from(&formats).includes(&"qr_code".into(), 0));
        let detector = reads_qr.then(|| BarcodeDetector::new(&as_js(&json!({ "formats": ["qr_code"] }))).ok());
        Self { detector: detector.flatten(), last_found: Date::now(), ours: None }
    }

    /// The text of each code that the video shows now. It must have a picture.
    pub async fn read(&mut self, video: &HtmlVideoElement, easel: &Easel) -> Result<Vec<String>, CameraFault> {
        let Some(detector) = &self.detector else { return self.read_with_ours(video, easel).await };
        let Ok(found) = settled(detector.detect(video)).await else {
            self.detector = None;
            return self.read_with_ours(video, easel).await;
        };
        let texts: Vec<_> =
            Array::from(&found).iter().filter_map(|code| property(&code, "rawValue").as_string()).collect();
        if !texts.is_empty() {
            self.last_found = Date::now();
        } else if Date::now() - self.last_found > DETECTOR_ALONE_MS {
            // The detector may yet work, so it is no fault if ours cannot be loaded.
            return Ok(self.read_with_ours(video, easel).await.unwrap_or_default());
        }
        Ok(texts)
    }

    async fn read_with_ours(&mut self, video: &HtmlVideoElement, easel: &Easel) -> Result<Vec<String>, CameraFault> {
        let worker = match &mut self.ours {
            Some(worker) => worker,
            none => none.insert(ScanWorker::load()?),
        };
        let Some(frame) = easel.frame(video, LONGEST_SIDE) else { return Ok(Vec::new()) };
        Ok(Some(worker.read(&frame).await?).filter(|text| !text.is_empty()).into_iter().collect())
    }
}

/// An `async` import would catch only a rejection, and not the throw of a class that is missing.
async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// public/scan-worker.js.
struct ScanWorker {
    worker: Worker,
    /// Settles if the script does not load, which may be before the first frame.
    failure: Promise,
}

impl ScanWorker {
    fn load() -> Result<Self, CameraFault> {
        let worker = Worker::new("scan-worker.js", &as_js(&json!({ "type": "module" })));
        let worker = worker.map_err(|_| CameraFault::NoReader)?;
        let failure = Promise::new(&mut |failed, _| worker.set_onerror(&failed));
        Ok(Self { worker, failure })
    }

    /// Empty if the frame has no code.
    async fn read(&self, frame: &ImageData) -> Result<String, CameraFault> {
        let reply = Promise::new(&mut |replied, _| self.worker.set_onmessage(&replied));
        self.worker.post(frame);
        let event = JsFuture::from(Promise::race(&Array::of2(&self.failure, &reply))).await.unwrap_or_default();
        property(&event, "data").as_string().ok_or(CameraFault::NoReader)
    }
}

impl Drop for ScanWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
