//! Opening one of the phone's cameras, and what it can do.

use js_sys::{Array, Function, JSON, Promise};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MediaDeviceInfo, MediaDeviceKind, MediaDevices, MediaStream, MediaStreamTrack, MediaStreamTrackState};

use super::CameraFault;
use crate::browser::page::property;

/// What can be chosen once a camera is running.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Abilities {
    /// The id and name of each camera.
    pub cameras: Vec<(String, String)>,
    pub in_use: String,
    /// The least and the most, if it zooms.
    pub zoom: Option<(f64, f64)>,
}

/// An open camera. Dropping it switches the camera off.
pub(super) struct Lens {
    pub stream: MediaStream,
    track: MediaStreamTrack,
    devices: MediaDevices,
}

impl Lens {
    /// The camera with this id if it is still there, and otherwise a rear one.
    pub async fn open(id: Option<&str>) -> Result<Self, CameraFault> {
        let window = web_sys::window().filter(web_sys::Window::is_secure_context).ok_or(CameraFault::Insecure)?;
        let devices = window.navigator().media_devices().map_err(|_| CameraFault::Missing)?;
        if let Some(id) = id {
            match Self::ask(&devices, "deviceId", json!({ "exact": id })).await {
                // Ids change when site data is cleared, and on an iPhone between visits.
                Err(CameraFault::Missing) => {}
                opened => return opened,
            }
        }
        Self::ask(&devices, "facingMode", json!("environment")).await
    }

    async fn ask(devices: &MediaDevices, by: &str, which: Value) -> Result<Self, CameraFault> {
        let wanted = json!({ "video": { by: which, "width": { "ideal": 1920 }, "height": { "ideal": 1080 } } });
        let asked = devices.get_user_media_with_constraints(as_js(&wanted).unchecked_ref());
        let granted = JsFuture::from(asked.map_err(|error| CameraFault::of(&error))?).await;
        let stream: MediaStream = granted.map_err(|error| CameraFault::of(&error))?.unchecked_into();
        let track = stream.get_video_tracks().get(0).dyn_into().map_err(|_| CameraFault::Missing)?;
        Ok(Self { stream, track, devices: devices.clone() })
    }

    pub async fn abilities(&self) -> Abilities {
        let listed = match self.devices.enumerate_devices() {
            Ok(listing) => JsFuture::from(listing).await.map(|listed| Array::from(&listed)).unwrap_or_default(),
            Err(_) => Array::new(),
        };
        let cameras = listed.iter().map(JsCast::unchecked_into::<MediaDeviceInfo>);
        let named = |(camera, number): (MediaDeviceInfo, u32)| {
            let label = Some(camera.label()).filter(|label| !label.is_empty());
            (camera.device_id(), label.unwrap_or_else(|| format!("Camera {number}")))
        };
        // By name, since web-sys offers capabilities only behind an unstable flag.
        let ask = property(&self.track, "getCapabilities").dyn_into::<Function>().ok();
        let zoom = property(&ask.and_then(|ask| ask.call0(&self.track).ok()).unwrap_or_default(), "zoom");
        Abilities {
            cameras: cameras
                .filter(|device| device.kind() == MediaDeviceKind::Videoinput)
                .zip(1..)
                .map(named)
                .collect(),
            in_use: property(&self.track.get_settings(), "deviceId").as_string().unwrap_or_default(),
            zoom: property(&zoom, "min")
                .as_f64()
                .zip(property(&zoom, "max").as_f64())
                .filter(|(least, most)| least < most),
        }
    }

    /// A camera that cannot do so ignores it.
    pub fn zoom(&self, times: f64) {
        let wanted = as_js(&json!({ "advanced": [{ "zoom": times }] }));
        self.track.apply_constraints_with_constraints(wanted.unchecked_ref()).into_iter().for_each(let_settle);
    }

    pub fn switch_off(&self) {
        self.track.stop();
    }

    pub fn has_ended(&self) -> bool {
        self.track.ready_state() == MediaStreamTrackState::Ended
    }

    /// The system mutes a camera that another app, or a call, has taken.
    pub fn is_muted(&self) -> bool {
        self.track.muted()
    }
}

impl Drop for Lens {
    fn drop(&mut self) {
        self.switch_off();
    }
}

pub(super) fn as_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or_default()
}

/// So that a rejection is not reported as unhandled.
pub(super) fn let_settle(promise: Promise) {
    spawn_local(async { drop(JsFuture::from(promise).await) });
}
