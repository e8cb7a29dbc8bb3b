import { expect } from "@playwright/test";
import { copyLink, expectCharts, read, test, unpacked } from "./fixtures";

test("the converter, the sheet and the leaderboard travel in one link", async ({
  page,
  visitor,
}) => {
  await page.goto("./#/goldfish");
  await expect(page.locator(".notations")).toContainText("10↑↑2.33709695");
  await expect(page.locator("#final-score")).toHaveText("3,845,000");
  // The engine's score, times 10^50 for each of two turns.
  await expect(page.locator("#after-turns")).toHaveText("≈ 3.845 × 10^106");
  await expectCharts(page, 2);

  await page.getByRole("textbox", { name: "Score", exact: true }).fill("2^^^4");
  await page.getByRole("textbox", { name: "Base" }).fill("2");
  const wolves = page.getByRole("group", { name: "Quantity 1" });
  await wolves.getByRole("button", { name: "Change later" }).click();
  await wolves.getByLabel("Each turn becomes").last().fill("2^wolves");
  await page.getByRole("button", { name: "Add a score" }).click();
  await page.getByLabel("Name 5").fill("<i>Late</i>");
  await page.getByLabel("Score 5").fill("2 × 2↑↑↑↑3");

  const friend = await visitor();
  await friend.goto(await copyLink(page));
  await expect(friend.locator("#converted")).toHaveText("≈ (10↑)^65532 19727.7804056");
  await expect(friend.locator(".notations summary")).toContainText(["2↑↑65536", "2↑↑↑4"]);
  // Five twos stacked under 200.
  await expect(friend.locator("#final-score")).toHaveText(/^≈\s\(10↑\)\^5 59\.6846/);
  await expect(friend.getByText("earlier turns' points are too small to matter")).toBeVisible();
  await expect(friend.getByRole("group", { name: "Leaderboard" }).locator("tbody tr")).toHaveText([
    /^1 \(tie\)Copies/,
    /^1 \(tie\)<i>Late<\/i>2 × 2↑↑↑↑3/,
    /^3Doublers/,
    /^4Extra turns/,
    /^5Wolves/,
  ]);
});

test("a bad expression is marked at its place, and a circle is named", async ({ page }) => {
  await page.goto("./#/goldfish");
  await page.getByRole("textbox", { name: "Score", exact: true }).fill("7 + 1/0 + 2");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("1/0");
  await page
    .getByRole("group", { name: "Quantity 2" })
    .getByLabel("Each turn becomes")
    .fill("damage");
  await expect(page.getByText("power → damage → power")).toBeVisible();

  await page.getByRole("button", { name: "Copied doublers" }).click();
  await page.getByRole("button", { name: "Back to my sheet" }).click();
  await expect(page.getByText("power → damage → power")).toBeVisible();
});

test("the player's own sheet outlasts a preset, a change and a reload", async ({ page }) => {
  await page.goto("./#/goldfish");
  const formula = page.getByLabel("Each turn becomes").first();
  await formula.fill("wolves × 7");
  await page.getByRole("button", { name: "Copied doublers" }).click();
  await page.getByLabel("Name 1").fill("Mine");
  // The address follows a change after a short delay.
  await expect.poll(() => unpacked(page.url())).toContain("Mine");
  const shared = unpacked(await copyLink(page));
  expect(shared).toContain("Mine");
  expect(shared).not.toContain("wolves × 7");
  await page.reload();
  await expect(page.getByLabel("Name 1")).toHaveValue("Mine");
  await page.getByRole("button", { name: "Back to my sheet" }).click();
  await expect(formula).toHaveValue("wolves × 7");
});

test("on a phone the score of each turn is in sight, and whole", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 740 } });
  await page.goto("./#/goldfish");
  const score = page
    .getByRole("group", { name: "Turn by turn" })
    .locator("td")
    .getByText("3,845,000");
  await score.locator("..").locator("> :first-child").scrollIntoViewIfNeeded();
  await expect(score).toBeInViewport({ ratio: 0.99 });
});

test("a stored link opens on a phone, with its warnings", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 740 } });
  await page.goto(`./#/goldfish/${read("tests/fixtures/stored/goldfish-link-1.txt").trim()}`);
  await expect(page.getByRole("alert")).toHaveText("On turn 4, mana is below zero.");
  await expect(page.locator("#after-turns")).toHaveText("≈ 10↑↑10^100");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the leaderboard splits no number on a phone", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 740 } });
  await page.goto("./#/goldfish");
  await page.getByLabel("Name 1").fill("Wolves".repeat(8));
  await page.getByLabel("Score 1").fill("123456789012345678901");
  const scores = page.getByRole("group", { name: "Leaderboard" }).locator("td:last-child");
  await expect(scores.last()).toHaveText("123,456,789,012,345,678,901");
  const split = await scores.evaluateAll((cells) =>
    cells.flatMap(({ firstChild: text }) =>
      [...(text?.textContent ?? "").matchAll(/[\d.,]+/g)].filter(({ 0: digits, index }) => {
        const range = new Range();
        range.setStart(text as Node, index);
        range.setEnd(text as Node, index + digits.length);
        return range.getClientRects().length > 1;
      }),
    ),
  );
  expect(split).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a formula's fault shows beside it", async ({ page }) => {
  await page.goto("./#/goldfish");
  await page.getByLabel("Each turn becomes").first().fill("wolf*2");
  const quantity = page.getByRole("group", { name: "Quantity 1" });
  await expect(quantity.getByRole("alert")).toContainText("“wolf” is not a known name");
  await expect(page.getByRole("alert")).toHaveCount(1);
});

test("a name that is taken is marked at the second quantity to have it", async ({ page }) => {
  await page.goto("./#/goldfish");
  const quantity = (place: number) => page.getByRole("group", { name: `Quantity ${place}` });
  const name = (place: number) => quantity(place).getByRole("textbox").first();
  await name(2).fill(await name(1).inputValue());
  await expect(quantity(2).getByRole("alert")).toContainText("cannot name a quantity");
  await expect(page.getByRole("alert")).toHaveCount(1);
});
