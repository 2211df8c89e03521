import { useLayoutEffect, useState } from "preact/hooks";
import type { HostSession } from "../session/race-session.js";

/**
 * Whether the leaders are shown, and the function that toggles it. It is stored, so that a reload does not put them back
 * on the wall, and so that a window on the projector follows one on the teacher's own screen.
 */
export function useShowsLeaders({ id, device }: HostSession): [boolean, () => void] {
  const read = (): boolean => !device.races.read(id).hidesLeaders;
  const [showsLeaders, setShowsLeaders] = useState(read);
  const follow = (): void => setShowsLeaders(read());
  useLayoutEffect(() => {
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [id]);
  const toggle = (): void => {
    device.races.update(id, () => ({ hidesLeaders: showsLeaders }));
    follow();
  };
  return [showsLeaders, toggle];
}
