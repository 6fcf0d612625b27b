// The form that files a turn asks only what suits the chosen meaning, and sends it as one label.

function update(form) {
  const act = form.querySelector("[data-act]");
  const { kind } = act.selectedOptions[0].dataset;
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = part.dataset.for !== kind;
    for (const field of part.querySelectorAll("input, select")) field.disabled = part.hidden;
  }
  const words = [...form.querySelectorAll("[data-word]:enabled")].map((field) => field.value);
  form.elements.label.value = [kind === "own" ? "" : act.value, ...words].filter(Boolean).join(" ");
}

// A submit is caught on its way down, before api.js reads the fields.
for (const type of ["change", "submit"]) {
  document.addEventListener(type, ({ target }) => target.closest(".filing") && update(target.closest(".filing")), true);
}
