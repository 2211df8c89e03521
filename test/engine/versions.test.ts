// Each format is given made-up later versions, as a release that adds them would.

import { readFileSync } from "node:fs";
import { Board, Game } from "snakes-and-ladders";
import { expect, onTestFinished, test } from "vitest";
import { boardVersions } from "../../src/engine/board/versions.js";
import {
  downgrade,
  newestVersion,
  upgrade,
  type VersionedFormat,
  type VersionStep,
} from "../../src/engine/common/version.js";
import { isFromLaterRelease, recordVersions, rulesVersions } from "../../src/engine/record/versions.js";
import { boardOf, played, refusal, throughJson } from "../support/games.js";

function addVersion(format: VersionedFormat, step: VersionStep): void {
  const steps = format.steps as VersionStep[];
  steps.push(step);
  onTestFinished(() => void steps.pop());
}

/** A version that adds a field, which is left out of older versions while it has its default. */
function adding(field: string, byDefault: unknown): VersionStep {
  return {
    upgrade: (older) => ({ ...older, [field]: byDefault }),
    downgrade: ({ [field]: value, ...older }) => (value === byDefault ? older : null),
  };
}

const format: VersionedFormat = { name: "link", steps: [adding("colour", "red"), adding("shape", "round")] };

test.for([
  [1, { size: 9 }, { size: 9, colour: "red", shape: "round" }],
  [2, { size: 9, colour: "blue" }, { size: 9, colour: "blue", shape: "round" }],
  [3, { size: 9, colour: "red", shape: "flat" }, { size: 9, colour: "red", shape: "flat" }],
] as const)("version %i is read as the newest, and written back as it was", ([version, stored, newest]) => {
  expect(upgrade(format, version, stored)).toEqual(newest);
  expect(downgrade(format, newest)).toEqual({ version, data: stored });
});

test("a later version is refused by name, and what is no version is left for the caller to refuse", () => {
  expect(refusal(() => upgrade(format, 4, {}))).toMatchObject({
    code: "newer-version",
    params: { format: "link", version: 4, newestKnown: 3 },
  });
  for (const version of [0, 1.5, "1", undefined]) expect(upgrade(format, version, {})).toBeNull();
});

test("with a version 3 of boards, version 1 is upgraded, and only a board that needs version 3 is written in it", () => {
  // Here older versions had a "title", of up to five letters, where version 3 has a "name".
  addVersion(boardVersions, {
    upgrade: ({ title, ...board }) => ({ ...board, name: title }),
    downgrade: ({ name, ...board }) => (`${name}`.length <= 5 ? { ...board, title: name } : null),
  });
  const old = Board.from({ ...boardOf(20), version: 1, title: "Pond" });
  expect([old.name, old.warnings]).toEqual(["Pond", []]);
  expect(old.toJSON()).toMatchObject({ version: 1, title: "Pond" });

  const written = Board.from({ ...boardOf(20), name: "Orchard" }).toJSON();
  expect(written).toMatchObject({ version: 3, name: "Orchard" });
  expect(Board.from(written).name).toBe("Orchard");
  expect(refusal(() => Board.from({ ...written, version: 4 })).code).toBe("newer-version");
});

test.for([
  ["version", recordVersions],
  ["rulesVersion", rulesVersions],
] as const)("with a further %s of records, only a game that needs it is written in it", ([field, versions]) => {
  const sample = JSON.parse(readFileSync(new URL("../samples/record-v1.json", import.meta.url), "utf8"));
  const before = JSON.stringify(Game.fromRecord(sample).toRecord());
  const withoutPlayOn = ({ rules: { playOn, ...rules }, ...record }) => ({ ...record, rules });
  // Here older versions played on unless they said otherwise, and could not start on square 1.
  addVersion(versions, {
    upgrade: (record) => ({ ...record, rules: { playOn: true, ...record.rules } }),
    downgrade: (record) => (record.rules.start === 0 ? record : null),
  });
  const added = newestVersion(versions);
  expect(JSON.stringify(Game.fromRecord(sample).toRecord())).toBe(before);

  const old = withoutPlayOn(played({}, 3).toRecord());
  expect(Game.fromRecord(old).rules.playOn).toBe(true);
  expect(Game.fromRecord({ ...old, [field]: added }).rules.playOn).toBe(false);

  const record = throughJson(played({ rules: { start: 1 } }, 3).toRecord());
  expect(record).toMatchObject({ version: 1, rulesVersion: 1, [field]: added });
  expect(Game.fromRecord(record).toRecord()).toEqual(record);
  expect([record, { ...record, [field]: added + 1 }].map(isFromLaterRelease)).toEqual([false, true]);
});
