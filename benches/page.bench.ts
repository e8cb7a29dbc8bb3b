// What a visitor feels: a paste, typing, and a long sitting.

import { open, read, settled, test } from "../tests/e2e/fixtures";
import { memories, rateAfresh, report, summary, type Timing, timing } from "./workers";

const RUNS = 11;
const LISTS = ["samples/modern.txt", "samples/jund-2013.txt"].map(read);

/** Runs in the page: from the input event until the new rating is painted, and until its tables are. */
async function paste(list: string): Promise<[number, number]> {
  const rating = (): string | null | undefined => document.querySelector("#cer")?.textContent;
  const area = document.querySelector("#list") as HTMLTextAreaElement;
  const [before, start] = [rating(), performance.now()];
  const painted = async (isReady: () => boolean): Promise<number> => {
    do await new Promise(requestAnimationFrame);
    while (!isReady());
    await new Promise((resolve) => setTimeout(resolve));
    return Math.round(performance.now() - start);
  };
  area.value = list;
  area.dispatchEvent(new InputEvent("input", { bubbles: true }));
  const isRated = (): boolean => rating() !== before;
  return Promise.all([
    painted(isRated),
    painted(() => isRated() && !document.querySelector(".tables[aria-busy]")),
  ]);
}

test("pasting and typing", async ({ page }) => {
  await open(page);
  const times: [number, number][] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.waitForTimeout(1000);
    times.push(await page.evaluate(paste, LISTS[run % 2] ?? ""));
  }
  report(page, RUNS, {
    "paste to first screen": summary(times.map(([first]) => first)),
    "paste to tables": summary(times.map(([, all]) => all)),
  });

  const tasks = await page.evaluateHandle(() => {
    const tasks: number[] = [];
    const keep = (list: PerformanceObserverEntryList): number =>
      tasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(keep).observe({ type: "longtask" });
    return tasks;
  });
  // The advice runs between the keys of the slower typist only.
  for (const delay of [120, 300]) {
    await page.locator("#list").press("ControlOrMeta+Home");
    await page.keyboard.type("4 Lightning Helix\n2 Wrath of God\n3 Hallowed Fountain\n", { delay });
    await settled(page);
  }
  console.log("Main-thread tasks over 50 ms while typing:", await tasks.jsonValue());
});

test("ten times the cards", async ({ visitor }) => {
  const timings: Record<string, Timing & { bytes?: number }> = {};
  for (const factor of [1, 10]) {
    const page = await visitor();
    const list = read("benches/ramp.txt").replace(/^\d+/gm, (count) => `${factor * +count}`);
    await open(page);
    await page.evaluate(paste, list);
    const bytes = Math.max(...(await memories(page)));
    await open(page, "./#/wyld");
    const done = await rateAfresh(page, Array(RUNS).fill(list));
    timings[`${60 * factor} cards`] = { ...timing(done), bytes };
  }
  console.table(timings);
});

test("a thousand edits", async ({ page }) => {
  await open(page);
  const session = await page.context().newCDPSession(page);
  for (let edit = 1; edit <= 1000; edit++) {
    await page.evaluate(paste, LISTS[(edit + 1) % 2] ?? "");
    if (edit % 5 === 0) await page.locator(".advice[aria-busy=false]").waitFor();
    if (edit !== 100 && edit % 500 !== 0) continue;
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    console.log(`After ${edit}: JavaScript ${usedSize}, WebAssembly ${await memories(page)} bytes`);
  }
});
