// The one table of metrics: each one's names, direction and bounds.

export const DIRECTIONS = ["higher", "lower"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface KnownMetric {
  direction: Direction | null;
  /** A score from 0 to 1 may also be written in percent. */
  low?: number;
  high?: number;
  /** A score is the share of the rows that are right, or wrong. */
  share?: boolean;
  /** The name says that this is a score, but not of what. */
  is_unnamed?: boolean;
}

/** A space parts the alternatives, and a dot stands for a space that may be missing. */
export const any_of = (words: string): string =>
  `(?:${words.replaceAll(" ", "|").replaceAll(".", " ?")})`;

const UNIT = { low: 0, high: 1 };

const METRICS = Object.entries<KnownMetric>({
  "acc top\\d+ (win|hit|pass|success|solve).rate pass\\d* passed exact.match em (is.)?correct solved resolved hits? win won":
    { direction: "higher", ...UNIT, share: true },
  "auc pr.auc auprc auc.pr roc f1 fbeta f.measure (average.)?precision recall sens(itivity)? spec(ificity)? m?ap\\d* ndcg mrr m?iou dice jaccard ssim (sacre)?bleu chrf meteor rouge.\\w*":
    { direction: "higher", ...UNIT },
  "r2 r.sq(uared)? explained.variance mcc matthews(.corrcoef)? (cohen.)?kappa (spearman|pearson)r?":
    { direction: "higher", high: 1 },
  "reward returns? profit pnl elo psnr (sharpe|sortino|calmar)(.ratio)?": { direction: "higher" },
  "(error|misclassification).rate false.(positive|negative).rate f[pn]r": {
    direction: "lower",
    ...UNIT,
    share: true,
  },
  "loss log.loss r?msl?e [sw]?map?e mase (root.)?(squared|absolute)(.log|.percentage)?.error brier perplexity ppl [wce]er (binary.|categorical.)?cross.entropy deviance regret fid crps":
    { direction: "lower", low: 0 },
  error: { direction: "lower", low: 0, is_unnamed: true },
  "nll neg(ative)?.log.likelihood [ab]ic": { direction: "lower" },
  "scores?": { direction: "higher", is_unnamed: true },
  "values? objective metric result fitness estimate": { direction: null, is_unnamed: true },
}).map(([names, metric]) => [new RegExp(`^${any_of(names)}$`), metric] as const);

export const UNNAMED: KnownMetric = { direction: null, is_unnamed: true };

/** scikit-learn negates each loss, so that a higher score is always better. */
export const NEGATED: KnownMetric = { direction: "higher", high: 0 };

/** The metric that these words name, all of them. */
export function metric_called(words: string): KnownMetric | undefined {
  const known = METRICS.find(([names]) => names.test(words))?.[1];
  if (known) return known;
  const [, rest] = /^neg(?:ative)? (.*)/.exec(words) ?? [];
  return rest && metric_called(rest)?.direction === "lower" ? NEGATED : undefined;
}
