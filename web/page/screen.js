// The panel: 128 by 64 pixels, each drawn as a whole number of the device's own.

import { fromHex } from "./hex.js";
import { element } from "./words.js";

const WIDTH = 128;
const HEIGHT = 64;
const MARGIN = 4; // CSS pixels of glass around the picture, at least
const LIT = [214, 238, 255];
const USUAL_CONTRAST = 127;

const glass = element("#glass");
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {Frame} frame Its bytes are eight pixels tall, with the top one lowest. */
export function showFrame({ pixels, lit, contrast, flip }) {
  if (!lit) {
    return showCaption("Asleep. Press a key.");
  }
  const image = new ImageData(WIDTH, HEIGHT);
  const colour = [...LIT, 255];
  for (const [byte, bits] of fromHex(pixels).entries()) {
    for (let bit = 0; bits >> bit; bit++) {
      const place = (8 * Math.floor(byte / WIDTH) + bit) * WIDTH + (byte % WIDTH);
      if ((bits >> bit) & 1) {
        image.data.set(colour, 4 * (flip ? WIDTH * HEIGHT - 1 - place : place));
      }
    }
  }
  pen.putImageData(image, 0, 0);
  canvas.style.filter = `brightness(${(contrast / USUAL_CONTRAST) ** 0.2})`;
  element("#caption").hidden = true;
}

/** @param {string} text In place of the picture. */
export function showCaption(text) {
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  Object.assign(element("#caption"), { hidden: false, textContent: text });
}

new ResizeObserver(() => {
  const room = Math.min(glass.clientWidth - 2 * MARGIN, 2 * (glass.clientHeight - 2 * MARGIN));
  const scale = Math.max(1, Math.floor((room * devicePixelRatio) / WIDTH)) / devicePixelRatio;
  canvas.style.width = `${WIDTH * scale}px`;
}).observe(glass);
