// Times the page's own workers: from posting jobs to holding every parsed answer.

import { cpus } from "node:os";
import type { Page } from "@playwright/test";

export interface Timing {
  first: number;
  median: number;
  slowest: number;
}

/** Runs in the page. The workers are new, so `first` includes any warming up. */
export async function time(runs: unknown[][]): Promise<Timing> {
  const lastReply = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<string>): void => {
        if (data.includes('"Err"')) reject(new Error(`no result: ${data}`));
        else if (!JSON.parse(data).Progress) resolve();
      };
    });
  const length = Math.min(runs[0]?.length ?? 0, navigator.hardwareConcurrency);
  const options = { type: "module", name: "with cards" } as const;
  const workers = Array.from({ length }, () => new Worker("./worker_loader.js", options));
  await Promise.all(workers.map(lastReply));

  const times: number[] = [];
  for (const jobs of runs) {
    const [start, waiting] = [performance.now(), [...jobs]];
    const work = async (worker: Worker): Promise<void> => {
      while (waiting.length > 0) {
        worker.postMessage(JSON.stringify(waiting.shift()));
        await lastReply(worker);
      }
    };
    await Promise.all(workers.map(work));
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

export function report(page: Page, runs: number, timings: Record<string, Timing>): void {
  const version = page.context().browser()?.version();
  console.log(`Milliseconds over ${runs} runs, Chromium ${version}, ${cpus()[0]?.model}`);
  console.table(timings);
}
