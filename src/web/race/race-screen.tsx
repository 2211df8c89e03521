import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../lib/lazy.js";
import { storedRaces } from "./session/stored-races.js";

const HostScreen = lazy(async () => (await import("./host/host-screen.js")).HostScreen);
const PupilScreen = lazy(async () => (await import("./pupil/pupil-screen.js")).PupilScreen);

/** A race has one address. The device that holds the host's token gets the host's screen, and any other a pupil's. */
export function RaceScreen({ id }: { id: string }): JSX.Element {
  // Read once, since the host's screen forgets its token when it deletes the race.
  const [{ hostToken }] = useState(() => storedRaces.read(id));
  return hostToken ? <HostScreen id={id} token={hostToken} /> : <PupilScreen id={id} />;
}
