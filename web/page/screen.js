// The panel, an OLED or a colour one. Each pixel is drawn as a whole number of the device's own.

import { fromHex } from "./hex.js";
import { element } from "./words.js";

const SIZES = { oled: [128, 64], colour: [160, 128] };
const CHOICE = "pocketzee-screen"; // in localStorage
const MARGIN = 4; // CSS pixels of glass around the picture, at least
const LIT = [214, 238, 255];
const USUAL_CONTRAST = 127;
const KEPT_NEWS = 5; // a screen reader may still be saying the earlier ones

const glass = element("#glass");
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

let image = new ImageData(canvas.width, canvas.height);

/** @returns {"oled" | "colour"} */
export function chosenScreen() {
  try {
    return localStorage.getItem(CHOICE) === "colour" ? "colour" : "oled";
  } catch {
    return "oled";
  }
}

/** @param {"oled" | "colour"} screen */
export function useScreen(screen, isKept = false) {
  [canvas.width, canvas.height] = SIZES[screen];
  image = new ImageData(canvas.width, canvas.height);
  document.body.dataset.screen = screen;
  element("#other-screen").textContent = screen === "oled" ? "Colour screen" : "OLED screen";
  fit();
  try {
    if (isKept) {
      localStorage.setItem(CHOICE, screen);
    }
  } catch {
    // It then lasts until the page is closed.
  }
}

/** @param {string} pixels Its bytes are eight pixels tall, with the top one lowest. */
function paintDots(pixels) {
  const { width, data } = image;
  const colour = [...LIT, 255];
  data.fill(0);
  for (const [byte, bits] of fromHex(pixels).entries()) {
    for (let bit = 0; bits >> bit; bit++) {
      if ((bits >> bit) & 1) {
        data.set(colour, 4 * ((8 * Math.floor(byte / width) + bit) * width + (byte % width)));
      }
    }
  }
}

/** @param {Bands} changes Two bytes a pixel, of which the first is the number of its colour. */
function paintBands({ bands, colours }) {
  const opaque = new Uint32Array(fromHex(colours.replace(/.{6}/g, "$&ff")).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (const [top, hex] of bands) {
    for (let at = 0; at < hex.length; at += 4) {
      pixels[top * image.width + at / 4] = opaque[parseInt(hex.slice(at, at + 2), 16)];
    }
  }
}

/** @param {Frame} frame */
export function showFrame(frame) {
  const { lit, contrast } = frame;
  if ("bands" in frame) {
    paintBands(frame);
  } else {
    paintDots(frame.pixels);
  }
  if (!lit) {
    return showCaption("Asleep. Tap here, or press a key.");
  }
  pen.putImageData(image, 0, 0);
  canvas.style.filter = `brightness(${(contrast / USUAL_CONTRAST) ** 0.2})`;
  element("#caption").hidden = true;
}

/** @param {string} text In place of the picture. */
export function showCaption(text) {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  Object.assign(element("#caption"), { hidden: false, textContent: text });
}

/**
 * For a screen reader, which says the news by itself and reads the lines when it is asked to.
 * @param {string[]} lines
 * @param {string} news
 */
export function showWords(lines, news) {
  /** @type {(tag: string, textContent: string) => HTMLElement} */
  const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  element("#screen-text").replaceChildren(...lines.map((line) => make("li", line)));
  const spoken = element("#spoken");
  if (news) {
    spoken.append(make("p", news));
  }
  if (spoken.children.length > KEPT_NEWS) {
    spoken.children[0].remove();
  }
}

/** @param {(order: Order) => void} onTouch One finger at a time, in the picture's own pixels. */
export function listenToTouches(onTouch) {
  glass.onpointerdown = (event) => {
    if (event.isPrimary && event.button === 0) {
      const { left, top, width } = canvas.getBoundingClientRect();
      const pixels = (/** @type {number} */ span) => Math.floor((span * canvas.width) / width);
      onTouch({ kind: "touch", x: pixels(event.clientX - left), y: pixels(event.clientY - top) });
    }
  };
  glass.onpointerup = glass.onpointerleave = () => onTouch({ kind: "lift" });
  glass.oncontextmenu = (event) => event.preventDefault();
  // Safari zooms on a double tap whatever the style sheet says.
  glass.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

function fit() {
  const across = (glass.clientWidth - 2 * MARGIN) / canvas.width;
  const down = (glass.clientHeight - 2 * MARGIN) / canvas.height;
  const scale = Math.max(1, Math.floor(Math.min(across, down) * devicePixelRatio));
  canvas.style.width = `${(canvas.width * scale) / devicePixelRatio}px`;
}

new ResizeObserver(fit).observe(glass);
