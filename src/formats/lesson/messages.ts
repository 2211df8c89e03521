import { defineMessages } from "../../engine/common/messages.js";

export const lessonMessages = defineMessages("lesson", {
  damaged: () => "This board with its questions is damaged, or a part of it is missing. Ask for it again.",
  tooManyParts: ({ most }: { most: number }) => `This board with its questions has more than ${most} parts.`,
});
