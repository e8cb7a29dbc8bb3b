import { expect, type Page } from "@playwright/test";
import { loseFirstWorker, meddle, open, settled, test } from "./fixtures";

/** The real worker, except that it spins for ever on a list that has the word "stall". */
function stallable(page: Page): Promise<void> {
  return meddle(
    page,
    `if (!job.Rate?.document.list.includes("stall")) return;
     postMessage(JSON.stringify({ Progress: { done: 1, total: 4 } }));
     for (;;);`,
  );
}

test("a slow job shows progress, and can be cancelled or typed over", async ({ page }) => {
  await stallable(page);
  await open(page);
  await page.locator("#list").fill("stall");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "0.25");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("alert")).toContainText("Cancelled");
  await expect(page.locator("#cer")).toHaveCount(0);

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.locator("#list").fill("60 Ornithopter");
  await expect(page.locator("#on-curve")).toHaveText("100.0%");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  // One rates and one advises.
  await expect.poll(() => page.workers().length).toBe(2);
});

test("another list's advice goes while this one's is slow", async ({ page }) => {
  await meddle(page, `if (job.Advise?.list.includes("Ornithopter")) for (;;);`);
  await open(page);
  const advice = page.getByRole("region", { name: "What to change" });
  await expect(advice).toContainText("This check tries only basics.");
  await expect(page.locator(".sources")).toHaveCount(1);
  await page.locator("#list").fill("36 Ornithopter\n24 Island");
  await expect(advice.getByRole("progressbar")).toBeVisible();
  await expect(advice.locator(".lead")).toHaveText("Checking your basics…");
  await expect(page.locator(".sources")).toHaveCount(0);
});

test("the rating comes at once, and the advice after a pause", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page);
  const advice = page.getByRole("region", { name: "What to change" });
  await expect(advice).toHaveAttribute("aria-busy", "false");
  await page.clock.pauseAt(3_600_000);
  await page.locator("#list").fill("36 Opt\n24 Island");
  await expect(page.locator(".turn li")).toHaveText([/Opt/]);
  await page.waitForTimeout(500);
  await expect(advice).toHaveAttribute("aria-busy", "true");
  await page.clock.runFor(150);
  await expect(page.locator(".sources tbody")).toContainText("U24");
});

test("after fast typing the figures are those of the last key", async ({ page }) => {
  await open(page, "./#/sample/commander");
  await page.locator("#list").press("ControlOrMeta+End");
  await page.keyboard.type("1 Opt\n2 Ponder\n30 Wastes");
  await settled(page);
  await expect(page.getByRole("region", { name: "Headlines" })).toContainText(
    "133 cards · 68 lands",
  );
  await expect(page.locator("#problems li")).toHaveCount(0);
});

for (const file of ["**/boot-*.js", "**/app-*.js"]) {
  test(`a worker that loses ${file} gives a message and a retry`, async ({ page, complaints }) => {
    await loseFirstWorker(page, file);
    await open(page);
    await expect(page.getByRole("alert")).toContainText("did not load");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator("#cer")).toBeVisible();
    // The browser itself reports the lost file.
    complaints.length = 0;
  });
}
