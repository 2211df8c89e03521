import { useLayoutEffect, useRef } from "preact/hooks";

/** Only the last one hears, as a dialog is mounted after the screen that it covers. */
const receivers: object[] = [];

/** Hears a file or text that is dropped or pasted anywhere on the page. Text that a field takes is left to it. */
export function useDropAndPaste(
  onReceive: (source: File | string) => void,
  staysInField: (target: Element, text: string) => boolean = isField,
): void {
  const receiver = useRef({ onReceive, staysInField });
  receiver.current = { onReceive, staysInField };
  useLayoutEffect(() => {
    const receive = (event: Event, data: DataTransfer | null): void => {
      const source = data && sourceIn(data);
      if (!source || receiver !== receivers.at(-1)) return;
      const { target } = event;
      if (typeof source === "string" && target instanceof Element && receiver.current.staysInField(target, source))
        return;
      event.preventDefault();
      receiver.current.onReceive(source);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    receivers.push(receiver);
    return () => {
      listening.abort();
      receivers.splice(receivers.indexOf(receiver), 1);
    };
  }, []);
}

export function isField(target: Element): boolean {
  return target.matches('textarea, input:not([type="radio"], [type="checkbox"], [type="file"])');
}

/** A spreadsheet copies its cells both as text and as a picture. */
function sourceIn(data: DataTransfer): File | string {
  const [file, text] = [data.files[0], data.getData("text/plain")];
  return file && !(text && file.type.startsWith("image/")) ? file : text;
}
