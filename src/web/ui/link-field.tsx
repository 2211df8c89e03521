import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { texts } from "../lib/texts.js";
import { Button } from "./fields.js";

/** A link to hand to someone, with buttons to copy and to share it. */
export function LinkField({ label, link }: { label: string; link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    field.current?.select();
    // Over plain HTTP there is no clipboard API, and the old command is the only way.
    const viaApi = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setCopied(viaApi || document.execCommand("copy"));
  };
  return (
    <>
      <input
        ref={field}
        type="text"
        dir="ltr"
        readOnly
        aria-label={label}
        value={link}
        onFocus={() => field.current?.select()}
      />
      <div class="button-row" aria-live="polite">
        <Button onClick={copy}>{isCopied ? texts.online.copied : texts.online.copy}</Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>{texts.online.share}</Button>
        )}
      </div>
    </>
  );
}
