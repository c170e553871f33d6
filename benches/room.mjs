// The room under load, on the loopback address: node benches/room.mjs target/release/mathduel
// `ROUNDS` shortens the run in which memory is read. That run needs Linux.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

import { Program } from "../tests/browser/program.js";

/** @typedef {import("../assets/room/types").State} State */

const ROUNDS = Number(process.env.ROUNDS ?? 1000);
const PATIENCE_MS = 60_000;
/** Any answer will do that is not handed back. */
const GUESSES = { number: "7", expression: "x", equation: "y = x", inequality: "x > 7", set: "7", interval: "[7, 11]", tuple: "(7, 11)", matrix: "[7, 0; 5, 11]", text: "seven" };

/** An open page: a stream of events, and a second connection for answers. */
class Page {
  /** @param {string} url */
  constructor(url) {
    this.url = url;
    this.agent = new Agent({ keepAlive: true });
    this.headers = {};
    /** The newest event. It is parsed only when no clock is running. */
    this.event = "";
    this.arrived = 0;
    this.onEvent = () => {};
  }

  /**
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<import("node:http").IncomingMessage>}
   */
  open(path, body) {
    const options = { agent: this.agent, headers: this.headers, method: body ? "POST" : "GET" };
    return new Promise((resolve, reject) => request(this.url + path, options, resolve).on("error", reject).end(JSON.stringify(body)));
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  async post(path, body) {
    let text = "";
    for await (const part of await this.open(path, body)) text += part;
    return JSON.parse(text);
  }

  /** @param {string} code */
  async join(code) {
    this.headers = { Authorization: `Bearer ${(await this.post("/api/join", { code })).token}` };
    let unread = "";
    (await this.open("/api/events")).setEncoding("utf8").on("error", () => {}).on("data", (text) => {
      const events = (unread + text).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events.filter((it) => it.startsWith("data:"))) {
        [this.event, this.arrived] = [event, performance.now()];
        this.onEvent();
      }
    });
  }

  /** @param {string} lastRound */
  nextQuestion(lastRound) {
    return new Promise((resolve) => {
      this.onEvent = () => /"stage":"asked"/.test(this.event) && !this.event.includes(`"round":"${lastRound}"`) && resolve(this.arrived);
      this.onEvent();
    });
  }

  /** @returns {State} */
  state() {
    return JSON.parse(this.event.slice("data:".length));
  }
}

/**
 * Plays rounds in which everybody answers in the same instant.
 * @param {number} size
 * @param {number} rounds
 * @param {number} pause In seconds.
 */
async function play(size, rounds, pause) {
  const letters = (/** @type {number} */ number) => [...String(number)].map((digit) => "abcdefghij"[Number(digit)]).join("");
  const program = new Program(process.argv.slice(2), Array.from({ length: size }, (_, number) => `Ana Lima${letters(number)}`));
  const { url, students } = await program.host("--pause", String(pause));
  const pages = students.map(() => new Page(url));
  await Promise.all(pages.map((page, place) => page.join(students[place].code)));
  /** @type {Record<"acknowledged" | "reached" | "memory", number[]>} */
  const measured = { acknowledged: [], reached: [], memory: [] };
  let [round, sent] = ["", 0];
  for (let played = 0; played < rounds; played++) {
    const stall = setTimeout(() => assert.fail(`Round ${played + 1} did not end.`), PATIENCE_MS);
    const arrivals = await Promise.all(pages.map((page) => page.nextQuestion(round)));
    // The pause starts after the last answer was sent, so this can only overstate.
    if (played > 0) measured.reached.push(Math.max(...arrivals) - sent - 1000 * pause);
    const { round: open, question } = pages[0].state();
    round = open ?? "";
    const guesses = question?.form === "typed" ? [GUESSES[question.kind], ...question.letters.map((it) => GUESSES[question.kind].replace("x", it)), ...Object.values(GUESSES)] : ["A"];
    const given = await firstTaken(pages[0], round, guesses);
    if (pause > 0) await sleep(100);
    const [start, others] = [performance.now(), pages.slice(1, -1)];
    const receipts = await Promise.all(others.map((page) => page.post("/api/answer", { round, given })));
    measured.acknowledged.push(performance.now() - start);
    if (pause > 0) await sleep(100);
    sent = performance.now();
    receipts.push(await pages[size - 1].post("/api/answer", { round, given }));
    assert.deepEqual(new Set(receipts.map((receipt) => receipt.status)), new Set(["stored"]));
    if (pause === 0) measured.memory.push(residentMegabytes(program.running?.pid));
    clearTimeout(stall);
  }
  await program.kill();
  pages.forEach((page) => page.agent.destroy());
  assert.equal(program.answers().length, size * rounds, "after a kill, the log holds every answer that was acknowledged");
  return measured;
}

/**
 * @param {Page} page
 * @param {string} round
 * @param {string[]} guesses
 */
async function firstTaken(page, round, guesses) {
  for (const given of guesses) if ((await page.post("/api/answer", { round, given })).status === "stored") return given;
  assert.fail(`No guess was taken for: ${page.state().question?.text}`);
}

/** @param {number | undefined} pid */
function residentMegabytes(pid) {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/**
 * @param {string} what
 * @param {number[]} times
 */
function report(what, times) {
  const sorted = times.toSorted((one, other) => one - other);
  console.log(`${what}: median ${sorted[sorted.length >> 1].toFixed(0)} ms, slowest of ${times.length} ${sorted.at(-1)?.toFixed(0)} ms`);
}

// Two more than are timed: the first finds an answer that is taken, and the last closes the round.
const usual = await play(42, 30, 0.3);
report("40 answers at once, until all are acknowledged", usual.acknowledged);
report("A new question, until it has reached 42 pages", usual.reached);
report("400 answers at once, until all are acknowledged", (await play(402, 5, 0.3)).acknowledged);
const { memory } = await play(40, ROUNDS, 0);
const tenths = memory.flatMap((megabytes, played) => ((played + 1) % Math.ceil(ROUNDS / 10) === 0 ? [megabytes.toFixed(1)] : []));
console.log(`Memory after each tenth of ${ROUNDS} rounds with 40 pages, in MB: ${tenths.join(" ")}`);
console.log("No answer was lost.");
