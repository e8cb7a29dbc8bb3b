import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { copyLink, expectCharts, open, read, test, type } from "./fixtures";

const LIST = "8 Llanowar Elves\n4 Lotus Cobra\n24 Thragtusk\n20 Forest\n4 Misty Rainforest";

async function figures(page: Page, games: string): Promise<string[]> {
  await expect(page.locator("#games")).toContainText(`from ${games} games`);
  await expect(page.locator(".playtest")).toHaveAttribute("aria-busy", "false");
  return page.locator("#with-ramp, .playtest tbody tr").allTextContents();
}

async function playtest(page: Page, list: string): Promise<void> {
  await open(page);
  await type(page, list);
  await page.getByRole("button", { name: "Playtest with ramp" }).click();
}

test("a link gives the command line's figures on any number of workers", async ({
  page,
  visitor,
}) => {
  // The command line may have to be built first.
  test.setTimeout(600_000);
  await playtest(page, LIST);
  await page.getByLabel("Seed").fill("41");
  const mine = await figures(page, "200,000");
  await expectCharts(page, 5);
  const link = await copyLink(page);
  for (const cores of [1, 5]) {
    const friend = await visitor();
    await friend.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
    }, cores);
    await friend.goto(link);
    expect(await figures(friend, "200,000")).toEqual(mine);
  }
  const command = ["run", "--quiet", "--", "playtest", "-", "--seed", "41", "--json"];
  const native = JSON.parse(execFileSync("cargo", command, { input: LIST, encoding: "utf8" }));
  const screw = native.screw.toFixed(4);
  expect(mine[0]).toBe(`${(100 * native.on_curve).toFixed(1)}%`);
  const row = page.locator(".chart", { hasText: "Screw and flood" }).locator("tbody tr").nth(3);
  await expect(row.locator("td").first()).toHaveText(`${(100 * screw).toFixed(2)}%`);
});

test("ramp and ignored cards can both be corrected", async ({ page }) => {
  await playtest(page, LIST);
  await page.getByRole("combobox", { name: "Games" }).selectOption("20,000");
  const early = page.getByRole("row", { name: "Thragtusk" }).getByRole("cell").nth(3);
  await expect(early).toHaveText(/^[4-7]\d\.\d%$/);
  await page.getByRole("button", { name: "Edit Llanowar Elves" }).click();
  await page.getByLabel("This card").selectOption("Is not ramp");
  await expect(early).toHaveText("0.0%");
  await page.getByRole("button", { name: "Edit Lotus Cobra" }).click();
  await page.getByLabel("This card").selectOption("Makes mana each turn");
  await expect(early).toHaveText(/^[2-4]\d\.\d%$/);
  await page.reload();
  await expect(page.getByText("Makes any colour each turn. Your correction.")).toBeVisible();
});

test("a long run sharpens as it goes, and keeps its figures when cancelled", async ({ page }) => {
  await playtest(page, read("samples/commander.txt"));
  await page.getByRole("combobox", { name: "Games" }).selectOption("5,000,000");
  await expect(page.locator("#games")).toContainText(/from [3-9]\d0,000 games/);
  await page.locator(".playtest").getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".playtest").getByRole("alert")).toContainText("Cancelled");
  await expect(
    page.getByRole("heading", { name: "Muldrotha, the Gravetide arrives" }),
  ).toBeVisible();
});

test("a sample hand is dealt, mulliganed and drawn to", async ({ page }) => {
  await playtest(page, "1 Sol Ring\n59 Forest");
  const hand = page.getByRole("region", { name: "Sample hand" });
  await hand.getByRole("button", { name: "Mulligan" }).click();
  await expect(hand.getByRole("button", { name: "Draw a card" })).toBeDisabled();
  await hand.getByRole("button", { name: "Forest" }).first().click();
  await expect(hand.getByRole("listitem")).toHaveCount(6);
  await hand.getByRole("button", { name: "Draw a card" }).click();
  await expect(hand.getByRole("listitem")).toHaveCount(7);
  await expect(hand.getByRole("status")).toHaveText("Turn 2.");
  await expect(hand.getByRole("definition")).toHaveText(Array(6).fill("100.0%"));
});
