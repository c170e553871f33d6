// The ways to answer: typing with a preview, and picking among choices.

import { button, element, field, fill, form, icon, part, rich, say } from "./dom.js";
import { keypad } from "./keypad.js";
import { post } from "./link.js";

const MOST_CHARACTERS = 300;
const PREVIEW_AFTER_MS = 120;

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{ body: import("./dom.js").Child, dock: HTMLElement }} Answering */

/**
 * @param {import("./types").Typed} question
 * @param {Draft} draft
 * @returns {Answering}
 */
export function typing(question, draft) {
  const label = say("pad-answer");
  const input = field({ id: "answer", "aria-label": label, placeholder: label, "aria-describedby": "demands reading" });
  Object.assign(input, { maxLength: MOST_CHARACTERS, value: draft.kept.given, enterKeyHint: "send" });
  const reading = element("div", { id: "reading", "aria-live": "polite" });
  const submit = element("button", { class: "primary", "aria-label": say("pad-submit") }, icon("right"));
  submit.append(element("span", { class: "roomy" }, say("pad-submit")));
  const { note, send } = sending(draft, submit, (isLocked) => (input.readOnly = isLocked));

  const advise = () => fill(reading, element("span", { class: "advice" }, question.advice));
  const preview = async () => {
    const given = input.value;
    if (!given.trim() || question.kind === "text") return advise();
    /** @type {import("./types").Reply<import("./types").Preview>} */
    const reply = await post("/api/preview", { round: draft.kept.round, given });
    if (given !== input.value) return;
    if (!reply.ok) return advise();
    const { reading: read, why } = reply.body;
    if (read) fill(reading, element("span", { class: "label" }, say("pad-read-as")), rich(read));
    else fill(reading, element("span", { class: "advice" }, why));
  };
  let timer = 0;
  input.addEventListener("input", () => {
    if (input.value === draft.kept.given) return;
    draft.keep({ given: input.value });
    submit.disabled = !input.value.trim();
    fill(note);
    clearTimeout(timer);
    timer = setTimeout(preview, PREVIEW_AFTER_MS);
  });
  preview();

  const keys = question.kind !== "text" && keypad(input, question);
  if (keys) stowWhileReading(keys, input);
  return { body: null, dock: form("answering", send, note, reading, element("div", { class: "line" }, input, submit), keys) };
}

/**
 * Where the keys would hide part of the question, they come only when the field is touched.
 * @param {HTMLElement} keys
 * @param {HTMLInputElement} input
 */
function stowWhileReading(keys, input) {
  const main = part("main");
  const stow = () => {
    if (keys.isConnected && main.scrollHeight > main.clientHeight && document.activeElement !== input) keys.hidden = true;
  };
  input.addEventListener("focus", () => (keys.hidden = false));
  main.onclick = () => {
    input.blur();
    stow();
  };
  requestAnimationFrame(() => {
    stow();
    main.querySelectorAll("img").forEach((image) => image.addEventListener("load", stow));
  });
}

/**
 * @param {import("./types").Choices} question
 * @param {Draft} draft
 * @returns {Answering}
 */
export function picking(question, draft) {
  const isSeveral = question.form === "several";
  const legend = element("legend", { class: "label" }, say(isSeveral ? "room-pick-all" : "room-pick-one"));
  const list = element("fieldset", { class: `choices ${question.form}` }, legend);
  const submit = button("primary wide", () => send(), icon("right"), say("pad-submit"));
  const { note, send } = sending(draft, submit, (isLocked) => (list.disabled = isLocked));
  const boxes = question.choices.map(({ letter, body }) => {
    const box = element("input", { type: isSeveral ? "checkbox" : "radio", name: "choice", value: letter });
    box.checked = draft.kept.given.split(",").includes(letter);
    const face = element("span", { class: "face" }, element("b", {}, letter), rich(body));
    list.append(element("label", {}, box, face));
    return box;
  });
  list.addEventListener("change", () => {
    const picked = boxes.filter((box) => box.checked).map((box) => box.value);
    draft.keep({ given: picked.join(",") });
    submit.disabled = picked.length === 0;
    fill(note);
  });
  return { body: list, dock: element("div", { class: "answering" }, note, submit) };
}

/**
 * Goes on with a sending that a reload cut off.
 * @param {Draft} draft
 * @param {HTMLButtonElement} submit
 * @param {(isLocked: boolean) => unknown} lock
 */
function sending(draft, submit, lock) {
  const note = element("div", { role: "alert" });
  const send = async () => {
    submit.disabled = true;
    lock(true);
    const slow = setTimeout(() => fill(note, element("p", { class: "note" }, say("room-sending"))), 600);
    const why = await draft.send();
    clearTimeout(slow);
    if (why === null) return;
    fill(note, element("p", { class: "note warning" }, why));
    submit.disabled = false;
    lock(false);
  };
  submit.disabled = !draft.kept.given.trim();
  if (draft.kept.isSent) send();
  return { note, send };
}
