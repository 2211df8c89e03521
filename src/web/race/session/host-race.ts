import type { CreateRaceBody, RaceCreated } from "../../../protocol/race-wire.js";
import { throwIfNoServer } from "../../online/session/api.js";
import { randomToken } from "../../online/session/credentials.js";
import type { RaceDevice } from "./race-credentials.js";

/** Creates a race with this device as its host, and returns its id. Rejects with an `ApiError`. */
export async function hostRace({ api, races }: RaceDevice, settings: CreateRaceBody): Promise<string> {
  const creating = api.call<RaceCreated>("races", { body: { ...settings, token: randomToken() }, tries: 3 });
  const { id, hostToken, commitment } = await creating.catch(throwIfNoServer);
  races.update(id, () => ({ hostToken, commitment }));
  return id;
}
