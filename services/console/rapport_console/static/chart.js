// A person's programme: typing in an outcome test, whose fields depend on the test.

import { call, refresh, submitting, toast } from "./api.js";
import { $ } from "./dom.js";

const chosen = () => $("typed").elements.which.value.split(" ");

function showFields() {
  const [test] = chosen();
  for (const label of $("typed").querySelectorAll("[data-for]")) {
    label.control.disabled = label.hidden = !label.dataset.for.split(" ").includes(test);
  }
}

document.addEventListener("change", ({ target }) => target.name === "which" && showFields());
document.addEventListener("done", ({ target }) => target.id === "start" && location.assign("/desk/standing-by"));
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id !== "typed") return;
  event.preventDefault();
  submitting(form, async () => {
    const [[test, variant], typed] = [chosen(), new FormData(form)];
    const stages = typed.getAll("stage");
    while (stages.at(-1) === "") stages.pop();
    const amounts = { score: typed.get("score"), chair_cm: typed.get("chair_cm") || null, stages_s: stages.map(Number) };
    await call("POST", form.dataset.path, { test, variant, on: typed.get("on"), ...amounts });
    await refresh();
    toast("Saved.");
  });
});
addEventListener("refreshed", showFields);
showFields();
