// Sample parameters for an entry, made from the types that its English declares.

const jumps = [
  { from: 37, to: 53 },
  { from: 53, to: 37 },
];
const oneDie = { count: 1, sides: 6 };
const NAMED_SAMPLES = {
  Jump: jumps,
  BoardItem: [...jumps, { at: 37, name: "Qx#" }],
  DiceShape: [{ count: 7, sides: 23 }, oneDie],
  Bonus: [
    { rollAgain: "highest", dice: { count: 2, sides: 23 } },
    { rollAgain: "highest", dice: oneDie },
    { rollAgain: "doubles", dice: { count: 2, sides: 6 } },
  ],
  Trap: [
    { piece: "pawn", hasStart: false, runs: [[61, 67]] },
    { piece: "knight", hasStart: true, runs: [[71, 71]] },
    { piece: "pawn", hasStart: true, runs: [] },
  ],
};

/**
 * Values of a type, of which the first is the most ordinary. Each `position` has its own, so that one parameter cannot
 * pass for another. A name holds a "#", which shows if it is put in a form of `count`.
 */
export function samplesOf(type, position: number): unknown[] {
  const number = 83 + 2 * position;
  switch (type?.type ?? "TSNumberKeyword") {
    case "TSNumberKeyword":
      return [number, 13, 0, 1, 2, 3, 100];
    case "TSStringKeyword":
      return [`Q${position}#`, "Qz"];
    case "TSBooleanKeyword":
      return [false, true];
    case "TSNullKeyword":
      return [null];
    case "TSUndefinedKeyword":
      return [undefined];
    case "TSUnionType":
      return type.types.flatMap((member) => samplesOf(member, position));
    case "TSTypeOperator":
      return samplesOf(type.typeAnnotation, position);
    case "TSArrayType": {
      const [first, second] = samplesOf(type.elementType, position);
      return [[first, second], [second]];
    }
    case "TSTypeLiteral":
      return [0, 1].map((index) =>
        Object.fromEntries(
          type.members.map(({ key, typeAnnotation }) => [
            key.name,
            samplesOf(typeAnnotation.typeAnnotation, position)[index],
          ]),
        ),
      );
  }
  const samples = NAMED_SAMPLES[type.typeName?.name];
  if (!samples) throw new Error(`Add samples of the type ${type.typeName?.name ?? type.type} to NAMED_SAMPLES.`);
  return samples;
}

const STANDS_FOR = { LocatedExcerpt: "at", WhichQuestion: "at", Cause: "cause", Limit: "most" };
/** Parameters of messages that are English or technical, so that a translation may do without them. */
const OPTIONAL =
  /^(format|owner|effects|known|platform|arch|seat|accuracy|example|field|kind|dimension|version|newest\w*)$/;

/** Parameters for a translated message, and those of them that it must show. `type` is the English one, as written. */
export function messageSample(type: string): { params: object; shown: [name: string, value: string][] } {
  const sampleOf = (name: string): unknown => {
    if (name === "kind") return "snake";
    if (name === "dimension") return "size";
    const isText = new RegExp(`\\b${name}: (readonly )?string`).test(type) || /^(at|where|cause|next)$/.test(name);
    const number = 101 + ([...name].reduce((sum, letter) => 31 * sum + letter.charCodeAt(0), 0) % 797);
    const value = isText ? `Q${number}#` : number;
    return type.includes(`${name}: readonly`) ? [value] : value;
  };
  const names = [...type.matchAll(/(\w+):|\b(?<!: )([A-Z]\w+)/g)].flatMap(
    ([, name, alias]) => name ?? STANDS_FOR[alias] ?? [],
  );
  return {
    params: new Proxy({}, { get: (_, name) => sampleOf(String(name)) }),
    // A place may be given alone, or with what stands there.
    shown: names
      .filter((name) => !OPTIONAL.test(name) && name !== "where")
      .map((name) => [name, String(sampleOf(name))]),
  };
}
