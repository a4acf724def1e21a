import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

// This build of Chromium makes no window for each test, and so starts them sooner.
export const launchBrowser = () => chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? `${execFileSync('which', ['chromium-headless-shell'])}`.trim(),
  args: ['--disable-gpu', '--disable-quic'],
});
