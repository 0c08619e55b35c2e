// Saved programs depend on these. A limit or an allowance may rise and a cost may fall, never the reverse.

export const MAX_SOURCE_BYTES = 256 * 1024;
/** Levels of syntax inside one another. */
export const MAX_NESTING = 200;
export const MAX_CALL_DEPTH = 1000;
export const MAX_TEXT_LENGTH = 1000;
export const MAX_LIST_LENGTH = 10_000_000;
export const MAX_RECORD_FIELDS = 500;
export const MAX_AGENTS = 1_000_000;
export const MAX_KINDS = 32;
export const MAX_GRID_SIDE = 2048;
export const MAX_LOG_LINES = 1000;

/** Work is in units of one piece of syntax, which takes up to about a nanosecond. */
export const ALLOWANCE = { step: 1e9, look: 1e9, setup: 4e9, eachAgentOrCell: 2000 };

/** The work that built-ins cost, beyond the source that calls them. */
export const COST = {
  /** Each turn of a loop, and each call of a function. */
  turn: 2,
  /** A new list, record or function. */
  object: 16,
  /** Each entry that a built-in visits, copies or adds. */
  entry: 4,
  /** Each use of a `Set` or a `Map`. */
  lookup: 60,
  /** Each piece of text that is made, and one more for each of its characters. */
  text: 100,
  random: 4,
  /** `%`, `**`, `normal` and the functions of `Math` that are series. */
  series: 20,
  move: 30,
  birth: 100,
  search: 40,
  log: 2000,
};

/** Memory is in slots of eight bytes. An entry of a list or a field of a record takes one. */
export const MEMORY = {
  object: 6,
  /** An entry of a `Set` or a `Map`. */
  keyed: 6,
  /** A list up to this long does not count while only local variables hold it. */
  shortList: 256,
  /** What one step may make. */
  step: 32_000_000,
  /** What the world may hold between steps, apart from `fields`. */
  world: 16_000_000,
  /** The fields of all agents and cells. */
  fields: 32_000_000,
};
