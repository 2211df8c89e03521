// About the screen and the browser themselves.

export const device = {
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  /** It is shown alone, above a list of the oldest browsers that work. */
  oldBrowser: "This browser is too old for the game. Update it, or open the game in one of these:",
};
