// On every page of the desk: the alerts, which sound until acknowledged, and the emergency stop.

import { call } from "./api.js";
import { $, el, keyed, write } from "./dom.js";
import { follow } from "./feed.js";
import { Siren } from "./siren.js";

const RETRY_MS = 3000;
const STOPPED_MS = 20000;

const words = JSON.parse($("alert-words").textContent);
const title = document.title;
const siren = new Siren((allowed) => ($("muted").hidden = allowed));
const watchers = [];
let state = { open: [], earlier: [], kept: true, broker: true, missing: [], backups: null };
let link = "opening";
let stoppedTimer;

const when = (seconds) => new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const where = (alert) => `${words.robot} ${alert.robot}, ${when(alert.raised)}`;

/** `watcher(state)` is called with each state of the site, and with null when the link is lost. */
export function watch(watcher) {
  watchers.push(watcher);
}

export async function emergencyStop(path) {
  clearTimeout(stoppedTimer);
  write($("stopped"), "Stopping…");
  scrollTo(0, 0);
  try {
    const { stopped, unconfirmed } = await call("POST", path);
    const doubt = unconfirmed.length ? ` No answer from ${unconfirmed.join(", ")}: use its own button.` : "";
    write($("stopped"), `Stopped: ${stopped.join(", ")}.${doubt}`);
    if (!doubt) stoppedTimer = setTimeout(() => write($("stopped"), ""), STOPPED_MS);
  } catch (error) {
    write($("stopped"), `Not stopped: ${error.message}`);
  }
}

function newCard(alert) {
  const card = $("alert").content.firstElementChild.cloneNode(true);
  card.className = alert.reason;
  card.querySelector("h2").textContent = words[alert.reason];
  card.querySelector(".where").textContent = where(alert);
  if (alert.reason === "storage") card.querySelector(".meaning").textContent = words.storage_advice;
  card.querySelector("form").dataset.api = `POST /api/alerts/${alert.id}/acknowledge`;
  scrollTo(0, 0);
  return card;
}

function updateCard(card, alert) {
  card.querySelector(".eased").hidden = !alert.eased;
  const calls = Object.entries(alert.webhooks).map(([name, outcome]) => `${words.webhook} ${name.split("_")[1]}: ${words[outcome]}.`);
  write(card.querySelector(".webhooks"), calls.join(" "));
}

function draw() {
  keyed($("open"), state.open, newCard, updateCard);
  if ($("past")) {
    const row = (alert) => el("li", el("span", el("strong", words[alert.reason]), el("small", where(alert))), `${words.acknowledged} ${when(alert.acknowledged)}`);
    $("earlier").replaceChildren(...state.earlier.map(row));
    $("past").hidden = !state.earlier.length;
    $("calm").hidden = link !== "up" || state.open.length > 0;
  }
  if ($("waiting")) {
    const waiting = state.concerns?.waiting;
    $("waiting").hidden = !waiting;
    $("waiting").replaceChildren(` ${waiting ?? ""}`, el("span.unseen", " waiting"));
  }
  const deaf = link === "lost" || link === "signed_out" || !state.broker;
  const notices = [link === "signed_out" ? words.signed_out : deaf && words.offline, !state.kept && words.not_kept];
  write($("link"), notices.filter(Boolean).join(" "));
  const troubles = [state.missing.length && `${words.not_running} ${state.missing.join(", ")}.`, state.backups && `${words.no_backups} (${state.backups}).`];
  write($("trouble"), deaf ? "" : troubles.filter(Boolean).join(" "));
  const urgent = state.open.find((alert) => alert.reason !== "storage");
  document.title = state.open.length ? `(${state.open.length}) ${words[(urgent ?? state.open[0]).reason]}` : title;
  siren.play(urgent ? "alert" : state.open.length ? "fault" : deaf ? "lost" : null);
}

follow(
  "/api/live",
  (next) => {
    [state, link] = [next, "up"];
    draw();
    for (const watcher of watchers) watcher(state);
    // Unless some page answers "open", the robot takes it that its call has reached nobody.
    return document.hidden && !$("muted").hidden ? "unnoticed" : "open";
  },
  async () => {
    if (link !== "signed_out") link = "lost";
    draw();
    for (const watcher of watchers) watcher(null);
    // Not sent to the sign-in form, which would look calm while no alert can arrive.
    const refused = await call("GET", "/api/alerts").then(() => false, ({ status }) => status === 401);
    if (link === "up") return;
    link = refused ? "signed_out" : "lost";
    $("main").hidden = refused;
    draw();
  },
);

$("stop-all").onclick = () => emergencyStop("/api/stop");
watch((state) => state && ($("main").hidden = false));

// The page that a service was away for. It is loaded only once it works, to keep the sound on.
async function retry() {
  const response = await fetch(location.href).catch(() => null);
  if (response && response.status !== 503) location.reload();
  else setTimeout(retry, RETRY_MS);
}

if (document.querySelector("[data-retry]")) setTimeout(retry, RETRY_MS);
