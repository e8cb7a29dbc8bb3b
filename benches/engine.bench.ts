// The Magic jobs, on the samples.

import { open, read, test } from "../tests/e2e/fixtures";
import { report, type Timing, time } from "./workers";

interface Benchmark {
  runs: number;
  /** A run lasts until all have been answered. */
  jobs: (document: object) => unknown[];
}

const DECKS = [
  ...["jund-2013", "modern", "limited", "commander"].map((name) => `samples/${name}.txt`),
  "benches/esper-basics.txt",
];
const CYCLES = [...read("data/cycles.txt").matchAll(/^(\w+): /gm)].map(([, id]) => id);

function optimise(document: object): unknown[] {
  return ["AsListed", "FromBasics"].map((start) => ({ Optimise: [document, start] }));
}

const BENCHMARKS: Record<string, Benchmark> = {
  rating: { runs: 21, jobs: (document) => [{ Rate: { document } }] },
  "best basics and sources": { runs: 5, jobs: (document) => [{ Advise: document }] },
  "optimiser, the deck's own cycles": { runs: 3, jobs: optimise },
  "optimiser, every cycle": {
    runs: 3,
    jobs: (document) => optimise({ ...document, wishes: { cycles: CYCLES } }),
  },
};

for (const [name, { runs, jobs }] of Object.entries(BENCHMARKS)) {
  test(name, async ({ page }) => {
    // The Magic page would compete for the cores with jobs of its own.
    await open(page, "./#/wyld");
    const timings: Record<string, Timing> = {};
    for (const file of DECKS) {
      // A worker remembers the last list, so no two in a row may be equal.
      const lists = Array.from({ length: runs }, (_, run) => read(file) + "\n".repeat(run % 2));
      const documents = lists.map((list) => ({ list, as_played: true }));
      timings[file] = await time(page, documents.map(jobs));
    }
    report(page, runs, timings);
  });
}
