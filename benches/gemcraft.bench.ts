// One optimum for experience, with the source's settings.

import { open, test } from "../tests/e2e/fixtures";
import { report, type Timing, time } from "./workers";

const RUNS = 21;

function layout(amplifiers: number, gems: number): object {
  return { amplifiers_a_gem: amplifiers, gems_an_amplifier: gems };
}

const MODEL = {
  talismans: Array(6).fill(25),
  field_growth: 1.1,
  leech_growth: 0.491084,
  bleed_growth: 0.214125,
  damage_growth: 0.661605,
  crit_growth: 0.484043,
  leech_layout: layout(2, 2.5),
  bleed_layout: layout(8, 1),
  trap_layout: layout(2, 2.5),
  tower_layout: layout(8, 1),
  housing: "trap",
  crit_ratio: "b",
};

test("GemCraft", async ({ page }) => {
  await open(page, "./#/wyld");
  const wizard = { model: MODEL, goal: "experience", budget: 0 };
  const timings: Record<string, Timing> = {};
  for (const points of [1e5, 1e7, 1e9]) {
    const run = (_: unknown, less: number): unknown[] => [
      { Batch: { wizard, budgets: [points - 1000 * less] } },
    ];
    timings[`${points} SP`] = await time(page, Array.from({ length: RUNS }, run));
  }
  report(page, RUNS, timings);
});
