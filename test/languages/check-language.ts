// Finds the mistakes in a translation that the compiler cannot.

import * as english from "../../src/languages/en.js";
import { entriesOf, parameterTypes } from "./english-source.js";
import { messageSample, samplesOf } from "./samples.js";

const ENGLISH = entriesOf(english);
/** Parameters that a sentence for players may do without. */
const MAY_DROP = /^messages\.online\.bodyTooLarge$/;

export function mistakesIn(language): string[] {
  const entries = entriesOf(language);
  const isCompared = (path: string): boolean => !/^(language|messages)\./.test(path);
  const mistakes = [
    ...[...ENGLISH.keys()].filter((path) => isCompared(path) && !entries.has(path)).map((path) => `${path} is missing`),
    ...[...entries.keys()].filter((path) => isCompared(path) && !ENGLISH.has(path)).map((path) => `${path} is extra`),
  ];
  const isLatin = new Intl.Locale(language.language.locale).maximize().script === "Latn";
  for (const [path, entry] of entries) {
    if (path.startsWith("messages.")) mistakes.push(...inMessage(path, entry).map((what) => `${path} ${what}`));
    else if (isCompared(path) && ENGLISH.has(path))
      mistakes.push(...inEntry(path, entry, isLatin).map((what) => `${path} ${what}`));
  }
  return [...new Set(mistakes)];
}

function inEntry(path: string, entry, isLatin: boolean): string[] {
  const original = ENGLISH.get(path);
  if (typeof entry !== typeof original) return [`is not a ${typeof original}`];
  const types =
    parameterTypes.get(path) ?? Array.from({ length: typeof original === "function" ? original.length : 0 });
  const samples = types.map((type, position) => samplesOf(type?.node, position));
  const usual = samples.map(([first]) => first);
  const say = (words, args): string => textOf(typeof words === "function" ? words(...args) : words);

  const [sentence, englishSentence] = [say(entry, usual), say(original, usual)];
  const mistakes = [...inSentence(sentence), ...leftInEnglish(path, sentence, englishSentence, isLatin)];
  // The samples are numbers of two digits, and names such as "Q0#".
  for (const value of englishSentence.match(/Q\w#|\b[2-9]\d\b/g) ?? [])
    if (!sentence.includes(value)) mistakes.push(`drops or alters a parameter: "${sentence}" lacks ${value}`);
  samples.forEach((values, position) => {
    const saidBy = (words): string[] => values.map((value) => say(words, usual.with(position, value)));
    const [sentences, englishSentences] = [saidBy(entry), saidBy(original)];
    const isPluralOnly = typeof values[0] === "number" && englishSentences[0] === englishSentences[1];
    if (!isPluralOnly && new Set(englishSentences).size > 1 && new Set(sentences).size === 1)
      mistakes.push(`ignores parameter ${position + 1}`);
    // A few samples are out of an entry's range, such as a share of nothing.
    mistakes.push(...sentences.filter((_, at) => inSentence(englishSentences[at]).length === 0).flatMap(inSentence));
  });
  return mistakes;
}

function inMessage(path: string, entry): string[] {
  if (path.startsWith("messages.phrases.")) {
    const args = ["Q0", "Q1"].slice(0, typeof entry === "function" ? entry.length : 0);
    return typeof entry === "function" ? inSentence(entry(...args)) : inSentence(entry);
  }
  const { params, shown } = messageSample(parameterTypes.get(path)?.[0]?.text ?? "");
  const sentence = entry(params);
  const dropped = shown.filter(([, value]) => !sentence.includes(value) && !MAY_DROP.test(path));
  return [
    ...inSentence(sentence),
    ...dropped.map(([name]) => `drops or alters ${name}`),
    ...(/\b(the|that|this|cannot|which|with)\b/i.test(sentence) ? [`is left in English: "${sentence}"`] : []),
  ];
}

/** An entry may also give lists of names. */
function textOf(result: unknown): string {
  return typeof result === "object" && result !== null ? Object.values(result).flat().join(", ") : String(result);
}

function inSentence(sentence: string): string[] {
  const [broken] = /undefined|NaN|\[object|\$\{|(?<!Q\w+)#|^$/.exec(sentence) ?? [];
  const [digit] = /(?![0-9])\p{Nd}/u.exec(sentence) ?? [];
  return [broken, digit].flatMap((found) => (found === undefined ? [] : `has "${found}" in "${sentence}"`));
}

/** Languages of one script share short words, so there it takes three in a row. Products, keys and JSON may stay. */
function leftInEnglish(path: string, sentence: string, englishSentence: string, isLatin: boolean): string[] {
  if (path.endsWith(".example")) return [];
  const run = isLatin ? /\b(?=([A-Za-z]+ [a-z]+ [a-z]+)\b)/g : /(?<![\\\w])([a-z]{2,}|^[A-Z][a-z]{2,}$)\b/g;
  const left = [...englishSentence.replace(/"\w+":/g, "").matchAll(run)].find(([, words]) =>
    new RegExp(`\\b${words}\\b`).test(sentence),
  );
  return left ? [`is left in English: "${left[1]}"`] : [];
}

/** The share of plain labels that are as in English. A few rightly are, such as "Menu". */
export function shareUnchanged(language): number {
  const labels = [...entriesOf(language)].filter(([, entry]) => typeof entry === "string");
  return labels.filter(([path, label]) => label === ENGLISH.get(path)).length / labels.length;
}
