/**
 * Runs in the page: replaces the cameras with real video streams of whatever picture was last shown.
 * There are two, of which the wide one zooms. `window.fakeCamera` sets faults, and says what the app asked for.
 */
export function fakeCamera() {
  const CAMERAS = [{ deviceId: 'wide', label: 'Back camera' }, { deviceId: 'macro', label: 'Back macro camera' }];
  const tracks = [];
  let picture;

  function film(deviceId) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 960, height: 720 });
    const pen = canvas.getContext('2d');
    const stream = canvas.captureStream();
    const [track] = stream.getTracks();
    tracks.push(track);
    window.fakeCamera.settings = { deviceId, zoom: 1 };
    track.getSettings = () => window.fakeCamera.settings;
    track.getCapabilities = () => (deviceId === 'wide' ? { zoom: { min: 1, max: 8, step: 0.1 } } : {});
    track.applyConstraints = async ({ advanced }) => { Object.assign(window.fakeCamera.settings, ...advanced); };
    (function draw() {
      pen.fillStyle = window.fakeCamera.isBlack ? '#000' : '#ccc';
      pen.fillRect(0, 0, canvas.width, canvas.height);
      if (picture) {
        const scale = 640 / Math.max(picture.width, picture.height);
        const [width, height] = [picture.width * scale, picture.height * scale];
        pen.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
      }
      if (track.readyState === 'live') setTimeout(draw, 100);
    })();
    return stream;
  }

  window.fakeCamera = {
    fault: undefined,
    isBlack: false,
    settings: undefined,
    isOn: () => tracks.some((track) => track.readyState === 'live'),
    async show(base64) {
      picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    },
  };
  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.enumerateDevices = async () => [
    { kind: 'audioinput', deviceId: 'microphone', label: '' },
    ...CAMERAS.map((camera) => ({ kind: 'videoinput', ...camera })),
  ];
  navigator.mediaDevices.getUserMedia = async ({ video }) => {
    if (window.fakeCamera.fault) throw new DOMException('The camera did not start', window.fakeCamera.fault);
    // As on most phones, one camera must close before another opens.
    if (window.fakeCamera.isOn()) throw new DOMException('Could not start video source', 'NotReadableError');
    const deviceId = video.deviceId?.exact ?? 'wide';
    if (!CAMERAS.some((camera) => camera.deviceId === deviceId)) throw new DOMException('No such camera', 'OverconstrainedError');
    return film(deviceId);
  };
}
