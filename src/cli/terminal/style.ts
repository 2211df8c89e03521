/** Colours are numbers from the terminal's palette of 256. */
export interface Ink {
  readonly text?: number;
  readonly ground?: number;
  readonly bold?: boolean;
}

export type Paint = (text: string, ink: Ink) => string;

export const inColour: Paint = (text, ink) => {
  const codes = [
    ...(ink.bold ? ["1"] : []),
    ...(ink.text === undefined ? [] : [`38;5;${ink.text}`]),
    ...(ink.ground === undefined ? [] : [`48;5;${ink.ground}`]),
  ];
  return codes.length === 0 || text === "" ? text : `\x1b[${codes.join(";")}m${text}\x1b[0m`;
};

export const plain: Paint = (text) => text;

/** Colour is for terminals, and not for those whose users have said no: see no-color.org. */
export function paintForOutput(): Paint {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? inColour : plain;
}
