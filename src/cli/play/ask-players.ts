import { cancel, intro, isCancel, outro, text } from "@clack/prompts";
import { LaddersError } from "../../engine/common/errors.js";
import { Game } from "../../engine/game/game.js";
import type { PlayerData } from "../../engine/game/player.js";
import { harmless } from "../output.js";
import { bots, parsePlayers } from "../players.js";

/** Asks who is playing. Returns nothing if the user backs out. */
export async function askPlayers(): Promise<PlayerData[] | undefined> {
  intro("Snakes and Ladders");
  const who = await text({
    message: "Who is playing? Type names with commas between them.",
    placeholder: "Asha, Ben",
    defaultValue: "Player",
    validate: (answer) => (answer ? complaintAbout(() => parsePlayers(answer)) : undefined),
  });
  if (isCancel(who)) return backOut();
  const people = parsePlayers(who);

  const usual = people.length > 1 ? "0" : `${2 - people.length}`;
  const howMany = await text({
    message: "How many computer players?",
    placeholder: usual,
    defaultValue: usual,
    validate(answer) {
      if (!/^\d*$/.test(answer ?? "")) return "Type a number, or just press Enter.";
      const count = Number(answer || usual);
      if (people.length + count === 0) return "Somebody has to play.";
      return complaintAbout(() => [...people, ...bots(count)]);
    },
  });
  if (isCancel(howMany)) return backOut();
  outro("Good luck!");
  return [...people, ...bots(Number(howMany))];
}

/** What a game would say against these players, if anything. */
function complaintAbout(players: () => PlayerData[]): string | undefined {
  try {
    new Game({ players: players() });
    return undefined;
  } catch (error) {
    if (error instanceof LaddersError) return harmless(error.message);
    throw error;
  }
}

function backOut(): undefined {
  cancel("Another time.");
  return undefined;
}
