// What the routes give. `src/room/state.rs` writes it.

/** Lengths are in ems. */
export interface Maths {
  svg: string;
  width: number;
  descent: number;
  spoken: string;
}

export type Rich = (string | Maths)[];

export type Kind = "number" | "expression" | "equation" | "inequality" | "set" | "interval" | "tuple" | "matrix" | "text";

export interface Typed {
  form: "typed";
  kind: Kind;
  advice: string;
  demands: string[];
  letters: string[];
}

export interface Choices {
  form: "one" | "several";
  choices: { letter: string; text: string; body: Rich }[];
}

export type Question = (Typed | Choices) & {
  text: string;
  prompt: Rich;
  figure: { url: string; spoken: string; large: boolean } | null;
};

export interface Clock {
  left_ms: number;
  running: boolean;
}

export interface News {
  tone: "right" | "wrong" | "void" | "unanswered" | "kept" | "called" | "plain";
  title: string;
  note: string | null;
}

export interface Table {
  title: string;
  players: { name: string; life: number; seat: number; is_own: boolean }[];
  is_over: boolean;
}

export interface State {
  round: string | null;
  open: boolean;
  stage: "waiting" | "absent" | "asked" | "handed_in" | "closed" | "marked";
  name: string;
  team: { name: string; seat: number } | null;
  occasion: string | null;
  cards: { name: string; text: string }[];
  stake: string | null;
  question: Question | null;
  given: Rich | null;
  clock: Clock | null;
  hint: Rich | null;
  news: News | null;
  right_answer: Rich | null;
  solution: Rich | null;
  steps: Rich[];
  table: Table | null;
}

/** What a device without a valid token is told. */
export interface Stranger {
  standing: "unknown" | "lapsed" | "knocking" | "refused";
  names: boolean;
  knock: { name: string; number: number } | null;
}

export interface Receipt {
  status: "stored" | "retype" | "closed";
  why: string | null;
}

export interface Preview {
  reading: Rich | null;
  why: string | null;
}

export interface Names {
  students: { id: string; name: string }[];
}

/** Status 0 means that the computer was not reached. */
export type Reply<Body> = { ok: true; body: Body } | { ok: false; status: number; why: string };
