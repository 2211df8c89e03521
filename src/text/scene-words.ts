import type { Jump } from "../engine/data/board-data.js";

/** Whole sentences. Any that is left out is said of a snake or a ladder, in the language in use. */
export interface SceneWords {
  /** In place of "Up the ladder to 14!" */
  up?(to: number): string;
  /** In place of "Oh no! Down the snake to 6." */
  down?(to: number): string;
  /** After a wrong answer, in place of "No climb this time." */
  readonly upNotTaken?: string;
  /** After a right answer, in place of "Safe from the snake!" */
  readonly downNotTaken?: string;
  /** For a screen reader, in place of "Ladder from 4 to 14." */
  upOnBoard?(jump: Jump): string;
  downOnBoard?(jump: Jump): string;
  /** Among the rules: what happens at a jump. */
  readonly rule?: string;
  /** The same, in a game that asks a question at each jump. */
  readonly ruleWithQuestions?: string;
  /** Under the rule `chain`: what happens when one jump ends on another. */
  readonly ruleOfChains?: string;
}

/** All that words need to know of a scene. */
export interface NamedScene {
  readonly name: string;
  readonly words?: SceneWords;
}
