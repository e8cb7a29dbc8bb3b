import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  choose,
  downloaded,
  figures,
  open,
  read,
  save,
  settled,
  test,
  type,
} from "./fixtures";

const BURN = "40 Lightning Bolt\n20 Mountain";
const ODD_NAME = "<b>50%</b> / #1";

test("a deck is saved, opened, renamed, replaced and deleted, with undo", async ({ page }) => {
  await open(page);
  await type(page, BURN);
  await choose(page, "Draw");
  const saved = await figures(page);
  await save(page, "Burn");
  await button(page, "Rename Burn").click();
  await page.keyboard.type(`${ODD_NAME}\n`);
  await expect(page.locator(".saved a")).toHaveText([ODD_NAME]);
  await page.keyboard.press("Escape");

  await type(page, "60 Ornithopter");
  await save(page, ODD_NAME);
  await expect(page.getByText("Replaced")).toBeVisible();
  await button(page.locator("#my-decks"), "Undo").click();
  await button(page, `Delete ${ODD_NAME}`).click();
  await expect(page.locator(".saved a")).toHaveCount(0);
  await button(page.locator("#my-decks"), "Undo").click();

  await page.getByRole("link", { name: ODD_NAME }).click();
  await expect(page.locator("#my-decks")).toBeHidden();
  await page.reload();
  await expect(page.locator("#list")).toHaveValue(BURN);
  expect(await figures(page)).toEqual(saved);
  await page.getByRole("link", { name: "Back to my list" }).click();
  await expect(page.locator("#list")).toHaveValue("60 Ornithopter");
});

test("the address follows a saved deck that is changed or renamed", async ({ page }) => {
  await open(page, "./#/sample/modern");
  await save(page, "Old");
  await button(page, "Rename Old").click();
  await page.keyboard.type("New\n");
  await expect(page).toHaveURL(/#\/saved\/New$/);
  await page.keyboard.press("Escape");
  await choose(page, "Draw");
  await button(page, "My decks").click();
  await button(page, "Replace").click();
  await page.reload();
  await expect(page.getByText("This is a saved deck.")).toBeVisible();
  await expect(page.getByLabel("Draw", { exact: true })).toBeChecked();
});

test("decks move between browsers in one file, and replace nothing", async ({ page, visitor }) => {
  await open(page);
  await save(page, "Burn");
  const file = await downloaded(page, button(page, "Export all"));

  const other = await visitor();
  await open(other);
  await button(other, "My decks").click();
  const picker = other.getByLabel("Import");
  await picker.setInputFiles("tests/fixtures/stored/decks-1.json");
  await expect(other.getByText("Imported 2 decks.")).toBeVisible();
  await picker.setInputFiles(file);
  await expect(other.locator(".saved a")).toHaveText(["Brew “α”", "Burn", "Burn (2)"]);
  await picker.setInputFiles(file);
  await expect(other.getByText("Imported 0 decks. 1 already here.")).toBeVisible();
  await picker.setInputFiles("samples/modern.txt");
  await expect(other.getByText("modern.txt is not a file of saved decks")).toBeVisible();

  await other.getByRole("link", { name: "Brew" }).click();
  await expect(other.locator(".spell")).toHaveText([/Test Spark/, /New Spell/]);
});

test("two tabs see each other's decks, and a name is not taken over", async ({ page }) => {
  const tab = await page.context().newPage();
  await Promise.all([open(page), open(tab)]);
  await save(page, "One");
  await save(tab, "Two");
  await expect(page.locator(".saved a")).toHaveText(["One", "Two"]);
  await button(tab, "Rename Two").click();
  await tab.keyboard.type("One\n");
  await expect(tab.getByText("Another deck is called “One”.")).toBeVisible();
});

test("full storage says so, and keeps what it had", async ({ page }) => {
  await open(page);
  await save(page, "Jund");
  await page.evaluate(() => {
    localStorage.setItem("curveout.deck.Later", '{"version":9,"sheet":{}}');
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await button(page, "Rename Jund").click();
  await page.keyboard.type("Other\n");
  await expect(page.getByText("Nothing was saved")).toBeVisible();
  await page.getByLabel("Import").setInputFiles("tests/fixtures/stored/decks-1.json");
  await expect(page.getByText("Only 0 of 2 decks were imported")).toBeVisible();
  await expect(page.getByText("Later cannot be opened: it has format 9")).toBeVisible();
  await page.reload();
  await expect(page.locator(".saved a")).toHaveText(["Jund"]);
});

test("the analysis, the list and a chart can be exported", async ({ page }) => {
  await open(page);
  await type(page, "36x lightning bolt\n4 +2 Mace\n20 mountain");
  const picture = readFileSync(await downloaded(page, button(page, "Save as PNG: Mana curve")));
  expect([picture.toString("ascii", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1440]);

  await button(page, "Export").click();
  await settled(page);
  const csv = read(await downloaded(page, button(page, "Download CSV")));
  expect(csv).toContain("Spell,'+2 Mace,4,{1}{W},2,");
  const arena = "Deck\n36 Lightning Bolt\n4 +2 Mace\n20 Mountain\n";
  expect(read(await downloaded(page, button(page, "Download Arena text")))).toBe(arena);
  await button(page, "Copy for Arena").click();
  await expect(page.getByText("In Arena, choose Decks")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(arena);
});

test("Replace is offered for the deck that was saved, and not for another", async ({ page }) => {
  await open(page);
  await type(page, read("samples/limited.txt"));
  await save(page, "Draft");
  await expect(button(page, "Replace")).toBeVisible();
  await page.keyboard.press("Escape");
  await type(page, read("samples/modern.txt"));
  await button(page, "My decks").click();
  await expect(page.getByLabel("Name for this deck")).toHaveValue("");
  await expect(button(page, "Save")).toBeVisible();
});

test("several deleted decks come back, and no row moves meanwhile", async ({ page }) => {
  await open(page);
  for (const name of ["A", "B", "C"]) {
    await save(page, name);
    await page.keyboard.press("Escape");
  }
  await button(page, "My decks").click();
  const last = await button(page, "Delete C").boundingBox();
  for (const name of ["A", "B"]) await button(page, `Delete ${name}`).click();
  expect(await button(page, "Delete C").boundingBox()).toEqual(last);
  for (const names of [
    ["B", "C"],
    ["A", "B", "C"],
  ]) {
    await page.keyboard.press("ControlOrMeta+z");
    await expect(page.locator(".saved a")).toHaveText(names);
  }
});

test("the notice of a saved deck stays true", async ({ page }) => {
  await open(page);
  await type(page, BURN);
  await open(page, "./#/sample/modern");
  await save(page, "Modern");
  await page.keyboard.press("Escape");
  await choose(page, "Draw");
  await expect(page).toHaveURL(/#\/deck\//);
  await page.reload();
  await expect(page.getByText("This began as a saved deck.")).toBeVisible();
  await button(page, "My decks").click();
  await button(page, "Delete Modern").click();
  await expect(page.getByText("This deck is no longer saved.")).toBeVisible();
});

for (const [isGranted, advice] of [
  [true, "Export them before you clear its data"],
  [false, "Export any that you would miss"],
] as const) {
  test(`the first save asks for lasting storage, and then says "${advice}"`, async ({ page }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => {
        document.documentElement.dataset.asked = "";
        return answer;
      };
    }, isGranted);
    await open(page);
    await button(page, "My decks").click();
    await expect(page.locator("html")).not.toHaveAttribute("data-asked");
    await page.getByLabel("Name for this deck").fill("Jund");
    await button(page, "Save").click();
    await expect(page.locator("html")).toHaveAttribute("data-asked");
    await expect(page.getByText(advice)).toBeVisible();
  });
}
