// Every word on the page. To translate it, copy this file: grammar is kept inside whole sentences.

import type { BoardData, Jump } from "../engine/board-data.js";

const LOCALE = "en";
// These are slow to make, so that is done once, and not in the middle of a move.
const LISTS = new Intl.ListFormat("en-GB");
const ORDINALS = new Intl.PluralRules(LOCALE, { type: "ordinal" });
const list = (items: readonly string[]): string => LISTS.format(items);
const count = (number: number, noun: string): string =>
  `${number.toLocaleString(LOCALE)} ${noun}${number === 1 ? "" : "s"}`;
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinal = (place: number): string => `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
const MOST_JUMPS_READ_OUT = 40;
const amount = (value: number): string =>
  Math.abs(value) >= 1e6 ? value.toExponential(1) : value.toFixed(Math.abs(value) < 1000 ? 1 : 0);
const signed = (change: number): string =>
  Math.abs(change) < 0.05 ? "" : `${change > 0 ? "+" : "−"}${amount(Math.abs(change))}`;
const jumpName = ({ from, to }: Jump): string => `${to > from ? "ladder" : "snake"} from ${from} to ${to}`;

export const texts = {
  title: "Snakes & Ladders",
  close: "Close",
  notLoaded: "This part of the game could not be loaded.",
  tryAgain: "Try again",
  boardWords: { start: "Start", finish: "Finish", skip: "Miss a go", again: "Go again" },
  describeBoard({ size, jumps, squares = [] }: BoardData): string {
    const parts = [
      ...jumps.map(({ from, to }) => `${to > from ? "Ladder" : "Snake"} from ${from} to ${to}.`),
      ...squares.map(({ at, effect }) => `${effect === "skip" ? "Miss a turn" : "Roll again"} on ${at}.`),
    ];
    return [`A board of ${size} squares.`, ...parts.slice(0, MOST_JUMPS_READ_OUT)].join(" ");
  },
  pictures: {
    fox: "Fox",
    owl: "Owl",
    frog: "Frog",
    panda: "Panda",
    pig: "Pig",
    lion: "Lion",
    whale: "Whale",
    rabbit: "Rabbit",
    cat: "Cat",
    penguin: "Penguin",
    bee: "Bee",
    robot: "Robot",
  },

  start: {
    who: "Who is in?",
    nameOf: (seat: number) => `Name ${seat + 1}`,
    changePicture: (name: string) => `Change the picture for ${name}`,
    choosePicture: "Pick a picture",
    bot: "Bot",
    isBot: (name: string) => `${name} is a bot`,
    remove: (name: string) => `Remove ${name}`,
    add: "Add someone",
    howLong: "How long?",
    lengths: { short: "Short", medium: "Medium", long: "Long" },
    aboutMinutes: (minutes: number) => `${minutes} min`,
    orBoard: "Or pick a board",
    noBoard: "A new one",
    boards: {
      classic: "Classic (100)",
      "classic-48": "Classic, snake on 48",
      interview: "Interview (100)",
      gentle: "Gentle (100)",
      meadow: "Meadow (20)",
      orchard: "Orchard (36)",
    },
    planning: "Laying out the snakes…",
    plan(squares: number, minutes: number | null, playOn: boolean): string {
      if (minutes === null) return `${squares} squares, and a very long game`;
      const rounded = minutes < 9.5 ? Math.max(0.5, Math.round(2 * minutes) / 2) : Math.round(minutes);
      return `${squares} squares, about ${count(rounded, "minute")}${playOn ? " to the first finish" : ""}`;
    },
    another: "Another board",
    play: "Play",
    resume: "Go back to your game",
    open: "Open a saved game",
    tooLarge: "That file is too large to be a saved game.",
    notAGame: "That file is not a saved game, or it is cut off.",
    notOpened: (reason: string) => `The game could not be opened. ${reason}`,
  },

  trouble: {
    stranded: (square: number) => `Two dice can never roll a 1, so a piece on ${square} could never finish.`,
    unreachable: "No good board of that length could be made for this many people with these rules.",
    noWorker: "The board could not be worked out. Check the connection.",
    fixFinish: "Let any roll finish",
    fixBoard: "Use the classic board",
    fixRules: "Go back to the usual rules",
  },

  rules: {
    title: "House rules",
    changed: (changes: number) => `${changes} changed`,
    dice: { label: "Dice", options: { "1d6": "One die", "2d6": "Two dice" } },
    finish: {
      label: "To finish",
      options: {
        exact: "Land exactly on the last square",
        reach: "Any roll that gets there",
        bounce: "Too many bounces you back",
      },
    },
    enterOn: { label: "To start", options: { "": "Any roll", "6": "Roll a 6", "1,6": "Roll a 1 or a 6" } },
    enterAt: { label: "That roll", options: { roll: "Moves you that far", first: "Puts you on the first square" } },
    rollAgain: {
      label: "Roll again",
      options: { never: "Never", highest: "On the highest roll", doubles: "On doubles" },
    },
    penalty: {
      label: "Three of those in a row",
      options: {
        none: "Just ends your turn",
        "void-roll": "The third does not count",
        "void-turn": "None of them counts",
        restart: "Sends you back to the start",
      },
    },
    start: "Begin on square 1",
    chain: "Keep going if a snake or ladder ends on another",
    capture: "Landing on someone sends them back to the start",
    playOn: "Go on after the winner, for places",
    pieceOf: (name: string) => `${name} moves as a`,
    pieces: { pawn: "Pawn: just walks", knight: "Knight: may leap on a 3", bishop: "Bishop: may slide on a 1 or 2" },
    reset: "Usual rules",
  },

  game: {
    players: "Players",
    board: "Board",
    roll: "Roll",
    undo: "Undo",
    menu: "Menu",
    mute: "Turn sound off",
    unmute: "Turn sound on",
    turn: (name: string) => `${name}’s turn`,
    over: "Game over",
    begin: (name: string) => `${name} goes first. Tap the die!`,
    where: (square: number) => (square === 0 ? "at the start" : `on square ${square}`),
    atStart: "Start",
    place: ordinal,
    chance(chance: number, isEstimate: boolean): string {
      const percent = Math.round(100 * chance);
      if (percent === 0 && chance > 0) return "<1%";
      return percent === 100 && chance < 1 ? ">99%" : `${isEstimate ? "≈" : ""}${percent}%`;
    },
    chanceMeaning: (isEstimate: boolean) => (isEstimate ? "estimated chance of winning" : "chance of winning"),
    target: (square: number, rest: number) =>
      rest === square ? `Go to ${square}` : `Go to ${square}, then ${rest > square ? "up" : "down"} to ${rest}`,
    targetKeys: (targets: readonly string[]) => targets.map((target, key) => `Key ${key + 1}: ${target}.`).join(" "),
    notSaved: "This browser is not keeping the game, so closing the page will lose it.",
    realRoll: "What did you roll?",
    die: (index: number, dice: number) => (dice === 1 ? "The die" : `Die ${index + 1}`),
  },

  moves: {
    rolled: (name: string, dice: readonly number[]) => `${name} rolled ${list(dice.map(String))}.`,
    choose: "Pick a glowing square.",
    walk: (to: number) => `On to ${to}.`,
    bounce: (to: number) => `Too many! Back to ${to}.`,
    leap: (to: number) => `A leap to ${to}!`,
    ladder: (to: number) => `Up the ladder to ${to}!`,
    snake: (to: number) => `Oh no! Down the snake to ${to}.`,
    effect: (to: number) => `Off to ${to}!`,
    capture: (name: string) => `${name} goes back to the start!`,
    voided: "That is one bonus too many, so it does not count.",
    sentBack: (to: number) => `That is one bonus too many! Back to ${to === 0 ? "the start" : to}.`,
    entry: (totals: readonly number[]) => `It takes a ${totals.join(" or a ")} to start.`,
    overshoot: (needed: number) => `Too many! It takes ${needed} to finish.`,
    again: "Roll again!",
    skip: "That square costs a turn.",
    missed: (name: string) => `${name} misses a turn.`,
    wins: (name: string) => `${name} wins!`,
    places: (name: string, place: number) => `${name} comes ${ordinal(place)}!`,
    stopped: "The game was stopped.",
  },

  menu: {
    chances: "Show chances of winning",
    realDice: "Use real dice",
    speed: { label: "Speed", options: { slow: "Slow", normal: "Normal", fast: "Fast" } },
    theme: { label: "Colours", options: { auto: "Auto", light: "Light", dark: "Dark" } },
    moves: "Moves so far",
    noMoves: "Nobody has rolled yet.",
    replay: "Watch it again",
    download: "Save to a file",
    leave: "New game",
  },

  results: {
    places: "Places",
    rematch: "Rematch",
    charts: "Charts",
    chances: "Chances of winning, roll by roll",
    estimated: "These are estimates, from simulated games.",
    noChances: "This game is too large to chart.",
    working: "Working it out…",
    chancesSummary: (name: string, lowest: string) => `${name}’s chance was once as low as ${lowest}.`,
    rolls: (rolls: number) => count(rolls, "roll"),
    dice: "The dice",
    diceKey: "Bars show what was rolled. The band shows what is ordinary: each bar stays in it about 19 times in 20.",
    diceSummary: (counts: readonly number[]) =>
      counts.map((times, face) => `${face + 1}: ${count(times, "time")}.`).join(" "),
  },

  replay: {
    back: "One roll back",
    forward: "One roll on",
    run: "Run the replay",
    pause: "Pause the replay",
    position: "Position in the game",
    at: (roll: number, rolls: number) => `Roll ${roll} of ${rolls}`,
    close: "Close the replay",
  },

  online: {
    play: "Play online",
    noServer: "Playing online needs the game’s own server, and this copy of the page has none.",
    unreachable: "The server cannot be reached just now. Try again in a moment.",
    connecting: "Finding the game…",
    reconnecting: "The connection dropped. Getting it back…",
    missing: "There is no game at this link. It may be mistyped, or the game may have been left for too long.",
    home: "Back to the start",
    invite: "Invitation",
    reach: {
      computer: "This link works only on this computer. To let phones in, serve the game with --host 0.0.0.0.",
      network: "Anyone on this network can join with this link.",
      anyone: "Anyone with this link can join, from anywhere.",
    },
    link: "Link to this game",
    qr: "QR code of the link",
    copy: "Copy link",
    copied: "Copied",
    share: "Share",
    yourName: "Your name",
    namePlaceholder: (picture: string) => `Your name, or just ${picture}`,
    otherPieces: "Other pieces",
    join: "Join",
    closed: "Nobody more can join, but you can watch once it starts.",
    removed: "The host has taken you out of this game.",
    takeBack: "Take my seat back from the bot",
    addHere: "Add someone here",
    addBot: "Add a bot",
    lock: "Let nobody else join",
    start: "Start",
    nobodyYet: "Waiting for someone to join…",
    waitingForHost: "You are in! Waiting for the host to start…",
    states: { here: "On this screen", connected: "Connected", away: "Not connected", bot: "Bot" },
    away: "away",
    seats: "Who is here",
    watching: "You are watching this game.",
    standIn: "Roll for them",
    rollFor: (name: string) => `Roll for ${name}`,
    chooseFor: (name: string) => `You may pick a square for ${name}.`,
    handOver: "Hand to a bot",
    handBack: "Hand back",
    end: "End the game",
    reallyEnd: "Yes, end it for everyone",
    proof: {
      title: "Were the dice fair?",
      failed: "The dice did not pass the check",
      short: {
        checking: "Checking the dice…",
        unchecked: "The dice could not be checked yet",
        fair: "Dice checked: they were fair",
        fixed: "Dice checked: they match the proof",
      },
      long: {
        checking: "The record is being fetched.",
        unchecked: "The record could not be fetched. Reload the page to try again.",
        fair: "Before you joined, the server sealed a secret. This device then added randomness of its own. It has now checked that the secret fits the seal, that its own randomness was used, that the record holds the rolls it watched, and that every roll follows from them. Whoever runs the server could still have seen the rolls coming, or taken the last seat.",
        fixed:
          "Every roll that this device watched follows from the secret that the server had sealed. As a watcher it added no randomness of its own, so the players’ devices can check more.",
        entropy: "The randomness that this device sent was not used for the dice.",
        rolls: "The record does not hold the rolls that this device watched.",
        proof: "The rolls do not follow from the secret that the server sealed before the game.",
      },
      commitment: "The seal that this device saw:",
    },
  },

  designer: {
    open: "Design a board",
    title: "Your board",
    redo: "Redo",
    tool: "Tool",
    tools: { jump: "Snake or ladder", skip: "Miss a go", again: "Go again", pin: "Pin", erase: "Erase" },
    toolHelp: {
      jump: "Drag up for a ladder, down for a snake, or move an end.",
      skip: "Pick a square that costs a turn.",
      again: "Pick a square that gives another roll.",
      pin: "Pick a snake or ladder that tuning must not move.",
      erase: "Pick a special square, or either end of a snake or ladder.",
    },
    keysHelp: "Keys: arrows move, Enter picks up and puts down, Delete erases, Escape cancels.",
    canvas: "The board to edit",
    underCursor(square: number, jump: Jump | undefined, effect: string | undefined, isHeld: boolean): string {
      const onIt =
        jump && jump.from !== jump.to
          ? ` ${isHeld ? "Holding the" : "The"} ${jumpName(jump)}.`
          : isHeld
            ? " Move to where it should end."
            : "";
      return `Square ${square}.${onIt}${effect === undefined ? "" : effect === "skip" ? " Miss a go." : " Go again."}`;
    },
    odds: "The odds",
    figures: { minutes: "Minutes a game", turns: "Turns, alone", tail: "1 in 10 over (min)" },
    amount,
    times: (times: number) => (times >= 100 ? amount(Math.round(times)) : times.toFixed(times < 10 ? 2 : 1)),
    change: signed,
    seatChances(chances: readonly number[], before: readonly number[] | null | undefined): string {
      const seats = chances.map((chance, seat) => {
        const change = signed(100 * (chance - (before?.[seat] ?? chance)));
        return `${ordinal(seat + 1)} ${amount(100 * chance)}%${change && ` (${change})`}`;
      });
      return `Wins by seat: ${seats.join(", ")}.`;
    },
    tooLong: "A game is too long to tabulate.",
    fault: "fault",
    faultWords: {
      unwinnable: "trap",
      "jump-cycle": "loop",
      "duplicate-square": "taken",
      "last-square": "finish",
      "out-of-range": "off",
      "jump-to-itself": "no end",
    } as Partial<Record<string, string>>,
    moreFaults: (faults: number) => `And ${faults} more.`,
    mendFirst: "Mend the faults that are marked on the board first.",
    openedOver: "This is the shared board. Undo brings your own back.",
    notKept: "This browser is not keeping your work. Save it with Share or print.",
    panel: "Panel",
    panels: { odds: "Length", jumps: "Table", board: "Name, rules" },
    chart: "How long games last",
    chartSummary: (minutes: number | null, compared: number | null) =>
      `How long games last${minutes === null ? "" : `: ${amount(minutes)} minutes on average`}.${compared === null ? "" : ` Dashed: the pinned version, ${amount(compared)}.`}`,
    compare: "Pin this version to compare",
    heat: "Show visits to each square",
    minutes: "Minutes",
    tune: (minutes: number) => `Make it last ${count(minutes, "minute")}`,
    tuneHelp: "This moves snakes and ladders, except those that are pinned.",
    tuned: (moved: number) => (moved === 0 ? "It lasts that long already." : `Done: ${count(moved, "jump")} moved.`),
    cannotTune: "No arrangement lasts that long. Pin fewer jumps, add some, or change the size.",
    changedMeanwhile: "The board changed meanwhile, so it was left as it is.",
    name: "Name",
    size: "Squares",
    columns: "Columns",
    table: {
      kind: "Kind",
      kinds: { snake: "Snake", ladder: "Ladder" },
      from: "From",
      to: "To",
      worth: "Turns added",
      pin: "Pin",
      add: "Add jump",
      effectOn: (effect: string, square: number) => `${effect} on ${square}`,
      cell: (column: string, row: number) => `${column}, row ${row + 1}`,
      pinThis: (jump: Jump) => `Pin the ${jumpName(jump)}`,
      removeThis: (jump: Jump) => `Remove the ${jumpName(jump)}`,
      more: "Show more",
    },
    startFrom: {
      title: "Start from…",
      paste: "Paste rows from a spreadsheet, or any list of jumps",
      example: "Ladder 3 -> 22\nSnake 31 -> 9",
      read: "Read it",
      file: "Or choose a file",
      empty: "An empty board",
      makeEmpty: "Make it",
      generated: "A board made to last",
      generate: "Make one",
      builtIn: "A ready-made board",
    },
    share: {
      title: "Share or print",
      link: "Link to this board",
      linkHelp: "The link holds the whole board. Nothing is stored on a server.",
      paper: "One page, with rules and pieces",
      saveInk: "Black and white, to save ink",
      print: "Print",
      data: "Files",
      json: "Board as JSON",
      csv: "Board as CSV",
      turns: "Odds by turn, CSV",
      squares: "Odds by square, CSV",
    },
  },
};
