export { drawBoard, drawJump } from "./board.js";
export { CELL, type Geometry, geometryOf, type Point } from "./geometry.js";
export { keyedLabels } from "./labels/fit.js";
export { drawAlertStart } from "./parts/jump-ends.js";
export { EXPRESSIONS } from "./pictures/expressions.js";
export type { Expression } from "./pictures/face-shapes.js";
export { drawPicture, PICTURES, type Picture, pictureColour } from "./pictures/pictures.js";
export type { Scene } from "./scene.js";
export { jungle } from "./scenes/jungle/jungle.js";
