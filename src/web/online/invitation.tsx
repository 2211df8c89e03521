import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { ServerInfo } from "../../protocol/wire.js";
import { texts } from "../../text/en/index.js";
import { gameHash } from "../lib/links.js";
import { LinkField } from "../ui/link-field.js";
import { addressForOthers } from "./server-address.js";

const words = texts.online;

/** The link and QR code that bring others in, and who can use them. */
export function Invitation({ game, info }: { game: string; info: ServerInfo }): JSX.Element {
  const { url, reach } = addressForOthers(info);
  const link = new URL(gameHash(game), url).href;
  return (
    <section class="invitation" aria-label={words.invite}>
      <QrCode text={link} />
      <div>
        <p>
          {words.reach[reach]} {reach === "computer" && <code>--host 0.0.0.0</code>}
        </p>
        <LinkField label={words.link} link={link} />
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
