// Starts the Chromium that `. scripts/env` found.
import { chromium } from "playwright-core";

/**
 * @param {string[]} [args] Further command-line switches.
 * @param {string} [executablePath] Another build of Chromium.
 */
export function launchChromium(args = [], executablePath = process.env.CHROMIUM) {
  if (!executablePath) throw new Error("No browser: run `. scripts/env`, or set CHROMIUM to Chromium or Chrome.");
  return chromium.launch({ executablePath, args });
}
