// The students' page: one screen for each stage of a round.

import { picking, typing } from "./answering.js";
import { showBar } from "./bar.js";
import { announce, button, element, fill, icon, notice, part, rich, say } from "./dom.js";
import { leave, showDoor } from "./door.js";
import { Draft } from "./draft.js";
import { follow } from "./link.js";
import { attackButtons, closeButton, closeSheet, tableScreen } from "./table.js";

/** @typedef {import("./types").State} State */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{ main: Child[], dock?: Child }} Screen */

const FIGURE_RETRY_MS = 2000;
/** @type {Record<import("./types").News["tone"], import("./dom.js").Icon>} */
const SEALS = { right: "right", wrong: "wrong", void: "info", unanswered: "info", kept: "lock", called: "sword", plain: "info" };

const hint = element("div", { role: "status" });
/** What is on the screen. It is built anew only when this changes, so that typing goes on. */
let shown = { scene: "", content: "", hint: "" };
/** @type {Draft | null} */
let draft = null;

follow(showState, (stranger) => {
  if (enter("door", JSON.stringify(stranger))) showDoor(stranger);
});
// The keyboard of an iPhone covers the page, and does not shrink it.
window.visualViewport?.addEventListener("resize", () => {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  document.body.style.height = `${visualViewport.height}px`;
  scrollTo(0, 0);
});

/**
 * @param {string} scene
 * @param {string} content
 * @returns {boolean} Whether the screen has to be built.
 */
function enter(scene, content) {
  if (scene === shown.scene && content === shown.content) return false;
  closeSheet();
  draft?.close();
  shown = { ...shown, scene, content };
  return true;
}

/** @param {State} state */
function showState(state) {
  showBar(state);
  if (JSON.stringify(state.hint) !== shown.hint) {
    shown.hint = JSON.stringify(state.hint);
    fill(hint, state.hint && tip(state.hint));
  }
  const scene = `${state.stage} ${state.round}`;
  const isNew = scene !== shown.scene;
  const content = state.stage === "asked" ? [state.name, state.question] : { ...state, clock: null };
  if (!enter(scene, JSON.stringify(content))) return;
  const { main, dock } = screen(state);
  fill(part("main"), ...main);
  fill(part("dock"), dock);
  part("main").dataset.stage = state.stage;
  part("main").dataset.round = state.round ?? "";
  part("main").classList.toggle("fresh", isNew);
  if (!isNew) return;
  part("main").scrollTo(0, 0);
  const input = matchMedia("(pointer: fine)").matches ? document.getElementById("answer") : null;
  (input ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  announce(state.stage === "asked" ? (part("prompt")?.dataset.spoken ?? "") : "");
}

/**
 * @param {State} state
 * @returns {Screen}
 */
function screen(state) {
  const { stage, question, round, table, news } = state;
  if (stage === "asked" && question && round) {
    draft = new Draft(`${state.name} ${question.text}`, round);
    const { body, dock } = question.form === "typed" ? typing(question, draft) : picking(question, draft);
    const demands = question.form === "typed" ? question.demands.map((it) => element("span", { class: "pill" }, it)) : [];
    const title = element("h1", { tabindex: "-1" }, state.occasion);
    const head = element("div", { class: "occasion" }, title, element("p", { id: "demands" }, ...demands));
    return { main: [head, acting(state), hint, asked(question), body], dock };
  }
  const notMe = button("quiet small", leave, say("room-not-me"));
  if (news && stage !== "marked") return { main: afterwards(state, news) };
  if (news) return { main: [...afterwards(state, news), notMe], dock: table && round && closeButton(round) };
  if (stage === "absent") return { main: [notice(say("room-absent"), element("p", {}, say("room-absent-advice")), notMe)] };
  if (table) return { main: [tableScreen(table), table.is_over && notMe], dock: !table.is_over && attackButtons(table) };
  return { main: [notice(say("room-waiting"), element("p", {}, say("room-waiting-advice")), notMe)] };
}

/**
 * @param {State} state
 * @param {import("./types").News} news
 */
function afterwards(state, news) {
  const { given, question, right_answer, steps } = state;
  const own = given && card("pad-answer", given, `large ${news.tone}`);
  const key = right_answer && (news.tone !== "right" || !given) && card("pad-right-answer", right_answer, "large right");
  return [
    headline(news),
    (own || key) && element("div", { class: "pair" }, own, key),
    state.stage !== "marked" && acting(state),
    hint,
    question && asked(question),
    steps.length > 0 && working(steps),
  ];
}

/**
 * The cards that act on the question, and what hangs on its answer.
 * @param {State} state
 */
function acting({ cards, stake }) {
  const lines = cards.map(({ name, text }) => element("p", {}, element("b", {}, `${name}: `), text));
  return cards.length > 0 && element("section", { id: "acting", class: "note" }, ...lines, stake && element("p", {}, stake));
}

/** @param {import("./types").Rich[]} steps */
function working(steps) {
  const list = element("ol", { class: "working" }, ...steps.map((step) => element("li", {}, rich(step))));
  return element("section", { class: "card" }, element("h2", { class: "label" }, say("pad-solution")), list);
}

/** @param {import("./types").Question} question */
function asked({ prompt, figure }) {
  const text = element("p", { id: "prompt" }, rich(prompt));
  text.dataset.spoken = prompt.map((piece) => (typeof piece === "string" ? piece : piece.spoken)).join("");
  const picture = figure && element("img", { class: figure.large ? "figure large" : "figure", src: figure.url, alt: figure.spoken });
  picture?.addEventListener("error", () => {
    setTimeout(() => picture.isConnected && picture.setAttribute("src", figure?.url ?? ""), FIGURE_RETRY_MS);
  });
  return element("section", { class: "card question" }, text, picture);
}

/** @param {import("./types").News} news */
function headline({ tone, title, note }) {
  const seal = element("div", { class: "seal" }, element("div", {}, icon(SEALS[tone])));
  return element("section", { class: `headline ${tone}` }, seal, element("h1", { tabindex: "-1" }, title), note && element("p", {}, note));
}

/**
 * @param {string} label
 * @param {import("./types").Rich} text
 * @param {string} look
 */
function card(label, text, look) {
  return element("section", { class: `card ${look}` }, element("h2", { class: "label" }, say(label)), rich(text));
}

/** @param {import("./types").Rich} text */
function tip(text) {
  return element("p", { class: "note warning tip" }, icon("idea"), rich(text));
}
