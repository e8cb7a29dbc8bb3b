import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
  projects: [
    { name: "tests", testDir: "tests/e2e" },
    { name: "bench", testDir: "benches", testMatch: "*.bench.ts", timeout: 0 },
  ],
});
