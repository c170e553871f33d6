// A lesson on three phones: node tests/browser/lesson.js target/release/mathduel

import assert from "node:assert/strict";

import { KINDS, kindOf } from "./kinds.js";
import { Program } from "./program.js";
import { openBrowser, Student } from "./students.js";

const MOST_BYTES = 150_000;
const MOST_ROUNDS = 60;
const OPTIONS = ["--topics", "kinds", "--pause", "1.5"];

const program = new Program(process.argv.slice(2), ["Ana <i>Lima</i>", "Bruno", "Chloé", "Davi"]);
const { url, students: slips } = await program.host(...OPTIONS);
const browser = await openBrowser();
const sizes = [undefined, { width: 320, height: 520 }, undefined];
const students = await Promise.all(sizes.map((size) => Student.arrive(browser, url, size)));
const [ana, bruno, chloe] = students;

await ana.giveCode("AAA AAA");
assert.match(await ana.page.innerText(".warning"), /No one in this class/);
for (const [place, student] of students.entries()) {
  assert.equal(await student.join(slips[place].code.toLowerCase()), slips[place].name);
}
let { round, spoken } = await ana.question();
await ana.checkScreen();
assert.ok(ana.wifi.received < MOST_BYTES);
console.log(`Joining and the first question took ${ana.wifi.received} bytes.`);

let kind = kindOf(spoken);
await bruno.question();
await bruno.enter(kind.wrong);
await bruno.reload();
assert.equal(await bruno.entered(), kind.wrong, "a reload keeps what was typed");

await chloe.question();
await chloe.goOffline();
await chloe.enter(kind.right);
await chloe.confirm();
await chloe.goOnline();
await chloe.reach("handed_in");

await program.kill();
await Promise.all(students.map((student) => student.noticeLoss()));
await program.host(...OPTIONS);
await Promise.all(students.map((student) => student.noticeReturn()));
assert.equal((await bruno.question()).round, round, "a restart goes on with the same round");
assert.equal(await bruno.entered(), kind.wrong, "a restart keeps what was typed");
await chloe.reach("handed_in");
await bruno.confirm();
await bruno.reach("handed_in");
await ana.answer(kind.right);
assert.deepEqual(await verdicts(), ["right", "wrong", "right"]);

let rounds = 1;
for (const met = new Set(); met.size < KINDS.length; met.add(kind)) {
  assert.ok(++rounds <= MOST_ROUNDS, "every kind of question comes up");
  ({ round, spoken } = await ana.question(round));
  kind = kindOf(spoken);
  await bruno.question();
  await bruno.checkScreen();
  await bruno.answer(kind.wrong);
  await chloe.answer(kind.right);
  await (kind.name === "expression" ? factorOnTheKeypad(ana) : ana.answer(kind.right));
  assert.deepEqual(await verdicts(), ["right", "wrong", "right"], kind.name);
  await bruno.checkScreen();
}

const second = await Student.arrive(browser, url);
await second.join(slips[0].code);
assert.match(await ana.page.innerText(".join .warning"), /not signed in/, "a student has one device");

await Promise.all([...students, second].map((student) => student.leave()));
await browser.close();
await program.kill();
const log = program.answers();
const logged = slips.map(({ name }) => log.filter((line) => line.includes(name)).length);
assert.deepEqual(logged, [rounds, rounds, rounds, 0], "each answer is in the log once");
console.log(`${rounds} rounds, with a reload, a time offline and a kill: ${log.length} answers, once each.`);

function verdicts() {
  return Promise.all(students.map((student) => student.verdict()));
}

/** @param {Student} student */
async function factorOnTheKeypad(student) {
  await student.press("t", "Squared", "−", "9");
  await student.confirm();
  assert.match(await student.page.innerText("#dock .warning"), /factored/);
  await student.press("Erase", "Erase", "Erase", "Erase", "(", "t", "−", "3", ")", "(", "t", "+", "3", ")");
  await student.page.waitForSelector('#reading img[alt*="t plus 3 close"]');
  await student.confirm();
}
