// Built lands, and upgrades.

import { expect, type Locator, type Page } from "@playwright/test";
import { button, copyLink, fold, history, link, open, read, test, type } from "./fixtures";
import { excuseFailedRequests, mockScryfall } from "./scryfall";

const SPELLS = `4 Thoughtseize\n4 Fatal Push\n4 Lightning Bolt\n4 Shock\n4 Terminate\n4 Dreadbore
4 Phyrexian Arena\n4 Goblin Chainwhirler\n4 Rakdos Cackler`;
const BUDGET_DECK = `${SPELLS}\n11 Swamp\n11 Mountain\n2 Mutavault`;
const PRICED = [
  { name: "Blood Crypt", prices: { usd: "15.00" } },
  { name: "Sulfurous Springs", prices: { usd: "2.00" } },
];

function builder(page: Page): Locator {
  return page.getByRole("region", { name: "Build my lands" });
}

async function openUpgrades(page: Page): Promise<Locator> {
  await open(page, `${link({ list: BUDGET_DECK, as_played: true, format: "pioneer" })}?lands`);
  const upgrades = page.getByRole("region", { name: "Upgrades, best first" });
  await expect(upgrades.getByRole("listitem")).toHaveCount(12, { timeout: 30_000 });
  return upgrades;
}

test("spells alone get lands with one click, and no figures before that", async ({ page }) => {
  await open(page);
  await type(page, SPELLS);
  const promised = builder(page).getByRole("heading", { name: /on curve/ });
  const [figure = ""] = /[\d.]+%/.exec(await promised.innerText()) ?? [];
  await expect(page.locator("#on-curve")).toHaveCount(0);
  await expect(page.getByLabel("Format").locator("option:checked")).toHaveText(/^Constructed/);
  await button(page, "Add these 24 lands").dblclick();
  await expect(page.locator("#on-curve")).toHaveText(figure);
  await expect(page.locator("#list")).toHaveValue(/Rakdos Cackler\n4 Blood Crypt\n/);
  await expect(page.locator(".advice")).toContainText("Your mana is fine.");
  await history(page, "Undo").click();
  await expect(page.locator("#list")).toHaveValue(SPELLS);
});

test("the builder follows the format, the size and limits that travel in the link", async ({
  page,
  visitor,
}) => {
  await open(page, link({ list: SPELLS, as_played: true }));
  await (await fold(page, "Settings")).getByLabel("Format").selectOption("Modern");
  await expect(builder(page)).toContainText("Bloodstained Mire");
  await builder(page).getByText("Limits, and which lands").click();
  await page.getByLabel("Most that cost life").fill("0");
  await page.getByLabel("Fast lands").uncheck();

  const friend = await visitor();
  await open(friend, await copyLink(page));
  await expect(builder(friend)).toContainText("cost life: 0, with a limit of 0");
  await expect(builder(friend).getByRole("list")).not.toContainText(/Mire|Crypt|Blackcleave/);
  await builder(friend).getByLabel("80").check();
  await expect(builder(friend)).toContainText(/That is too many: add \d+ spells first/);
});

test("a link to a question about spells alone still opens it", async ({ page }) => {
  await open(page, `${link({ list: SPELLS })}?draws`);
  await expect(page.locator("#draw-chance")).toBeVisible();
  await expect(builder(page)).toBeVisible();
  await expect(page.locator("#on-curve")).toHaveCount(0);
});

test("a Limited splash is shown against none", async ({ page }) => {
  await open(page);
  await type(page, read("samples/limited.txt").split("\n\n")[0] ?? "");
  const [splash, none] = [0, 1].map((place) => builder(page).locator(".option").nth(place));
  await expect(splash as Locator).toContainText(
    /3 Mountain.*Burst Lightning can be cast by turn 7/,
  );
  await expect(none as Locator).not.toContainText("Mountain");
  await (none as Locator).getByRole("button").click();
  await expect(page.locator("#list")).toHaveValue(/\d Plains\n\d Island$/);
});

test("each upgrade has its own gain and Apply, with no request for prices", async ({ page }) => {
  const upgrades = await openUpgrades(page);
  const gains = (await upgrades.locator(".gain").allInnerTexts()).map(Number.parseFloat);
  expect(gains).toEqual(gains.toSorted((one, other) => other - one));
  const onCurve = async () => Number.parseFloat(await page.locator("#on-curve").innerText());
  const [before, first] = [await onCurve(), upgrades.getByRole("listitem").first()];
  const land = await first.locator("b").innerText();
  await first.getByRole("button").dblclick();
  await expect(page.locator("#list")).toHaveValue(new RegExp(`Mutavault\n1 ${land}$`));
  await expect
    .poll(async () => Math.abs((await onCurve()) - before - (gains[0] ?? 0)))
    .toBeLessThan(0.11);
});

test("prices come with consent, fit a budget and give a list to buy", async ({ page }) => {
  const asked = await mockScryfall(page, PRICED);
  const upgrades = await openUpgrades(page);
  expect(asked).toEqual([]);
  await button(upgrades, "Show prices from Scryfall").click();
  await expect(upgrades).toContainText("$15.00");
  expect(asked.flatMap(({ names }) => names)).not.toContain("thoughtseize");

  await page.getByLabel("Budget").fill("24");
  await page.getByLabel("Spare lands").fill("1 Blackcleave Cliffs");
  await expect(upgrades.getByText("owned", { exact: true }).first()).toBeVisible();
  await expect(upgrades).toContainText("$23.00 in all.");
  await button(upgrades, "Copy a list to buy").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.trim().split("\n").sort()).toEqual(["1 Blood Crypt", "4 Sulfurous Springs"]);

  await page.reload();
  await expect(page.getByLabel("Spare lands")).toHaveValue("1 Blackcleave Cliffs");
  await expect(upgrades).toContainText("Without prices, only lands that you own fit a budget.");
});

test("upgrades outlast a failed look-up and a bad budget", async ({ page, complaints }) => {
  await mockScryfall(page, PRICED, (route) => route.fulfill({ status: 500 }));
  const upgrades = await openUpgrades(page);
  await button(upgrades, "Show prices from Scryfall").click();
  await expect(upgrades.locator(".prices .fault")).toContainText("Scryfall");
  await page.getByLabel("Budget").fill("lots");
  await expect(upgrades).toContainText("The budget is not an amount");
  await expect(upgrades.getByRole("listitem")).toHaveCount(12);
  await page.getByLabel("Budget").fill("20");
  await expect(upgrades).toContainText("Show prices to see what your budget buys.");
  await page.getByLabel("Budget").fill("0");
  await expect(upgrades).toContainText("Nothing within your budget");
  excuseFailedRequests(complaints);
});
