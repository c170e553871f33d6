// Builds the page's elements. Text only ever goes in as text.

/** @type {Record<string, string>} */
const words = JSON.parse(part("words").textContent ?? "{}");

const ICONS = {
  right: "M5 12.5l4.5 4.5L19 7.5",
  wrong: "M6.5 6.5l11 11m0-11l-11 11",
  info: "M12 11v7M12 6.5v.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  sword: "M20 4h-4L7.5 13.5l3 3L20 8zM5.5 12.5l6 6M8.5 15.5L4 20",
  idea: "M9.5 21h5M9 17h6c0-3 3-4 3-8a6 6 0 0 0-12 0c0 4 3 5 3 8",
  erase: "M21 5H9l-6 7 6 7h12zM12 9.5l5 5m0-5l-5 5",
  left: "M19 12H5m6-6l-6 6 6 6",
  forward: "M5 12h14m-6-6l6 6-6 6",
  space: "M5 11v5h14v-5",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0",
};

/** @typedef {keyof typeof ICONS} Icon */
/** @typedef {Node | string | null | undefined | false} Child */

/** @param {string} id A message of the app, in the room's language. */
export function say(id) {
  return words[id] ?? id;
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.textContent = "";
  for (const child of children) if (child) parent.append(child);
}

/**
 * @param {string} look
 * @param {() => unknown} pressed
 * @param {Child[]} children
 */
export function button(look, pressed, ...children) {
  const made = element("button", { type: "button", class: look }, ...children);
  made.addEventListener("click", pressed);
  return made;
}

/**
 * @param {string} look
 * @param {() => unknown} sent
 * @param {Child[]} children
 */
export function form(look, sent, ...children) {
  const made = element("form", { class: look, novalidate: "" }, ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    sent();
  });
  return made;
}

/**
 * A field that the phone does not correct.
 * @param {Record<string, string>} attributes
 */
export function field(attributes) {
  const literal = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  return element("input", { type: "text", ...literal, ...attributes });
}

/** @param {Icon} name */
export function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const [svg, path] = [document.createElementNS(space, "svg"), document.createElementNS(space, "path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * Words with typeset maths between them.
 * @param {import("./types").Rich} text
 */
export function rich(text) {
  const all = element("span", { class: "rich" });
  /** @type {HTMLElement | null} The last formula, which keeps its full stop on its line. */
  let tied = null;
  for (const piece of text) {
    if (typeof piece === "string") {
      const stop = (tied && /^[.,;:?!)]+/.exec(piece)?.[0]) || "";
      tied?.append(stop);
      all.append(piece.slice(stop.length));
      tied = null;
      continue;
    }
    const maths = element("img", { src: `data:image/svg+xml,${encodeURIComponent(piece.svg)}`, alt: piece.spoken });
    Object.assign(maths.style, { width: `${piece.width}em`, verticalAlign: `${-piece.descent}em` });
    tied = element("span", { class: "maths" }, maths);
    all.append(tied);
  }
  return all;
}

/**
 * A screen with one thing to say.
 * @param {string} title
 * @param {Child[]} rest
 */
export function notice(title, ...rest) {
  const emblem = element("div", { class: "emblem" }, element("img", { src: "/icon.svg", alt: "" }));
  return element("section", { class: "notice" }, emblem, element("h1", { tabindex: "-1" }, title), ...rest);
}

/**
 * Has a screen reader say it.
 * @param {string} news
 */
export function announce(news) {
  fill(part("news"), news);
}
