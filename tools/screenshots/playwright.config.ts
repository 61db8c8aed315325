import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.js";

export default defineConfig({ ...tests, testDir: ".", use: { ...tests.use, viewport: { width: 1366, height: 768 } } });
