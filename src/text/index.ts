export type { Language } from "./language.js";
export type { KindSentences, Sentences } from "./own-sentences.js";
export { type DescribeMoveOptions, type DescribeRulesOptions, describeMove, describeRules } from "./public/describe.js";
