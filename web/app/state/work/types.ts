// A record of a reader's work. These shapes are a stored format: see docs/embedding.md.

import { origin_key } from "../origin.ts";
import { DATA_NAMES, type DataName } from "../recipe.ts";
import { INITIAL, type Name, read_value } from "../schema.ts";
import {
  a_count,
  a_flag,
  a_list_of,
  a_text,
  accepted_by,
  one_among,
  type Shape,
  with_fields,
} from "../shapes.ts";

/** A data set. For the reader's own file, `origin` says which file and how it was read. */
export interface Rows {
  data: DataName;
  origin: string;
}

interface Common extends Rows {
  /** A search's setting by its number, or a try by its index. NO_PICK is the best on validation. */
  pick: number;
  /** How many looks the reader had taken at this data set's test when the record last changed. */
  looks: number;
}

export interface SearchWork extends Common {
  kind: "search";
  /** The search that was started, named as `table` names one. */
  asked: string;
  /** The same, unless it was cancelled: then it names only the settings that had finished. */
  name: string;
  is_finished: boolean;
  /** Whether its test scores have been shown. */
  is_open: boolean;
}

/** A round of tuning by hand, alone or in a class. */
export interface Round extends Common {
  kind: "tune";
  /** The metric's name, "default", or the `class_key` of the class that it is played in. */
  rules: string;
  /** Each setting as `try_text` writes it. */
  tries: string[];
  /** How many tries there were at the last commit. */
  opened: number;
  /** In a class, the name under which the round was last played. */
  player: string;
}

export type Work = SearchWork | Round;

export const class_key = (tries: number, word: string): string => `class ${tries} ${word}`;
export const is_in_class = ({ rules }: Round): boolean => rules.startsWith("class ");

/** An empty round has no report card, and neither has a class's, whose test only the teacher opens. */
export const has_card = (work: Work): boolean =>
  work.kind === "search" || (work.tries.length > 0 && !is_in_class(work));

export const rows_key = ({ data, origin }: Rows): string => (origin ? origin_key(origin) : data);

export const round_key = (round: Rows & { rules: string }): string =>
  `${rows_key(round)} ${round.rules}`;

export function is_same_work(one: Work, other: Work): boolean {
  if (one.kind === "tune") return other.kind === "tune" && round_key(one) === round_key(other);
  return other.kind === "search" && (one.asked === other.asked || one.name === other.name);
}

/** A text that a link would accept under this name. */
const as_in_link = (name: Name, prefix = ""): Shape<string> => {
  const is_readable = accepted_by((value) => read_value(name, prefix + value, INITIAL));
  return (value): value is string => a_text(value) && is_readable(value);
};

const COMMON = {
  data: one_among(DATA_NAMES),
  origin: as_in_link("tried_file"),
  pick: (value: unknown): value is number => Number.isInteger(value),
  looks: a_count,
};

const a_search = with_fields<SearchWork>({
  ...COMMON,
  kind: one_among(["search"]),
  asked: as_in_link("table"),
  name: as_in_link("table"),
  is_finished: a_flag,
  is_open: a_flag,
});

const a_round = with_fields<Round>({
  ...COMMON,
  kind: one_among(["tune"]),
  rules: as_in_link("tried_for"),
  tries: a_list_of(as_in_link("tried", "elec2,")),
  opened: a_count,
  player: as_in_link("student"),
});

export const a_work = (value: unknown): value is Work => a_search(value) || a_round(value);
