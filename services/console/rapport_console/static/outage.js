// Tells the person to stop when this page is the robot and loses Rapport in a visit. It needs no
// network: the sound came beforehand. Seconds are counted in ticks, so a stalled page blames nobody.

const CUT_OFF_LIMIT_S = 3;
// The dialogue repeats its status every 2 s. If only the dialogue is away, the gateway speaks at 6 s.
const SILENCE_LIMIT_S = 8;
const AFTER_VOICE_S = 2;
const REPEAT_AFTER_S = 35; // longer than the gateway waits, so that the two never take turns

export class Outage {
  #text;
  #speaker;
  #begun;
  #sound = null;
  #timer = null;
  #leftS = 0;
  #speakInS = 0;
  #saying = false;
  lasting = false;

  /** `speaker()` gives the page's Speaker, and `begun()` is called as an outage begins. */
  constructor(text, speaker, begun) {
    [this.#text, this.#speaker, this.#begun] = [text, speaker, begun];
    globalThis.speechSynthesis?.getVoices(); // a browser lists them only some time after it is asked
  }

  keep(samples, rate) {
    this.#sound = { samples, rate };
  }

  /** The dialogue is there. Only a visit is watched. */
  answered(inVisit) {
    this.#hush();
    clearInterval(this.#timer);
    this.#timer = inVisit ? setInterval(() => this.#tick(), 1000) : null;
    [this.lasting, this.#leftS, this.#speakInS] = [false, SILENCE_LIMIT_S, 0];
  }

  /** The console or the broker is known to be away, so there is less need to wait. */
  cutOff() {
    this.#leftS = Math.min(this.#leftS, CUT_OFF_LIMIT_S);
  }

  /** The gateway's own voice has come. */
  giveWay() {
    this.#hush();
    this.#speakInS = this.lasting && this.#speakInS > 0 ? REPEAT_AFTER_S : AFTER_VOICE_S;
  }

  /** The person has pressed Stop, so they know. The words stay up. */
  silence() {
    this.#hush();
    if (this.lasting) this.#speakInS = Infinity;
  }

  #tick() {
    this.#speakInS--;
    if (--this.#leftS > 0) return;
    if (!this.lasting) {
      this.lasting = true;
      this.#begun();
    }
    if (this.#speakInS <= 0) this.#speak();
  }

  #speak() {
    const sound = this.#sound;
    this.#speaker().hush();
    this.#saying = true;
    this.#speakInS = REPEAT_AFTER_S + (sound ? sound.samples.length / sound.rate : 0);
    if (sound) return this.#speaker().play(sound.samples, sound.rate);
    // A voice that is not local sends its text to the browser's maker.
    const language = document.documentElement.lang.slice(0, 2);
    const voice = globalThis.speechSynthesis?.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(this.#text), { voice }));
  }

  #hush() {
    if (!this.#saying) return;
    this.#saying = false;
    this.#speaker().hush();
    globalThis.speechSynthesis?.cancel();
  }
}
