import { expect, test } from "vitest";
import { fault, LaddersError, refuseIfAny } from "../../src/engine/common/errors.js";
import { defineMessages } from "../../src/engine/common/messages.js";

const messages = defineMessages("test", { far: ({ square }) => `${square} is too far.`, over: () => "It is over." });

test("an error keeps its message's id and parameters, beside its code and English", () => {
  const expected = { code: "limit", id: "test.far", params: { square: 7 }, message: "7 is too far." };
  expect(new LaddersError("limit", messages.far({ square: 7 }))).toMatchObject({ ...expected, faults: [expected] });
  expect(() => refuseIfAny([fault("limit", messages.far({ square: 7 }), 7)])).toThrow(
    expect.objectContaining(expected),
  );
  expect(messages.over()).toEqual({ id: "test.over", params: {}, message: "It is over." });
});

test("an error made from plain text has no id", () => {
  expect(new LaddersError("limit", "No.").faults).toStrictEqual([{ code: "limit", message: "No.", squares: [] }]);
});
