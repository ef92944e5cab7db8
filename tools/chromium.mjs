// Starts the Chromium that `. scripts/env` found.
import { chromium } from "playwright-core";

/** @param {string[]} [args] Further command-line switches. */
export function launchChromium(args = []) {
  const executablePath = process.env.CHROMIUM;
  if (!executablePath) throw new Error("No browser: run `. scripts/env`, or set CHROMIUM to Chromium or Chrome.");
  return chromium.launch({ executablePath, args });
}
