// Joins the parts of the page to the worker in which the firmware runs.

import { offerDownload, confirmRestore } from "./backups.js";
import { listenToKeys } from "./keys.js";
import { forgetLink, offerLink, readLink } from "./links.js";
import { playTune, prepareSound, wakeSound } from "./piezo.js";
import { showCaption, showFrame } from "./screen.js";
import { claimSaves, readSaves, writeSaves } from "./storage.js";
import { ask, element, note, openAbout, withdrawQuestion } from "./words.js";

const NO_LINK = { game: null, deal: null };

/** @type {Worker | null} */
let worker = null;
/** @type {Saves} The latest, even if the browser would not store them. */
let saves = {};
let isSaving = true;
let hasShown = false;

/** @param {Order} order */
function send(order) {
  worker?.postMessage(order);
}

/** @param {Link} link */
function switchOn(link, dropsGame = false) {
  switchOff();
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => started === worker && hear(data);
  started.onerror = async () => {
    await ask("Pocketzee could not be loaded. It needs a connection the first time.", "Try again");
    location.reload();
  };
  worker = started;
  send({ kind: "start", saves, dropsGame, ...link });
}

function switchOff() {
  worker?.terminate();
  worker = null;
}

/** @param {News} news */
async function hear(news) {
  switch (news.kind) {
    case "frame":
      showFrame(news);
      return onceShown();
    case "tune":
      return playTune(news.notes);
    case "saves":
      return keep(news.saves);
    case "deal":
      return offerLink(news.finished);
    case "problem":
      return note(news.text);
    case "backup":
      return offerDownload(news.zip, "pocketzee");
    case "plan":
      return (await confirmRestore(news)) && restore(news.after);
    case "crash":
      return reportCrash(news.text);
  }
}

/** @param {Saves} latest */
function keep(latest) {
  saves = latest;
  const outcome = writeSaves(saves);
  if (outcome === "outdated") {
    giveWay();
  } else if (outcome === "refused" && isSaving) {
    send({ kind: "cannot-save" });
    note("This browser's storage is blocked or full. Download a backup before you leave.");
  }
  isSaving = outcome !== "refused";
}

/** @param {Saves} restored */
function restore(restored) {
  if (worker) {
    note("The backup is restored.");
    isSaving = true;
    saves = restored;
    switchOn(NO_LINK);
    keep(restored);
  }
}

/** @param {string} traceback */
async function reportCrash(traceback) {
  const lines = traceback.trim().split("\n").slice(-2).join("\n");
  const choices = ["Restart", "Restart without the game"];
  const choice = await ask(`Pocketzee has crashed. Your saves are safe.\n\n${lines}`, ...choices);
  if (worker) {
    switchOn(NO_LINK, choice === 1);
  }
}

async function giveWay() {
  switchOff();
  showCaption("Open in another tab");
  const sentence = "Pocketzee is open in another tab. Only one can play, as they share the saves.";
  if ((await ask(sentence, "Play here instead")) === 0) {
    begin(true);
  }
}

/** @param {boolean} takesOver */
async function begin(takesOver) {
  if (await claimSaves(takesOver, giveWay)) {
    withdrawQuestion();
    saves = readSaves();
    switchOn(readLink());
  }
}

/** What need not hold up the first picture. */
function onceShown() {
  if (!hasShown) {
    hasShown = true;
    forgetLink();
    keepOffline();
    requestAnimationFrame(() => setTimeout(prepareSound));
  }
}

async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) {
      serviceWorker.oncontrollerchange = () =>
        note("A new version is ready.", "Restart", () => location.reload());
    }
    await (await serviceWorker.register("offline.js")).update();
  } catch {
    // Offline, without HTTPS or with storage blocked. The game plays all the same.
  }
}

listenToKeys((name, isDown) => {
  send({ kind: "key", name, isDown });
  wakeSound();
});
const picker = /** @type {HTMLInputElement} */ (element("#backup-file"));
element("#open-about").onclick = openAbout;
element("#back-up").onclick = () => send({ kind: "back-up", saves });
element("#restore").onclick = () => picker.click();
picker.onchange = () => {
  const file = picker.files?.[0];
  if (file) {
    send({ kind: "restore", file });
  }
  picker.value = ""; // so that the same file can be chosen again
};
begin(false);
