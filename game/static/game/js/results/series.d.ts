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
  former_teams: { team: number; points: number; wins: number }[];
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

type ScoredRace = Shape & { racers: Racer[]; format?: string; you?: string | null };

interface RecordedBoard { status: string; guesses: number; seconds: number | null; rows: Row[]; times: number[]; hints: number }
type RoundResults = Results & { format: string; words: { url: string; answer: string | null; spelling: string | null }[] };
interface Ghost extends Shape, Recording { your_seconds: number | null; knew_answer: boolean; you_knew_answer: boolean }
