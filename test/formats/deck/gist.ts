import { readDeck } from "snakes-and-ladders/formats";

/** A question on one line: "text =right ~wrong ±tolerance #explanation". */
function lineOf({ text, right = [], wrong = [], tolerance, explanation }) {
  const answers = [...right.map((answer) => `=${answer}`), ...wrong.map((answer) => `~${answer}`)];
  return [text, ...answers, tolerance && `±${tolerance}`, explanation && `#${explanation}`].filter(Boolean).join(" ");
}

/** The questions that were read, and then the name of each warning after a "!". */
export async function gist(file) {
  const { deck, warnings } = await readDeck(file);
  const names = warnings.map(({ id, params }) => `!${(params.cause?.id ?? id).split(".")[1]}`);
  return [...deck.questions.map(lineOf), ...names];
}
