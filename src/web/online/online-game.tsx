import "../styles/online.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ServerInfo } from "../../protocol/wire.js";
import { texts } from "../../text/en/index.js";
import { useObservable } from "../lib/observable.js";
import { goHome } from "../lib/route.js";
import { Button } from "../ui/fields.js";
import { Lobby } from "./lobby.js";
import { OnlinePlay } from "./online-play.js";
import { call } from "./session/api.js";
import { followRematch } from "./session/rematch.js";
import { OnlineSession } from "./session/session.js";

/** A game by link: its lobby, and then its play. */
export function OnlineGame({ id }: { id: string }): JSX.Element {
  const session = useMemo(() => new OnlineSession(id), [id]);
  useLayoutEffect(() => session.open(), [session]);
  const { link, game, rematch, keys, trouble } = useObservable(session);
  const [info, setInfo] = useState<ServerInfo>();
  useEffect(() => {
    if (link === "live" && !info) call<ServerInfo>("info").then(setInfo, () => {});
  }, [link]);
  // Only once, so that coming back to look at the old game stays there.
  useEffect(() => {
    if (rematch && !keys.hasFollowedRematch) followRematch(session);
  }, [rematch]);

  if (link === "missing" || link === "opening" || !info) {
    return (
      <main class="card lone">
        <h1 aria-live="polite">{link === "missing" ? texts.online.missing : (trouble ?? texts.online.connecting)}</h1>
        <Button onClick={goHome}>{texts.online.home}</Button>
      </main>
    );
  }
  return game ? <OnlinePlay session={session} game={game} info={info} /> : <Lobby session={session} info={info} />;
}
