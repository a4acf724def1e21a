import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

export const launchBrowser = () => chromium.launch({
  executablePath: process.env.CHROMIUM ?? `${execFileSync('which', ['chromium'])}`.trim(),
  args: ['--disable-gpu', '--disable-quic'],
});
