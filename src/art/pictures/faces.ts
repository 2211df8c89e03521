import { mirrored, oval, times } from "../svg.js";
import { DARK, GOLD, WHITE } from "../themes.js";
import type { FaceShapes } from "./face-shapes.js";

/** The layers of a face, drawn within 42 units of the origin. */
type Face = (shapes: FaceShapes) => readonly string[];

const CREAM = "#fff3dc";
const PINK = "#ffadc2";
const ORANGE = "#ff9d35";

const MANE = `M0-33${times(10, (index) => {
  const angle = ((index + 1) * Math.PI) / 5;
  return `A12 12 0 0 1 ${Math.round(33 * Math.sin(angle))} ${Math.round(-33 * Math.cos(angle))}`;
}).join("")}z`;

export const FACES = {
  fox: ({ solid, patch, eyes, mouth, isCalm }) => [
    mirrored(solid("M-27-4Q-31-22-25-33Q-12-29-5-17z", ORANGE), patch("M-23-13q-2-7-1-13 7 3 11 8z", DARK)),
    solid("M0-20Q24-20 29-2L36 8Q20 24 0 32Q-20 24-36 8L-29-2Q-24-20 0-20z", ORANGE),
    patch("M-34 8Q-10-2 0 24Q10-2 34 8Q20 23 0 31Q-20 23-34 8z", WHITE),
    eyes(13, 1),
    mouth(0, 17, 18),
    solid(isCalm ? oval(0, 25, 4.6, 3.6) : oval(0, 12, 3.6, 2.4), DARK),
  ],
  owl: ({ solid, patch, stroke, eyes, mouth }) => [
    solid(
      "M-27-30Q-18-24-12-24Q0-27 12-24Q18-24 27-30Q31-18 30-6C36 22 18 34 0 34S-36 22-30-6Q-31-18-27-30z",
      "#b97b4b",
    ),
    patch("M-18 27Q0 4 18 27Q0 39-18 27z", "#f3d3a0"),
    mirrored(solid(oval(-14, -4, 14), CREAM)),
    eyes(13, -4, 7),
    mouth(0, 14, 22, stroke("M-8 24q3 4 6 0m4 0q3 4 6 0")),
    solid("M-5 7Q0 2 5 7L0 17z", GOLD),
  ],
  frog: ({ solid, patch, stroke, eyes, mouth, cheeks }) => [
    solid("M-29-8C-37-34-6-37-4-17H4C6-37 37-34 29-8C44 12 28 29 0 29S-44 12-29-8z", "#a5e34f"),
    mirrored(patch(oval(-17, -17, 9), WHITE)),
    eyes(16.5, -17, 5),
    cheeks(26, 9),
    mouth(0, 5, 32, solid("M-17 7Q0 12 17 7C13 25-13 25-17 7z", DARK), patch(oval(0, 17.5, 7, 3), PINK)),
    stroke("M-4 0v.5M4 0v.5"),
  ],
  panda: ({ solid, patch, stroke, eye, mouth }) => [
    mirrored(solid(oval(-22, -21, 10), DARK)),
    solid(oval(0, 3, 32, 28), WHITE),
    mirrored(patch("M-6-4C-8-14-22-9-24 3S-7 15-6-4z", DARK)),
    ...[-1, 1].map((side) => eye(14.5 * side, 0, 3.2, patch(oval(13 * side, -1, 3.2), WHITE), WHITE)),
    solid(oval(0, 12, 4.4, 2.6), DARK),
    mouth(0, 17, 19, stroke("M-7 20q4 4 7-2q3 6 7 2")),
  ],
  pig: ({ solid, patch, eyes, mouth, cheeks, isCalm }) => [
    solid(oval(0, 4, 31, 28), "#ffd0d8"),
    mirrored(solid("M-9-22Q-20-32-30-27Q-33-15-26-8Q-15-11-9-22z", PINK)),
    eyes(13, -2),
    cheeks(22, 10),
    mouth(0, 18, 20),
    solid(isCalm ? oval(0, 14, 13.5, 10) : oval(0, 10, 11, 7), PINK),
    mirrored(patch(isCalm ? oval(-5, 14, 2.4, 3.8) : oval(-4, 10, 2, 3), DARK)),
  ],
  lion: ({ solid, patch, stroke, eyes, mouth }) => [
    solid(MANE, "#b84a17"),
    mirrored(solid(oval(-17, -17, 7), "#ffd666")),
    solid(oval(0, 2, 24, 23), "#ffd666"),
    patch(oval(0, 14, 12, 9), CREAM),
    eyes(10, -2, 3.8),
    solid("M-4.5 7h9L0 12z", DARK),
    mouth(0, 13.5, 17, stroke("M-7 16q4 4 7-3q3 7 7 3")),
  ],
  whale: ({ solid, patch, stroke, eye, mouth }) => [
    solid("M-9-19C-12-35-27-32-22-24Q-14-27-9-19C-6-39 9-34 5-26Q-4-28-9-19z", WHITE),
    solid(
      "M-36 8C-36-18 4-22 13 2Q18 10 23 0Q13-5 15-16Q23-15 26-9Q30-15 38-13Q38-3 32 1C31 22 12 30-8 30S-36 22-36 8z",
      "#a8e2ff",
    ),
    patch("M-33 16Q-10 24 18 22Q-20 38-33 16z", WHITE),
    eye(-14, 3, 4, patch(oval(-14, 3, 4, 4.5), DARK)),
    patch(oval(-7, 11, 4, 2.8), PINK),
    mouth(-22, 13, 19, stroke("M-34 12q10 7 19 2")),
    stroke("M2 15q4 8 9 1"),
  ],
  rabbit: ({ solid, patch, stroke, eyes, mouth, cheeks }) => [
    mirrored(solid("M-17-2C-29-42 0-50-3-4z", WHITE), patch("M-12-9C-20-35-7-40-8-9z", PINK)),
    solid(oval(0, 14, 26, 22), WHITE),
    eyes(11, 9, 3.8),
    cheeks(18, 18),
    patch(oval(0, 16, 3.6, 2.6), "#f2648c"),
    mouth(0, 21, 19, solid("M-3.5 23v7h7v-7", WHITE), stroke("M-7 22q4 3 7-2q3 5 7 2")),
  ],
  cat: ({ solid, patch, stroke, eyes, mouth }) => [
    solid("M-28-5Q-30-20-25-31Q-15-28-9-20H9Q15-28 25-31Q30-20 28-5C37 18 20 29 0 29S-37 18-28-5z", "#d9dde8"),
    mirrored(patch("M-24-13l1-12 9 7z", PINK), stroke("M-20 11l-18-3M-20 16l-16 5M-6-18v6")),
    eyes(13, 2, 4.8),
    patch("M-4.5 10h9L0 15z", "#f2648c"),
    mouth(0, 16, 18, stroke("M-7 17q4 5 7-1q3 6 7 1")),
    stroke("M0-19v9"),
  ],
  penguin: ({ solid, patch, eyes, mouth, cheeks }) => [
    solid("M0-33C22-33 31-14 31 8S16 34 0 34S-31 30-31 8S-22-33 0-33z", DARK),
    patch("M0-7C-6-26-25-18-25 6S-14 32 0 32S25 30 25 6S6-26 0-7z", WHITE),
    eyes(12, -1),
    cheeks(18, 11),
    mouth(0, 15.5, 21),
    solid("M-9 9Q0 2 9 9L0 19z", ORANGE),
  ],
  bee: ({ solid, patch, stroke, eyes, mouth, cheeks }) => [
    mirrored(solid("M-15-2C-30-34-52-6-22 8z", "#e3f6ff"), stroke("M-6-18q-1-10-7-13"), solid(oval(-14, -32, 3), DARK)),
    solid(oval(0, 7, 25, 28), GOLD),
    patch("M-25 11Q0 20 25 11L22 20Q0 28-22 20zM-17 27Q0 33 17 27Q0 43-17 27z", DARK),
    eyes(10, -4),
    cheeks(17, 4),
    mouth(0, 3, 16, stroke("M-6 5q6 6 12 0")),
  ],
  robot: ({ solid, patch, stroke, eyes, mouth }) => [
    stroke("M0-20v-9"),
    solid(oval(0, -33, 5), "#ff5d5d"),
    solid("M-35-4h70v16h-70z", GOLD),
    solid("M-21-20h42q7 0 7 7v34q0 7-7 7h-42q-7 0-7-7v-34q0-7 7-7z", "#e2ecf5"),
    mirrored(solid(oval(-12, -3, 8), "#6ee7f5")),
    eyes(12, -3, 3.6),
    mouth(0, 10, 24, patch("M-14 12h28v9h-28z", WHITE), stroke("M-14 12h28v9h-28zM-5 12v9M5 12v9")),
  ],
} satisfies Readonly<Record<string, Face>>;
