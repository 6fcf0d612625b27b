// The staff page's sounds. They loop in the audio graph, so they go on in a background tab.

const BEEP_S = 0.22;
// Seconds in a round, and the start and pitch of each beep in it.
const ROUNDS = {
  alert: [1.8, [[0, 880], [0.3, 660], [0.6, 880]]],
  fault: [6, [[0, 520], [0.3, 440]]],
  lost: [20, [[19, 330]]],
};

export class Siren {
  #context = new AudioContext();
  #name = null;
  #source = null;

  /** A browser allows sound only after a touch or a key; `allowed` is told whether it has. */
  constructor(allowed) {
    const tell = () => allowed(this.#context.state === "running");
    this.#context.onstatechange = tell;
    tell();
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => this.#context.resume());
  }

  play(name) {
    if (name === this.#name) return;
    this.#name = name;
    this.#source?.stop();
    this.#source = name && new AudioBufferSourceNode(this.#context, { buffer: this.#round(...ROUNDS[name]), loop: true });
    this.#source?.connect(this.#context.destination);
    this.#source?.start();
  }

  #round(seconds, beeps) {
    const rate = 16000;
    const buffer = this.#context.createBuffer(1, seconds * rate, rate);
    const samples = buffer.getChannelData(0);
    const length = BEEP_S * rate;
    for (const [start, hertz] of beeps) {
      for (let index = 0; index < length; index++) {
        const swell = Math.sqrt(Math.sin((Math.PI * index) / length));
        samples[Math.round(start * rate) + index] = 0.7 * swell * Math.sin((2 * Math.PI * hertz * index) / rate);
      }
    }
    return buffer;
  }
}
