import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useObservable } from "../lib/observable.js";
import { preferences } from "../lib/preferences.js";
import { texts } from "../lib/texts.js";
import { IconButton } from "../ui/icon.js";
import { warmUpAudio } from "./playback/audio-context.js";

export function SoundButton(): JSX.Element {
  const { sound } = useObservable(preferences);
  useEffect(warmUpAudio, [sound]);
  return (
    <IconButton
      icon={sound ? "sound" : "mute"}
      label={sound ? texts.game.mute : texts.game.unmute}
      onClick={() => preferences.update({ sound: !sound })}
    />
  );
}
