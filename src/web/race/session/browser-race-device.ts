import { browserDevice } from "../../online/session/browser-device.js";
import type { RaceDevice } from "./race-credentials.js";
import { storedRaces } from "./stored-races.js";

export const browserRaceDevice: RaceDevice = { ...browserDevice, races: storedRaces };
