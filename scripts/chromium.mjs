import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell comes first: it runs the tests in little more than half the processor time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/snap/bin/chromium',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The system's Chromium or Chrome, or nothing. Where CHROMIUM is set, only that will do. */
export function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
  const places = CHROMIUM ? [CHROMIUM, ...onPath(CHROMIUM)] : [...NAMES.flatMap(onPath), ...USUAL_PLACES];
  return places.find((place) => existsSync(place));
}
