// Asking a robot to guide an outcome test.

import { call, refresh, submitting, toast } from "./api.js";

document.addEventListener("click", ({ target }) => target.id === "again" && refresh());
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.path) return;
  event.preventDefault();
  submitting(form, async () => {
    const [test, variant] = form.elements.which.value.split(" ");
    await call("POST", form.dataset.path, { visit: form.dataset.visit, test, variant });
    toast("Sent to the robot. Stay beside them.");
  });
});
