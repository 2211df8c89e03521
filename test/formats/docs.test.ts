import { readBoard, writeBoard } from "snakes-and-ladders/formats";
import { expect, it } from "vitest";
import { readPage } from "../support/doc-samples.js";
import { gist } from "./garden.js";

const samples = readPage("docs/boards.md").blocks.filter(({ title }) => title);

it.each(samples)("reads the sample $title", ({ text }) => {
  expect(gist(text, 16)).toEqual({ size: 16, jumps: "3>12 14>4", warnings: "" });
});

it.each(["json", "csv"] as const)("shows the canonical %s as it is written", (format) => {
  const { text = "" } = samples.find(({ title }) => title === `canonical.${format}`) ?? {};
  expect(writeBoard(readBoard(text).board, format)).toBe(text);
});
