import { LaddersError } from "../common/errors.js";
import { isFields, listOf, quote } from "../common/unchecked.js";
import { isRuleName } from "../data/rules.js";

/** Refuses an unknown option. Ignoring a misspelt one would give a wrong result without any sign. */
export function checkedOptions<Options extends object>(options: Options, known: readonly string[]): Options {
  if (!isFields(options)) throw new LaddersError("unreadable", `Options are an object; found ${quote(options)}.`);
  for (const name in options) {
    if (known.includes(name) || options[name] === undefined) continue;
    const wayOut =
      isRuleName(name) && known.includes("rules")
        ? `It is a rule, so write rules: { ${name}: ${quote(options[name])} }.`
        : `The options are ${listOf(known, "and")}.`;
    throw new LaddersError("bad-rules", `There is no option ${quote(name)}. ${wayOut}`);
  }
  return options;
}
