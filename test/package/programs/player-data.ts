// Only compiled: what programs may write about a player's `data`.

import { bestPlay, Game, type GameOptions, type Player, type PlayerData } from "snakes-and-ladders";

// A program from before players had `data`, with a field of that name of its own.
interface Member extends PlayerData {
  data: Map<string, () => void>;
}
const member: Member = { name: "Asha", data: new Map() };
const guest = { name: "Ben", data: 7 };
const options: GameOptions = { players: [member, guest] };
let game = new Game({ players: [member] });
game.addPlayer(guest);
game = new Game({ players: [guest] });
game = Game.fromRecord(new Game(options).toRecord());
export const members: readonly { name: string; data?: Date | undefined }[] = game.players;
export class Match extends Game {
  override addPlayer(newcomer: string | PlayerData): Player {
    return super.addPlayer(newcomer);
  }
}

// A program that names the type.
const typed = new Game<{ colour: string }>({ players: ["Ben", { name: "Asha", data: { colour: "teal" } }] });
typed.playToEnd(bestPlay);
export const plain: Game = typed;
// @ts-expect-error There is no such field.
typed.winner?.data?.color;
// @ts-expect-error A colour is text.
typed.addPlayer({ name: "Chen", data: { colour: 7 } });
