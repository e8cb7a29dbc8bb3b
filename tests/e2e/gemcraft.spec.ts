import { expect, type Page } from "@playwright/test";
import { copyLink, downloaded, expectCharts, open, read, test } from "./fixtures";

const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const levels = (page: Page) => page.locator(".levels output");

test("a budget gives the published levels, and its link opens them", async ({ page, visitor }) => {
  await open(page, "./#/gemcraft");
  await expectCharts(page, 9);
  await box(page, "Skill points").fill("9,996,157");
  await expect(levels(page)).toHaveText(["2,048", "596", "835", "2,610", "2,030", "1,950"]);
  await expect(page.getByText("until wave 548")).toBeVisible();

  await page.getByRole("radio", { name: "Wizard level" }).check();
  await box(page, "Wizard level").fill("1k");
  await box(page, "Set aside").fill("646");
  const mine = page.getByRole("group", { name: "My levels" }).getByRole("textbox");
  for (const [place, level] of ["37", "10", "15", "40", "5", "32"].entries()) {
    await mine.nth(place).fill(level);
  }

  const friend = await visitor();
  await open(friend, await copyLink(page));
  await expect(levels(friend)).toHaveText(["64", "17", "25", "65", "10", "56"]);
  await expect(friend.locator("#spent")).toContainText("6,354 of your 6,354 points, and leave 0");
  // 3.889218 over 8.497383.
  await expect(friend.locator("#my-share")).toHaveText("45.77%");
});

test("a setting without an answer says why, and keeps what was typed", async ({ page }) => {
  await open(page, "./#/gemcraft");
  await page.getByText("Advanced settings").click();
  await box(page, "Field growth").fill("1");
  await expect(page.getByRole("alert")).toContainText("Field growth: it must be above 1");
  await page.getByRole("button", { name: "Back to the guide’s" }).click();
  await box(page, "Skill points").fill("10,00");
  await expect(page.getByRole("alert")).toContainText("commas must mark thousands");
  await box(page, "Skill points").fill("0");
  await expect(levels(page)).toHaveText(Array(6).fill("0"));
});

test("on a phone, Undo does not cover the cause of a refusal", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 800 } });
  await open(page, "./#/gemcraft");
  await box(page, "Set aside").fill("abc");
  const bounds = (element: Element) => element.getBoundingClientRect().toJSON();
  const { bottom } = await page.getByRole("alert").evaluate(bounds);
  const { top } = await page.locator("main > .history").evaluate(bounds);
  expect(bottom).toBeLessThanOrEqual(top);
});

test("no CSV of stale figures is offered while an input is refused", async ({ page }) => {
  await open(page, "./#/gemcraft");
  const ready = page.getByRole("button", { name: "Save as CSV", disabled: false });
  await expect(ready.first()).toBeVisible();
  await box(page, "Skill points").fill("10,00");
  await expect(ready).toHaveCount(0);
});

test("Start from converts the number to its new unit", async ({ page }) => {
  await open(page, "./#/gemcraft");
  await box(page, "Skill points").fill("7,003");
  await page.getByRole("radio", { name: "Wizard level" }).check();
  await expect(box(page, "Wizard level")).toHaveValue("1,000");
  await page.getByRole("radio", { name: "Skill points" }).check();
  await expect(box(page, "Skill points")).toHaveValue("7,000");
});

test("a long table shows progress, can be cancelled, and is saved whole", async ({ page }) => {
  await open(page, "./#/gemcraft");
  const card = page.getByRole("region", { name: "A table of your own" });
  await box(page, "From").fill("9e8");
  await box(page, "To").fill("1e9");
  await box(page, "Rows").fill("10k");
  await card.getByRole("button", { name: "Cancel" }).click();
  await expect(card.getByRole("alert")).toContainText("Cancelled");

  await box(page, "From").fill("2,241");
  await box(page, "To").fill("6,354");
  await box(page, "Rows").fill("300");
  await expect(card.getByText("The first 100 of 300 rows")).toBeVisible();
  const csv = read(await downloaded(page, card.getByRole("button", { name: "Save as CSV" })));
  const rows = csv.trim().split("\n");
  expect(rows).toHaveLength(301);
  expect(rows[300]).toMatch(/^6354,64,17,25,65,10,56,6354,189\.02/);
});

test("a stored link opens on a phone", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 740 } });
  const code = read("tests/fixtures/stored/gemcraft-link-1.txt").trim();
  await open(page, `./#/gemcraft/${code}`);
  await expect(page.locator("#spent")).toContainText("of your 82,500 points");
  await expect(page.getByRole("rowheader", { name: "<b>Mine</b>" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
