// Times the page's own workers: from posting a job to holding its parsed answer.

import { cpus } from "node:os";
import { relative } from "node:path";
import { open, read, test } from "../tests/e2e/fixtures";

interface Timing {
  first: number;
  median: number;
  slowest: number;
}

interface Benchmark {
  runs: number;
  /** Each goes to a worker of its own, and a run lasts until all have answered. */
  jobs: (list: string) => unknown[];
}

const DECKS = [
  ...["jund-2013", "modern", "limited", "commander"].map((name) => `samples/${name}.txt`),
  "benches/esper-basics.txt",
];
const CYCLES = [...read("data/cycles.txt").matchAll(/^(\w+): /gm)].map(([, id]) => id);

function optimise(sheet: object): unknown[] {
  return ["AsListed", "FromBasics"].map((start) => ({ Optimise: [sheet, start] }));
}

const BENCHMARKS: Record<string, Benchmark> = {
  rating: { runs: 21, jobs: (list) => [{ Rate: { sheet: { list } } }] },
  "best basics and sources": { runs: 5, jobs: (list) => [{ Advise: { list } }] },
  "optimiser, the deck's own cycles": { runs: 3, jobs: (list) => optimise({ list }) },
  "optimiser, every cycle": {
    runs: 3,
    jobs: (list) => optimise({ list, wishes: { cycles: CYCLES } }),
  },
};

/** Runs in the page. Each deck has new workers, so `first` includes any warming up. */
async function time(runs: unknown[][]): Promise<Timing> {
  const lastReply = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<string>): void => {
        if (data.includes('"Err"')) reject(new Error(`no result: ${data}`));
        else if (!JSON.parse(data).Progress) resolve();
      };
    });
  const workers = (runs[0] ?? []).map(() => new Worker("./worker_loader.js", { type: "module" }));
  await Promise.all(workers.map(lastReply));

  const times: number[] = [];
  for (const jobs of runs) {
    const start = performance.now();
    for (const [place, job] of jobs.entries()) workers[place]?.postMessage(JSON.stringify(job));
    await Promise.all(workers.map(lastReply));
    times.push(Math.round(10 * (performance.now() - start)) / 10);
  }
  for (const worker of workers) worker.terminate();
  const sorted = times.toSorted((a, b) => a - b);
  return {
    first: times[0] ?? 0,
    median: sorted[runs.length >> 1] ?? 0,
    slowest: Math.max(...times),
  };
}

for (const [name, { runs, jobs }] of Object.entries(BENCHMARKS)) {
  test(name, async ({ page, browser }) => {
    await open(page);
    const files = process.env.CURVEOUT_BENCH_DECKS?.split("\n").filter(Boolean) ?? [];
    const timings: Record<string, Timing> = {};
    for (const file of files.length > 0 ? files : DECKS) {
      // A worker remembers the last list, so no two in a row may be equal.
      const lists = Array.from({ length: runs }, (_, run) => read(file) + "\n".repeat(run % 2));
      timings[relative(".", file)] = await page.evaluate(time, lists.map(jobs));
    }
    console.log(
      `Milliseconds over ${runs} runs, Chromium ${browser.version()}, ${cpus()[0]?.model}`,
    );
    console.table(timings);
  });
}
