import { defineMessages } from "../../engine/common/messages.js";

export const linkMessages = defineMessages("link", {
  tooLong: ({ mebibytes }: { mebibytes: number }) => `The link is longer than the limit of ${mebibytes} MiB.`,
  tooLargeUnpacked: ({ mebibytes }: { mebibytes: number }) => `The link holds more than the limit of ${mebibytes} MiB.`,
  damaged: () => "The link is damaged, or a part of it is missing. Ask for the whole link again.",
});
