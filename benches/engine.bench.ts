// The Magic jobs, on the samples.

import { open, read, test } from "../tests/e2e/fixtures";
import { rateAfresh, report, type Timing, time, timing } from "./workers";

interface Benchmark {
  runs: number;
  /** A run lasts until all have been answered. */
  jobs: (document: object) => unknown[];
}

const DECKS = [
  ...["jund-2013", "modern", "limited", "commander"].map((name) => `samples/${name}.txt`),
  "benches/esper-basics.txt",
];
const RATINGS = 21;
const CYCLES = [...read("data/cycles.txt").matchAll(/^(\w+): /gm)].map(([, id]) => id);

function optimise(document: object): unknown[] {
  return ["AsListed", "FromBasics"].map((start) => ({ Optimise: [document, start] }));
}

const BENCHMARKS: Record<string, Benchmark> = {
  "best basics and sources": { runs: 5, jobs: (document) => [{ Advise: document }] },
  "optimiser, the deck's own cycles": { runs: 3, jobs: optimise },
  "optimiser, every cycle": {
    runs: 3,
    jobs: (document) => optimise({ ...document, wishes: { cycles: CYCLES } }),
  },
};

test("rating", async ({ page }) => {
  await open(page, "./#/wyld");
  const timings: Record<string, Timing> = {};
  for (const file of DECKS) {
    timings[file] = timing(await rateAfresh(page, Array(RATINGS).fill(read(file))));
  }
  report(page, RATINGS, timings);
});

for (const [name, { runs, jobs }] of Object.entries(BENCHMARKS)) {
  test(name, async ({ page }) => {
    // The Magic page would compete for the cores with jobs of its own.
    await open(page, "./#/wyld");
    const timings: Record<string, Timing> = {};
    for (const file of DECKS) {
      const document = { list: read(file), as_played: true };
      timings[file] = await time(page, Array(runs).fill(jobs(document)));
    }
    report(page, runs, timings);
  });
}
