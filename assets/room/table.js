// Table mode: both players' Life Points, and a student's own attacks.

import { button, element, field, fill, icon, part, say } from "./dom.js";
import { post } from "./link.js";

const MOST_POINTS = 99999;
const STEPS = [1000, 500, 100, 50];

/** @typedef {import("./types").Table} Table */

/** @param {Table} table */
export function tableScreen(table) {
  const plates = table.players.map(({ name, life, seat, is_own }) => {
    const points = element("strong", {}, String(life), element("small", {}, ` ${say("room-life")}`));
    const change = () => askPoints(table, name, say("tables-amount"), [
      { name: say("tables-loses"), order: (points) => ({ life: { seat, from: life, by: -points } }) },
      { name: say("tables-gains"), order: (points) => ({ life: { seat, from: life, by: points } }) },
    ]);
    return button(`plate seat-${seat} ${is_own ? "own" : ""}`, change, element("span", {}, name), points);
  });
  const advice = element("p", { class: "advice" }, say(table.is_over ? "room-table-over" : "room-table-advice"));
  return element("section", { class: "table" }, element("h1", { tabindex: "-1" }, table.title), ...plates, advice);
}

/** @param {Table} table */
export function attackButtons(table) {
  const problem = element("div", { role: "alert" });
  const direct = () => askPoints(table, say("tables-direct"), say("tables-atk"), [
    { name: say("gate-attack"), order: (atk) => ({ attack: { is_direct: true, atk } }) },
  ]);
  const monster = () => give({ attack: { is_direct: false, atk: 0 } }, problem);
  return element(
    "div",
    { class: "answering" },
    problem,
    button("primary wide", monster, icon("sword"), say("tables-monster")),
    button("wide", direct, icon("sword"), say("tables-direct")),
  );
}

/** @param {string} round */
export function closeButton(round) {
  const problem = element("div", { role: "alert" });
  const close = button("primary wide", () => give({ close: { round } }, problem), say("gate-continue"), icon("forward"));
  return element("div", { class: "answering" }, problem, close);
}

/**
 * Covers the table until it is done, or Life Points change.
 * @param {Table} table
 * @param {string} title
 * @param {string} label
 * @param {{ name: string, order: (points: number) => object }[]} actions
 */
function askPoints(table, title, label, actions) {
  const input = field({ id: "points", inputmode: "numeric", maxlength: "5", placeholder: "0" });
  const problem = element("div", { role: "alert" });
  const points = () => (/^\d+$/.test(input.value.trim()) ? Number(input.value) : null);
  const steps = STEPS.map((step) => button("", () => (input.value = String(Math.min(MOST_POINTS, (points() ?? 0) + step))), `+${step}`));
  const buttons = actions.map(({ name, order }, place) => {
    const act = async () => {
      const amount = points();
      if (amount === null) return input.focus();
      buttons.forEach((it) => (it.disabled = true));
      if (await give(order(amount), problem)) closeSheet();
      buttons.forEach((it) => (it.disabled = false));
    };
    return button(place === 0 ? "primary" : "", act, name);
  });
  const heading = element("h1", { tabindex: "-1" }, title);
  const card = element(
    "div",
    { class: "card join" },
    heading,
    element("label", { for: "points" }, label),
    input,
    element("div", { class: "row steps" }, ...steps),
    problem,
    element("div", { class: "row" }, ...buttons),
    button("quiet", closeSheet, say("ui-cancel")),
  );
  closeSheet();
  document.body.append(element("div", { id: "sheet", role: "dialog", "aria-modal": "true", "aria-label": table.title }, card));
  heading.focus();
}

export function closeSheet() {
  part("sheet")?.remove();
}

/**
 * @param {object} order
 * @param {HTMLElement} problem
 */
async function give(order, problem) {
  const reply = await post("/api/table", order);
  fill(problem, !reply.ok && element("p", { class: "note warning" }, reply.why));
  return reply.ok;
}
