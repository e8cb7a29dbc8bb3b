import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { button, copyLink, fold, open, read, save, tab, test, type } from "./fixtures";
import { useFullCards } from "./scryfall";

/** Each address, with something that shows only once its figures are in. */
const PAGES = {
  "?lands": ".land-count canvas",
  "?mulligan": ".keeps",
  "?playtest": "#with-ramp",
  "?compare": ".compare",
  "?standing": ".study canvas",
  "?draws": "#draw-chance",
  wyld: ".scores output",
  goldfish: "#final-score",
  gemcraft: ".levels output",
};

async function visit(page: Page, route: keyof typeof PAGES): Promise<void> {
  await page.goto(`./#/${route}`);
  await expect(page.locator(PAGES[route]).first()).toBeVisible();
  await expect(page.locator("[aria-busy=true], progress")).toHaveCount(0);
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`every page fits and passes axe, ${colorScheme} at ${width} px`, async ({ visitor }) => {
    test.slow();
    const page = await visitor({ colorScheme, viewport: { width, height: 800 } });
    const faults: string[] = [];
    for (const route of Object.keys(PAGES) as (keyof typeof PAGES)[]) {
      await visit(page, route);
      const { violations } = await new AxeBuilder({ page }).analyze();
      faults.push(...violations.map(({ id, nodes }) => `${route}: ${id}: ${nodes[0]?.html}`));
      const scrolled = await page.evaluate(() => document.documentElement.scrollWidth);
      if (scrolled !== width) faults.push(`${route} is ${scrolled} px wide`);
    }
    expect(faults).toEqual([]);
  });
}

/** Runs in the page: the controls that are under 44 px either way. A link within a sentence is text. */
function smallTargets(): string[] {
  const controls = "button, select, summary, textarea, input, a:not(footer a, p > a:not(.button))";
  return [...document.querySelectorAll(controls)].flatMap((control) => {
    const target = control.matches("[type=checkbox], [type=file]")
      ? control.closest("label")
      : control;
    const { width = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
    const isSmall = target?.checkVisibility() && Math.min(width, height) < 43.9;
    return isSmall ? [`${width} × ${height}: ${target?.outerHTML.slice(0, 120)}`] : [];
  });
}

test("every target on a phone is at least 44 px", async ({ visitor }) => {
  test.slow();
  const page = await visitor({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  const small = new Set<string>();
  const measure = async () => {
    for (const target of await page.evaluate(smallTargets)) small.add(target);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  };
  await open(page);
  await type(page, `4 Lightening Bolt\n${read("samples/legacy.txt")}`);
  await fold(page, "Settings");
  await page.getByRole("button", { name: "Murktide" }).click();
  await button(page, "Edit Wasteland").click();
  await measure();
  await save(page, "Delver");
  await measure();
  for (const panel of ["Export", "Describe cards", "Copy summary"]) {
    await page.keyboard.press("Escape");
    await button(page, panel).click();
    await measure();
  }
  await page.keyboard.press("Escape");
  await tab(page, "Sideboard");
  await page.locator(".plans button").first().click();
  await measure();
  for (const route of Object.keys(PAGES) as (keyof typeof PAGES)[]) {
    await visit(page, route);
    await measure();
  }
  expect([...small]).toEqual([]);
});

test("Back and Forward move between tools, and keep what was entered", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "GemCraft" }).click();
  await page.getByRole("textbox", { name: "Skill points" }).fill("2,241");
  await expect(page).toHaveURL(/gemcraft\/1\./);
  await page.getByRole("link", { name: "Up-arrow scores" }).click();
  await page.goBack();
  await expect(page.locator(".levels output").first()).toHaveText("37");
  await page.goBack();
  await expect(page.locator("#cer")).toBeVisible();
  await page.goForward();
  await expect(page).toHaveTitle(/GemCraft/);
});

test("the link to a tool leads back to what was entered there", async ({ page }) => {
  const follow = (name: string) => page.getByRole("link", { name, exact: true }).click();
  await open(page, "./#/sample/commander");
  await follow("Wyld Magic");
  await page.getByLabel("Points to reach").fill("22");
  await expect(page).toHaveURL(/wyld\/1\./);
  await follow("Up-arrow scores");
  await follow("Magic");
  await expect(page).toHaveURL(/sample\/commander$/);
  await follow("Wyld Magic");
  await expect(page.getByLabel("Points to reach")).toHaveValue("22");
});

for (const tool of ["wyld", "goldfish", "gemcraft"] as const) {
  test(`a link to ${tool} has its own preview`, async ({ page }) => {
    await visit(page, tool);
    const title = await page.title();
    const file = new URL(await copyLink(page)).pathname;
    const html = await (await page.request.get(file)).text();
    expect(html).toContain(`<title>${title}</title>`);
    expect(html).toContain(`og:title" content="${title.replace(" · Curveout", "")}"`);
    await page.goto(file);
    await expect(page.locator(PAGES[tool]).first()).toBeVisible();
  });
}

test("the security policy stops inline scripts and other hosts", async ({ page, complaints }) => {
  await open(page);
  await page.evaluate(async () => {
    const textContent = "document.title = 'ran'";
    document.head.append(Object.assign(document.createElement("script"), { textContent }));
    await fetch("http://127.0.0.1:1/").catch(() => {});
  });
  await expect(page).not.toHaveTitle("ran");
  expect(complaints.join()).toMatch(/script-src.*connect-src/s);
  complaints.length = 0;
});

test("printing leaves the figures and drops the controls", async ({ page }) => {
  await open(page);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button", { name: "Thragtusk" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Copy link" })).toBeHidden();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a wasm file that fails to load gives a message and a retry", async ({ page, complaints }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Curveout did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#cer")).toBeVisible();
  // The browser itself reports the lost file.
  complaints.length = 0;
});

test("the other tools load when asked for, and Magic outlasts their failing to", async ({
  page,
  complaints,
}) => {
  await page.route("**/extras-*", (route) => route.fulfill({ status: 503 }));
  await open(page);
  expect(complaints).toEqual([]);
  await page.getByRole("link", { name: "Up-arrow scores" }).click();
  await expect(page.getByRole("alert")).toContainText("Curveout did not load");
  await page.goBack();
  await expect(page.locator("#cer")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.goForward();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#final-score")).toBeVisible();
  complaints.length = 0;
});

test("the tabs load when one is opened, and the rating outlasts their failing to", async ({
  page,
  complaints,
}) => {
  await page.route("**/panels-*", (route) => route.fulfill({ status: 503 }));
  await open(page);
  expect(complaints).toEqual([]);
  await tab(page, "Draws");
  await expect(page.getByRole("alert")).toContainText("Curveout did not load");
  await tab(page, "Spells");
  await expect(page.getByRole("button", { name: "Thragtusk" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await tab(page, "Draws");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#draw-chance")).toBeVisible();
  complaints.length = 0;
});

/** The gzipped bytes of the files that the first result needs, with any other cards for the site's. */
async function firstDownload(page: Page, cards?: string): Promise<number> {
  const files = new Set<string>();
  // The programs for advice and for the tabs never arrive, so the result cannot have needed them.
  await page.context().route("**/{search,panels}-*", () => {});
  page.context().on("response", (response) => {
    files.add(basename(new URL(response.url()).pathname.replace(/\/$/, "/index.html")));
  });
  await open(page);
  await expect(page.locator("#on-curve")).toContainText("%");
  const paths = [...files].map((file) => (cards && file.endsWith(".bin") ? cards : `dist/${file}`));
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  console.log(`${bytes} bytes gzipped, in ${files.size} files`);
  expect([...files].join()).toMatch(/\.wasm/);
  expect([...files].join()).toMatch(/\.bin/);
  return bytes;
}

test("the first result is within its budget", { tag: "@release" }, async ({ page }) => {
  // A site that is about to be published has the full cards, which grow with every set.
  const isFull = existsSync("data/full.idx") && process.env.CURVEOUT_EMBEDDED !== "1";
  expect(await firstDownload(page)).toBeLessThanOrEqual(isFull ? 1_250_000 : 1_000_000);
});

test("it needs under a megabyte gzipped with the full cards of August 2026", async ({
  page,
}, info) => {
  // The command line may have to be built first.
  test.setTimeout(600_000);
  const cards = await useFullCards(page, info);
  expect(await firstDownload(page, cards)).toBeLessThanOrEqual(1_000_000);
});

test("the manifest has what installing takes", async ({ page }) => {
  const { display, start_url, icons } = JSON.parse(read("dist/manifest.json"));
  expect([display, start_url]).toEqual(["standalone", "./"]);
  for (const { src } of icons) await expect(await page.request.get(src)).toBeOK();
});
