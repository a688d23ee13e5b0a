// Series, results and recordings, as docs/protocol.md describes them.

interface SeriesLine {
  id: string;
  name: string;
  bot: boolean;
  points: number;
  wins: number;
  rank: number;
  team: number | null;
  out: boolean;
}

interface SeriesTitle { title: string; racer: string; figure: number }

interface Standings {
  table: SeriesLine[];
  team_table: { team: number; points: number; rank: number }[];
  winners: string[];
  titles: SeriesTitle[];
}

interface Series extends Standings {
  finished: boolean;
  format: string;
  legs: number;
  edition: string;
  language: string;
  rounds: string[];
  previous: string | null;
  you: string | null;
  room: string | null;
}

/** A racer, with what only some formats fill. */
interface ScoredRacer extends Omit<Racer, "bot" | "team" | "solved" | "earlier"> {
  bot?: boolean;
  team?: number | null;
  solved?: number;
  earlier?: { status: string; guesses: number; seconds: number | null }[];
}

type ScoredRace = Shape & { racers: Racer[]; format?: string; you?: string | null };
