/** Bad input. The message names the cause, and nothing has changed: the next call works. */
export class InputError extends Error {
  override name = "InputError";
}

/** An option that would settle a question, with every value of it that is plausible. */
export interface Ask {
  option: string;
  choices: (string | number | false)[];
}

type Proposal = Record<string, string | readonly string[] | number | boolean>;

/** Input that can be read in more than one way. */
export class Question extends InputError {
  /** What is unclear, without a word on options. */
  readonly doubt: string;
  readonly asks: Ask[];
  /** Whether it takes all of `asks` to settle it, or any one. */
  readonly needs: "all" | "one";
  /** The likeliest answer, as options to add to the call; null where none is likelier than another. */
  readonly proposal: Proposal | null;

  constructor(doubt: string, asks: Ask[], needs: "all" | "one" = "all", proposal?: Proposal) {
    super(question_text({ doubt, asks, needs }));
    this.doubt = doubt;
    this.asks = asks;
    this.needs = needs;
    this.proposal = proposal ?? null;
  }
}

/** How a table is read, or would be. */
export interface LayoutSummary {
  /** Such as "3 prompts on 40 questions, by score; higher is better". */
  sentence: string;
  /** The options that give this layout without a question. */
  options: Proposal;
  /** `sample` holds the cells of the first rows. */
  columns: { name: string; role: string; sample: string[] }[];
}

/** What is known of a log that leaves something open. */
export interface OpenLog {
  /** The tool that wrote it, or null. */
  tool: string | null;
  /** Every column that could be the score. A star stands for the mean of numbered folds. */
  possible_scores: string[];
  likely_scores: string[];
  layout: LayoutSummary;
  asks: { score: boolean; direction: boolean };
  /** Its rows look like examples to train on, and not like trials. */
  looks_like_data?: true;
}

/** A question about a log's layout, its score or its missing scores. */
export class LogQuestion extends Question {
  readonly log: OpenLog;

  constructor(doubt: string, asks: Ask[], log: OpenLog, proposal?: Proposal) {
    super(doubt, asks, "all", proposal);
    this.log = log;
  }
}

const MOST_CHOICES = 8;

function choices_text(choices: Ask["choices"]): string {
  const are_keywords = choices.every((choice) => /^[a-z\d-]+$/.test(String(choice)));
  const texts = choices
    .slice(0, MOST_CHOICES)
    .map((it) => (are_keywords ? it : JSON.stringify(it)));
  if (choices.length > MOST_CHOICES) texts.push("…");
  return texts.length > (are_keywords ? 2 : 1) ? `one of ${texts.join(", ")}` : texts.join(" or ");
}

/** A question in words, for a caller of the module or, with `as_flags`, of the command. */
export function question_text(
  { doubt, asks, needs }: Pick<Question, "doubt" | "asks" | "needs">,
  as_flags = false,
): string {
  const settings = asks.map(({ option, choices }) => {
    if (!as_flags) return `${option} to ${choices_text(choices)}`;
    const flag = option.replaceAll("_", "-");
    const values = choices.filter((choice) => choice !== false);
    const ways = [
      values.length > 0 && `--${flag} to ${choices_text(values)}`,
      values.length < choices.length && `--no-${flag}`,
    ];
    return ways.filter(Boolean).join(", or ");
  });
  return `${doubt} Set ${settings.join(needs === "all" ? ", and " : ", or ")}.`;
}

/** These two go by what an error holds, since the command and the module each bundle the classes. */
export const is_input_error = (error: unknown): error is InputError =>
  error instanceof Error && error.name === "InputError";

export const is_question = (error: unknown): error is Question =>
  is_input_error(error) && "asks" in error;

/** Does the work, and puts the name of its file, if one is given, before any refusal. */
export async function naming<Result>(file: string | false, work: () => Result | Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (!file || !is_input_error(error) || is_question(error)) throw error;
    throw new InputError(`${JSON.stringify(file)}: ${error.message}`);
  }
}

export const message_of = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** What a worker posts in place of an error, whose class and fields a message would lose. */
export type PackedError = { fault: unknown } | (Partial<LogQuestion> & { message: string });

export const pack_error = (error: unknown): PackedError =>
  is_input_error(error) ? { ...error, message: error.message } : { fault: error };

export function unpack_error(packed: PackedError): unknown {
  if ("fault" in packed) return packed.fault;
  const { message, doubt = "", asks, needs, log, proposal } = packed;
  if (!asks) return new InputError(message);
  return log
    ? new LogQuestion(doubt, asks, log, proposal ?? undefined)
    : new Question(doubt, asks, needs, proposal ?? undefined);
}
