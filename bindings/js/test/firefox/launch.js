// Playwright needs a Firefox of its own, but Puppeteer can drive the one that people have.
import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';

export const launchFirefox = () => puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX ?? `${execFileSync('which', ['firefox-esr'])}`.trim(),
  defaultViewport: { width: 1366, height: 900 },
});
