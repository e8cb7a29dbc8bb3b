// These tests run a server of their own, which they can stop, or switch to a later build.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const HASH = /-[0-9a-f]{8,16}(?=(_bg)?\.(js|wasm|css))/g;

interface Host {
  url: string;
  /** From then on every hashed file has a new name, and the old names are gone. */
  update: () => void;
  stop: () => void;
}

const test = base.extend<{ host: Host; redirectsHtml: boolean }>({
  /** As Cloudflare Pages does: from `wyld.html` to `wyld`, and from `index.html` to the folder. */
  redirectsHtml: [false, { option: true }],
  host: async ({ redirectsHtml }, use) => {
    let isUpdated = false;
    const reversed = (hash: string) => `-${[...hash.slice(1)].reverse().join("")}`;
    const renamed = (text: string) => (isUpdated ? text.replace(HASH, reversed) : text);
    const server = createServer((request, response) => {
      const path = request.url ?? "";
      if (redirectsHtml && path.endsWith(".html")) {
        return response.writeHead(308, { location: path.replace(/(index)?\.html$/, "") }).end();
      }
      const stem = renamed(path.replace("/app/", "") || "index");
      const name = extname(stem) ? stem : `${stem}.html`;
      if (!existsSync(`dist/${name}`)) return response.writeHead(404).end();
      const file = readFileSync(`dist/${name}`);
      const type = TYPES[extname(name)] ?? "text/plain";
      response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
      if (!isUpdated || !/html|service-worker/.test(name)) return response.end(file);
      response.end(renamed(file.toString()).replace(/BUILD = "/, "$&later"));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/app/`;
    await use({ url, update: () => (isUpdated = true), stop });
    stop();
  },
});

async function kept(page: Page, builds: number): Promise<void> {
  const count = async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    return active?.state === "activated" && !installing && !waiting && (await caches.keys()).length;
  };
  await expect.poll(() => page.evaluate(count)).toBe(builds);
}

for (const redirectsHtml of [false, true]) {
  test.describe(redirectsHtml ? "on a host that redirects .html" : "on a plain host", () => {
    test.use({ redirectsHtml });

    test("all four tools work offline after one visit", async ({ page, context, host }) => {
      await page.goto(host.url);
      await kept(page, 1);
      await page.close();
      host.stop();
      for (const [address, figure] of Object.entries({
        "#/?playtest": "#with-ramp",
        "wyld.html": ".scores output",
        "#/goldfish": "#final-score",
        "gemcraft.html#/gemcraft": ".levels output",
      })) {
        const later = await context.newPage();
        await later.goto(host.url + address);
        await expect(later.locator(figure).first()).toHaveText(/\d/);
        await later.close();
      }
    });
  });
}

test("an update keeps the list, and leaves an open tab its own workers", async ({
  page,
  context,
  host,
}) => {
  const build = (tab: Page) => tab.locator("#app-wasm").getAttribute("href");
  const list = "36 Opt\n24 Island";
  await page.goto(host.url);
  await page.locator("#list").fill(list);
  await kept(page, 1);

  host.update();
  const later = await context.newPage();
  await later.goto(host.url);
  await kept(later, 2);
  expect(await build(later)).not.toBe(await build(page));

  host.stop();
  await later.reload();
  expect(await build(later)).not.toBe(await build(page));
  for (const tab of [later, page]) {
    await expect(tab.locator("#list")).toHaveValue(list);
    await tab.getByRole("button", { name: "Playtest" }).click();
    await expect(tab.locator("#with-ramp")).toHaveText(/\d/);
    await tab.getByRole("link", { name: "Wyld Magic" }).click();
    await expect(tab.locator(".scores output").first()).toHaveText(/\d/);
  }
});
