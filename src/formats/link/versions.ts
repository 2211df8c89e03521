/**
 * Links of versions 1 and 2 hold a board of the same version, and nothing else. One of this version holds a compressed
 * lesson, whose parts state their own versions.
 */
export const LESSON_LINK_VERSION = 3;
export const NEWEST_LINK_VERSION = 3;
