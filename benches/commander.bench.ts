// Editing and optimising the Commander decks given to `./dev bench`, or else the sample.

import { relative } from "node:path";
import type { Page } from "@playwright/test";
import { open, read, test } from "../tests/e2e/fixtures";
import { givenDecks, quantile, rating, run } from "./workers";

const COMMANDER_SIZES = [98, 99];
/** Each deck has this many spells replaced, one after another, and as many added or cut. */
const EDITS = 12;
const PASSES = 5;

interface Spell {
  name: string;
  commander: boolean;
}

interface CommanderDeck {
  file: string;
  /** As Arena text, so that each card has a line. */
  list: string;
  spells: string[];
  colours: string;
}

function spread(times: number[]): object {
  return {
    runs: times.length,
    median: quantile(times, 0.5),
    "95th percentile": quantile(times, 0.95),
    slowest: Math.max(...times),
    total: Math.round(times.reduce((sum, time) => sum + time)),
  };
}

/** The times of each list but the first, in a new worker. Each pass starts with nothing counted. */
async function timeEdits(page: Page, lists: string[]): Promise<number[][]> {
  const pass = ["7 Wastes", ...lists].map(rating);
  const done = await run(page, Array.from({ length: PASSES }, () => pass).flat());
  const times = (place: number): number[] =>
    done.filter((_, index) => index % pass.length === place).map((it) => it.milliseconds);
  return pass.map((_, place) => times(place)).slice(2);
}

test("Commander decks", async ({ page }) => {
  await open(page, "./#/wyld");
  const files = givenDecks().length > 0 ? givenDecks() : ["samples/commander.txt"];
  const decks: CommanderDeck[] = [];
  for (const [place, { answer }] of (await run(page, files.map(read).map(rating))).entries()) {
    const { reading, analysis } = JSON.parse(answer).Done;
    if (!COMMANDER_SIZES.includes(analysis.Ok?.deck_size)) continue;
    const spells = (analysis.Ok.spells as Spell[]).filter((spell) => !spell.commander);
    const costs = JSON.stringify(analysis.Ok.spells.map((spell: { face: object }) => spell.face));
    decks.push({
      file: relative(".", files[place] ?? ""),
      list: reading.arena,
      spells: spells.map(({ name }) => name).filter((name) => !name.includes(" // ")),
      colours: [..."WUBRG"].filter((colour) => costs.includes(`{${colour}}`)).join(""),
    });
  }
  test.skip(decks.length === 0, "none of the decks is a Commander deck");

  const [edits, resizes, searches]: [number[][], number[][], number[]] = [[], [], []];
  for (const { list, spells, colours } of decks) {
    // A new spell comes from a deck of these colours, so its cost is one that a player might add.
    const fits = decks.filter((other) => [...other.colours].every((it) => colours.includes(it)));
    const others = fits.flatMap((other) => other.spells).filter((name) => !spells.includes(name));
    const [replaced, resized] = [[list], [list]];
    for (let edit = 0; edit < EDITS; edit++) {
      const added = others[Math.floor((edit * others.length) / EDITS)] ?? "Wurmcoil Engine";
      const [old, line] = [`1 ${spells[edit]}\n`, `1 ${added}\n`];
      replaced.push((replaced[edit] ?? "").replace(old, line));
      resized.push((resized[edit] ?? "").replace(old, edit % 2 === 0 ? old + line : ""));
    }
    edits.push(...(await timeEdits(page, replaced)));
    resizes.push(...(await timeEdits(page, resized)));

    // One worker each in turn, as on the page but not at once, so that the sum is processor time.
    let search = 0;
    for (const start of ["AsListed", "FromBasics"]) {
      const [done] = await run(page, [[{ Optimise: [{ list, as_played: true }, start] }]]);
      search += done?.milliseconds ?? 0;
    }
    searches.push(Math.round(search));
  }
  console.log(`Milliseconds for ${decks.length} Commander decks`);
  const median = (times: number[]): number => quantile(times, 0.5);
  console.table({
    "one spell replaced": spread(edits.map(median)),
    "one spell added or cut": spread(resizes.map(median)),
    "either, in the first pass": spread([...edits, ...resizes].map(([first = 0]) => first)),
    optimiser: spread(searches),
  });
});
