import { expect } from "@playwright/test";
import {
  button,
  choose,
  copyLink,
  expectCharts,
  figures,
  fold,
  open,
  paste,
  read,
  settled,
  test,
  type,
} from "./fixtures";

interface Case {
  flags: string;
  cer: number;
  on_curve: number;
  spells: {
    name: string;
    turn: number;
    cer_term: number;
    draw_and_cast: number;
    cast_when_drawn: number;
  }[];
}

const [esper] = JSON.parse(read("tests/fixtures/expected/mana.json")) as [
  { deck: string; cases: [Case, Case, Case, Case] },
];
const list = read(`tests/fixtures/expected/${esper.deck}`);
const percent = (chance: number) => `${(100 * chance).toFixed(1)}%`;

test("a pasted list shows its figures, and its link shows them to someone else", async ({
  page,
  visitor,
}) => {
  await open(page);
  await paste(page, list);
  await expect(page.locator("#list")).toHaveValue(list);
  await choose(page, "Draw");

  const expected = esper.cases[1];
  expect(expected.flags).toBe("--draw");
  await expect(page.locator("#cer")).toHaveText(expected.cer.toFixed(3));
  await expect(page.locator("#on-curve")).toHaveText(percent(expected.on_curve));
  await expect(page.locator(".spell")).toHaveCount(expected.spells.length);
  for (const spell of expected.spells) {
    const row = page.locator(".spell", { hasText: spell.name.split(" // ")[0] });
    expect((await row.locator("td").allTextContents()).slice(1, 5)).toEqual([
      String(spell.turn),
      spell.cer_term.toFixed(4),
      percent(spell.draw_and_cast),
      percent(spell.cast_when_drawn),
    ]);
  }
  await expectCharts(page, 3);

  const friend = await visitor();
  await open(friend, await copyLink(page));
  expect(await figures(friend)).toEqual(await figures(page));
  await expect(friend.getByLabel("Draw", { exact: true })).toBeChecked();
  await expectCharts(friend, 3);
});

test("mulligans and tapped lands change On curve but not CER, and X changes both", async ({
  page,
}) => {
  await open(page);
  const sampleCer = await page.locator("#cer").innerText();
  await fold(page, "Settings");
  await page.getByLabel("X is").selectOption("1");
  await expect(page.locator("#cer")).not.toHaveText(sampleCer);
  await page.getByLabel("X is").selectOption("3");

  await type(page, list);
  for (const [setting, expected] of [
    ["None", esper.cases[2]],
    ["Ignore", esper.cases[3]],
  ] as const) {
    await choose(page, setting);
    await expect(page.locator("#on-curve")).toHaveText(percent(expected.on_curve));
    await expect(page.locator("#cer")).toHaveText(esper.cases[0].cer.toFixed(3));
  }
});

test("it opens on a sample and offers the others", async ({ page }) => {
  await open(page);
  await expect(page.locator("#list")).toHaveValue(read("samples/jund-2013.txt"));
  for (const [name, size] of [
    ["Modern", 60],
    ["Legacy", 60],
    ["Limited", 40],
    ["Commander", 100],
  ] as const) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator("#list")).toHaveValue(read(`samples/${name.toLowerCase()}.txt`));
    await expect(page.getByRole("region", { name: "Headlines" })).toContainText(`${size} cards`);
  }
  await expect(page.getByLabel("Format").locator(":checked")).toHaveText("Commander (guessed)");
});

test("rows sort, and the weak spots stand out", async ({ page }) => {
  await open(page, "./#/sample/modern");
  const spells = page.getByRole("region", { name: "Spells" });
  const chances = async () =>
    (await spells.locator(".spell td:nth-child(7)").allTextContents()).map(Number.parseFloat);
  const ascending = (await chances()).sort((a, b) => a - b);
  await button(spells, "Colours").click();
  expect(await chances()).toEqual(ascending);
  const flagged = (await spells.locator(".spell").allTextContents()).map((row) =>
    row.includes("Weak spot"),
  );
  expect(flagged).toContain(true);
  expect(flagged).toEqual(ascending.map((chance, place) => place < 3 && chance < 90));
  await button(spells, "Colours").click();
  expect(await chances()).toEqual(ascending.reverse());
});

test("an opened row shows Holt's working and later turns", async ({ page }) => {
  await open(page);
  await type(page, "4 Tragic Slip\n15 Swamp\n9 Forest\n32 Farseek");
  await page.getByRole("button", { name: "Tragic Slip" }).click();
  await expect(page.locator(".working")).toMatchAriaSnapshot(`
    - img "4 choose 1"
    - img "15 choose 1"
    - img "41 choose 5"
    - img "60 choose 7"
    - text: /0\\.1164/`);
  await expectCharts(page, 4);
  await expect(page.locator(".detail details tbody th")).toHaveText([..."1234567"]);
  await expect(page.getByText("Seven cards average 2.8 lands")).toBeVisible();
});

test("a row's own X and turn change that row alone, and travel in the link", async ({
  page,
  visitor,
}) => {
  await open(page);
  const cell = (name: string, place: number) =>
    page.locator(".spell", { hasText: name }).locator("td").nth(place);
  const names = () => page.locator(".spell [aria-expanded]").allTextContents();
  const order = await names();
  await page.getByRole("button", { name: "Bonfire" }).click();
  await page.getByLabel("X for this spell").selectOption("3");
  await expect(cell("Bonfire", 1)).toHaveText("7");
  await expect(page.getByText("of your choice: Bonfire of the Damned.")).toBeVisible();
  await expect(cell("Rakdos", 1)).toHaveText("5");
  expect(await names()).toEqual(order);
  await page.getByLabel("X for this spell").selectOption("1");
  await expect(cell("Bonfire", 1)).toHaveText("3");

  const cer = await page.locator("#cer").innerText();
  await page.getByLabel("Cast on turn").selectOption("6");
  await expect(cell("Bonfire", 1)).toHaveText("6*");
  await expect(page.locator("#cer")).toHaveText(cer);

  const friend = await visitor();
  await open(friend, await copyLink(page));
  expect((await figures(friend)).sort()).toEqual((await figures(page)).sort());
});

test("a bad line is marked, stays text, and leaves the rest analysed", async ({ page }) => {
  await open(page);
  const bad = "4 <img src=x onerror=alert(1)> 😀";
  await type(page, `32 Opt\n${bad}\n24 Island`);
  await expect(page.locator("#problems")).toContainText("Line 2 “<img src=x onerror=alert(1)> 😀”");
  await expect(page.locator("#list")).toHaveCSS("background-image", /linear-gradient/);
  await expect(page.getByText("4 cards not recognised")).toBeVisible();
  await expect(page.locator(".spell")).toHaveCount(1);

  await page.getByRole("button", { name: "Line 2" }).click();
  await page.keyboard.type("4 Ponder");
  await expect(page.locator("#list")).toHaveValue("32 Opt\n4 Ponder\n24 Island");
  await expect(page.locator(".spell")).toHaveCount(2);
  await expect(page.locator("#list")).toHaveCSS("background-image", "none");
});

test("odd lists get an answer and keep their text", async ({ page }) => {
  await open(page);
  for (const [text, answer] of [
    ["", "no known card"],
    ["3 Island", "the main deck has 3"],
    ["60 Island", "No spells"],
    ["60 Ornithopter", "100.0%"],
    ["1000000000000 Island", "past 2,000 cards"],
  ] as const) {
    await type(page, text);
    await expect(page.getByRole("region", { name: "Results" })).toContainText(answer);
    await expect(page.locator("main")).not.toContainText("NaN");
    await expect(page.locator("#list")).toHaveValue(text);
  }
});

test("Clear can be undone", async ({ page }) => {
  await open(page);
  await type(page, list);
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(page.getByText("no known card")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await settled(page);
  await expect(page.locator("#cer")).toHaveText(esper.cases[0].cer.toFixed(3));
});
