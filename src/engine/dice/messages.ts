import { defineMessages } from "../common/messages.js";
import { type Found, inEnglish } from "../common/unchecked.js";
import type { DiceShape } from "./shape.js";

export const diceMessages = defineMessages("dice", {
  badFaces: ({ count, sides, found }: DiceShape & Found) =>
    `A roll of ${count}d${sides} is ${count === 1 ? "one whole number" : `${count} whole numbers, each`} ` +
    `from 1 to ${sides}; found ${inEnglish(found)}.`,
});
