// From a keystroke in the converter to its updated page: reading, working out and every notation.

import { test } from "../tests/e2e/fixtures";
import { report, summary, type Timing } from "./workers";

const RUNS = 11;
const EXPRESSIONS: Record<string, string> = {
  "10^149": "10^149",
  "3↑↑↑3": "3↑↑↑3",
  "2{1000}3": "2{1000}3",
  "20{999}20.5": "20{999}20.5",
  "2.0001{1000}2.5": "2.0001{1000}2.5",
  "1.44466↑↑1e100, refused": "1.44466↑↑1e100",
  "log{1000} of 20{999}20": "log{1000}(20{999}20)",
  "200 factorials, refused": Array(200).fill("449!").join("+"),
  "120 powers of 1,000 digits": Array(60).fill("7^1180/3^2000").join("+"),
  "200 nested arrows": `${"3{900}".repeat(199)}3`,
  "1,000 terms": Array(1000).fill("9").join("+"),
  "2,000 digits": "9".repeat(2000),
};

async function time([text, runs]: [string, number]): Promise<number[]> {
  const input = document.querySelector(".converter input") as HTMLInputElement;
  const enter = async (value: string): Promise<number> => {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const start = performance.now();
    input.value = value;
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    // The page renders in a microtask.
    for (let turns = 0; turns < 10; turns++) await Promise.resolve();
    return Math.round(10 * (performance.now() - start)) / 10;
  };
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    await enter("");
    times.push(await enter(text));
    if (!document.querySelector("#converted, .converter .warning")) throw new Error("not rendered");
  }
  return times;
}

test("Goldfish Draft", async ({ page }) => {
  await page.goto("./#/goldfish");
  await page.locator("#converted").waitFor();
  const timings: Record<string, Timing> = {};
  for (const [name, text] of Object.entries(EXPRESSIONS)) {
    timings[name] = summary(await page.evaluate(time, [text, RUNS] as [string, number]));
  }
  report(page, RUNS, timings);
});
