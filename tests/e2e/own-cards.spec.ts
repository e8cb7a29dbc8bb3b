import { readFileSync } from "node:fs";
import { expect, type Route } from "@playwright/test";
import { copyLink, figures, open, test, type } from "./fixtures";

test("a typed cost and a described land rate as real cards, also from the link", async ({
  page,
  visitor,
}) => {
  await open(page);
  await type(page, "36 Terminate\n24 Blackcleave Cliffs");
  const real = await page.locator("output").allTextContents();

  await type(page, "36 New Spell\n24 New Land");
  await page.getByRole("button", { name: "Describe cards" }).click();
  const spell = page.getByRole("group", { name: "New Spell" });
  await spell.getByLabel("Cost").pressSequentially("bq");
  await expect(spell).toContainText("“bq” is not a mana cost");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("r");
  const land = page.getByRole("group", { name: "New Land" });
  await land.getByLabel("It is").selectOption("A land");
  for (const name of ["colourless", "black", "red"]) {
    await land.getByRole("checkbox", { name, exact: true }).click();
  }
  await land.getByLabel("Enters").selectOption("Untapped up to land 3");
  await page.keyboard.press("Escape");
  await expect(page.locator("output")).toHaveText(real);

  const friend = await visitor();
  await open(friend, await copyLink(page));
  expect(await figures(friend)).toEqual(await figures(page));
  await expect(friend.getByText("Described by hand: New Spell; New Land.")).toBeVisible();
});

test("a land's reading can be corrected and reset", async ({ page }) => {
  await open(page);
  await type(page, "36 Lightning Bolt\n24 Exotic Orchard");
  const before = await figures(page);
  await page.getByRole("button", { name: "Edit Exotic Orchard" }).click();
  await page.locator(".lands").getByRole("checkbox", { name: "red", exact: true }).uncheck();
  await expect(page.locator("#on-curve")).toHaveText("0.0%");
  await expect(page.locator(".lands mark")).toHaveText([
    /Assumed to make/,
    "As described by hand.",
  ]);
  await page.locator(".lands").getByRole("button", { name: "Reset" }).click();
  await expect(page.locator(".lands mark")).toHaveText([/Assumed to make its mana/]);
  expect(await figures(page)).toEqual(before);

  await page.locator(".lands").getByLabel("It is").selectOption("A spell");
  await page.getByLabel("Cost, then Enter").pressSequentially("2UU\n", { delay: 100 });
  await expect(page.locator(".spell").last()).toHaveText(/Exotic Orchard2UU/);
});

test("a land keeps its other rules when one is changed", async ({ page }) => {
  await open(page);
  await type(page, "36 Duress\n12 Gloomlake Verge\n12 Plains");
  const before = await figures(page);
  await page.getByRole("button", { name: "Edit Gloomlake Verge" }).click();
  const enters = page.locator(".lands").getByLabel("Enters");
  await enters.selectOption("Tapped");
  await expect(page.locator(".lands mark")).toHaveText(["As described by hand."]);
  await enters.selectOption("Untapped");
  expect(await figures(page)).toEqual(before);
});

test("Describe cards stays open, and a card can be a spell again", async ({ page }) => {
  await open(page);
  await type(page, "36 New Card\n24 Swamp");
  await page.getByRole("button", { name: "Describe cards" }).click();
  const card = page.getByRole("group", { name: "New Card" });
  await card.getByLabel("Cost").fill("b");
  await expect(page.locator(".spell")).toHaveCount(1);
  await card.getByLabel("Cost").fill("");
  await expect(page.locator(".spell")).toHaveCount(0);
  await card.getByLabel("It is").selectOption("A land");
  await expect(page.locator(".lands")).toContainText("New Card");
  await card.getByLabel("It is").selectOption("A spell");
  await expect(page.locator(".lands")).not.toContainText("New Card");
  await expect(card.getByLabel("Cost")).toBeVisible();
});

test("other names are fetched once a worker, and only when a list needs them", async ({ page }) => {
  let requests = 0;
  await page.route("**/cards.names", (route) => {
    requests++;
    return route.fulfill({ path: "tests/fixtures/stored/cards-1.names" });
  });
  await open(page);
  await type(page, "36 Shock\n24 Mountain");
  await type(page, "36 Shock\n24 Mountain\n4 Lightning He");
  await expect(page.locator("#problems li")).toHaveText([/Lightning He/]);
  expect(requests).toBe(0);
  await type(page, "36 Probefeuer\n24 試験の山\n1 Nonesuch");
  await expect(page.locator(".spell")).toHaveText([/Fire \/\/ Ice/]);
  await expect(page.locator("#problems li")).toHaveText([/Nonesuch/]);
  await expect(page.locator(".sources")).toContainText("Fire");
  const before = requests;
  await type(page, "36 Opt\n24 Island\n1 Nonesuch");
  await expect(page.locator(".sources tbody")).toContainText("U24");
  expect(requests).toBe(before);
});

test("typing on does not restart a worker that is loading other names", async ({ page }) => {
  const requests: Route[] = [];
  await page.route("**/cards.names", (route) => void requests.push(route));
  await open(page);
  await type(page, "36 Shock\n24 Mountain\n1 Probefeuer");
  const advice = page.getByRole("region", { name: "What to change" });
  await expect(advice.getByRole("progressbar")).toBeVisible();
  // The bar can show before the advice's worker has begun to load the names.
  await expect.poll(() => requests.length).toBe(2);
  let started = 0;
  page.on("worker", () => started++);
  await type(page, "30 Shock\n24 Mountain\n6 Probefeuer");
  await page.waitForTimeout(1000);
  expect([started, requests.length]).toEqual([0, 2]);
  for (const route of requests)
    await route.fulfill({ path: "tests/fixtures/stored/cards-1.names" });
  await expect(page.locator(".spell")).toHaveCount(2);
  await expect(advice).toContainText("Your mana is fine.");
});

const NAMES = readFileSync("tests/fixtures/stored/cards-1.names");

for (const [fault, body] of [
  ["are another file", "<html>"],
  ["are cut short", NAMES.subarray(0, -1)],
] as const) {
  test(`other names that ${fault} are reported`, async ({ page }) => {
    await page.route("**/cards.names", (route) => route.fulfill({ body }));
    await open(page);
    await type(page, "36 Shock\n24 試験の山");
    await expect(page.getByText("Names in other languages did not load")).toBeVisible();
  });
}
