// What a player does and sees in a tab of `engines.js`.

import { expect } from "@playwright/test";

/** Runs in the page: the first element on show that matches `selector`, and whose name starts with `name`. */
function find(selector, name) {
  const nameOf = (it) => (it.getAttribute("aria-label") ?? (it.labels?.[0] ?? it).textContent).trim();
  const isReady = (it) => it.getClientRects().length > 0 && !it.matches(":disabled, button[aria-disabled=true]");
  const found = [...document.querySelectorAll(selector)].find((it) => isReady(it) && nameOf(it).startsWith(name));
  found?.scrollIntoView({ block: "nearest" });
  return found ?? null;
}

export class Device {
  constructor(tab, baseURL) {
    this.tab = tab;
    this.baseURL = baseURL;
  }

  /** Leaving cuts off any part that is still downloading, which its loader would log as an error. */
  async leave() {
    await this.tab.evaluate(() => void (console.error = () => {}));
    await this.tab.goto("about:blank");
  }

  async close() {
    await this.leave();
    await this.tab.close();
  }

  /** Loads the page afresh. */
  async visit(address) {
    await this.leave();
    await this.tab.goto(new URL(address, this.baseURL).href);
  }

  async reload() {
    await this.visit(await this.tab.evaluate(() => location.href));
  }

  has(selector, name) {
    return this.tab.evaluate(new Function("...wanted", `return Boolean((${find})(...wanted))`), selector, name);
  }

  async sees(selector, name = "", timeout = undefined) {
    await expect.poll(() => this.has(selector, name), { message: `${selector} ${name}`, timeout, intervals: [100] }).toBe(true);
  }

  async reads(text) {
    await expect.poll(() => this.tab.evaluate(() => document.body.innerText), { intervals: [100] }).toContain(text);
  }

  count(selector) {
    return this.tab.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  }

  async click(selector, name = "") {
    await this.sees(selector, name);
    await this.tab.click(find, selector, name);
  }

  press(name) {
    return this.click("button", name);
  }

  /** Ticks a radio button or a checkbox. */
  choose(name) {
    return this.click("label", name);
  }

  async select(name, option) {
    await this.sees("select", name);
    await this.tab.evaluate((option) => {
      const chosen = [...document.querySelectorAll("option")].find((it) => it.text.startsWith(option));
      chosen.selected = true;
      chosen.dispatchEvent(new Event("change", { bubbles: true }));
    }, option);
  }

  async type(name, text) {
    await this.sees("input, textarea", name);
    await this.tab.type(text, find, "input, textarea", name);
  }

  async pick(name, path) {
    await this.sees("[type=file]", name);
    await this.tab.upload(path, find, "[type=file]", name);
  }

  /** Clicks each point, and waits for its stone. */
  async play(points) {
    for (const point of points.split(" ")) {
      await this.click(`[data-point="${point}"]`);
      await this.sees(`[data-point="${point}"][data-stone]`);
    }
  }

  /** Presses a button, and returns the link that it copies or the text of the file that it saves. */
  async take(name) {
    await this.tab.evaluate(() => {
      delete globalThis.taken;
      navigator.clipboard.writeText = async (text) => void (globalThis.taken = text);
      URL.createObjectURL = (file) => void file.text().then((text) => (globalThis.taken = text));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.press(name);
    const taken = () => this.tab.evaluate(() => globalThis.taken);
    await expect.poll(taken, { intervals: [100] }).toBeTruthy();
    return taken();
  }
}
