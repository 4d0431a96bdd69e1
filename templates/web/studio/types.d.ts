// What the server of `write` tells its page.

/** It leads to a value, as in ["cards", MARK, "text"]. A mark stands for an item of a list, wherever that moves. */
type Key = (string | number)[];

/** A text with its styles, in ProseMirror's JSON. */
type Doc = { type: string; text?: string; attrs?: Record<string, any>; marks?: { type: string }[]; content?: Doc[] };

type Choice = { mark: string; name: string; letter: string; label: string };

/** What the server has worked out about a card, question, deduction, rank or happening. */
type Item = {
  mark: string;
  number: number;
  label?: string;
  /** How the case's files name it. */
  name?: string;
  choices?: Choice[];
  /** The mark of a question's right option. */
  right?: string | null;
  /** The marks of the options that a card tempts toward. */
  misleads?: string[];
  quotes?: { mark: string | null; name: string; phrase: string; words: string }[];
};

/** A group has `parts`. A card or deduction that is to be made has `make` and `words`, and one that is missing a `name`. */
type Proof = {
  mark?: string;
  kind?: "all" | "any" | "some";
  least?: number;
  parts?: Proof[];
  name?: string;
  make?: "cards" | "deductions";
  words?: string;
  /** Of the whole: as the files have it. */
  text?: string;
};

type Manuscript = {
  /** Another one each time that the server starts. */
  session: string;
  revision: number;
  /** Every value as the text that was typed. */
  case: any;
  /** What holds where the case says nothing. */
  series?: { name: string; values: any } | null;
  /** By section, and for the options, lines and claims of an item by a name such as "MARK/options". */
  marks: Record<string, string[]>;
  items: Record<string, Item[]>;
  /** Of each text that has markup. */
  documents: Record<string, Doc>;
  withHeadings: Record<string, Doc>;
  /** By their keys in JSON. */
  proofs: Record<string, Proof>;
  /** While a translation is edited: its sources, by their keys in JSON. */
  originals: Record<string, string> | null;
  language: string;
};

type Finding = {
  severity: "error" | "warning" | "hint";
  rule: string;
  cause: string;
  cure: string;
  where: string;
  key: Key;
  fix: { id: string; label: string } | null;
  /** Those that it bears on, besides its place. */
  cards: number[];
};

/** What takes longer to make, and so follows the manuscript. */
type Painted = {
  /** That of the manuscript which was checked. */
  revision: number;
  /** It changes when anything that is made of the case would. */
  edition: string;
  faces: Record<string, { picture: string | null; role: string; room: number | null }>;
  back: string | null;
  proved: Record<string, boolean>;
  /** For each question, the cards that it cannot be proved without. */
  hangsOn: Record<string, number[]>;
  findings: Finding[];
  story: import("../shared/story.js").Story | null;
  /** Of the pictures that no card shows, by their paths. */
  thumbnails: Record<string, string>;
  snapshots: string[];
  /** Those that the deck can be dealt to. */
  playerCounts: number[];
  /** The case's own comes first. */
  languages: string[];
};

type Standing = {
  manuscript?: Manuscript | null;
  /** What Undo and Redo would take back. */
  history?: { undo: string; redo: string };
  /** Work that another program has saved over. */
  lost?: { id: number; words: string }[];
  notices?: string[];
};

type News = Standing & { version: string; folder: string; saves: number; painted: Painted | null; faults: Finding[] };

type Reply = Standing & {
  result?: any;
  refused?: Finding[];
  clash?: { theirs: any; document: Doc | null; gone: boolean };
};

/** A value that is not in the files yet. */
type Unsent = {
  key: Key;
  value: any;
  /** What it was typed over, and what was sent since without a reply. */
  bases: any[];
  /** Its card or question, for a server that does not know the mark. */
  seen: { item: any; position: number; among: number; inner: number | null } | null;
  /** In words. */
  place: string;
  since: number;
  /** What the files held once it was saved. */
  now?: any;
  clash?: Reply["clash"];
  refused?: Finding[];
};

/** Something to pick. */
type Entry = { mark: string; sign: string; label: string; words: string; className: string };

type StorySection = "cast" | "places" | "times" | "crimes";
