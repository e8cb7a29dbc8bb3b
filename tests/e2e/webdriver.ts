// Starts the system's Firefox and WebKit. Playwright can drive only its own builds of them.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import getPort from "get-port";
import { Builder, type WebDriver } from "selenium-webdriver";

export interface Browser {
  /** The WebDriver server's command, without its port. */
  command: [string, ...string[]];
  /** Programs that it needs besides. */
  needs: string[];
  capabilities: object;
}

export const BROWSERS: Record<string, Browser> = {
  Firefox: {
    command: ["geckodriver"],
    needs: ["firefox"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    needs: ["WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

export function isInstalled({ command, needs }: Browser): boolean {
  return [command[0], ...needs].every((program) => spawnSync("which", [program]).status === 0);
}

const START_MILLISECONDS = 30_000;

/** Runs `visit` in a new profile. Its proxy is the test's own `site`, so it reaches no other host. */
export async function drive(
  browser: Browser,
  site: string,
  visit: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  // WebKit now and then crashes as it starts, before it has a page. The visit is never repeated.
  const { driver, stop } = await start(browser, site).catch((error) => {
    console.warn(`Starting the browser again: ${error}`);
    return start(browser, site);
  });
  await visit(driver)
    .finally(() => driver.quit())
    .finally(stop);
}

async function start(
  { command: [program, ...words], capabilities }: Browser,
  site: string,
): Promise<{ driver: WebDriver; stop: () => void }> {
  const port = await getPort({ host: "127.0.0.1" });
  const server = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(server, "spawn");
  // The whole process group, so that the display goes too.
  const stop = () => server.pid && process.kill(-server.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: START_MILLISECONDS });
    const { host, hostname } = new URL(site);
    const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: [hostname] };
    const builder = new Builder().usingServer(address).withCapabilities({ ...capabilities, proxy });
    // The server waits for ever for a browser that has crashed.
    const deadline = setTimeout(START_MILLISECONDS, undefined, { ref: false });
    const driver = await Promise.race([builder.build(), deadline]);
    if (!driver) throw new Error("the browser did not start");
    return { driver, stop };
  } catch (error) {
    stop();
    throw error;
  }
}
