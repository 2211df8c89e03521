import { cancel, intro, isCancel, outro, text } from "@clack/prompts";
import { LaddersError } from "../../../engine/common/errors.js";
import type { PlayerData } from "../../../engine/data/player.js";
import { Game } from "../../../engine/game/game.js";
import { terminal, texts } from "../../../text/en/index.js";
import { sanitize } from "../../output.js";
import { bots, parsePlayers } from "../../players.js";

const words = terminal.setup;

/** Asks who is playing. Returns nothing if the user cancels. */
export async function askPlayers(): Promise<PlayerData[] | undefined> {
  intro(texts.title);
  const who = await text({
    message: words.who,
    placeholder: words.exampleNames,
    defaultValue: words.defaultName,
    validate: (answer) => (answer ? validationError(() => parsePlayers(answer)) : undefined),
  });
  if (isCancel(who)) return cancelled();
  const people = parsePlayers(who);

  const defaultBots = people.length > 1 ? "0" : `${2 - people.length}`;
  const howMany = await text({
    message: words.howManyBots,
    placeholder: defaultBots,
    defaultValue: defaultBots,
    validate(answer) {
      if (!/^\d*$/.test(answer ?? "")) return words.notANumber;
      const count = Number(answer || defaultBots);
      if (people.length + count === 0) return words.nobody;
      return validationError(() => [...people, ...bots(count)]);
    },
  });
  if (isCancel(howMany)) return cancelled();
  outro(words.ready);
  return [...people, ...bots(Number(howMany))];
}

/** Why a game would refuse these players, if it would. */
function validationError(players: () => PlayerData[]): string | undefined {
  try {
    new Game({ players: players() });
    return undefined;
  } catch (error) {
    if (error instanceof LaddersError) return sanitize(error.message);
    throw error;
  }
}

function cancelled(): undefined {
  cancel(words.cancelled);
  return undefined;
}
