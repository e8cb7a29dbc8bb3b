import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { button, downloaded, link, open, read, tab, test } from "./fixtures";

async function copySummary(page: Page): Promise<string> {
  await expect(page.locator(".advice")).toHaveAttribute("aria-busy", "false");
  await button(page, "Copy summary").dblclick();
  await expect(page.getByText("Copied the text")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

for (const sample of ["jund-2013", "commander"]) {
  test(`the summary of ${sample} has the page's figures and a link, in one message`, async ({
    page,
    visitor,
  }) => {
    await open(page, `./#/sample/${sample}`);
    await tab(page, "Draws");
    const text = await copySummary(page);
    expect(text.length).toBeLessThanOrEqual(2000);
    const lines = text.split("\n");
    const friend = await visitor();
    await open(friend, lines.at(-1));
    await expect(friend.locator(".title > *")).toHaveText(lines.slice(0, 2));
    for (const [name, id] of [
      ["CER", "#cer"],
      ["On curve", "#on-curve"],
      ["Colours", "#colours"],
    ] as const) {
      expect(text).toContain(`\n${name} ${await friend.locator(id).innerText()}, `);
    }
    await expect(friend.locator(".advice")).toContainText(`${lines[5]?.split(/[:.]/)[0]}`);
    await expect(friend.locator(".curve")).toBeVisible();
  });
}

test("a link that cannot fit is left out, and the panel says so", async ({ page }) => {
  const noise = Array.from({ length: 400 }, (_, at) => `// ${(Math.sin(at) * 1e9).toString(36)}`);
  await open(page, link({ list: `${read("samples/limited.txt")}${noise.join("\n")}` }));
  const text = await copySummary(page);
  expect(text).toMatch(/^Azorius deck\nLimited/);
  expect(text).not.toContain("http");
  await expect(page.getByText("too long for one message")).toBeVisible();
});

test("the image can be copied and downloaded", async ({ page }) => {
  await open(page, "./#/sample/legacy");
  await copySummary(page);
  await expect(page.getByRole("button", { name: /^Share/ })).toHaveCount(0);
  const png = readFileSync(await downloaded(page, button(page, "Download image")));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1800]);
  await button(page, "Copy image").click();
  await expect(page.getByText("Copied the image")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0]?.types)).toEqual([
    "image/png",
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the image has the name, the figures and every spell with its chance", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...words) {
      this.canvas.dataset.written = `${this.canvas.dataset.written ?? ""}|${words[0]}`;
      fillText.apply(this, words);
    };
  });
  await open(page, "./#/sample/legacy");
  await copySummary(page);
  await expect(button(page, "Copy image")).toBeVisible();
  const written = await page.locator("#summary canvas").getAttribute("data-written");
  for (const words of [
    "Izzet Delver",
    ...(await page.locator(".three-figures output").allInnerTexts()),
  ]) {
    expect(written).toContain(`|${words}|`);
  }
  // A long name is written as two lines.
  const text = written?.replaceAll(/\|+/g, " ");
  for (const tile of await page.locator(".turn li").allTextContents()) {
    expect(text).toContain(tile.replaceAll(/\s+/g, " ").replace("!", "! "));
  }
});

test("the share sheet is used where there is one", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files } = {}) => {
      document.body.dataset.shared = text ?? `${files?.[0]?.name} ${files?.[0]?.type}`;
      throw new DOMException("The player closed the sheet", "AbortError");
    };
  });
  await open(page, "./#/sample/legacy");
  const text = await copySummary(page);
  await button(page, "Share text").click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", text);
  await button(page, "Share image").click();
  await expect(page.locator("body")).toHaveAttribute(
    "data-shared",
    "izzet-delver-curve.png image/png",
  );
  await expect(page.locator("#summary")).not.toContainText("would not");
});

test("without a clipboard the summary is there to select", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await open(page);
  await button(page, "Copy summary").click();
  await expect(page.getByLabel("Summary text")).toHaveValue(/^2013 Jund\n.*#\/deck\//s);
  await expect(page.locator(".advice")).toHaveAttribute("aria-busy", "false");
  await button(page, "Copy image").click();
  await expect(page.locator("#summary")).toContainText("The browser would not do that");
});

test("each page's link preview has a picture", async ({ page, site }) => {
  for (const [file, picture] of [
    ["index.html", "preview.png"],
    ["wyld.html", "icon.png"],
  ]) {
    expect(read(`dist/${file}`)).toContain(`og:image" content="${picture}"`);
    await expect(await page.request.get(site + picture)).toBeOK();
  }
});
