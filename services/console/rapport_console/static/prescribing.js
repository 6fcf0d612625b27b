// The form for a prescription: its rows of exercises, and filling it from a template.

import { call, submitting } from "./api.js";
import { $, write } from "./dom.js";

const { exercises, templates, plan } = JSON.parse($("state").textContent);
const form = $("prescription");
const field = (row, name) => row.querySelector(`[name="${name}"]`);
const fields = (row) => [...row.querySelectorAll("[name]")];
const ticked = (name) => [...form.querySelectorAll(`[name="${name}"]:checked`)].map((box) => box.value);

/** An exercise is counted or held, so the row has one of the two fields. */
function showAmount(row) {
  const exercise = exercises.find(({ id }) => id === field(row, "exercise").value);
  const used = exercise?.kind === "hold" ? "hold_s" : "reps";
  for (const name of ["reps", "hold_s"]) {
    field(row, name).disabled = field(row, name).closest("label").hidden = name !== used;
  }
  return [exercise, field(row, used)];
}

function addRow(item = {}) {
  const row = $("item").content.firstElementChild.cloneNode(true);
  for (const each of fields(row)) {
    if (each.type === "checkbox") each.checked = Boolean(item[each.name]);
    else each.value = item[each.name] ?? each.value;
  }
  showAmount(row);
  return $("items").appendChild(row);
}

function fill({ days, items }) {
  for (const box of form.elements.days) box.checked = days.includes(box.value);
  $("items").replaceChildren();
  items.forEach((item) => addRow(item));
}

function itemOf(row) {
  const given = fields(row).filter((each) => !each.disabled && !(each.name === "weight_kg" && !each.valueAsNumber));
  return Object.fromEntries(given.map((each) => [each.name, each.type === "checkbox" ? each.checked : each.value]));
}

$("template").onchange = ({ target }) => {
  const template = templates[target.value];
  write($("about"), template?.about ?? "");
  if (template) fill(template);
};
$("add-item").onclick = () => field(addRow(), "exercise").focus();
$("items").onchange = ({ target }) => {
  if (target.name !== "exercise") return;
  const row = target.closest("li");
  const [exercise, amount] = showAmount(row);
  amount.value = exercise?.amount ?? "";
  field(row, "side").value = exercise?.sided ? "each" : "";
};
$("items").onclick = ({ target }) => {
  const row = target.closest("li");
  if (target.dataset.does === "up") row.after(row.previousElementSibling ?? "");
  if (target.dataset.does === "remove") {
    row.remove();
    $("add-item").focus();
  }
};
form.onsubmit = (event) => {
  event.preventDefault();
  submitting(form, async () => {
    const [people, items] = [ticked("people"), [...$("items").children].map(itemOf)];
    if (!people.length) throw new Error("Tick at least one person.");
    if (!items.length) throw new Error("Add at least one exercise.");
    const head = ["prescriber", "start", "review", "note"].map((name) => [name, form.elements[name].value]);
    const prescription = { ...Object.fromEntries(head), days: ticked("days"), items };
    await call("POST", "/api/programmes", { people, prescription }).catch((error) => {
      throw new Error(error.message.replace(/^prescription(\.|: )/, ""));
    });
    location.assign(`/desk/programmes${people.length === 1 ? `/${people[0]}` : ""}`);
  });
};

fill(plan ?? { days: ["mon", "wed", "fri"], items: [{}] });
