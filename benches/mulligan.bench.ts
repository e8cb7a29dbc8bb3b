// A verdict on a hand: in a worker for the decks given to `./dev bench`, and on the page.

import { expect } from "@playwright/test";
import { button, open, read, tab, test } from "../tests/e2e/fixtures";
import { givenDecks, quantile, rating, report, run, summary, type Timing } from "./workers";

const SAMPLES = ["limited", "jund-2013", "modern", "commander"];
const HANDS = 11;

interface Card {
  name: string;
  copies: number;
}

test("verdicts in a worker", async ({ page }) => {
  await open(page, "./#/wyld");
  const files = givenDecks().length > 0 ? givenDecks() : SAMPLES.map((it) => `samples/${it}.txt`);
  const times = new Map<string, number[]>();
  for (const list of files.map(read)) {
    const [rated] = await run(page, [rating(list)]);
    const cards: Card[] = JSON.parse(rated?.answer ?? "").Done.reading.library.cards;
    const library = cards.flatMap(({ name, copies }) => Array<string>(copies).fill(name));
    const names = [0, 1, 2, 3, 4, 5, 6].map((it) => library[Math.floor((library.length * it) / 7)]);
    const document = { list, as_played: true };
    // A smaller hand is the slower kind, since it has a bottom to choose.
    const keeping = (mulligans: number): unknown[] => [
      { KeepHand: { document, hand: { names, mulligans, size: 7 - mulligans }, effort: "Quick" } },
    ];
    if (library.length < 40) continue;
    // As on the page, the values have a new worker, and a hand follows the one played on opening.
    const [values] = await run(page, [[{ ValueDeck: { document, effort: "Quick" } }]]);
    const [first, later] = await run(page, [keeping(1), keeping(2)]);
    const jobs = {
      "the deck's values": values,
      "a new worker's hand": first,
      "a later hand": later,
    };
    for (const [name, done] of Object.entries(jobs)) {
      if (!done || done.answer.includes('"Err"')) throw new Error(`no result: ${done?.answer}`);
      const row = `${name}, ${library.length < 50 ? 40 : library.length < 90 ? 60 : 100} cards`;
      times.set(row, [...(times.get(row) ?? []), done.milliseconds]);
    }
  }
  const row = (all: number[]): object => ({
    decks: all.length,
    median: quantile(all, 0.5),
    "95th percentile": quantile(all, 0.95),
    slowest: Math.max(...all),
  });
  console.table(Object.fromEntries([...times].map(([name, all]) => [name, row(all)])));
});

/** Runs in the page: from a click on Deal to the frame after the one that shows a verdict. */
async function deal(): Promise<number> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector<HTMLElement>(".mulligan .buttons button")?.click();
  do await frame();
  while (!document.querySelector(".decision strong"));
  await new Promise((resolve) => setTimeout(resolve));
  return Math.round(performance.now() - start);
}

test("verdicts on the page", async ({ visitor }) => {
  const timings: Record<string, Timing> = {};
  for (const sample of SAMPLES) {
    const page = await visitor();
    await open(page, `./#/sample/${sample}`);
    await expect(page.locator("[aria-busy=true], progress")).toHaveCount(0);
    const start = Date.now();
    await tab(page, "Mulligan");
    await page.getByLabel("Mulligans taken").selectOption({ index: 2 });
    await page.evaluate(deal);
    timings[`${sample}: from opening the tab`] = summary([Date.now() - start]);
    // These come while the deck's values are still being sharpened.
    const times: number[] = [];
    for (let hand = 0; hand < HANDS; hand++) {
      // As when the cards are tapped, every other hand follows an empty one.
      if (hand % 2 === 1) await button(page, "Clear hand").click();
      await page.waitForTimeout(300);
      times.push(await page.evaluate(deal));
    }
    timings[`${sample}: each later hand`] = summary(times);
    await page.locator(".mulligan progress").waitFor({ state: "detached", timeout: 0 });
    timings[`${sample}: until the deck's values are sharp`] = summary([Date.now() - start]);
    if (sample === SAMPLES.at(-1)) report(page, HANDS, timings);
    await page.close();
  }
});
