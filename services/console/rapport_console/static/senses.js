// The microphone and the camera. Each opener gives null if the device is refused or absent.

const LONGEST_SIDE = 640;

async function trackOf(wanted, ended) {
  try {
    const [track] = (await navigator.mediaDevices.getUserMedia(wanted)).getTracks();
    track.onended = ended;
    return track;
  } catch {
    return null;
  }
}

// A change of network drops a request, and a browser does not fetch a failed address again.
async function loadCapture(context) {
  for (let attempt = 0; attempt < 5; attempt++) {
    try {
      await context.audioWorklet.addModule(new URL(`capture.js?${attempt}`, import.meta.url));
      return true;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
  return false;
}

export async function openMicrophone(heard, ended) {
  // Noise suppression eats soft consonants, which costs the recogniser more than noise does.
  const audio = { channelCount: 1, echoCancellation: true, noiseSuppression: false };
  const track = await trackOf({ audio }, ended);
  if (!track) return null;
  const context = new AudioContext();
  const close = () => {
    track.stop();
    context.close();
  };
  if (!(await loadCapture(context))) {
    close();
    return null;
  }
  const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
  capture.port.onmessage = ({ data }) => heard(data, context.sampleRate);
  // The node puts out silence, but some browsers run only what leads to the speaker.
  context.createMediaStreamSource(new MediaStream([track])).connect(capture).connect(context.destination);
  context.resume();
  return { close, echoCancelled: Boolean(track.getSettings().echoCancellation) };
}

/** `periodMs()` gives the time from one picture to the next. */
export async function openCamera(video, periodMs, saw, ended) {
  const track = await trackOf({ video: { width: 640, height: 480, facingMode: "user" } }, ended);
  if (!track) return null;
  video.srcObject = new MediaStream([track]);
  video.play().catch(() => {});
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });

  function take() {
    if (track.readyState === "ended") return;
    const taken = performance.now();
    if (video.videoWidth) {
      const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
      canvas.width = video.videoWidth * scale;
      canvas.height = video.videoHeight * scale;
      pen.drawImage(video, 0, 0, canvas.width, canvas.height);
      // toBlob waits for idle time, up to seconds on a busy page; this encodes at once.
      const [, base64] = canvas.toDataURL("image/jpeg", 0.7).split(",");
      saw(bytesOf(atob(base64)).buffer, Math.round(performance.now() - taken));
    }
    setTimeout(take, Math.max(20, periodMs() - (performance.now() - taken)));
  }

  take();
  return { close: () => track.stop() };
}

function bytesOf(binary) {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
