import { randomInt } from "node:crypto";
import type { Racer } from "./racer.js";

// Every pair of these is kind, and none is about looks or cleverness. There are twice as many pairs as a race has players.
const QUALITIES = `Bold Brave Breezy Bright Calm Cheery Cosmic Cosy Daring Eager Friendly Gentle Glad Golden Happy Jazzy
  Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polite Rainbow Snowy Starry Sunny Zesty`.split(/\s+/);
const ANIMALS = `Alpaca Badger Bee Cheetah Dolphin Dragon Eagle Falcon Finch Fox Gecko Hare Heron Jaguar Koala Lark
  Lemur Leopard Lion Llama Lynx Meerkat Otter Owl Panda Panther Penguin Puffin Robin Swan Tiger Zebra`.split(/\s+/);
const NAMES = QUALITIES.flatMap((quality) => ANIMALS.map((animal) => `${quality} ${animal}`));

/** Two friendly words that nobody has yet. */
export function generatedName(taken: ReadonlySet<string>): string {
  const free = NAMES.filter((name) => !taken.has(name));
  return free[randomInt(free.length)] ?? "";
}

/** Numbers the players who have this name, in any case, so that they can be told apart. The first needs no number. */
export function numberNamesakes(racers: Iterable<Racer>, name: string): void {
  const wanted = name.toLowerCase();
  const namesakes = [...racers].filter((racer) => racer.name.toLowerCase() === wanted);
  for (const [index, racer] of namesakes.entries()) racer.nameNumber = index === 0 ? undefined : index + 1;
}
