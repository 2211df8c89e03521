/** Colours are numbers from the terminal's palette of 256. */
export interface Style {
  readonly colour?: number;
  readonly background?: number;
  readonly bold?: boolean;
}

/** Applies a style to text. */
export type Painter = (text: string, style: Style) => string;

export const inColour: Painter = (text, style) => {
  const codes = [
    ...(style.bold ? ["1"] : []),
    ...(style.colour === undefined ? [] : [`38;5;${style.colour}`]),
    ...(style.background === undefined ? [] : [`48;5;${style.background}`]),
  ];
  return codes.length === 0 || text === "" ? text : `\x1b[${codes.join(";")}m${text}\x1b[0m`;
};

export const plain: Painter = (text) => text;

/** Colour is used only on a terminal that has it, and never if NO_COLOR is set: see no-color.org. */
export function painterForOutput(): Painter {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? inColour : plain;
}
