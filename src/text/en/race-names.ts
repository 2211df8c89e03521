import { pictures } from "./board.js";

// Every name is kind, and none is about looks or cleverness. There are enough for a full race.
const QUALITIES = `Bold Bouncy Brave Breezy Bright Calm Cheery Cosmic Cosy Dancing Daring Eager Fearless Flying Friendly
  Gentle Glad Golden Happy Helpful Jazzy Jolly Keen Kind Lively Lucky Magic Merry Mighty Nimble Noble Peppy Playful Plucky
  Polite Rainbow Silver Snowy Sparkly Starry Sunny Zesty`.split(/\s+/);
/** A child could be teased with these pictures' usual names. */
const KINDER = { pig: "Piglet", whale: "Orca" };

/** The whole names that a pupil with each picture may be given. A picture with none borrows from the others. */
export function raceNames(): Partial<Record<keyof typeof pictures, readonly string[]>> {
  const animals = Object.entries({ ...pictures, ...KINDER });
  return Object.fromEntries(
    animals.map(([picture, animal]) => [picture, QUALITIES.map((quality) => `${quality} ${animal}`)]),
  );
}
