// The person's screen: wires the senses, the voice and the display to the link.

import { Captions } from "./captions.js";
import { $, write } from "./dom.js";
import { Exercise } from "./exercise.js";
import { Keys } from "./keys.js";
import { Link, PICTURE, SOUND } from "./link.js";
import { Mirror } from "./mirror.js";
import { Outage } from "./outage.js";
import { showProgress } from "./progress.js";
import { openCamera, openMicrophone } from "./senses.js";
import { Speaker } from "./speaker.js";
import { showWorkout } from "./workout.js";

const AWAKE_FRAME_MS = 100;
const ASLEEP_FRAME_MS = 200; // any slower, and falls between visits are missed
const STATUS_LIMIT_MS = 10000; // the dialogue repeats its status every 2 s

// A screen that is not the body stands beside a real robot, and opens no device of its own.
const { words, figures, isBody } = JSON.parse($("given").textContent);
const captions = new Captions($("captions"), words);
const exercise = new Exercise(words, figures);
const keys = new Keys(words, type);
const mirror = new Mirror();
const outage = new Outage(words.brain_away, () => body.speaker, () => setStatus("offline"));

// A device is undefined until the person has answered the browser, and null if it is off.
let body = null;
let status = "offline";
let offer = null;
let unsent = false;
let deaf = false;
let statusTimer;

const handlers = {
  status(message) {
    outage.answered(isBody && message.status !== "asleep");
    // For a program that drives the page: the open question, and the last turn that was taken in.
    Object.assign($("room").dataset, { asks: message.asks ?? "", answered: message.answered ?? "" });
    setStatus(message.status);
    statusTimer = setTimeout(() => setStatus("offline"), STATUS_LIMIT_MS);
  },
  expectation: ({ expect }) => keys.expect(expect),
  scene({ attempt, choices }) {
    exercise.show(deaf || outage.lasting ? null : attempt, !$("mirror").hidden);
    keys.offer(choices);
  },
  caption: (message) => exercise.showsAlready(message) || captions.add(message),
  hold: ({ held_s, target_s }) => exercise.hold(held_s, target_s),
  pose: (message) => mirror.pose(message),
  progress: (message) => showProgress(message, words),
  workout: (message) => showWorkout(message.workout, words),
  offer({ path }) {
    offer = path;
    draw();
  },
  hearing({ working }) {
    deaf = !working && inVisit();
    if (deaf) exercise.show(null);
    draw();
  },
  cut_off: () => outage.cutOff(),
  ended() {
    outage.answered(false);
    clearVisit();
    captions.end();
    draw();
  },
  hush: () => body.speaker?.hush(),
};

const link = new Link({
  open() {
    captions.clear();
    showWorkout(null);
    showProgress(null);
    offer = null;
    hello();
  },
  message: (message) => handlers[message.type]?.(message),
  voice(samples, rate) {
    outage.giveWay();
    body.speaker.play(samples, rate);
    captions.linger();
  },
  warning: (samples, rate) => outage.keep(samples, rate),
  picture: (jpeg, mirrored) => inVisit() && mirror.frame(jpeg, mirrored),
  lost() {
    if (!outage.lasting) body.speaker?.hush();
    outage.cutOff();
    setStatus("offline");
  },
  replaced: switchOff,
});

const inVisit = () => status !== "asleep" && status !== "offline";

function hello() {
  link.send({
    type: "hello",
    speaker: isBody,
    microphone: Boolean(body.microphone),
    camera: Boolean(body.camera),
    echo_cancelled: Boolean(body.microphone?.echoCancelled),
  });
}

function clearVisit() {
  deaf = false;
  showWorkout(null);
  showProgress(null);
  exercise.show(null);
  mirror.clear();
  keys.expect("wake");
  keys.offer([]);
  keys.clear();
}

function setStatus(next) {
  clearTimeout(statusTimer);
  const wasInVisit = inVisit();
  status = next;
  if (status !== "speaking" && status !== "processing") captions.endReply();
  if (inVisit()) captions.stay();
  else captions.end();
  if (wasInVisit && !inVisit()) clearVisit();
  if (status !== "offline") unsent = false;
  draw();
}

function draw() {
  const { microphone, camera } = body;
  const hears = microphone || !isBody;
  const begun = inVisit() && document.activeElement === $("begin");
  $("room").dataset.status = status;
  write($("status"), words[status === "listening" && !hears ? "waiting" : status]);
  write($("hint"), status === "offline" ? words.offline_detail : hears ? words.wake_spoken : words.wake_typed);
  write($("warning"), outage.lasting ? words.brain_away : deaf ? words.hearing_lost : "");
  $("invitation").hidden = inVisit();
  $("begin").hidden = status !== "asleep";
  $("keys").hidden = status === "offline";
  $("answers").hidden = !inVisit();
  if (begun) $("yes").focus();
  $("level").hidden = !microphone;
  if (isBody) $("mirror").hidden = !camera;
  const notices = [
    unsent && words.not_sent,
    isBody && !isSecureContext && words.insecure,
    microphone === null && words.no_microphone,
    camera === null && words.no_camera,
  ];
  write($("notice"), notices.filter(Boolean).join(" "));
  drawOffer(inVisit() ? null : offer);
}

function drawOffer(path) {
  if ($("offer").getAttribute("src") === path) return;
  // A new frame, so that nothing of the old page stays for the next person.
  const frame = $("offer").cloneNode();
  if (path) frame.src = path;
  else frame.removeAttribute("src");
  frame.hidden = !path;
  $("offer").replaceWith(frame);
  $("room").inert = Boolean(path);
}

function type(text) {
  unsent = !link.send({ type: "typed", text }) || status === "offline";
  draw();
  return !unsent;
}

function heard(samples, rate) {
  const peak = samples.reduce((most, sample) => Math.max(most, sample), 0);
  $("level").style.setProperty("--level", Math.min(1, Math.sqrt(peak / 16384)).toFixed(1));
  link.sendBytes(SOUND, rate, samples.buffer);
}

async function switchOn() {
  const mine = (body = isBody ? { speaker: new Speaker() } : {});
  const fit = (name, device) => {
    if (body !== mine) return device?.close();
    body[name]?.close();
    body[name] = device;
    hello();
    draw();
  };
  $("door").hidden = true;
  $("room").hidden = false;
  setStatus("offline");
  link.open();
  stayAwake();
  if (!isBody) return;
  fit("microphone", await openMicrophone(heard, () => fit("microphone", null)));
  const period = () => (status === "asleep" ? ASLEEP_FRAME_MS : AWAKE_FRAME_MS);
  const saw = (jpeg, ageMs) => link.sendBytes(PICTURE, ageMs, jpeg);
  fit("camera", await openCamera($("picture"), period, saw, () => fit("camera", null)));
}

function switchOff() {
  clearTimeout(statusTimer);
  outage.answered(false);
  for (const device of Object.values(body)) device?.close();
  body = null;
  captions.clear();
  clearVisit();
  drawOffer(null);
  write($("door-title"), words.replaced);
  write($("door-detail"), words.replaced_detail);
  write($("switch-on"), words.switch_back);
  $("room").hidden = true;
  $("door").hidden = false;
  $("switch-on").focus();
}

// A tablet that dims also stops its camera. The lock lapses whenever the page is hidden.
function stayAwake() {
  if (body && !document.hidden) navigator.wakeLock?.request().catch(() => {});
}

// A pairing link that is opened in a browser which is paired already.
async function followLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("pair");
  if (!code) return;
  history.replaceState(null, "", "/");
  const paired = () => fetch("/api/screen").then((reply) => reply.json());
  const before = await paired();
  await fetch("/api/screen", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ code }) });
  if ((await paired()).id !== before.id) location.reload();
}

document.addEventListener("visibilitychange", stayAwake);
addEventListener("hashchange", followLink);
// Until now a press would have been lost.
Object.assign($("switch-on"), { onclick: switchOn, disabled: false }).focus();
$("begin").onclick = () => type(words.wake_phrase);
$("stop").onclick = () => {
  body.speaker?.hush();
  outage.silence();
  type(words.stop_phrase);
};
followLink();
if (!isBody) switchOn();
