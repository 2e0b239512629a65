/** The page's side of the worker: it takes orders for pictures, and gives canvases. */

import { html } from "../../core/dom.js";
import { POSITIONS } from "./scene/format.js";

/** @import { Picture, Which } from "./render/pictures.js" */
/** @import { Scene } from "./scene/format.js" */
/** @import { Recipe } from "./scene/stored.js" */
/** @typedef {{scene: Scene, version: number, canvases: HTMLCanvasElement[]}} Drawn Canvases in the order asked for. */
/**
 * @typedef {object} Order
 * @property {HTMLProgressElement} progress Counts its pictures.
 * @property {Promise<Drawn>} done
 * @property {Drawn | null} drawn Once it is done.
 */

/** @type {Which[]} */
const WHOLE_SET = ["study", ...POSITIONS];

export class DrawingFailed extends Error {}

/** @param {Picture} picture */
function canvasOf({ width, height, pixels }) {
  const canvas = html("canvas", { width, height, class: "landscape" });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("There is no memory for a canvas.");
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}

/**
 * Safari keeps a canvas's memory long after the last use, unless it is emptied.
 * @param {HTMLCanvasElement[]} canvases
 */
export function release(canvases) {
  for (const canvas of canvases) canvas.width = 0;
}

export class Studio {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{take: (message: any) => void, reject: (error: Error) => void}[]} */
  #jobs = [];
  /** @type {DrawingFailed | null} */
  #failure = null;

  /** @param {string} address Of the bundled worker. */
  constructor(address) {
    this.#guard(() => {
      this.#worker = new Worker(address);
      this.#worker.onmessage = ({ data }) => this.#guard(() => this.#jobs[0]?.take(data));
      for (const type of ["error", "messageerror"]) this.#worker.addEventListener(type, (event) => this.#fail(event));
    });
  }

  /** @param {() => void} act */
  #guard(act) {
    try {
      act();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} cause */
  #fail(cause) {
    this.#failure = new DrawingFailed("The landscapes could not be drawn.", { cause });
    this.close();
    for (const job of this.#jobs.splice(0)) job.reject(this.#failure);
  }

  get hasFailed() {
    return this.#failure !== null;
  }

  /**
   * @param {Recipe} recipe
   * @param {Which[]} [wanted]
   * @returns {Order}
   */
  order(recipe, wanted = WHOLE_SET) {
    const progress = html("progress", { max: wanted.length, value: 0 });
    /** @type {HTMLCanvasElement[]} */
    const canvases = [];
    /** @type {Promise<Drawn>} */
    const done = new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      /** @param {{picture: Picture, scene: Scene, version: number}} message */
      const take = ({ picture, scene, version }) => {
        progress.value = canvases.push(canvasOf(picture));
        if (canvases.length < wanted.length) return;
        this.#jobs.shift();
        order.drawn = { scene, version, canvases };
        resolve(order.drawn);
      };
      this.#jobs.push({ take, reject });
      this.#worker?.postMessage({ recipe, wanted });
    });
    // An order that was placed ahead may never be waited for.
    done.catch(() => {});
    /** @type {Order} */
    const order = { progress, done, drawn: null };
    return order;
  }

  close() {
    this.#worker?.terminate();
  }
}
