// What the phone keeps. A tab keeps its own player for as long as it is open.
// A new tab starts as the browser's last player, unless several are sharing the browser: then it starts as nobody.

const SHARED_MS = 12 * 3600 * 1000; // as long as a token lasts

function stores() {
  try {
    return { tab: sessionStorage, browser: localStorage };
  } catch {
    return {}; // storage is blocked: the page works until it is reloaded
  }
}

const { tab, browser } = stores();
const held = new Map();
const isShared = () => Date.now() - Number(browser?.getItem("shared") ?? 0) < SHARED_MS;

function keepInTab(key, value) {
  held.set(key, value);
  tab?.setItem(key, value);
}

export function recall(key) {
  if (!held.has(key)) keepInTab(key, tab?.getItem(key) ?? browser?.getItem(key) ?? "");
  return held.get(key);
}

export function remember(key, value) {
  keepInTab(key, value);
  if (!isShared()) browser?.setItem(key, value);
}

// This tab is now somebody else's.
export function shareBrowser() {
  browser?.clear();
  browser?.setItem("shared", Date.now());
  for (const key of ["token", "name"]) keepInTab(key, "");
}
