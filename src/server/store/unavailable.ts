import type { Message } from "../../engine/common/messages.js";
import { Refusal } from "../refusal.js";
import type { EventStore } from "./store.js";

/** Stands in where no database can be opened, so that the page is still served. It refuses all work, with the reason. */
export function unavailableStore(reason: Message): EventStore {
  const refuse = (): Promise<never> => Promise.reject(new Refusal(503, "online-off", reason));
  return {
    channel: null,
    warnings: [reason.message],
    whyUnavailable: reason.message,
    append: refuse,
    read: refuse,
    lastSeqs: refuse,
    delete: refuse,
    probe: refuse,
    purge: async () => false,
    size: async () => 0,
    close: async () => {},
  };
}
