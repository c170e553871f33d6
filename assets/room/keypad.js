// The maths keys: a row of signs that suit the question, over a pad that replaces the phone's keyboard.

import { button, element, icon, say } from "./dom.js";

const PAD = "7 8 9 / ( erase  4 5 6 × ) left  1 2 3 − letter right  abc 0 mark + next space";
const ANYWHERE = "root square power π = % ° i e ± | ! sin cos tan log ln base cube ∞ < > ≤ ≥ ≠ [ ] { } ∪ ∅ ℝ";
/** @type {Record<import("./types").Kind, string>} */
const FIRST = {
  number: "root power square π %",
  expression: "square power root",
  equation: "= square power root",
  inequality: "< > ≤ ≥",
  set: "{ } ± root ∅",
  interval: "[ ] ∞ ∪ < > ≤ ≥",
  tuple: "root π",
  matrix: "[ ] ;",
  text: "",
};

/** @typedef {{ cap: import("./dom.js").Child, name?: string, before: string, after?: string }} Key */

/** @returns {Record<string, Key>} */
function namedKeys() {
  const language = document.documentElement.lang;
  const [mark, next] = language === "en" ? [".", ","] : [",", ";"];
  const [sin, tan] = language === "pt-BR" ? ["sen", "tg"] : ["sin", "tan"];
  /** @param {string} name */
  const call = (name) => ({ cap: name, before: `${name}(`, after: ")" });
  /** @type {(base: string, tag: "sup" | "sub", script: string) => HTMLElement} */
  const scripted = (base, tag, script) => element("span", {}, base, element(tag, {}, script));
  return {
    "/": { cap: "/", name: say("pad-key-fraction"), before: "/" },
    "×": { cap: "×", before: "·" },
    root: { cap: "√", name: say("pad-key-root"), before: "√(", after: ")" },
    cube: { cap: "∛", name: say("pad-key-cube-root"), before: "∛(", after: ")" },
    square: { cap: scripted("a", "sup", "2"), name: say("pad-key-square"), before: "²" },
    power: { cap: scripted("a", "sup", "n"), name: say("pad-key-power"), before: "^(", after: ")" },
    base: { cap: scripted("log", "sub", "a"), name: say("pad-key-base"), before: "log_", after: "()" },
    space: { cap: icon("space"), name: say("pad-key-space"), before: " " },
    mark: { cap: mark, before: mark },
    next: { cap: next, before: `${next} ` },
    sin: call(sin),
    cos: call("cos"),
    tan: call(tan),
    log: call("log"),
    ln: call("ln"),
  };
}

/**
 * @param {HTMLInputElement} input
 * @param {import("./types").Typed} question
 */
export function keypad(input, { kind, letters }) {
  const named = namedKeys();
  const [letter = "x", ...others] = letters;
  const keys = element("div", { class: "keypad", role: "group", "aria-label": say("pad-keypad") });

  /** @param {boolean} isOwn Whether this pad stands in for the phone's keyboard. */
  const usePad = (isOwn) => {
    input.inputMode = isOwn ? "none" : "text";
    keys.classList.toggle("folded", !isOwn);
  };
  /** @param {boolean} isOwn */
  const turn = (isOwn) => {
    // A phone looks at `inputMode` only when the field takes the focus.
    input.blur();
    usePad(isOwn);
  };
  /** @type {Record<string, [import("./dom.js").Child, string, () => void]>} */
  const tools = {
    erase: [icon("erase"), say("pad-key-erase"), () => erase(input)],
    left: [icon("left"), say("pad-key-left"), () => step(input, -1)],
    right: [icon("forward"), say("pad-key-right"), () => step(input, 1)],
    abc: ["abc", say("pad-key-letters"), () => turn(false)],
    digits: ["123", say("pad-key-digits"), () => turn(true)],
  };

  /** @param {string} word */
  const key = (word) => {
    const sign = named[word] ?? { cap: word, before: word };
    const [cap, name, act] = tools[word] ?? [sign.cap, sign.name, () => type(input, sign)];
    const look = word in tools ? `tool ${word}` : /^\d$/.test(word) ? "digit" : /^[a-z]$/i.test(word) ? "letter" : "";
    const press = () => {
      if (input.readOnly) return;
      act();
      // With a screen reader the focus stays on the keys; a finger or a mouse never took it.
      if (!keys.contains(document.activeElement) || word === "abc") input.focus();
      input.dispatchEvent(new Event("input"));
    };
    const made = button(`key ${look}`, press, cap);
    made.tabIndex = -1;
    if (name) made.setAttribute("aria-label", name);
    return made;
  };

  const inRow = kind === "number" ? [FIRST[kind], ...others, ANYWHERE] : [FIRST[kind], ...others, "y", ANYWHERE];
  const signs = [...new Set(inRow.join(" ").split(" "))].filter((word) => word && word !== letter);
  const pad = PAD.split(/ +/).map((word) => key(word === "letter" ? letter : word));
  keys.append(element("div", { class: "signs" }, key("digits"), ...signs.map(key)), element("div", { class: "pad" }, ...pad));
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  usePad(true);
  return keys;
}

/** @param {HTMLInputElement} input */
function marked(input) {
  return { start: input.selectionStart ?? input.value.length, end: input.selectionEnd ?? input.value.length };
}

/**
 * @param {HTMLInputElement} input
 * @param {Key} key
 */
function type(input, { before, after = "" }) {
  const [{ start, end }, text] = [marked(input), input.value];
  const isClosedAlready = text[end] === ")" && text.split(")").length >= text.split("(").length;
  if (before === ")" && start === end && isClosedAlready) return step(input, 1);
  if (text.length + before.length + after.length > input.maxLength) return;
  const inside = after ? text.slice(start, end) : "";
  input.setRangeText(before + inside + after, start, end, "end");
  if (!inside) input.setSelectionRange(start + before.length, start + before.length);
}

/** @param {HTMLInputElement} input */
function erase(input) {
  const { start, end } = marked(input);
  const from = start < end ? start : Math.max(0, start - 1);
  const isEmptyPair = start === end && from < end && input.value.startsWith("()", from);
  input.setRangeText("", from, isEmptyPair ? end + 1 : end, "end");
}

/**
 * @param {HTMLInputElement} input
 * @param {-1 | 1} way
 */
function step(input, way) {
  const { start, end } = marked(input);
  const place = start === end ? Math.max(0, start + way) : way < 0 ? start : end;
  input.setSelectionRange(place, place);
}
