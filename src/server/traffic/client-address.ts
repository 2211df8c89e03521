import { isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";

/** The address that limits count by. One IPv6 subscriber has a whole /64, so that counts as one address. */
export function clientAddress(ip = ""): string {
  if (!isIPv6(ip)) return ip;
  const [withoutZone = ip] = ip.split("%");
  const address = ipaddr.process(withoutZone);
  if (address instanceof ipaddr.IPv4) return address.toString();
  const prefix = address.parts.slice(0, 4).map((part) => part.toString(16));
  return `${prefix.join(":")}::/64`;
}
