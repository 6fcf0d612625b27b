// The exercise under way: its name, the figure, and the ring of seconds or repetitions.

import { $, write } from "./dom.js";
import { animate } from "./figure.js";

export class Exercise {
  #words;
  #figures;
  #attempt = null;
  #stop = () => {};

  constructor(words, figures) {
    this.#words = words;
    this.#figures = new Map(Object.entries(figures));
  }

  /** Null takes it away. Without `measured`, the ring only names the amount. */
  show(attempt, measured) {
    const isNew = attempt?.exercise !== this.#attempt?.exercise;
    this.#attempt = attempt;
    $("show").hidden = $("ring").hidden = !attempt;
    $("room").classList.toggle("exercising", Boolean(attempt));
    if (isNew) {
      this.#stop();
      write($("exercise"), attempt?.name ?? "");
      const figure = this.#figures.get(attempt?.exercise);
      $("figure").toggleAttribute("hidden", !figure);
      if (figure) this.#stop = animate($("figure"), figure, attempt.reps ? "reps" : "hold");
    }
    // A figure works its right side, so its mirror image shows the left.
    $("figure").style.scale = attempt?.side === "left" ? "-1 1" : "";
    if (attempt && (isNew || attempt.reps)) this.#fill(measured ? attempt.counted : null, attempt.reps ?? attempt.hold_s ?? 1);
  }

  /** The ring shows the count, and as a caption it would push the instruction out of sight. */
  showsAlready({ who, text }) {
    return Boolean(this.#attempt) && who === "robot" && /^\d+\.$/.test(text);
  }

  hold(heldS, targetS) {
    if (this.#attempt) this.#fill(heldS, targetS);
  }

  #fill(done, target) {
    const [whole, goal] = [Math.floor(Math.min(done, target)), Math.round(target)];
    const unit = this.#attempt.reps ? this.#words.times : this.#words.seconds;
    Object.assign($("ring"), { ariaLabel: unit, ariaValueNow: whole, ariaValueMax: goal });
    $("arc").style.setProperty("--done", Math.min(100, (100 * done) / target));
    $("arc").toggleAttribute("hidden", !done);
    write($("count"), done === null ? `${goal}` : `${whole}/${goal}`);
    write($("unit"), unit);
  }
}
