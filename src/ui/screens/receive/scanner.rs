//! The camera's picture, its controls, and advice on getting a code to read.

use std::time::Duration;

use leptos::html::Video;
use leptos::prelude::*;

use crate::browser::camera::{Abilities, Camera, CameraFault, Sight};
use crate::browser::wake_lock::keep_awake;
use crate::save::{CodeError, Gatherer, Handover};
use crate::ui::components::{Alert, Button, Dropdown, Icon, Meter, Segmented};
use crate::ui::state::use_documents;

const CAMERA: &str = "camera";
const ZOOM: &str = "camera-zoom";
const SECONDS_BEFORE_ADVICE: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
enum Status {
    Fault(CameraFault),
    Starting,
    Misread(CodeError),
    Looking,
    Struggling,
    Reading,
}

#[component]
pub fn Scanner(on_read: Callback<Handover>) -> impl IntoView {
    let (documents, video) = (use_documents(), NodeRef::<Video>::new());
    let camera = StoredValue::new_local(None::<Camera>);
    let (abilities, fault) = (RwSignal::new(None::<Abilities>), RwSignal::new(None::<CameraFault>));
    let (gatherer, misread) = (RwSignal::new(Gatherer::default()), RwSignal::new(None::<CodeError>));
    let idle_seconds = RwSignal::new(0_u32);
    let zoom = Memo::new(move |_| documents.remembered(ZOOM).and_then(|zoom| zoom.parse().ok()).unwrap_or(1_u8));

    let read = move |text: &str| {
        let Some(taken) = gatherer.try_update(|gatherer| gatherer.take(text)) else { return };
        idle_seconds.set(0);
        match taken.and_then(|text| text.map(Handover::read).transpose()) {
            Ok(Some(handover)) => on_read.run(handover),
            unfinished => misread.set(unfinished.err()),
        }
    };
    let on_sight = move |sight| match sight {
        Sight::Started(found) => {
            idle_seconds.set(0);
            abilities.set(Some(found));
        }
        Sight::Text(text) => read(&text),
        Sight::Blind(is_blind) => fault.set(is_blind.then_some(CameraFault::NoPicture)),
        Sight::Failed(cause) => fault.set(Some(cause)),
    };
    let start = move || {
        camera.set_value(None);
        abilities.set(None);
        fault.set(None);
        let chosen = untrack(|| documents.remembered(CAMERA));
        camera.set_value(video.get_untracked().map(|video| Camera::start(&video, chosen, on_sight)));
    };
    video.on_load(move |_| start());
    Effect::new(move || {
        if let Some((least, most)) = abilities.read().as_ref().and_then(|abilities| abilities.zoom) {
            let times = f64::from(zoom.get()).clamp(least, most);
            camera.read_value().iter().for_each(|camera| camera.zoom(times));
        }
    });
    let tick = move || {
        keep_awake();
        idle_seconds.try_update(|seconds| *seconds += 1);
    };
    keep_awake();
    let timer = set_interval_with_handle(tick, Duration::from_secs(1)).ok();
    on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));

    let progress = Memo::new(move |_| gatherer.read().progress());
    let status = Memo::new(move |_| match (fault.get(), misread.get()) {
        (Some(fault), _) => Status::Fault(fault),
        _ if abilities.read().is_none() => Status::Starting,
        _ if idle_seconds.get() >= SECONDS_BEFORE_ADVICE => Status::Struggling,
        (_, Some(error)) => Status::Misread(error),
        _ if progress.get().0 > 0 => Status::Reading,
        _ => Status::Looking,
    });
    let words = move || match status.get() {
        Status::Fault(_) | Status::Misread(_) => String::new(),
        Status::Starting => "Starting the camera. Allow it if the phone asks.".to_owned(),
        Status::Looking => "Point the camera at the other phone’s code.".to_owned(),
        Status::Struggling => {
            "Many phones cannot focus close. Move back to about 25 cm, and tilt away from glare.".to_owned()
        }
        Status::Reading => format!("Read {} of {}. Hold still.", progress.get().0, progress.get().1),
    };
    let trouble = move || match status.get() {
        Status::Fault(fault) => view! {
            <Alert text=fault.advice() />
            <Button icon=Icon::AGAIN on_tap=start>
                "Try again"
            </Button>
        }
        .into_any(),
        Status::Misread(error) => view! { <Alert text=error.to_string() /> }.into_any(),
        _ => ().into_any(),
    };
    let controls = move |Abilities { cameras, in_use, zoom: range }| {
        let offered = |times: &u8| range.is_some_and(|(least, most)| (least..=most).contains(&f64::from(*times)));
        let zooms: Vec<(u8, String)> = (1..=3).filter(offered).map(|times| (times, format!("{times}×"))).collect();
        let set_zoom = move |times: u8| documents.remember(ZOOM, times);
        let switch = move |id: String| {
            documents.remember(CAMERA, id);
            start();
        };
        view! {
            <div class="receive-controls">
                {(zooms.len() > 1)
                    .then(|| {
                        view! { <Segmented label="Zoom" options=zooms chosen=move || zoom.get() on_change=set_zoom /> }
                    })}
                {(cameras.len() > 1)
                    .then(|| {
                        view! {
                            <Dropdown label="Camera" options=cameras chosen=move || in_use.clone() on_change=switch />
                        }
                    })}
            </div>
        }
    };
    let is_off = move || fault.get().is_some_and(|fault| fault != CameraFault::NoPicture);
    view! {
        <video class="receive-camera" aria-hidden="true" hidden=is_off node_ref=video></video>
        <div class="receive-status" hidden=move || fault.read().is_some()>
            <Show when=move || progress.get().0 != 0>
                <Meter full=Signal::derive(move || {
                    progress.with(|(read, needed)| *read as f64 / *needed.max(&1) as f64)
                }) />
            </Show>
            <p aria-live="polite">{words}</p>
        </div>
        {trouble}
        {move || abilities.get().map(controls)}
    }
    .into_any()
}
