// One worker plays one chunk after another, as on the page.

import { open, read, test } from "../tests/e2e/fixtures";
import { time } from "./workers";

const RUNS = 9;
const GAMES_A_CHUNK = 20_000;
const DECKS = ["jund-2013", "modern", "commander"].map((name) => `samples/${name}.txt`);

test("Playtest", async ({ page }) => {
  await open(page, "./#/wyld");
  const rates: Record<string, number> = {};
  for (const file of ["benches/ramp.txt", "benches/cantrips.txt", ...DECKS]) {
    const document = { list: read(file), as_played: true };
    const runs = Array.from({ length: RUNS }, (_, chunk) => [{ PlayChunk: { chunk, document } }]);
    const { median } = await time(page, runs);
    rates[file] = Math.round(GAMES_A_CHUNK / median) * 1000;
  }
  console.log(`Games a second on one core, by the median of ${RUNS} chunks`);
  console.table(rates);
});
