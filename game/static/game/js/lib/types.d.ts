// The shapes of the public interface, as docs/protocol.md describes them, and Django's catalogue functions.

declare function gettext(text: string): string;
declare function pgettext(context: string, text: string): string;
declare function ngettext(one: string, many: string, count: number): string;
declare function interpolate(text: string, facts: Record<string, string | number>, named: true): string;

interface Row { word: string | null; marks: string }
interface Hint { letter: string; position: number | null }
interface Shape { edition: string; language: string; length: number; max_guesses: number; grids: number }

interface Game extends Shape {
  /** Of a daily, as it is opened. */
  today?: Today;
  id: string;
  puzzle: string;
  url: string;
  kind: "daily" | "free" | "challenge" | "run" | "pack";
  term: string;
  keyboard: string[] | null;
  clue: string | null;
  number: number | null;
  day: string | null;
  label: string;
  hard: boolean;
  status: string;
  rows: Row[];
  hints: Hint[];
  answer: string | null;
  spelling: string | null;
  points: number | null;
  stars: number | null;
  share: string | null;
  counts: boolean | null;
}

interface Today { puzzle: string; number: number; now: string; next_at: string; unfinished: string | null }

interface Racer {
  id: string;
  name: string;
  bot: boolean;
  face?: string | null;
  team: number | null;
  board: number;
  solved: number;
  earlier: { status: string; guesses: number; seconds: number | null; rows?: Row[] }[];
  left?: boolean;
  status: string;
  rank: number | null;
  ranked: boolean;
  rows: Row[];
  hints: number;
  seconds: number | null;
}

interface Recording extends Racer { times: number[] }

interface Member {
  id: string;
  name: string;
  role: string;
  bot: boolean;
  face: string | null;
  level: "easy" | "medium" | "hard" | null;
  connected: boolean;
  points: number;
  wins: number;
  series_won: number;
  team: number | null;
  out: boolean;
  played: boolean;
}

interface Person { id: string; name: string }
interface Departed extends Person { removed: boolean }

interface RoomSettings {
  edition: string;
  language: string;
  length: number | null;
  mode: string;
  hard: boolean;
  hints: boolean;
  time_limit: number | null;
  ranking: string;
  rounds: number;
  format: string;
  teams: number;
  closing: number | null;
  auto_next: number | null;
  chat: boolean;
}

interface RoomState extends Shape {
  type: "state";
  version: number;
  now: string;
  you: string;
  host: string | null;
  stand_in: boolean;
  locked: boolean;
  shielded: boolean;
  round: number;
  leg: number;
  legs: number;
  format: string;
  phase: "lobby" | "racing" | "results";
  starts_at: string | null;
  ends_at: string | null;
  ended_at: string | null;
  next_round_at: string | null;
  results: string | null;
  previous_results: string | null;
  series: string | null;
  series_over: boolean;
  standings: Standings | null;
  settings: RoomSettings;
  members: Member[];
  removed: string[];
  departed: Departed[];
  racers: Racer[];
  game: Game | null;
  answer: string | null;
  spelling: string | null;
  clue: string | null;
  term: string | null;
  earlier_answers: string[];
  match: boolean;
  ratings: Record<string, { rating: number; change: number }>;
  sequel: string | null;
  sequel_in_use: boolean;
}

/** Sends a command to the room. */
type Send = (command: { type: string; [field: string]: unknown }) => void;

interface RowFrame extends Row {
  type: "row";
  version: number;
  round: number;
  racer: string;
  board: number;
  row: number;
  status: string;
  seconds: number | null;
}

interface RefusedFrame { type: "refused"; code: string; message: string; command: string | null; row: number | null; temporary?: boolean }
interface SaidFrame { type: "said"; member: string; text: string; key?: string }

type Frame =
  | RoomState
  | RowFrame
  | RefusedFrame
  | { type: "beat"; version: number; now: string }
  | { type: "typing"; round: number; letters: Record<string, number> }
  | ReactionsFrame
  | SaidFrame;

interface Results extends Shape {
  puzzle: string;
  label: string;
  ranking: string;
  you: string | null;
  answer: string | null;
  spelling: string | null;
  racers: Recording[];
  can_reveal: boolean;
  room: string | null;
}

interface EditionFacts {
  slug: string;
  title: string;
  lengths: number[];
  languages: { code: string; name: string }[];
  grids: number;
  max_guesses: number;
  has_aids: boolean;
  always_marked: boolean;
  free_play: string;
  submit_key: string;
}

interface KeyboardLayout { alphabet: { includes(letter: string): boolean }; rows: string[]; folding?: Record<string, string> }

interface ReactionsFrame {
  type: "reactions";
  counts: Record<string, number>;
  first: { member: string; emoji: string }[];
}
