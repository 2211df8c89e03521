export type { Deck, Question } from "../../questions/deck.js";
export { type LinkReading, readLink, type WriteLinkOptions, writeLink } from "./share-link.js";
