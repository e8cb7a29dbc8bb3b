// The hardest lists that the page accepts, each opened from a link in a new browser profile.

import { expect } from "@playwright/test";
import { link, read, test } from "../tests/e2e/fixtures";
import { referenceCards, useFullCards } from "../tests/e2e/scryfall";
import { memories } from "./workers";

/** One copy each of so many names, taken at even steps. */
function some(names: string[], count: number): string {
  const place = (index: number) => Math.floor((index * names.length) / count);
  return Array.from({ length: count }, (_, index) => `1 ${names[place(index)]}\n`).join("");
}

test("the largest lists", async ({ visitor }, info) => {
  const cards = referenceCards() as { name: string; layout?: string; type_line?: string }[];
  const plain = cards.filter((card) => card.layout === "normal");
  const names = (isLand: boolean) =>
    plain.filter((card) => card.type_line?.includes("Land") === isLand).map((card) => card.name);
  const mix = (lands: number, spells: number) =>
    some(names(true), lands) + some(names(false), spells);
  const lists = {
    "five colours, 35 different lands": read("tests/fixtures/reported/five-colours-mixed.txt"),
    "100 lands, 150 spells": mix(100, 150),
    "400 lands, 600 spells": mix(400, 600),
    "100 lands, 1,800 spells": mix(100, 1800),
    "800 lands, 1,200 spells": mix(800, 1200),
    "400,000 blank lines": `36 Opt${"\n".repeat(400_000)}24 Island`,
  };
  const rows: Record<string, object> = {};
  for (const [name, list] of Object.entries(lists)) {
    const page = await visitor();
    await useFullCards(page, info);
    const start = performance.now();
    const seconds = async (selector: string) => {
      await expect(page.locator(selector)).toBeVisible({ timeout: 120_000 });
      return Math.round((performance.now() - start) / 100) / 10;
    };
    await page.goto(link({ list, as_played: true }));
    const rating = await seconds("#on-curve");
    const advice = await seconds(".advice .verdict");
    const bytes = (await memories(page)).reduce((sum, one) => sum + one);
    const margin = (await page.locator(".spells .hint").first().innerText()).match(
      /within (\S+)/,
    )?.[1];
    rows[name] = { rating, advice, megabytes: Math.round(bytes / 1e6), margin };
    await page.close();
  }
  console.table(rows);
});
