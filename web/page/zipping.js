// Backups as zip files, in the worker. The checks are Python's, in firmware/browser/backups.py.

import { fromHex, toHex } from "./hex.js";
import "./zip.js";

const METHODS = [0, 8]; // stored and deflated, which are all that a browser can unpack

zip.configure({ useWebWorkers: false });

/** @param {Saves} saves */
export async function pack(saves) {
  const writer = new zip.ZipWriter(new zip.BlobWriter("application/zip"), { level: 0 });
  for (const name of Object.keys(saves).sort()) {
    await writer.add(name, new zip.Uint8ArrayReader(fromHex(saves[name])));
  }
  return writer.close();
}

/**
 * @param {File} file
 * @param {any} python
 * @returns {Promise<News>}
 */
export async function planRestore(file, python) {
  const checks = python.pyimport("browser.backups");
  const unpacked = await unpack(file, checks, python.pyimport("pocketzee_host.saves.backup"));
  const plan = unpacked.refusal
    ? unpacked
    : JSON.parse(checks.plan(JSON.stringify(unpacked.files)));
  if (plan.refusal) {
    return { kind: "refusal", text: `${file.name} ${plan.refusal.replaceAll("`", "")}` };
  }
  return { ...plan, kind: "plan", before: await pack(plan.before) };
}

/**
 * @param {File} file
 * @param {any} checks
 * @param {any} constants
 * @returns {Promise<{ refusal?: string, files?: string[][] }>}
 */
async function unpack(file, checks, constants) {
  if (file.size > constants.LARGEST_ZIP) {
    return { refusal: constants.TOO_MUCH };
  }
  try {
    const reader = new zip.ZipReader(new zip.BlobReader(file), { strictness: "tolerant" });
    const entries = (await reader.getEntries()).filter((entry) => !entry.directory);
    const listing = entries.map((entry) => [
      entry.filename,
      entry.uncompressedSize,
      entry.encrypted,
    ]);
    const { wanted, refusal } = JSON.parse(checks.choose(JSON.stringify(listing)));
    const files = [];
    for (const at of wanted ?? []) {
      if (!METHODS.includes(entries[at].compressionMethod)) {
        return { refusal: constants.UNUSUAL };
      }
      const bytes = await entries[at].getData(new zip.Uint8ArrayWriter(), { checkCrc32: true });
      files.push([entries[at].filename, toHex(bytes)]);
    }
    return { refusal, files };
  } catch {
    return { refusal: constants.BROKEN };
  }
}
