// Building lands and ranking upgrades, for the decks given to `./dev bench` or else the samples.

import { open, read, test } from "../tests/e2e/fixtures";
import { givenDecks, quantile, rating, run } from "./workers";

const SAMPLES = ["limited", "jund-2013", "modern", "commander"].map((it) => `samples/${it}.txt`);

interface Land {
  name: string;
}

test("lands", async ({ page }) => {
  await open(page, "./#/wyld");
  const lists = (givenDecks().length > 0 ? givenDecks() : SAMPLES).map(read);
  const times = new Map<string, number[]>();
  for (const { answer } of await run(page, lists.map(rating))) {
    const { reading, analysis } = JSON.parse(answer).Done;
    if (!analysis.Ok) continue;
    const { deck_size, commanders, mana_sources, format } = analysis.Ok;
    const size = deck_size + commanders.length;
    const fronts = (mana_sources as Land[]).map(({ name }) => name.split(" // ")[0]);
    const isLand = (line: string): boolean => fronts.includes(line.replace(/^\d+ | \/\/ .*/g, ""));
    const [deck = "", sideboard = ""] = (reading.arena as string).split(/(?=^Sideboard)/m);
    const spells = deck.split("\n").filter((line) => !isLand(line));
    const document = { list: spells.join("\n") + sideboard, as_played: true, format };
    const jobs = {
      build: { BuildLands: { document, size } },
      upgrades: { FindUpgrades: { document: { ...document, list: reading.arena }, owned: "" } },
    };
    // Each has a new worker, as it does when a visitor first asks.
    for (const [name, job] of Object.entries(jobs)) {
      const [done] = await run(page, [[job]]);
      if (!done || done.answer.includes('"Err"')) continue;
      const row = `${name}, ${size < 50 ? 40 : size < 90 ? 60 : 100} cards`;
      times.set(row, [...(times.get(row) ?? []), done.milliseconds]);
    }
  }
  const rows = [...times].map(([row, all]) => [
    row,
    {
      decks: all.length,
      median: quantile(all, 0.5),
      "95th percentile": quantile(all, 0.95),
      slowest: Math.max(...all),
    },
  ]);
  console.table(Object.fromEntries(rows));
});
