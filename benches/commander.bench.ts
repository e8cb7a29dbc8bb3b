// Editing and optimising the Commander decks given to `./dev bench`, or else the sample.

import { relative } from "node:path";
import { open, read, test } from "../tests/e2e/fixtures";
import { givenDecks, quantile, rating, run } from "./workers";

const COMMANDER_SIZES = [98, 99];
/** Each deck has this many of its spells replaced, one after another. */
const EDITS = 12;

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

  const [edits, searches]: [number[], number[]] = [[], []];
  for (const { list, spells, colours } of decks) {
    // A new spell comes from a deck of these colours, so its cost is one that a player might add.
    const fits = decks.filter((other) => [...other.colours].every((it) => colours.includes(it)));
    const others = fits.flatMap((other) => other.spells).filter((name) => !spells.includes(name));
    const lists = [list];
    for (let edit = 0; edit < EDITS; edit++) {
      const added = others[Math.floor((edit * others.length) / EDITS)] ?? "Wurmcoil Engine";
      lists.push((lists[edit] ?? "").replace(`1 ${spells[edit]}\n`, `1 ${added}\n`));
    }
    const rated = await run(page, lists.map(rating));
    edits.push(...rated.slice(1).map(({ milliseconds }) => milliseconds));

    // One worker each in turn, as on the page but not at once, so that the sum is processor time.
    let search = 0;
    for (const start of ["AsListed", "FromBasics"]) {
      const [done] = await run(page, [[{ Optimise: [{ list, as_played: true }, start] }]]);
      search += done?.milliseconds ?? 0;
    }
    searches.push(Math.round(search));
  }
  console.log(`Milliseconds for ${decks.length} Commander decks`);
  console.table({ "one spell changed": spread(edits), optimiser: spread(searches) });
});
