// Times the page's own worker: from posting a list to holding its parsed report.

import { cpus } from "node:os";
import { relative } from "node:path";
import { open, read, test } from "../tests/e2e/fixtures";

interface Timing {
  first: number;
  median: number;
  slowest: number;
}

const RUNS = 21;
const SAMPLES = ["jund-2013", "modern", "limited", "commander"].map(
  (name) => `samples/${name}.txt`,
);

/** Runs in the page. Each deck has a new worker, so `first` includes any warming up. */
async function time([list, runs]: [string, number]): Promise<Timing> {
  const worker = new Worker("./worker_loader.js", { type: "module" });
  const lastReply = (): Promise<{ Done?: { analysis: { Err?: unknown } } }> =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<string>): void => {
        const reply = JSON.parse(data);
        if (!reply.Progress) resolve(reply);
      };
    });
  await lastReply();

  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    // The worker remembers the last list, so no two in a row may be equal.
    worker.postMessage(JSON.stringify({ Rate: { sheet: { list: list + "\n".repeat(run % 2) } } }));
    const refusal = (await lastReply()).Done?.analysis.Err;
    if (refusal) throw new Error(`no result: ${JSON.stringify(refusal)}`);
    times.push(Math.round(10 * (performance.now() - start)) / 10);
  }
  worker.terminate();
  const sorted = times.toSorted((a, b) => a - b);
  return { first: times[0] ?? 0, median: sorted[runs >> 1] ?? 0, slowest: Math.max(...times) };
}

test("the engine in WebAssembly", async ({ page, browser }) => {
  await open(page);
  const files = process.env.CURVEOUT_BENCH_DECKS?.split("\n").filter(Boolean) ?? [];
  const timings: Record<string, Timing> = {};
  for (const file of files.length > 0 ? files : SAMPLES) {
    timings[relative(".", file)] = await page.evaluate(time, [read(file), RUNS] as [
      string,
      number,
    ]);
  }
  console.log(`Milliseconds over ${RUNS} runs, Chromium ${browser.version()}, ${cpus()[0]?.model}`);
  console.table(timings);
});
