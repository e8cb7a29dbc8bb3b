// Times the page's own workers: from posting jobs to holding every parsed answer.

import { cpus } from "node:os";
import type { Page } from "@playwright/test";

export interface Timing {
  first: number;
  median: number;
  slowest: number;
}

export interface Run {
  milliseconds: number;
  /** The last one, as JSON. */
  answer: string;
}

/** Runs in the page. The workers are new, so the first run includes any warming up. */
async function post([program, runs]: [string, unknown[][]]): Promise<Run[]> {
  const lastReply = (worker: Worker): Promise<string> =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }: MessageEvent<string>): void => {
        const reply = JSON.parse(data);
        if (reply === "Ready" || reply.Done) resolve(data);
      };
    });
  const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  const [glue, wasm] = ["glue", "wasm"].map(
    (id) => (element(`${program}-${id}`) as HTMLLinkElement).href,
  );
  const module = await WebAssembly.compileStreaming(fetch(wasm as string));
  const cards = await (await fetch((element("cards") as HTMLLinkElement).href)).arrayBuffer();
  const workers = Array.from(
    { length: Math.min(runs[0]?.length ?? 0, navigator.hardwareConcurrency) },
    () =>
      new Worker((element("boot") as HTMLScriptElement).src, {
        type: "module",
      }),
  );
  for (const worker of workers) worker.postMessage([glue, module, cards]);
  await Promise.all(workers.map(lastReply));

  const done: Run[] = [];
  for (const jobs of runs) {
    const [start, waiting] = [performance.now(), [...jobs]];
    let answer = "";
    const work = async (worker: Worker): Promise<void> => {
      while (waiting.length > 0) {
        worker.postMessage(JSON.stringify(waiting.shift()));
        answer = await lastReply(worker);
      }
    };
    await Promise.all(workers.map(work));
    done.push({ milliseconds: Math.round(10 * (performance.now() - start)) / 10, answer });
  }
  for (const worker of workers) worker.terminate();
  return done;
}

export function run(page: Page, runs: unknown[][]): Promise<Run[]> {
  const [job = ""] = Object.keys(runs[0]?.[0] ?? {});
  const forMagic = job === "Rate" ? "app" : "search";
  const program = ["Chunk", "PlanSkills", "Batch"].includes(job) ? "extras" : forMagic;
  return page.evaluate(post, [program, runs] as [string, unknown[][]]);
}

export function rating(list: string): unknown[] {
  return [{ Rate: { document: { list, as_played: true } } }];
}

/** A worker keeps its counts for as long as the lands stay, so other lands are rated in between. */
export async function rateAfresh(page: Page, lists: string[]): Promise<Run[]> {
  const done = await run(
    page,
    lists.flatMap((list) => [rating("7 Wastes"), rating(list)]),
  );
  return done.filter((_, place) => place % 2 === 1);
}

export async function time(page: Page, runs: unknown[][]): Promise<Timing> {
  return timing(await run(page, runs));
}

export function timing(done: Run[]): Timing {
  const failed = done.find(({ answer }) => answer.includes('"Err"'));
  if (failed) throw new Error(`no result: ${failed.answer}`);
  return summary(done.map(({ milliseconds }) => milliseconds));
}

/** The files given to `./dev bench`. */
export function givenDecks(): string[] {
  return process.env.CURVEOUT_BENCH_DECKS?.split("\n").filter(Boolean) ?? [];
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;
}

export function summary(times: number[]): Timing {
  return { first: times[0] ?? 0, median: quantile(times, 0.5), slowest: Math.max(...times) };
}

export function report(page: Page, runs: number, timings: Record<string, Timing>): void {
  const version = page.context().browser()?.version();
  console.log(`Milliseconds over ${runs} runs, Chromium ${version}, ${cpus()[0]?.model}`);
  console.table(timings);
}

/** The bytes of each WebAssembly memory: the page's, then its workers'. */
export async function memories(page: Page): Promise<number[]> {
  const glues = await page
    .locator("#app-glue, #search-glue")
    .evaluateAll((links: HTMLLinkElement[]) => links.map((link) => link.href));
  // Each runs one of the programs, and the other's glue finds nothing to start.
  const size = (glues: string[]): Promise<number> =>
    Promise.any(
      glues.map(async (glue) => (await (await import(glue)).default()).memory.buffer.byteLength),
    );
  const workers = page.workers().map((worker) => worker.evaluate(size, glues).catch(() => 0));
  return Promise.all([
    page.evaluate(
      size,
      glues.filter((glue) => glue.includes("/app-")),
    ),
    ...workers,
  ]);
}
