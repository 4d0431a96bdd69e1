// What the table's components are given: see sherlock_tools/table/ and sherlock_tools/host/views.py.

/** Only `html` is markup, and Python has escaped it. */
export type Prose = { html: string };
export type Action = "reveal" | "discard" | "hold";
export type Phase = "choosing" | "playing" | "review" | "questions" | "failed" | "solution";
export type Seat = { name: string; free: boolean; present: boolean; agreed: boolean };
export type Move = { player: number; action: Action; card: number | null };
export type Question = Prose & { points: number | null; options: (Prose & { letter: string })[] };
export type Request = { do: string } & Record<string, any>;

export type Card = Prose & {
  number: number;
  picture: string;
  landscape: boolean;
  slice: { of: string; part: number } | null;
  remark: string;
  /** Only the designer is told. */
  irrelevant?: boolean;
};

export type Rules = {
  cards: number;
  min_discards: number;
  solo_reshuffle_at: number;
  solo_hand: number;
  worth: number[];
  penalty_per_card: number;
};

/** What the page holds from the start. */
export type Setup = {
  title: string;
  language: string;
  direction: string;
  warning: Prose;
  intro: Prose;
  shareableStyle: string;
  isDraft: boolean;
  rules: Rules;
  longestName: number;
  longestRemark: number;
  /** The phrases that have bold words, as markup. */
  styled: Record<string, string>;
  // For the designer's page.
  address: string;
  qrCode: string;
  // For the game in one file.
  code: string;
  version: string | null;
  credit: string;
  canDeal: boolean;
  sealed: string;
  pictures: Record<number, string>;
};

export type Outcome = { score: number | null; correct: number | null; irrelevantRevealed: number };

export type Truth = Prose & {
  answers: (Prose & { right: number; cards: number[] })[];
  cards: Record<number, Prose & { irrelevant: boolean }>;
  ranks: (Prose & { from: number | null; title: Prose })[];
};

/** What the players and the designer all see. */
export type Game = {
  phase: Phase;
  turn: number;
  onTurn: number | null;
  last: Move | null;
  toDraw: number;
  discards: number;
  held: number;
  mayHold: boolean;
  /** How many held cards the reshuffle brought back. */
  cameBack: number;
  table: Card[];
  questions: Question[];
  answers: Record<number, number>;
  solution: (Truth & Outcome) | null;
};

export type OwnGame = Game & { hand: Card[]; others: Card[]; shareable: string[][][]; isBehind: boolean };
export type View = { sequence: number; seats: Seat[]; you: number | null; refused: string; game: OwnGame | null };

/** A player's table: at a host, or in the page itself. */
export type Backend = {
  view: { value: View | null };
  /** The phrase that says why nothing can be sent just now. */
  trouble: { value: string };
  send: (request: Request) => void;
  retry?: () => void;
  /** Whether remarks stay in the page until the player sends the whole game. */
  isLocal?: boolean;
};
