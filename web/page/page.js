// Joins the parts of the page to the worker in which the firmware runs.

import { keepAwake } from "./awake.js";
import { offerDownload, confirmRestore } from "./backups.js";
import { listenToKeys } from "./keys.js";
import { forgetLink, linkToTheDealOfTheDay, offerLink, readLink } from "./links.js";
import { playTune, prepareSound, wakeSound } from "./piezo.js";
import {
  chosenScreen,
  listenToTouches,
  showCaption,
  showFrame,
  showWords,
  useScreen,
} from "./screen.js";
import { claimSaves, readSaves, writeSaves } from "./storage.js";
import { ask, dropNote, element, note, openAbout } from "./words.js";

const NO_LINK = { game: null, deal: null };

/** @type {Worker | null} */
let worker = null;
/** @type {Saves} The latest, even if the browser would not store them. */
let saves = {};
let panel = chosenScreen();
let isSaving = true;
let isShowing = false; // whether this worker has sent a picture yet
let isReplaced = false; // by a new build, so that this one's files are gone

/** @param {Order} order */
function send(order) {
  worker?.postMessage(order);
}

/** @param {Link} link */
function switchOn(link, dropsGame = false) {
  switchOff();
  if (isReplaced) {
    return location.reload();
  }
  const started = new Worker(new URL("worker.js", import.meta.url), {
    type: "module",
    name: panel,
  });
  started.onmessage = ({ data }) => started === worker && hear(data);
  started.onerror = (event) => {
    event.preventDefault();
    reportLoading(event.message);
  };
  worker = started;
  send({ kind: "start", saves, dropsGame, ...link });
  if (!isSaving) {
    send({ kind: "saving", hasFailed: true });
  }
}

function switchOff() {
  dropNote("deal");
  keepAwake(false);
  showWords([], "");
  worker?.terminate();
  worker = null;
  isShowing = false;
}

/** @param {News} news */
async function hear(news) {
  switch (news.kind) {
    case "frame":
      showFrame(news);
      return isShowing || onFirstPicture();
    case "tune":
      return playTune(news.notes);
    case "saves":
      return keep(news.saves);
    case "deal":
      return offerLink(news.value);
    case "words":
      return showWords(news.lines, news.news);
    case "awake":
      return keepAwake(news.value);
    case "link-settled":
      return forgetLink();
    case "bad-link":
      return note("news", news.text);
    case "refusal":
      return ask(news.text, "OK");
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
    send({ kind: "saving", hasFailed: true });
    note("storage", "This browser's storage is blocked or full.", "Back up", backUp);
  } else if (outcome === "stored" && !isSaving) {
    send({ kind: "saving", hasFailed: false });
    dropNote("storage");
  }
  isSaving = outcome !== "refused";
}

/** @param {Saves} restored */
function restore(restored) {
  if (worker) {
    note("news", "The backup is restored.");
    keep(restored);
  }
  if (worker) {
    switchOn(NO_LINK); // unless storing them has shown that another tab is ahead
  }
}

function backUp() {
  send({ kind: "back-up", saves });
}

/** @param {string} reason A script that is missing gives none. */
async function reportLoading(reason = "a script is missing") {
  const build = new URL(".", import.meta.url).pathname.split("/").at(-2) ?? "";
  const latest = await fetch("index.html", { cache: "no-cache" })
    .then((page) => (page.ok ? page.text() : build))
    .catch(() => null);
  if (latest === null) {
    await ask("Pocketzee cannot start. It needs a connection the first time.", "Try again");
  } else if (latest.includes(build)) {
    await ask(`Pocketzee cannot start: ${reason.replace(/^.*Error: /, "")}`, "Try again");
  }
  location.reload(); // at once, if a new build has taken this one's files away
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

function giveWay() {
  switchOff();
  showCaption("Open in another tab");
  note("tab", "Only one tab can play, as they share the saves.", "Play here", () => begin(true));
}

/** @param {boolean} takesOver */
async function begin(takesOver) {
  if (await claimSaves(takesOver, giveWay)) {
    dropNote("tab");
    saves = readSaves(saves);
    switchOn(readLink());
  }
}

/** What need not hold up the first picture. */
function onFirstPicture() {
  isShowing = true;
  keepOffline();
  requestAnimationFrame(() => setTimeout(prepareSound));
}

async function keepOffline() {
  try {
    await (await navigator.serviceWorker.register("offline.js")).update();
  } catch {
    // Offline, without HTTPS or with storage blocked. The game plays all the same.
  }
}

/** From the start, as another tab may fetch a new build while this one waits for its turn. */
function watchForUpdates() {
  try {
    const { serviceWorker } = navigator;
    let isKept = Boolean(serviceWorker.controller);
    serviceWorker.oncontrollerchange = () => {
      if (isKept) {
        isReplaced = true;
        note("update", "A new version is ready.", "Restart", () => location.reload());
      }
      isKept = true;
    };
  } catch {
    // Without HTTPS, or with storage blocked.
  }
}

/** @param {Order} order As on the handheld, what is done to a screen that shows nothing is no move. */
function play(order) {
  if (isShowing) {
    send(order);
    wakeSound();
  }
}

listenToKeys((name, isDown) => play({ kind: "key", name, isDown }));
listenToTouches(play);
linkToTheDealOfTheDay();
watchForUpdates();
const picker = /** @type {HTMLInputElement} */ (element("#backup-file"));
element("#open-about").onclick = () => {
  for (const button of ["#back-up", "#restore"]) {
    element(button).toggleAttribute("disabled", !worker);
  }
  openAbout();
};
useScreen(panel);
element("#other-screen").onclick = () => {
  panel = panel === "oled" ? "colour" : "oled";
  useScreen(panel, true);
  element("#other-screen").blur(); // or Enter would press it again
  if (worker) {
    switchOn(readLink());
  }
};
element("#back-up").onclick = backUp;
element("#restore").onclick = () => picker.click();
picker.onchange = () => {
  const file = picker.files?.[0];
  if (file) {
    send({ kind: "restore", file });
  }
  picker.value = ""; // so that the same file can be chosen again
};
begin(false);
