/** Runs in the page: replaces the camera with a real video stream of whatever picture it was last shown. */
export function fakeCamera() {
  const tracks = [];
  let picture;

  function film() {
    const canvas = Object.assign(document.createElement('canvas'), { width: 960, height: 720 });
    const pen = canvas.getContext('2d');
    const stream = canvas.captureStream();
    const [track] = stream.getTracks();
    tracks.push(track);
    (function draw() {
      pen.fillStyle = '#ccc';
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
    isOn: () => tracks.some((track) => track.readyState === 'live'),
    async show(base64) {
      picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    },
  };
  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.fakeCamera.fault) throw new DOMException('The camera did not start', window.fakeCamera.fault);
    return film();
  };
}
