// Starts the system's Firefox and WebKit. Playwright can drive only its own builds of them.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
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

/** Runs `visit` in a new profile. Its proxy is the test's own `site`, so it reaches no other host. */
export async function drive(
  { command: [program, ...words], capabilities }: Browser,
  site: string,
  visit: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  const port = await getPort({ host: "127.0.0.1" });
  const server = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(server, "spawn");
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
    const { host } = new URL(site);
    // No `noProxy`: WebKit can crash as it copies that list.
    const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host };
    const builder = new Builder().usingServer(address).withCapabilities({ ...capabilities, proxy });
    const driver = await builder.build();
    await visit(driver).finally(() => driver.quit());
  } finally {
    // The whole process group, so that the display goes too.
    if (server.pid) process.kill(-server.pid);
  }
}
