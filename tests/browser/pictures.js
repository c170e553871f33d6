// Checks and photographs every state of the page: node tests/browser/pictures.js PROGRAM FOLDER [LANGUAGE…]
// States that `host` never reaches are made by changing one of its real ones on the way to the page.

import { join } from "node:path";

import { KINDS, kindOf } from "./kinds.js";
import { Program } from "./program.js";
import { openBrowser, Student } from "./students.js";

/** @typedef {import("../../assets/room/types").State} State */

const [path, folder, ...languages] = process.argv.slice(2);
const SCREENS = [{ width: 320, height: 520 }, { width: 390, height: 664 }];
const NAMES = ["Ana Beatriz Nascimento de Albuquerque", "Bruno Keller", "Chloé Ali", "Davi Souza", "Emil Öztürk"];

const browser = await openBrowser();
for (const language of languages.length ? languages : ["en", "pt-BR", "de"]) await tour(language);
await browser.close();

/** @param {string} language */
async function tour(language) {
  const program = new Program([path], NAMES, language);
  const { url, students: slips } = await program.host("--topics", "kinds", "--pause", "4");
  const phones = await Promise.all(SCREENS.map((screen) => Student.arrive(browser, url, screen)));
  /**
   * @param {string} name
   * @param {(phone: Student, place: number) => Promise<unknown>} prepare
   */
  const picture = (name, prepare) => Promise.all(phones.map(async (phone, place) => {
    await prepare(phone, place);
    await phone.checkScreen();
    await phone.page.screenshot({ path: join(folder, `${language}-${SCREENS[place].width}-${name}.png`), animations: "disabled", scale: "css" });
  }));
  /**
   * @param {string} name
   * @param {object} told A state, or what a stranger is told.
   */
  const staged = (name, told) => picture(name, async ({ page }) => {
    const body = JSON.stringify(told);
    await page.route("**/api/events", (route) => route.fulfill("standing" in told ? { status: 401, body } : { body: `data: ${body}\n\n` }));
    await page.reload();
    await page.waitForSelector("h1");
  });

  await picture("code", ({ page }) => page.waitForSelector("#code"));
  await picture("wrong-code", (phone) => phone.giveCode("AAA AAA").then(() => phone.page.waitForSelector(".warning")));
  await Promise.all(phones.map((phone, place) => phone.join(slips[place].code)));
  let [round, spoken] = ["", ""];
  for (const met = new Set(); met.size < KINDS.length; ) {
    ({ round, spoken } = await phones[0].question(round));
    const kind = kindOf(spoken);
    await picture(`${kind.name}-asked`, async (phone, place) => {
      await phone.question();
      await phone.enter(place === 0 ? kind.wrong : kind.right);
      if (KINDS.indexOf(kind) < KINDS.findIndex((it) => it.name === "text")) await phone.page.waitForSelector("#reading img");
    });
    await phones[0].confirm();
    if (met.size === 0) await picture("handed-in", () => phones[0].reach("handed_in"));
    await phones[1].confirm();
    await picture(`${kind.name}-marked`, (phone) => phone.verdict());
    met.add(kind);
  }

  await phones[0].question(round);
  /** @type {State} */
  const asked = await phones[0].page.evaluate(() => fetch("/api/state").then((reply) => reply.json()));
  await picture("offline", (phone) => phone.goOffline());
  await Promise.all(phones.map((phone) => phone.goOnline()));
  const idle = { ...asked, round: null, open: false, question: null, occasion: null, stage: "waiting" };
  const players = NAMES.slice(0, 2).map((name, seat) => ({ name, seat, life: 8000 - 2350 * seat, is_own: seat === 0 }));
  await staged("timed", { ...asked, clock: { left_ms: 47_000, running: true }, hint: ["…"] });
  await staged("drawn", { ...asked, stage: "closed", open: false, news: { tone: "called", title: "…", note: "…" } });
  await staged("waiting", idle);
  await staged("absent", { ...idle, stage: "absent", team: null });
  await staged("table", { ...idle, team: null, table: { title: "3", players, is_over: false } });
  await picture("life", ({ page }) => page.tap(".plate.own"));
  await staged("knocking", { standing: "knocking", names: true, knock: { name: NAMES[0], number: 47 } });
  await staged("refused", { standing: "refused", names: true, knock: null });
  await picture("names", async ({ page }) => {
    await page.route("**/api/join/names", (route) => route.fulfill({ json: { students: NAMES.map((name) => ({ id: name, name })) } }));
    await page.tap(".notice > .quiet");
    await page.waitForSelector(".names");
  });
  await picture("photos", ({ page }) => page.goto(new URL("/photos", page.url()).href));
  await Promise.all(phones.map((phone) => phone.leave()));
  await program.kill();
}
