import { type Fault, fault, LaddersError } from "../common/errors.js";
import { quote } from "../common/unchecked.js";
import { needsCount } from "../data/board-data.js";
import { builtInEffectNames } from "../effects/built-in.js";
import type { Effect } from "../effects/effect.js";
import { bishop } from "../pieces/bishop.js";
import { knight } from "../pieces/knight.js";
import { pawn } from "../pieces/pawn.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import { checkMessages } from "./messages.js";

/** A program's own kinds. Boards, players and records refer to them by name. */
export interface Kinds {
  readonly pieces?: readonly PieceKind[] | undefined;
  readonly effects?: readonly Effect[] | undefined;
}

/** The kinds that a game may use, built in or not, by name. */
export type KindsByName<Kind> = ReadonlyMap<string, Kind>;

const BUILT_IN_PIECES = new Map([pawn, knight, bishop].map((kind) => [kind.name, kind]));
/** `back` and `forward` were free names in the first release, so a program's own may still take them. */
const RESERVED_EFFECT_NAMES = ["snake", "ladder", "skip", "again"];
const NO_EFFECTS: KindsByName<Effect> = new Map();

export function isBuiltInPiece(kind: PieceKind): boolean {
  return BUILT_IN_PIECES.get(kind.name) === kind;
}

export function kindList<Kind>(option: keyof Kinds, own: readonly Kind[] | undefined): readonly Kind[] {
  const list = own ?? [];
  if (Array.isArray(list)) return list;
  throw new LaddersError("bad-kind", `"${option}" is a list of kinds; found ${quote(own)}.`);
}

export function pieceCatalogue(own: Kinds["pieces"]): KindsByName<PieceKind> {
  return withOwnKinds(BUILT_IN_PIECES, kindList("pieces", own), "leaps", []);
}

/** Only a program's own: a built-in effect is made for each square, from its count. */
export function effectCatalogue(own: Kinds["effects"]): KindsByName<Effect> {
  return withOwnKinds(NO_EFFECTS, kindList("effects", own), "apply", RESERVED_EFFECT_NAMES);
}

export function pieceKindNamed(name: string, catalogue: KindsByName<PieceKind>): PieceKind {
  const kind = catalogue.get(name);
  if (kind) return kind;
  throw new LaddersError("unknown-kind", checkMessages.unknownPiece({ name, known: [...catalogue.keys()] }));
}

export function unknownEffect(name: string, square: number, catalogue: KindsByName<Effect>): Fault {
  const known = [...new Set([...builtInEffectNames, ...catalogue.keys()])];
  const message = needsCount(name)
    ? checkMessages.noCount({ square, name })
    : checkMessages.unknownEffect({ square, name, known });
  return fault("unknown-kind", message, square);
}

function withOwnKinds<Kind extends { readonly name: string }>(
  builtIn: KindsByName<Kind>,
  own: readonly Kind[],
  method: keyof Kind & string,
  reserved: readonly string[],
): KindsByName<Kind> {
  if (own.length === 0) return builtIn;
  const catalogue = new Map(builtIn);
  for (const kind of own) {
    if (typeof kind?.name !== "string" || typeof kind[method] !== "function") {
      throw new LaddersError("bad-kind", `A kind needs a "name" and a function "${method}"; found ${quote(kind)}.`);
    }
    // A record stores only the name, so one name must never mean two things.
    if (reserved.includes(kind.name) || (catalogue.get(kind.name) ?? kind) !== kind) {
      throw new LaddersError("bad-kind", `The name ${quote(kind.name)} is taken. Give your kind another.`);
    }
    catalogue.set(kind.name, kind);
  }
  return catalogue;
}
