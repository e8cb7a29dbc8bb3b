import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { open, paste, read, test, type } from "./fixtures";

const MINE = "36 Opt\n24 Island";
const THEIRS = "40 Shock\n20 Mountain";

function link(list: string): string {
  return `./#/deck/1.${deflateSync(JSON.stringify({ list })).toString("base64url")}`;
}

test("a draft survives a reload, a link, a sample and edits to them", async ({ page }) => {
  const box = page.locator("#list");
  await open(page);
  await type(page, MINE);
  await page.getByLabel("Ignore").check();
  await page.reload();
  await expect(box).toHaveValue(MINE);

  await open(page, link(THEIRS));
  await expect(box).toHaveValue(THEIRS);
  await expect(page.getByLabel("Count", { exact: true })).toBeChecked();
  const shared = page.url();
  await type(page, `${THEIRS}\n1 Duress`);
  await expect(page).not.toHaveURL(shared);
  await page.reload();
  await expect(box).toHaveValue(`${THEIRS}\n1 Duress`);

  await page.getByRole("link", { name: "Limited" }).click();
  await expect(box).toHaveValue(read("samples/limited.txt"));
  await type(page, "40 Plains");
  await page.getByRole("link", { name: "Back to my list" }).click();
  await expect(box).toHaveValue(MINE);
  await expect(page.getByLabel("Ignore")).toBeChecked();
});

test("a shared deck replaces the draft only when asked, which can be undone", async ({ page }) => {
  await open(page);
  await type(page, MINE);
  await open(page, link(THEIRS));
  await page.getByRole("button", { name: "Make this my list" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.reload();
  await expect(page.locator("#list")).toHaveValue(MINE);

  await open(page, link(THEIRS));
  await page.getByRole("button", { name: "Make this my list" }).click();
  await expect(page).toHaveURL(/#\/$/);
  await page.reload();
  await expect(page.locator("#list")).toHaveValue(THEIRS);
});

test("Undo does not reach back into another deck", async ({ page }) => {
  await open(page);
  await paste(page, MINE);
  await page.getByRole("link", { name: "Modern" }).click();
  await page.locator("#list").pressSequentially("1 Opt");
  await page.getByRole("link", { name: "Back to my list" }).click();
  await expect(page.locator("#list")).toHaveValue(MINE);
  for (let presses = 0; presses < 3; presses++)
    await page.locator("#list").press("ControlOrMeta+z");
  await expect(page.locator("#list")).toHaveValue(MINE);
});

test("a second tab follows the draft, so it cannot write an old one back", async ({ page }) => {
  await open(page);
  await type(page, MINE);
  const other = await page.context().newPage();
  await open(other);
  await type(other, THEIRS);
  await expect(page.locator("#list")).toHaveValue(THEIRS);
});

test("a replaced draft can be had back after an edit in a second tab", async ({ page }) => {
  await open(page);
  await type(page, MINE);
  await open(page, link(THEIRS));
  await page.getByRole("button", { name: "Make this my list" }).click();
  const other = await page.context().newPage();
  await open(other);
  await type(other, "40 Plains");
  await expect(page.locator("#list")).toHaveValue("40 Plains");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(other.locator("#list")).toHaveValue(MINE);
});

test("a version 1 link opens with its settings", async ({ page }) => {
  await open(page, `./#/deck/${read("tests/fixtures/stored/link-1.txt").trim()}`);
  await expect(page.locator(".spell", { hasText: "Fireball" })).toContainText("8*");
  await expect(page.getByLabel("X is")).toHaveValue("2");
});

test("a bad link says what is wrong and leaves the draft", async ({ page }) => {
  await open(page);
  await type(page, MINE);
  for (const [address, message] of [
    [link(THEIRS).slice(0, -9), "damaged or cut short"],
    [link("\n".repeat(5_000_000)), "more than 1 MB"],
    ["./#/deck/7.abc", "newer than this copy"],
    ["./#/sample/absent", "no page or sample"],
  ] as const) {
    await open(page, address);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("#list")).toHaveValue(MINE);
  }
});

test("a draft from a later release is set aside, not destroyed", async ({ page }) => {
  const later = '{"version":2,"sheet":"precious"}';
  await open(page);
  await page.evaluate((draft) => localStorage.setItem("curveout.draft", draft), later);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Your saved list cannot be opened");
  await type(page, MINE);
  expect(await page.evaluate(() => localStorage.getItem("curveout.draft.set-aside"))).toBe(later);
});

test("without storage or a clipboard it says so and still works", async ({ page }) => {
  await page.addInitScript(() => {
    const blocked = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: blocked });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await open(page);
  await type(page, MINE);
  await expect(page.getByRole("alert")).toContainText("did not save your changes");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("copy it from here")).toBeVisible();
  await open(page, await page.getByRole("textbox", { name: "Link" }).inputValue());
  await page.reload();
  await expect(page.locator("#list")).toHaveValue(MINE);
});
