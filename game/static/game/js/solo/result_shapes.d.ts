// What the result dialog reads beside its game.

interface OwnStatistics { played: number; dailies_played: number; won: number; streak: number; distribution: number[]; count_streak: boolean }
interface MemberToday { name: string; you: boolean; rank: number | null; status: string; score: string }
interface GroupToday { name: string; path: string; own_game: boolean; awaited: string[]; played: MemberToday[] }
