import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { deflateSync, inflateSync } from "node:zlib";
import {
  type BrowserContextOptions,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import sirv from "sirv";

const SUB_PATH = "/some/folder";

interface Fixtures {
  /** Opens a blank page in a new browser context, which shares nothing with the others. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** Console errors and requests to other hosts. Any that are left fail the test. */
  complaints: string[];
}

/** Serves `dist` on loopback, below a folder. Each path that is asked for goes to `requested`. */
export async function serve(requested: string[] = []): Promise<{ url: string; stop: () => void }> {
  const files = sirv("dist");
  const server = createServer((request, response) => {
    // A browser that has this server as its proxy sends the whole address.
    if (request.url?.startsWith(url)) request.url = request.url.slice(new URL(url).origin.length);
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    requested.push(request.url);
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
  return { url, stop: () => server.close().closeAllConnections() };
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern.
    async ({}, use) => {
      const { url, stop } = await serve();
      await use(url);
      stop();
    },
    { scope: "worker" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  complaints: async ({}, use) => {
    const complaints: string[] = [];
    await use(complaints);
    expect(complaints).toEqual([]);
  },

  visitor: async ({ browser, site, complaints }, use) => {
    await use(async (options) => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({
        baseURL: site,
        permissions,
        // It would answer in place of the routes that tests mock.
        serviceWorkers: "block",
        ...options,
      });
      context.on("weberror", (error) => complaints.push(error.error().message));
      context.on("console", (message) => {
        if (message.type() === "error") complaints.push(message.text());
      });
      await context.route(
        (url) => !url.href.startsWith(site),
        (route) => {
          complaints.push(`requested ${route.request().url()}`);
          return route.abort();
        },
      );
      return context.newPage();
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
  },

  page: async ({ visitor }, use) => use(await visitor()),
});

export function read(path: string): string {
  return readFileSync(path, "utf8");
}

/** The Limited sample, with a split of basics that is worth changing. */
export function lopsidedDraft(): string {
  return read("samples/limited.txt").replace("7 Plains\n6 Island", "11 Plains\n2 Island");
}

/** Has every new worker run `script` on each `job` before the real code sees its `event`. */
export async function meddle(page: Page, script: string): Promise<void> {
  await page.route("**/boot-*.js", async (route) => {
    const body = `
      if (typeof document === "undefined") addEventListener("message", (event) => {
        if (typeof event.data !== "string") return;
        const job = JSON.parse(event.data);
        ${script}
      });
      ${await (await route.fetch()).text()}`;
    await route.fulfill({ contentType: "text/javascript", body });
  });
}

/** The page asks for the file first, and then the first worker does. */
export async function loseFirstWorker(page: Page, file: string): Promise<void> {
  let requests = 0;
  await page.route(file, (route) =>
    ++requests === 2 ? route.fulfill({ status: 404 }) : route.fallback(),
  );
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Saves the deck on screen in My decks, which stays open. */
export async function save(page: Page, name: string): Promise<void> {
  await unfold(page);
  await button(page, "My decks").click();
  await page.getByLabel("Name for this deck").fill(name);
  await page.keyboard.press("Enter");
}

/** The page's own Undo or Redo, and not the one in My decks. */
export function history(page: Page, name: "Undo" | "Redo"): Locator {
  return button(page.locator("main > .history"), name);
}

/** The address of a version 1 link with these fields. It opens with printed costs unless they say otherwise. */
export function link(fields: object): string {
  return `./#/deck/1.${deflateSync(JSON.stringify(fields)).toString("base64url")}`;
}

/** The JSON text inside a link, or nothing if it has no code. */
export function unpacked(url: string): string {
  const code = /#\/\w+\/\d+\.([\w-]+)/.exec(url)?.[1];
  return code ? inflateSync(Buffer.from(code, "base64url")).toString() : "";
}

export async function settled(page: Page): Promise<void> {
  await expect(page.getByRole("region", { name: "Results" })).toHaveAttribute("aria-busy", "false");
  await tabFilled(page);
}

async function tabFilled(page: Page): Promise<void> {
  await expect(page.locator(":is(.panels, .tables)[aria-busy]")).toHaveCount(0);
}

/** Opens one of the tabs under the headlines. */
export async function tab(page: Page, name: string): Promise<void> {
  await page.getByRole("navigation", { name: "Details" }).getByRole("button", { name }).click();
  await tabFilled(page);
}

export async function open(page: Page, address = "./"): Promise<void> {
  await page.goto(address);
  await settled(page);
}

/** Brings the list into sight, if a link has folded it away. */
export async function unfold(page: Page): Promise<void> {
  if (await page.locator("main.folded").count()) await button(page, "Edit a copy").click();
}

/** Opens a folded part of the headlines, and gives it. */
export async function fold(page: Page, name: "Explain" | "Sources" | "Settings"): Promise<Locator> {
  const opener = button(page, name);
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
  return page.locator(`#${name}`);
}

/** Chooses one side of a switch in the settings. */
export async function choose(page: Page, side: string): Promise<void> {
  await (await fold(page, "Settings")).getByLabel(side, { exact: true }).check();
}

export async function type(page: Page, list: string): Promise<void> {
  await unfold(page);
  await page.locator("#list").fill(list);
  await settled(page);
}

export async function paste(page: Page, list: string): Promise<void> {
  await unfold(page);
  await page.locator("#list").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), list);
  await page.keyboard.press("ControlOrMeta+v");
  await settled(page);
}

export async function copyLink(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Copied, with")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Clicks the button, and gives the path of the file that it downloads. */
export async function downloaded(page: Page, button: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return download.path();
}

/** The headlines and every row, as text. */
export async function figures(page: Page): Promise<string[]> {
  await settled(page);
  return page.locator("output, .spell").allTextContents();
}

/** For each canvas, the share of its pixels that have the theme's accent colour. */
export function inked(page: Page): Promise<number[]> {
  return page.locator("canvas").evaluateAll((canvases: HTMLCanvasElement[]) =>
    canvases.map((canvas) => {
      const hex = getComputedStyle(canvas).getPropertyValue("--accent").trim().slice(1);
      const accent = Number.parseInt(`${hex}ff`, 16);
      const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new DataView(image?.data.buffer ?? new ArrayBuffer(0));
      let count = 0;
      for (let at = 0; at < pixels.byteLength; at += 4) count += +(pixels.getUint32(at) === accent);
      return count / (canvas.width * canvas.height);
    }),
  );
}

export async function expectCharts(page: Page, count: number): Promise<void> {
  const drawn = async (): Promise<boolean[]> => (await inked(page)).map((share) => share > 0.002);
  await expect.poll(drawn).toEqual(Array(count).fill(true));
}
