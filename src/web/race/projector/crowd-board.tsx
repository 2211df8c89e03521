import "../../../board-view/board-view.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CELL, type Geometry, geometryOf } from "../../../art/index.js";
import { transformFor } from "../../../board-view/placement.js";
import type { BoardData } from "../../../engine/data/board-data.js";
import type { RacePlayer } from "../../../protocol/race-wire.js";
import { useReducedMotion } from "../../lib/preferences.js";
import { Avatar } from "../../ui/avatar.js";
import { BoardArt } from "../../ui/board-art.js";
import { type Change, jumpAmong } from "./changes.js";
import { type Crowd, crowdsOf } from "./crowds.js";
import { durationOf, keyframesOf, placeOn } from "./route.js";
import { piecesAt, type Trip, withTrips } from "./trips.js";

interface CrowdBoardProps {
  readonly board: BoardData;
  readonly players: readonly RacePlayer[];
  readonly changes: readonly Change[];
}

/** How often pieces leave and join their crowds. The browser moves them in between. */
const REDRAW_MS = 200;
/** With more players than this for each square, pieces are drawn small, so that the board shows between them. */
const DENSE_PLAYERS_PER_SQUARE = 1;

/** The whole board, with everyone on it. */
export function CrowdBoard({ board, players, changes }: CrowdBoardProps): JSX.Element {
  const geometry = useMemo(() => geometryOf(board), [board]);
  const art = useMemo(() => <BoardArt board={board} />, [board]);
  return (
    <div class="crowd-board">
      <div class="board" style={{ "--across": geometry.width / CELL, "--down": geometry.height / CELL }}>
        {art}
        <Pieces geometry={geometry} players={players} changes={changes} />
      </div>
    </div>
  );
}

function Pieces({ geometry, players, changes }: Omit<CrowdBoardProps, "board"> & { geometry: Geometry }): JSX.Element {
  const now = performance.now();
  const reducedMotion = useReducedMotion();
  const trips = useRef<readonly Trip[]>([]);
  trips.current = useMemo(
    () => (reducedMotion ? [] : withTrips(trips.current, changes, now, (hops) => durationOf(hops, geometry))),
    [changes, reducedMotion],
  );

  const [, redraw] = useState(now);
  useEffect(() => {
    if (trips.current.every(({ endsAt }) => endsAt <= now)) return undefined;
    const timer = setTimeout(() => redraw(performance.now()), REDRAW_MS);
    return () => clearTimeout(timer);
  });

  const { resting, moving } = piecesAt(players, trips.current, now);
  const isDense = players.length > DENSE_PLAYERS_PER_SQUARE * geometry.grid.size;
  return (
    <div class="race-pieces" aria-hidden="true" data-dense={isDense}>
      <div class="crowds">
        {crowdsOf(resting).map((crowd) => (
          <RestingCrowd key={crowd.square} crowd={crowd} geometry={geometry} />
        ))}
      </div>
      {moving.map((trip) => (
        <MovingPiece key={`${trip.playerId} ${trip.startsAt}`} trip={trip} geometry={geometry} />
      ))}
    </div>
  );
}

function RestingCrowd({ crowd, geometry }: { crowd: Crowd; geometry: Geometry }): JSX.Element {
  const { square, count, pictures } = crowd;
  return (
    <div
      class="piece crowd"
      data-square={square}
      data-beside-label={geometry.besideLabel(square) !== undefined}
      style={{ transform: transformFor(placeOn(square, geometry)) }}
    >
      {pictures.map((picture) => (
        <Avatar key={picture} picture={picture} />
      ))}
      {count > 1 && <span class="crowd-count">{count}</span>}
    </div>
  );
}

function MovingPiece({ trip, geometry }: { trip: Trip; geometry: Geometry }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // It may set off up to a redraw late, and must still arrive on time.
    const duration = Math.max(0, trip.endsAt - performance.now());
    element.current?.animate(keyframesOf(trip.hops, geometry), { duration, fill: "forwards" });
  }, []);
  return (
    <div ref={element} class="piece moving-piece" data-jump={jumpAmong(trip.hops)?.type}>
      <Avatar picture={trip.picture} />
    </div>
  );
}
