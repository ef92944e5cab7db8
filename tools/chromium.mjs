// Starts the Chromium that `. scripts/env` found.
import { chromium } from "playwright-core";

/** @param {string | undefined} executablePath */
function found(executablePath) {
  if (!executablePath) throw new Error("No browser: run `. scripts/env`, or set CHROMIUM to Chromium or Chrome.");
  return executablePath;
}

/**
 * @param {string[]} [args] Further command-line switches.
 * @param {string} [executablePath] Another build of Chromium.
 */
export function launchChromium(args = [], executablePath = process.env.CHROMIUM) {
  return chromium.launch({ executablePath: found(executablePath), args });
}

/**
 * The browser as a player has it: with a profile on disk, and with the back/forward cache.
 * @param {string} folder
 * @param {string | undefined} executablePath
 */
export function launchProfile(folder, executablePath) {
  return chromium.launchPersistentContext(folder, {
    executablePath: found(executablePath),
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    locale: "en-US",
  });
}
