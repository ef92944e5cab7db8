// Runs the test files that are named, several at a time and in this one process, each with its own browser.
// `node --test` would load and warm up Playwright again for every file.
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { describe } from "node:test";
import { pathToFileURL } from "node:url";

// A test spends part of its time waiting, so one file more than there are cores keeps them busy.
describe("in a browser", { concurrency: availableParallelism() + 1 }, () => {
  for (const file of process.argv.slice(2))
    describe(basename(file, ".test.mjs"), { concurrency: 1 }, () => import(pathToFileURL(file).href));
});
