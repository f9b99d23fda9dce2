import { placing, type Signings, type Tryout } from "../../../../wasm/api/boundary.ts";
import { ordinal } from "../../../../wasm/text/format.ts";
import { Toned } from "../../../ui/text.tsx";
import { Called, type Wager } from "../Stage.tsx";
import { ahead, metres, rest } from "./numbers.tsx";

export const BETS = ["Worse", "About as well", "Better"];

export const truth_of = ({ trends }: Tryout, lane: number) => 1 + (trends[lane] as number);

export const opening = (runners: number) => <b>{runners} runners want one place.</b>;

export const choosing = ({ first, winner }: Tryout) => (
  <>
    Runner {winner + 1} wins, <Toned tone="validation">{ahead(first[winner] as number)}</Toned> of
    the average runner. You are the coach. <b>Tap the runner you want to sign.</b>
  </>
);

export const signed = ({ first }: Tryout, lane: number) => (
  <>
    Runner {lane + 1} is yours. She finished{" "}
    <Toned tone="validation">{ahead(first[lane] as number)}</Toned>, and next week they all race
    again. <b>Your bet: how will she do?</b>
  </>
);

export function rematch(tryout: Tryout, lane: number, bet: Wager) {
  const her = placing({ validation: tryout.first, test: tryout.second }, lane);
  const truth = truth_of(tryout, lane);
  return (
    <>
      <Called bet={bet} truth={truth} />
      She was {ordinal(her.validation_rank)}. Now she is {ordinal(her.test_rank)}, and{" "}
      <Toned tone="test">{ahead(her.test)}</Toned>. She is exactly as fit as last week.{" "}
      {truth === 1 ? "But was it all her own doing?" : "So what changed?"}
    </>
  );
}

export function wind(tryout: Tryout, lane: number) {
  const skill = tryout.skill[lane] as number;
  const blown = rest(tryout.first[lane] as number, skill);
  return (
    <>
      Each lane had its own gust. <b>Skill</b> put her {ahead(skill)}, and the{" "}
      <Toned tone="luck">wind</Toned> {blown < 0 ? "cost her" : "added"}{" "}
      <Toned tone="luck">{metres(blown)}</Toned>. Skill comes back next week. The wind is new every
      time.
    </>
  );
}

export const curse = ({ worse, first }: Signings) => (
  <>
    Each dot is a winner, and{" "}
    <b>
      {worse} of {first.length} did worse
    </b>{" "}
    next time. Picking the best result picks good <Toned tone="luck">luck</Toned> along with skill,
    and the luck does not come back. That is <dfn>the winner’s curse</dfn>.
  </>
);

export function wider(few: Signings, many: Signings, runners: number) {
  const [lead, skill] = [rest(many.lead, few.lead), many.skill - few.skill];
  return (
    <>
      With {runners} runners, the winner looks another {metres(lead)} better. Of that,{" "}
      <b>{metres(skill)}</b> is skill and <Toned tone="luck">{metres(rest(lead, skill))}</Toned> is
      wind. The more you try, the more the winning result overstates.
    </>
  );
}
