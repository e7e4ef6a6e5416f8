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

/** Chromium heeds only the last such list, so this one repeats what is needed of Playwright's own. */
const DISABLED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  // These would ask other hosts.
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // Each window would start processes for an address bar that nobody sees, and one to spare.
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
  'SpareRendererForSitePerProcess',
];

/** They keep a browser from doing anything but show the page. */
export const QUIET_FLAGS = [
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  `--disable-features=${DISABLED_FEATURES}`,
  // With no graphics card, imitating one costs more than drawing without.
  '--disable-gpu',
  '--disable-software-rasterizer',
];

/** The system's Chromium or Chrome, or nothing. Where CHROMIUM is set, only that will do. */
export function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
  const places = CHROMIUM ? [CHROMIUM, ...onPath(CHROMIUM)] : [...NAMES.flatMap(onPath), ...USUAL_PLACES];
  return places.find((place) => existsSync(place));
}
