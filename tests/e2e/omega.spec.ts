// Our numbers against an independent library's, through the command line.

import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";

interface Omega {
  /** A float, then how often "10 arrows" is applied to it for each count of arrows. */
  array: number[];
  add(other: Omega): Omega;
  mul(other: Omega): Omega;
  pow(other: Omega): Omega;
  arrow(arrows: number): (height: Omega) => Omega;
  log10(): Omega;
  slog(base: number): Omega;
}
type Case = [text: string, value: Omega];

interface Row {
  input: string;
  top: number;
  layers: { arrows: number }[];
}

const OmegaNum = createRequire(import.meta.url)("omega_num.js") as new (plain: number) => Omega;
const CASES = 1500;

let seed = 2020;
function pick<T>(choices: T[]): T {
  seed = (seed * 48271) % 2147483647;
  return choices[seed % choices.length] as T;
}

function plain(choices: number[]): Case {
  const number = pick(choices);
  return [`${number}`, new OmegaNum(number)];
}

function mixed(depth: number): Case {
  if (depth === 0) return plain([2, 3, 4, 7, 10, 2.5, 3.75, 149, 65536, 1e12]);
  const [[left, one], [right, other]] = [mixed(depth - 1), mixed(pick([0, depth - 1]))];
  const [base, baseValue] = plain([2, 3, 5, 10]);
  const arrows = pick([2, 2, 2, 3, 3, 4, 6]);
  return pick<() => Case>([
    () => [`(${left} + ${right})`, one.add(other)],
    () => [`(${left} * ${right})`, one.mul(other)],
    () => [`(${left} ^ ${right})`, one.pow(other)],
    () => [`(${base}{${arrows}}${right})`, baseValue.arrow(arrows)(other)],
    () => [`(${base}{${arrows}}${left})`, baseValue.arrow(arrows)(one)],
    () => [`(2 + log(${left}))`, new OmegaNum(2).add(one.log10())],
    () => [`(2 + log*(${left}))`, new OmegaNum(2).add(one.slog(10))],
  ])();
}

function spelt({ array: [top, ...layers] }: Omega): string {
  return layers.reduce(
    (inside, times, place) => (times ? `(10{${place + 1}})^${times} ${inside}` : inside),
    `${top}`,
  );
}

/** The pairs whose towers differ, in a layer or in the first nine digits of the top. */
function differing(pairs: string[][]): [Row, Row][] {
  const command = ["run", "--quiet", "--", "score", "--json", ...pairs.flat()];
  const lines = execFileSync("cargo", command, { maxBuffer: 1e8, encoding: "utf8" })
    .trim()
    .split("\n");
  const rows = new Map(
    lines.flatMap((line) => JSON.parse(line).scores as Row[]).map((row) => [row.input, row]),
  );
  return pairs
    .map((pair) => pair.map((text) => rows.get(text)) as [Row, Row])
    .filter(([ours, theirs]) => {
      const isAlike = JSON.stringify(ours.layers) === JSON.stringify(theirs.layers);
      return !isAlike || Math.abs(ours.top - theirs.top) > 1e-9 * ours.top;
    });
}

test("mixed expressions agree with omega_num.js", () => {
  test.setTimeout(600_000);
  const pairs = new Map<string, string>();
  while (pairs.size < CASES) {
    const [text, value] = mixed(pick([1, 2, 2, 3]));
    pairs.set(text, spelt(value));
  }
  const inexact = differing([...pairs]);
  console.log(`${CASES - inexact.length} of ${CASES} agree in every layer`);
  expect(inexact.length).toBeLessThan(CASES / 50);

  // A fractional height under three or more arrows makes the fraction of one large float the top of
  // the next tower, so the two libraries' rounding shows deep inside. Their heights still agree.
  expect(inexact.filter(([{ input }]) => !/\{[3-6]\}.*(\.|log)/.test(input))).toEqual([]);
  const heights = inexact.map((pair) => {
    const arrows = (pair[0].layers.at(-1)?.arrows ?? 0) + 1;
    return pair.map(({ input }) => `log{${arrows}}(${input})`);
  });
  expect(differing(heights)).toEqual([]);
});
