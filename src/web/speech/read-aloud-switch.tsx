import type { JSX } from "preact";
import { useObservable } from "../lib/observable.js";
import { type Preferences, preferences } from "../lib/preferences.js";
import { texts } from "../lib/texts.js";
import { Switch } from "../ui/fields.js";
import { say, stopSpeaking } from "./speech.js";
import { pageLocale, useVoices } from "./voices.js";

/** The switch for reading aloud, with the reason if nothing can be heard, and the offer of a remote voice. */
export function ReadAloudSwitch({ isAlwaysOn }: { isAlwaysOn: boolean }): JSX.Element {
  const words = texts.speech;
  const { sound, readAloud: isChosen = false, remoteVoice = false } = useObservable(preferences);
  const readAloud = isChosen || isAlwaysOn;
  const { canSpeak, isOnlyRemote } = useVoices(pageLocale());
  const whySilent = readAloud && !sound ? words.muted : undefined;
  const change = (changes: Partial<Preferences>): void => {
    preferences.update(changes);
    if (changes.readAloud || changes.remoteVoice) void say(words.turnedOn);
    else stopSpeaking();
  };
  return (
    <>
      <Switch
        label={words.readAloud}
        note={canSpeak ? whySilent : words.noVoice}
        isOn={readAloud && canSpeak}
        isDisabled={!canSpeak || isAlwaysOn}
        onChange={(isOn) => change({ readAloud: isOn })}
      />
      {/* Consent that was given can always be taken back, whatever the language is now. */}
      {(isOnlyRemote || remoteVoice) && (
        <Switch
          label={words.remoteVoice}
          note={words.remoteWarning}
          isOn={remoteVoice}
          onChange={(isOn) => change({ remoteVoice: isOn, ...(isOn && !isAlwaysOn && { readAloud: true }) })}
        />
      )}
    </>
  );
}
