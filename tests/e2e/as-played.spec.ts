import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import {
  button,
  choose,
  copyLink,
  figures,
  fold,
  history,
  link,
  open,
  settled,
  tab,
  test,
  type,
} from "./fixtures";

const LIST = `4 Force of Will
4 Daze
4 Brainstorm
4 Ponder
4 Thoughtseize
4 Baleful Strix
4 Reanimate
4 Griselbrand
4 Murktide Regent
4 Lórien Revealed
4 Polluted Delta
4 Underground Sea
7 Island
5 Swamp

Sideboard
3 Hymn to Tourach
2 Pyroblast
4 Leyline of the Void`;

function row(page: Page, name: string): Locator {
  return page.locator(".spell", { has: page.getByRole("button", { name }) });
}

async function rated(page: Page): Promise<void> {
  await open(page);
  await type(page, LIST);
}

test("a pasted list is rated as played, and each row says how", async ({ page }) => {
  await rated(page);
  await expect(row(page, "Force of Will")).toContainText("Free: exile a blue card");
  await expect(row(page, "Murktide Regent")).toContainText(/Usually about \d, with delve.*≈/);
  await expect(row(page, "Griselbrand")).toContainText("Not cast: Reanimate brings it in");
  await expect(page.locator(".headlines")).not.toContainText("exact");
  await expect(page.locator("#colours")).toHaveText(/^≈9\d\.\d%$/);
  await expect(page.locator(".sources")).not.toContainText("Griselbrand");
  await expect(page.locator(".sources")).toContainText("Sideboard: Pyroblast");
  await expect(page.getByRole("region", { name: "Sideboard" }).locator(".spell")).toHaveCount(3);

  const cer = await page.locator("#cer").innerText();
  await choose(page, "Printed");
  await expect(row(page, "Force of Will").locator("td").nth(1)).toHaveText("5");
  await expect(page.locator("#cer")).toHaveText(cer);
});

test("another play, a typed cost and never cast travel in the link", async ({ page, visitor }) => {
  await rated(page);
  const before = await figures(page);
  await row(page, "Daze").getByRole("button", { name: "Or: Cast for" }).dblclick();
  await expect(row(page, "Daze")).toContainText("Or: Free with an Island in play");
  await expect(page.locator(".opened")).toHaveCount(0);
  await history(page, "Undo").click();
  await expect.poll(() => figures(page)).toEqual(before);
  await history(page, "Redo").click();

  await button(page, "4 Griselbrand").click();
  await page.getByLabel("Or type a cost").pressSequentially("1bq");
  await expect(page.locator(".opened .fault")).toContainText("“1bq” is not a mana cost");
  await page.keyboard.press("Backspace");
  await page.getByLabel("Cast on turn").selectOption("3");
  await expect(row(page, "Griselbrand")).toContainText(/Your cost: 1B.*3\*/);

  await button(page, "4 Ponder").click();
  await button(page, "Never cast").click();
  await expect(row(page, "Ponder")).toContainText("Not cast: by your choice");
  const friend = await visitor();
  await open(friend, await copyLink(page));
  expect((await figures(friend)).sort()).toEqual((await figures(page)).sort());

  await button(page, "Reset").click();
  await expect(row(page, "Ponder")).not.toContainText("Not cast");
});

test("a version 1 link keeps printed costs, and offers the switch", async ({ page }) => {
  await open(page, link({ list: LIST }));
  await expect(row(page, "Griselbrand").locator("td").nth(1)).toHaveText("8");
  await button(page, "Rate it as played").click();
  await expect(row(page, "Griselbrand")).toContainText("Not cast");
  await expect(button(page, "Rate it as played")).toHaveCount(0);
});

test("a spell that can never be cast is the first thing said", async ({ page }) => {
  await open(page);
  await type(page, "4 Lightning Bolt\n32 Opt\n24 Island");
  await expect(page.locator(".headlines > .warning")).toContainText("never cast Lightning Bolt");
  await expect(page.locator(".spell.weak")).toHaveText([/Lightning Bolt/]);
});

test("the format is guessed, can be changed, and notes what breaks its rules", async ({ page }) => {
  await open(page);
  await type(page, "Commander\n1 Talrand, Sky Summoner\n\nDeck\n2 Opt\n57 Island");
  const format = (await fold(page, "Settings")).getByRole("combobox", { name: "Format" });
  await expect(format.locator(":checked")).toHaveText("Brawl (guessed)");
  await expect(page.locator(".notice.format")).toHaveText("Too many copies for Brawl: Opt.");
  const inBrawl = await figures(page);
  await choose(page, "Printed");
  await expect(format.locator(":checked")).toHaveText("Brawl");
  expect(await figures(page)).toEqual(inBrawl);
  await format.selectOption("Commander");
  await expect(page.locator(".notice.format")).toContainText("60 cards, and Commander needs 100");
  expect(await figures(page)).not.toEqual(inBrawl);
});

test("a plan swaps cards, shows what changes and travels", async ({ page, visitor }) => {
  await rated(page);
  await tab(page, "Sideboard");
  await button(page, "New plan").dblclick();
  await page.getByLabel("Name", { exact: true }).fill("<b>Control</b>");
  await page.getByRole("combobox", { name: "Hymn to Tourach" }).selectOption("3");
  const plans = page.getByRole("region", { name: "Sideboard plans" });
  await expect(plans).toContainText("3 in and 0 out");
  await page.getByRole("combobox", { name: "Daze" }).selectOption("3");
  const force = plans.getByRole("row", { name: "Force of Will" });
  await expect(force.locator(".worse")).toBeVisible();
  await expect(plans.getByRole("row", { name: "Hymn" })).toContainText("3×");
  await plans.getByRole("radio", { name: "Draw" }).check();
  await expect(force.locator(".better")).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual(
    [],
  );

  const friend = await visitor();
  await open(friend, await copyLink(page));
  await expect(button(friend, "<b>Control</b>")).toHaveAttribute("aria-pressed", "true");
  await expect(friend.locator(".plans table")).toHaveText(
    (await plans.locator("table").textContent()) ?? "",
  );

  await type(page, LIST.replace("3 Hymn", "1 Hymn"));
  await expect(plans).toContainText("The plan moves 3 Hymn to Tourach, and the sideboard has 1.");
  await button(page, "Delete plan").click();
  await expect(plans.locator("table")).toHaveCount(0);
  await history(page, "Undo").click();
  await settled(page);
  await expect(button(page, "<b>Control</b>")).toBeVisible();
});
