/**
 * Web Audio on a world's clock. Its own clock has another origin, runs a little fast, moves in buffers, and is ahead of
 * what is heard, so a page that maps it wrongly gets wrong times.
 *
 * `world.device` says how it behaves, and `world.sounds` lists what has been heard or is still to be.
 */

const ORIGIN_MS = 4321;
const SPEED = 1.0002;
const BUFFER_MS = 128 / 48;

export function installAudio(world) {
  world.window.AudioContext = class {
    #playedMs = ORIGIN_MS;
    #since = null;
    state = "suspended";
    sampleRate = 8000;
    outputLatency = world.device.latency / 1000;

    constructor() {
      this.refuses = world.device.refusals-- > 0;
      if (world.device.stamps) {
        this.getOutputTimestamp = () => ({
          contextTime: this.#ms / 1000 - this.outputLatency,
          performanceTime: world.now,
        });
      }
      world.audio = this;
    }

    get #ms() {
      return this.#playedMs + (this.#since === null ? 0 : (world.now - this.#since) * SPEED);
    }

    get currentTime() {
      return (Math.floor(this.#ms / BUFFER_MS) * BUFFER_MS) / 1000;
    }

    /** The clock loses time, as when a buffer comes late. */
    slip(ms) {
      this.#playedMs -= ms;
    }

    become(state) {
      if (state === this.state) return;
      this.#playedMs = this.#ms;
      this.#since = state === "running" ? world.now : null;
      this.state = state;
      this.onstatechange?.();
    }

    resume() {
      if (this.refuses) return new Promise(() => {});
      return Promise.resolve(this.become("running"));
    }

    async close() {
      this.become("closed");
    }

    createBuffer(_, length, rate) {
      return { duration: length / rate, getChannelData: () => new Float32Array(length) };
    }

    createBufferSource() {
      const sound = {};
      const source = {
        connect: (target) => Object.assign(sound, { target }),
        start: (seconds) => {
          if (this.state !== "running" || sound.target !== this.destination) throw new Error("Nobody could hear this.");
          sound.at = world.now + (1000 * (seconds + this.outputLatency) - this.#ms) / SPEED;
          sound.ms = 1000 * source.buffer.duration;
          world.sounds.push(sound);
        },
        stop: () => {
          world.sounds = world.sounds.filter((it) => it !== sound || it.at <= world.now);
        },
      };
      return source;
    }

    destination = {};
  };
}
