import type { Command } from "commander";
import { contest, curse, DRAWS, STORED } from "../api/boundary.ts";
import { typed_number } from "../text/checks.ts";
import { score } from "../text/format.ts";
import { curse_report } from "../text/reports.ts";
import { with_options } from "./flags.ts";
import { print } from "./output.ts";

export function add_curse(program: Command): void {
  const command = program
    .command("curse")
    .description("keep the best of K stored settings on validation, and see how it does on test")
    .argument("<K>", "how many settings to try", typed_number);
  with_options(command, DRAWS, ({ json, ...options }, k: number) => {
    const result = curse(k, options);
    print(json, result, () => {
      const { median, baseline } = contest(STORED, options.same_months);
      const context = `median test score ${score(median.test)}, persistence ${score(baseline.test)}`;
      return `${curse_report(result)}\n\n${context}`;
    });
  });
}
