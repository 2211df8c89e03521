// Six-digit codes: entering one, and showing a game's.

export const codes = {
  enter: "Enter a code",
  label: "Code",
  hint: "It has six digits. Your teacher or the game’s host shows it.",
  go: "Go",
  needsSixDigits: "A code has six digits. Check that you have typed them all.",
  wrong: "That code leads nowhere. Check its digits. If they are right, the race or game is locked or over.",
  yourRaces: "Or go back to a race",
  setUp: "Teacher? Set up a race",
  ask: "Get a code to type instead",
  howToUse: (address: string) => `Or go to ${address} and enter this code:`,
};
