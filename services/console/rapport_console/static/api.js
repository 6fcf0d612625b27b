// Every form is a call to the HTTP API.
//
// <form data-api="POST /api/path"> sends its named fields as JSON: a checkbox as true or false, a
// number as a number. A refusal appears in the form. On success the form gets a `done` event with
// the reply as its detail, and then `data-then` applies: "stay", "clear", a path to go to, or by
// default <main> is fetched afresh. `data-confirm` asks first, and `data-done` is announced.

import { $, el, write } from "./dom.js";

const LIMIT_MS = 100000;
const TOAST_MS = 5000;
let toastTimer;

/** The reply's JSON. Throws an Error with a `status` and a message that is fit to show. */
export async function call(method, path, body) {
  const options = { method, signal: AbortSignal.timeout(LIMIT_MS) };
  if (body) Object.assign(options, { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  const response = await fetch(path, options).catch(() => null);
  if (!response) throw new Error("That did not reach Rapport. Try again.");
  const reply = await response.json().catch(() => null);
  if (response.ok) return reply;
  const detail = (reply?.detail ?? `error ${response.status}`).replace(/^body\./, "");
  throw Object.assign(new Error(detail), { status: response.status });
}

export function toast(text) {
  if (!$("toast")) return;
  write($("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => write($("toast"), ""), TOAST_MS);
}

export function complain(form, text) {
  form.querySelector(":scope > .fault")?.remove();
  if (text) form.append(el("p.fault.sentence", { role: "alert" }, text));
}

/** Without a reload, which would silence an alert until the page is touched again. */
export async function refresh() {
  const response = await fetch(location.href).catch(() => null);
  if (!response) return;
  if (response.redirected) return location.assign(response.url);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const main = document.querySelector("main");
  const focused = main.contains(document.activeElement) && document.activeElement;
  const near = focused && focused.closest("[id]").id;
  main.replaceChildren(...fresh.childNodes);
  if (focused) {
    const target = $(near) ?? main;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
  dispatchEvent(new Event("refreshed"));
}

function fields(form) {
  const body = {};
  for (const field of form.elements) {
    if (!field.name || field.disabled || (field.type === "radio" && !field.checked)) continue;
    const number = field.type === "number" && (field.value === "" ? null : field.valueAsNumber);
    body[field.name] = field.type === "checkbox" ? field.checked : field.type === "number" ? number : field.value;
  }
  return Object.keys(body).length ? body : null;
}

/** Runs `work` unless the form is still busy, and shows its failure in the form. */
export async function submitting(form, work) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  complain(form, "");
  try {
    await work();
  } catch (error) {
    complain(form, error.message);
  } finally {
    form.ariaBusy = "false";
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const { api, then, confirm: question, done } = form.dataset;
  if (!api) return;
  event.preventDefault();
  if (form.ariaBusy === "true" || (question && !confirm(question))) return;
  submitting(form, async () => {
    const detail = await call(...api.split(" "), fields(form));
    form.dispatchEvent(new CustomEvent("done", { detail, bubbles: true }));
    if (then?.startsWith("/")) location.assign(then);
    else if (then === "clear") form.reset();
    else if (then !== "stay") await refresh();
    if (done) toast(done);
  });
});
