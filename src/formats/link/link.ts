// A link that holds a board alone.

import { utf8ToBytes } from "@noble/hashes/utils.js";
import { Board } from "../../engine/board/board.js";
import { boardVersions } from "../../engine/board/versions.js";
import type { Fields } from "../../engine/common/unchecked.js";
import { upgrade, type VersionedFormat } from "../../engine/common/version.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { damagedLink, makeCode, orDamaged, parseCode } from "./code.js";

const linkVersions: VersionedFormat = { name: "link", steps: boardVersions.steps };

export function makeLinkCode(data: BoardData): string {
  const { version = 1, name, size, columns, jumps, squares = [], labels, rules = {} } = Board.from(data).toJSON();
  const json = JSON.stringify({
    name,
    size,
    columns,
    jumps: jumps.map(({ from, to }) => [from, to]),
    squares,
    labels,
    rules,
  });
  return makeCode({ version, bytes: utf8ToBytes(json) });
}

export function parseLinkCode(code: string): Board {
  const { version, bytes } = parseCode(code);
  const stored = orDamaged((): Fields => {
    const packed = JSON.parse(new TextDecoder().decode(bytes));
    return { ...packed, jumps: packed.jumps.map(([from, to]: number[]) => ({ from, to })) };
  });
  const data: unknown = upgrade(linkVersions, version, stored);
  if (!data) throw damagedLink();
  return Board.from(data as BoardData);
}
