import type { JSX } from "preact";
import { describeFault } from "../../text/describe-fault.js";
import { texts } from "../../text/en/index.js";
import type { Plan } from "../odds/jobs.js";
import { Button } from "../ui/fields.js";
import { resetRules, type SetupProps } from "./house-rules.js";
import { rulesOf, type Setup } from "./setup.js";

export type SetupRefusal = Extract<Plan, { code: string }>;

/** Says why the chosen board, rules and players cannot be played, and offers the smallest fix. */
export function SetupError({ refusal, setup, onChange }: SetupProps & { refusal: SetupRefusal | null }): JSX.Element {
  const { why, fix, changes } = diagnose(refusal, setup);
  return (
    <div class="error-box" role="alert">
      <p>{why}</p>
      <Button onClick={() => (changes ? onChange(changes) : location.reload())}>{fix}</Button>
    </div>
  );
}

function diagnose(refusal: SetupRefusal | null, setup: Setup): { why: string; fix: string; changes?: Partial<Setup> } {
  const words = texts.trouble;
  if (!refusal) return { why: words.noWorker, fix: texts.tryAgain };
  if (refusal.code === "unreachable")
    return { why: words.unreachable, fix: words.fixBoard, changes: { board: "classic" } };
  const [square] = refusal.squares;
  const { finish, dice } = rulesOf(setup);
  if (refusal.code === "unwinnable" && square !== undefined && finish === "exact" && dice === "2d6") {
    return {
      why: words.stranded(square),
      fix: words.fixFinish,
      changes: { rules: { ...setup.rules, finish: "reach" } },
    };
  }
  const why = describeFault(refusal, { faults: texts.faults, effects: texts.effects });
  return { why, fix: words.fixRules, changes: resetRules(setup) };
}
