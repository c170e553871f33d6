// The answers to `tests/fixtures/room/question_banks/kinds.ron`, in notation that all languages read.

export const KINDS = [
  { name: "number", right: "2√(5)", wrong: "6" },
  { name: "expression", right: "(t-3)(t+3)", wrong: "(t-3)²" },
  { name: "equation", right: "y = x/2 + 1", wrong: "y = 2x + 1" },
  { name: "inequality", right: "x > 2", wrong: "x < 2" },
  { name: "set", right: "{-1; 2}", wrong: "{1; -2}" },
  { name: "interval", right: "[3; 5]", wrong: "[1; 8]" },
  { name: "tuple", right: "(3; 2)", wrong: "(2; 3)" },
  { name: "matrix", right: "[2 0; 6 4]", wrong: "[3 2; 5 4]" },
  { name: "text", right: "prism", wrong: "<b>cube</b>" },
  { name: "choice", right: "B", wrong: "A" },
  { name: "choices", right: "A,C", wrong: "A,B" },
  { name: "truth", right: "B", wrong: "A" },
];

/** @param {string} prompt It starts with the question's number. */
export function kindOf(prompt) {
  return KINDS[Number(/^Q(\d+)/.exec(prompt)?.[1]) - 1];
}
