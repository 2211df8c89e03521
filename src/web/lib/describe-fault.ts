// The one way by which a fault, a warning, an error or a server's refusal becomes words in the page's language.

import { LaddersError } from "../../engine/common/errors.js";
import type { Message } from "../../engine/common/messages.js";
import { isFields } from "../../engine/common/unchecked.js";
import { translate } from "../../languages/common/translate.js";
import { rewordFault } from "../../text/describe-fault.js";
import { ShownError } from "./shown-error.js";
import { texts } from "./texts.js";

type Described = Partial<Message> & { readonly code?: string; readonly faults?: readonly Described[] };

const MOST_FAULTS_SHOWN = 3;
/** The designer drops these parts of a file, and their rewording says so. Anything else that meets them gives up. */
const DROPPED_BY_THE_DESIGNER = /^(rules\.|board\.badColumns)/;
const ABOUT_A_FILE = /^(board|rules|player|record|deck|quiz)\./;

export function describeFault(fault: unknown): string {
  // The English of an error that stopped something names its cause better than any rewording.
  if (fault instanceof ShownError || (fault instanceof Error && !texts.messages)) return fault.message;
  const { faults = [isFields(fault) ? fault : {}] }: Described = isFields(fault) ? fault : {};
  const sentences = faults.map((one: Described) =>
    fault instanceof LaddersError && DROPPED_BY_THE_DESIGNER.test(one.id ?? "") ? inGeneral(one) : describeOne(one),
  );
  return [...new Set(sentences)].slice(0, MOST_FAULTS_SHOWN).join(" ");
}

function describeOne(fault: Described): string {
  const { messages, language } = texts;
  const sentence =
    rewordFault(fault, texts) ?? (messages ? translate(fault, messages, language.direction) : fault.message);
  return sentence || inGeneral(fault);
}

function inGeneral({ id = "", code }: Described): string {
  const words = texts.faults.general;
  if (code === "forbidden" || code === "unauthorized") return words.notAllowed;
  return ABOUT_A_FILE.test(id) ? words.damaged : words.unexpected;
}
