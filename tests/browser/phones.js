// The phones of `.ci/play-devices`. It reads a step a line, and answers each with "done".

import assert from "node:assert/strict";
import { createInterface } from "node:readline";

import { openBrowser, Student } from "./students.js";

const RIGHT = "2, -1";
const WRONG = "2";

const browser = await openBrowser();
/** @type {Student[]} */
const students = [];
let round = "";

/** @type {Record<string, (...words: string[]) => Promise<unknown>>} */
const steps = {
  async join(address, name, code) {
    assert.equal(await (await arrive(address)).join(code), name);
  },

  async knock(address, name) {
    await (await arrive(address)).knock(name);
  },

  /** Two hand in, one of them with no network. The second has only typed, and reloads. */
  async stumble() {
    const [first, second, third] = students;
    ({ round } = await first.question());
    await first.checkScreen();
    await first.answer(RIGHT);
    await second.question();
    await second.enter(WRONG);
    await second.reload();
    assert.equal(await second.entered(), WRONG, "a reload keeps what was typed");
    await third.question();
    await third.goOffline();
    await third.enter(RIGHT);
    await third.confirm();
    await third.goOnline();
    await third.reach("handed_in");
  },

  lose: () => Promise.all(students.map((student) => student.noticeLoss())),

  async return() {
    const [first, second, third, fourth] = students;
    await Promise.all(students.map((student) => student.noticeReturn()));
    await Promise.all([first, third].map((student) => student.reach("handed_in")));
    assert.equal((await second.question()).round, round, "a restart goes on with the same round");
    assert.equal(await second.entered(), WRONG, "a restart keeps what was typed");
    await second.confirm();
    await fourth.answer(RIGHT);
    assert.deepEqual(await verdicts(), ["right", "wrong", "right", "right"]);
  },

  async answer() {
    for (const student of students) {
      await student.question(round);
    }
    ({ round } = await students[0].question());
    await Promise.all(students.map((student) => student.answer(RIGHT)));
    assert.deepEqual(await verdicts(), students.map(() => "right"));
  },

  leave: () => Promise.all(students.map((student) => student.leave())),
};

try {
  for await (const line of createInterface(process.stdin)) {
    const [step, ...words] = line.split(" ");
    await steps[step](...words);
    console.log("done");
  }
} finally {
  await browser.close();
}
// After a script that failed, the phones' Wi-Fi would keep this running.
process.exit();

/** @param {string} address */
async function arrive(address) {
  const student = await Student.arrive(browser, `http://${address}`);
  students.push(student);
  return student;
}

function verdicts() {
  return Promise.all(students.map((student) => student.verdict()));
}
