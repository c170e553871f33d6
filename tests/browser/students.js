// Students on phones, in real Chromium. It knows only the page, so any host can stand behind it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";

import { chromium } from "playwright-core";

const PATIENCE_MS = 45_000;

/** @typedef {import("../../assets/room/types").State["stage"]} Stage */

/** Takes the browser that `CHROMIUM` names, or `chromium` on the path. */
export function openBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** One phone's Wi-Fi. Chromium's own offline mode would leave an open stream running. */
class Wifi {
  /** @param {number} port Of the room, on the loopback address. */
  constructor(port) {
    this.isUp = true;
    this.received = 0;
    /** @type {Set<import("node:net").Socket>} */
    this.sockets = new Set();
    this.server = createServer((phone) => {
      if (!this.isUp) return void phone.destroy();
      const room = connect(port, "127.0.0.1").on("data", (bytes) => (this.received += bytes.length));
      for (const [from, to] of [[phone, room], [room, phone]]) {
        this.sockets.add(from);
        from.on("error", () => to.destroy()).on("close", () => this.sockets.delete(from)).pipe(to);
      }
    }).listen(0, "127.0.0.1");
  }

  cut() {
    this.isUp = false;
    for (const socket of this.sockets) socket.destroy();
  }
}

export class Student {
  /**
   * Opens the page on a phone of their own.
   * @param {import("playwright-core").Browser} browser
   * @param {string} url Only its port counts: the room is looked for on the loopback address.
   */
  static async arrive(browser, url, viewport = { width: 390, height: 664 }) {
    const wifi = new Wifi(Number(new URL(url).port));
    await once(wifi.server, "listening");
    const phone = await browser.newContext({ viewport, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
    phone.setDefaultTimeout(PATIENCE_MS);
    const student = new Student(await phone.newPage(), wifi);
    const { port } = /** @type {import("node:net").AddressInfo} */ (wifi.server.address());
    await student.page.goto(`http://127.0.0.1:${port}`);
    return student;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {Wifi} wifi
   */
  constructor(page, wifi) {
    this.page = page;
    this.wifi = wifi;
    /** @type {string[]} */
    this.faults = [];
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("dialog", (dialog) => this.faults.push(`A script ran: ${dialog.message()}`));
    page.on("console", (entry) => entry.text().includes("Content Security Policy") && this.faults.push(entry.text()));
  }

  /** @param {string} code */
  async giveCode(code) {
    await this.page.fill("#code", code);
    await this.page.tap(".join .primary");
  }

  /**
   * @param {string} code
   * @returns {Promise<string>} The name that the page then shows.
   */
  async join(code) {
    await this.giveCode(code);
    return this.page.innerText(".who b");
  }

  /**
   * @param {string} name
   * @returns {Promise<string>} The number that the teacher sees beside it.
   */
  async knock(name) {
    await this.page.tap(".notice > .quiet");
    await this.page.getByRole("button", { name, exact: true }).tap();
    return this.page.innerText(".number");
  }

  /** @param {Stage[]} stages */
  async reach(...stages) {
    await this.page.waitForSelector(stages.map((stage) => `#main[data-stage="${stage}"]`).join());
  }

  /**
   * Waits for an open question.
   * @param {string} [lastRound] One that does not count.
   */
  async question(lastRound = "") {
    const main = this.page.locator(`#main[data-stage="asked"]:not([data-round="${lastRound}"])`);
    const round = (await main.getAttribute("data-round")) ?? "";
    return { round, spoken: (await main.locator("#prompt").getAttribute("data-spoken")) ?? "" };
  }

  /** @param {string} given Text for the field, or the letters of choices, such as "A,C". */
  async enter(given) {
    if (await this.page.locator("#answer").count()) return this.page.fill("#answer", given);
    for (const letter of given.split(",")) await this.page.tap(`.choices label:has([value="${letter}"])`);
  }

  /** What stands in the field, or is picked. */
  async entered() {
    const fields = this.page.locator("#answer, .choices :checked");
    return (await Promise.all((await fields.all()).map((field) => field.inputValue()))).join();
  }

  /** @param {string[]} keys By the names that a screen reader says. */
  async press(...keys) {
    await this.page.focus("#answer");
    for (const name of keys) await this.page.locator(".keypad").getByRole("button", { name, exact: true }).tap();
  }

  /** The dock's main button: hands in, attacks a monster, or closes a verdict. */
  async confirm() {
    await this.page.tap("#dock .primary");
  }

  /**
   * Returns once the computer has the answer.
   * @param {string} given
   */
  async answer(given) {
    const { round } = await this.question();
    await this.enter(given);
    await this.confirm();
    await this.page.waitForSelector(`#main[data-stage="asked"][data-round="${round}"]`, { state: "detached" });
  }

  /** @returns {Promise<string>} "right", "wrong", "void" or "unanswered". */
  async verdict() {
    const look = await this.page.getAttribute('#main[data-stage="marked"] .headline', "class");
    return look?.split(" ")[1] ?? "";
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector(".who");
  }

  async goOffline() {
    this.wifi.cut();
    await this.noticeLoss();
  }

  async goOnline() {
    this.wifi.isUp = true;
    await this.noticeReturn();
  }

  async noticeLoss() {
    await this.page.waitForSelector("#offline:not(:empty)");
  }

  async noticeReturn() {
    await this.page.waitForSelector("#offline:empty", { state: "attached" });
  }

  /** Fails if anything is wider than the screen, a picture is broken, or a control has no name. */
  async checkScreen() {
    await this.page.waitForFunction(() => [...document.images].every((image) => image.complete && image.naturalWidth > 0));
    const flaws = await this.page.evaluate(() => {
      const overflows = (/** @type {Element} */ it) => it.scrollWidth > it.clientWidth + 1;
      const isNameless = (/** @type {HTMLInputElement} */ it) => !it.ariaLabel && !it.textContent && !it.labels?.length;
      const wide = [...document.querySelectorAll("html, #bar, #dock, .card, .face, .plate, button")].filter(overflows);
      const controls = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("button, input")]);
      return [...wide, ...controls.filter(isNameless), ...document.querySelectorAll("img:not([alt])")].map((it) => `${it.tagName} ${it.className}`);
    });
    assert.deepEqual(flaws, []);
  }

  /** Fails if a script broke, or the content security policy was hit. */
  async leave() {
    await this.page.context().close();
    this.wifi.cut();
    this.wifi.server.close();
    assert.deepEqual(this.faults, []);
  }
}
