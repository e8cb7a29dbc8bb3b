import { expect } from "@playwright/test";
import {
  button,
  choose,
  copyLink,
  history,
  link,
  open,
  paste,
  read,
  tab,
  test,
  type,
  unfold,
  unpacked,
} from "./fixtures";

const MINE = "36 Opt\n24 Island";
const THEIRS = "40 Shock\n20 Mountain";

test("a draft survives a reload, a link, a sample and edits to them", async ({ page }) => {
  const box = page.locator("#list");
  await open(page);
  await type(page, MINE);
  await choose(page, "Ignore");
  await page.reload();
  await expect(box).toHaveValue(MINE);

  await open(page, link({ list: THEIRS }));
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
  await open(page, link({ list: THEIRS }));
  await unfold(page);
  await page.getByRole("button", { name: "Make this my list" }).click();
  await history(page, "Undo").click();
  await page.getByRole("link", { name: "Back to my list" }).click();
  await page.reload();
  await expect(page.locator("#list")).toHaveValue(MINE);

  await open(page, link({ list: THEIRS }));
  await unfold(page);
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

test("Undo after Make this my list loses neither the draft nor a later deck", async ({ page }) => {
  const box = page.locator("#list");
  await open(page);
  await type(page, MINE);
  await open(page, link({ list: THEIRS }));
  await unfold(page);
  await button(page, "Make this my list").click();
  await paste(page, read("samples/limited.txt"));
  await history(page, "Undo").click();
  await expect(box).toHaveValue(THEIRS);
  await history(page, "Undo").click();
  const other = await page.context().newPage();
  await open(other);
  await expect(other.locator("#list")).toHaveValue(MINE);
  for (const _ of [1, 2]) await history(page, "Redo").click();
  await expect(box).toHaveValue(read("samples/limited.txt"));
});

test("a link holds nothing of the deck before, unless that is carried over", async ({ page }) => {
  const shared = async () => JSON.parse(unpacked(await copyLink(page)));
  const described = { "Secret Tech": { cost: "{U}" } };
  await open(page, link({ list: `${MINE}\n4 Secret Tech`, versus: "60 Plains", described }));
  await tab(page, "Draws");
  await page.getByLabel("Cards in the deck").fill("77");
  await tab(page, "Spells");
  await paste(page, THEIRS);
  expect(JSON.stringify(await shared())).not.toMatch(/Plains|Secret|77/);

  await button(page, "Carry over").click();
  expect(await shared()).toMatchObject({ list: THEIRS, versus: "60 Plains" });
  await expect(page.getByText("Copied, with its list B")).toBeVisible();
});

test("a link of 400,000 blank lines is rated without filling the box", async ({ page }) => {
  await open(page, link({ list: `36 Opt${"\n".repeat(400_000)}24 Island` }));
  await unfold(page);
  await expect(page.getByText("the box shows only its start")).toBeVisible();
  expect((await page.locator("#list").inputValue()).length).toBeLessThan(1000);
  await expect(page.getByRole("region", { name: "Headlines" })).toContainText("60 cards");
  await paste(page, THEIRS);
  await expect(page.locator("#list")).toBeEditable();
  await expect(page.locator("#list")).toHaveValue(THEIRS);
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
    [link({ list: THEIRS }).slice(0, -9), "damaged or cut short"],
    [link({ list: "\n".repeat(5_000_000) }), "more than 1 MB"],
    ["./#/deck/7.abc", "newer than this copy"],
    ["./#/sample/absent", "no page or sample"],
  ] as const) {
    await open(page, address);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("#list")).toHaveValue(MINE);
  }
});

test("a draft from a later release is set aside, not destroyed", async ({ page }) => {
  const later = '{"version":3,"sheet":"precious"}';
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
