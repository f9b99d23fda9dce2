// What each figure says before its first sentence. None may give away what a figure will show.

export const LEAD_INS = {
  calls:
    "This is the real price of oil. You bet $1,000 a day for ten days. (This story ignores trading costs, and is no financial advice.)",
  traders: "A few lucky days prove nothing. So hire a model as your trader, and give it decades.",
  noise:
    "A crowd of model traders tries two markets. One is oil. The other is a fake, in which a coin decides each day’s direction.",
  holdout: (
    <>
      No trader has seen the last years. They are a test, the <dfn>holdout</dfn>, which opens only
      once.
    </>
  ),
  shuffle:
    "A new trader applies. Each month it finds the day whose chart looks most like today’s, and copies what came next.",
  markets:
    "Skill does exist. One or two of these simulated markets hide a real signal. Each has a winning trader.",
};
