import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import type { ServerInfo } from "../../server/wire.js";
import { gameHash } from "../lib/route.js";
import { texts } from "../texts.js";
import { Button } from "../ui/fields.js";

const words = texts.online;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The link and QR code that bring others in, and who can use them. */
export function Invitation({ game, info }: { game: string; info: ServerInfo }): JSX.Element {
  // An address that got this device here from elsewhere is better than the server's guess at its own.
  const isOursBetter = info.reach !== "anyone" && !LOOPBACK.test(location.hostname);
  const link = new URL(gameHash(game), isOursBetter ? location.href : info.url).href;
  const reach = isOursBetter ? "network" : info.reach;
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
    <section class="invitation" aria-label={words.invite}>
      <QrCode text={link} />
      <div>
        <p>{words.reach[reach]}</p>
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={words.link}
          value={link}
          onFocus={() => field.current?.select()}
        />
        <div class="button-row" aria-live="polite">
          <Button onClick={copy}>{isCopied ? words.copied : words.copy}</Button>
          {"share" in navigator && (
            <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>{words.share}</Button>
          )}
        </div>
      </div>
    </section>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.qr} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#000" />
    </svg>
  );
}
