import { readBoard } from "snakes-and-ladders/formats";
import { describe, expect, it } from "vitest";
import { all, gist, JUMPS, ladders, snakes } from "./garden.js";

/** Each text gives the same four jumps on 100 squares, with just these warnings. */
function reads(title: string, warnings: string, texts: string[]) {
  describe(title, () => {
    it.each(texts)("%j", (text) => expect(gist(text)).toEqual({ size: 100, jumps: JUMPS, warnings }));
  });
}

const [S, L] = ["[[31, 9], [96, 58]]", "[[3, 22], [40, 77]]"];
const BOTH = `"snakes": ${S}, "ladders": ${L}`;
const ENDS =
  "from/to start/end Start/End START_SQUARE/END_SQUARE startPosition/endPosition source/destination src/dst start_pos/end_pos fromCell/toCell from-square/to-square position/target"
    .split(" ")
    .map((pair) => pair.split("/"));
const SIZES =
  "size Size boardSize board_size BOARD-SIZE squares numSquares total_cells cellCount numberOfSquares".split(" ");
const HARMLESS =
  '"title": "Ours"|"id": 7|"notes": "3 to 4 players"|"colour": "red"|"version": "2.1"|"snakeColor": "#0f0"|"$schema": "b.json"|"createdAt": "2024-01-02"|"theme": {"width": 600, "size": 12}|"_comment": "x"|"players": 2|"numPlayers": 2|"meta": {"by": "me"}|"snakeCount": 2|"name": null|"cellSize": 50|"tile_width": 40'.split(
    "|",
  );

reads("JSON", "", [
  ...ENDS.map(([a, b]) => `{"size": 100, "jumps": [${all((f, t) => `{"${b}": ${t}, "${a}": "${f}"}`, ",")}]}`),
  ...SIZES.map((key) => `{"${key}": 100, ${BOTH}}`),
  ...HARMLESS.map((extra) => `{${extra}, "size": 100, ${BOTH}}`),
  ...['"10x10"', "[10, 10]", '{"rows": 10, "cols": 10}', '"100"', "100.0"].map((size) => `{"size": ${size}, ${BOTH}}`),
  `{"width": 10, "height": 10, ${BOTH}}`,
  `{"board": {"size": 100, ${BOTH}}}`,
  `{"game": {"board": {"size": 100}, ${BOTH}}}`,
  `[{"size": 100, ${BOTH}}]`,
  `/* ours */ {size: 100, // big\n ${BOTH},}`,
  `\`\`\`json\n{"size": 100, ${BOTH}}\n\`\`\``,
  `{“size”: 100, “snakes”: ${S}, “ladders”: ${L}}`,
  `{"size": 100, "snakes": {"count": 2, "positions": ${S}}, "ladders": {"count": 2, "list": ${L}}}`,
  `{"size": 100, "snakes": {"number": 2, "items": {"31": 9, "96": 58}}, "ladders": {"total": 2, "data": ${L}}}`,
  `{"size": 100, "jumps": {${BOTH}}}`,
  `{"size": 100, "snakesAndLadders": {${all((f, t) => `"${f}": ${t}`, ",")}}}`,
  `{"size": 100, "jumps": {${all((f, t, kind) => `"${f}": {"type": "${kind}", "to": ${t}}`, ",")}}}`,
  `{"size": 100, "jumps": [${all((f, t, kind) => `["${kind}", ${f}, ${t}]`, ",")}]}`,
  `{"size": 100, "jumps": [${all((f, t) => `"${f}-${t}"`, ",")}]}`,
  `{"size": 100, "jumps": [${all((f, t) => `{"id": ${f}0, "from": ${f}, "to": ${t}, "color": "red"}`, ",")}]}`,
  `{"size": 100, "chutes": [${snakes((f, t) => `{"bottom": ${t}, "top": ${f}}`, ",")}], "Ladders": [${ladders((f, t) => `{"top": ${t}, "bottom": ${f}}`, ",")}]}`,
  `{"size": 100, "snakes": [[31, 9]], "ladders": ${L}, "snakes": [[96, 58]]}`,
]);

reads("pasted code", "size", [
  `[${all((f, t) => `[${f}, ${t}]`, ", ")}]`,
  `[${all((f, t) => `(${f}, ${t})`, ", ")}]`,
  all((f, t) => `(${f}, ${t})`),
  all((f, t) => `{"from": ${f}, "to": ${t}}`),
  `{${all((f, t) => `${f}:${t}`, ",")}}`,
  `{${all((f, t) => `${f} => ${t}`, ", ")}}`,
  "snakes = {31: 9, 96: 58}\nladders = {3: 22, 40: 77}",
  "self.snakes = {\n  31: 9,  # ouch\n  96: 58,\n}\nself.ladders = {3: 22, 40: 77}",
  "SNAKES: dict[int, int] = {31: 9, 96: 58}\nLADDERS: dict[int, int] = {3: 22, 40: 77}",
  "import random\n\nsnakes = {31: 9, 96: 58}\nladders = {3: 22, 40: 77}",
  "snakes = [Snake(31, 9), Snake(96, 58)]\nladders = [Ladder(start=3, end=22), Ladder(start=40, end=77)]",
  `const snakes = ${S};\nexport const ladders: number[][] = ${L};`,
  `const snakes = new Map(${S});\nconst ladders = new Map<number, number>(${L});`,
  `module.exports = {${BOTH}};`,
  `export default {${BOTH}};`,
  "const snakes: Record<number, number> = {31: 9, 96: 58} as const;\nlet ladders = {'3': 22, '40': 77}",
  "int[][] snakes = {{31, 9}, {96, 58}};\nprivate static final int[][] LADDERS = new int[][]{{3, 22}, {40, 77}};",
  "std::map<int, int> snakes = {{31, 9}, {96, 58}};\nint ladders[2][2] = {{3, 22}, {40, 77}};",
  "map<int,int> snakes{{31,9},{96,58}};\nvector<pair<int,int>> ladders {{3,22},{40,77}};",
  "snakes := map[int]int{31: 9, 96: 58}\nladders := map[int]int{3: 22, 40: 77}",
  "val snakes = mapOf(31 to 9, 96 to 58)\nval ladders = mapOf(3 to 22, 40 to 77)",
  all((f, t, kind) => `${kind}s.put(${f}, ${t});`),
  all((f, t, kind) => `${kind}s[${f}] = ${t};`),
  `snakes = {}\nladders = {}\n${all((f, t, kind) => `${kind}s[${f}] = ${t}`)}`,
  `Map<Integer, Integer> snakes = new HashMap<>();\n${all((f, t, kind) => `${kind}s.put(${f}, ${t});`)}`,
  all((f, t, kind) => `board.add_${kind}(${f}, ${t})`),
  all((f, t, kind) => `${kind}s.add(new ${kind}(${f}, ${t}));`),
  `"snakes": ${S},\n"ladders": ${L}`,
]);

const YAML_ITEMS: ((from: number, to: number) => string)[] = [
  (f, t) => `  ${f}: ${t}`,
  (f, t) => `  "${f}": '${t}' # note`,
  (f, t) => `- [${f}, ${t}]`,
  (f, t) => `  - ${f}: ${t}`,
  (f, t) => `  - {from: ${f}, to: ${t}}`,
  (f, t) => `  - start: ${f}\n    end: ${t}`,
  (f, t) => `- - ${f}\n  - ${t}`,
  (f, t) => `  - ${f} -> ${t}`,
  (f, t) => `  - ${f}, ${t}`,
  (f, t) => `\t${f}: ${t}`,
  (f, t) => `  ${f}:${t}`,
  (f, t) => `\t- from:\u00a0${f}\n\t\tto: ${t}`,
];

reads("YAML", "", [
  ...YAML_ITEMS.map((item) => `---\nsize: 100\nsnakes:\n${snakes(item)}\n\nladders: # up\n${ladders(item)}\n`),
  `name: Ours\nnotes: |\n  For class 3\nboard:\n  rows: 10\n  columns: 10\nsnakes: ${S}\nladders: ${L}`,
  `size: 100\nsnakes:\n  count: 2\n  positions: ${S}\nladders: {3:22, 40:77}`,
  `size: 100\njumps:\n${all((f, t, kind) => `- type: ${kind}\n  from: ${f}\n  to: ${t}`)}`,
  `size = 100\n[snakes]\n31 = 9\n96 = 58\n[ladders]\n3 = 22\n40 = 77`,
]);

const TABLES = [
  ...ENDS.map(([a, b]) => `${b},${a}\n${all((f, t) => `${t},${f}`)}`),
  all((f, t) => `${f},${t}`),
  all((f, t) => `"${f}","${t}"`),
  all((f, t) => `,${f}.0, ${t} ,`),
  all((f, t, kind) => `${kind},${f},${t}`),
  all((f, t, kind) => `${f},${t},${kind[0]}`),
  `Class 3 board,,\n,,\nSnake or ladder?,From square,To square\n${all((f, t, kind) => `${kind},${f},${t}`)}\n,,`,
  `#,From,To,Notes,Colour\n${all((f, t) => `1,${f},${t},"a, b\n3 to 4",red`)}`,
  `,from,to\n${all((f, t) => `0,${f},${t}`)}`,
  `Name,Start (square),End (square),Length\n${all((f, t, kind) => `Big ${kind},${f},${t},${t - f}`)}`,
  "Snake head,Snake tail,Ladder bottom,Ladder top\n31,9,3,22\n96,58,40,77",
  "Snakes,,,Ladders,\nFrom,To,,From,To\n31,9,,3,22\n96,58,,,\n,,,40,77",
  "Snakes,,Ladders,\n31,9,3,22\n96,58,40,77",
  "Snakes,Ladders\n31-9,3-22\n96-58,40-77",
  "Snakes,\nHead,Tail\n31,9\n96,58\n,\nLadders,\nBottom,Top\n3,22\n40,77",
  "Snakes,\n31,9\n96,58\nLadders,\n3,22\n40,77",
];

reads(
  "tables",
  "size",
  [",", ";", "\t", "|"].flatMap((mark) => TABLES.map((table) => table.replaceAll(",", mark))),
);
reads("tables that state a size", "", [
  `sep=;\nBoard size;100\nfrom;to\n${all((f, t) => `${f};${t}`)}`,
  `Our board,,\nSize,10x10,\nid,from,to\n${all((f, t) => `1,${f},${t}`)}`,
  `from,to\n${all((f, t) => `${f},${t}`)}\n\nsize,100`,
  `type,from,to\nsize,100,\n${all((f, t, kind) => `${kind},${f},${t}`)}`,
  `Title: Ours\nAuthor: Ms Rao\nDate: 2024-03-01\nSize: 100\nfrom,to\n${all((f, t) => `${f},${t}`)}`,
  `Size: 100\n| From | To |\n|---|---|\n${all((f, t) => `| ${f} | ${t} |`)}`,
  `size 100\nfrom  to\n${all((f, t) => `${f}    ${t}`)}`,
]);
reads(
  "footers",
  "size",
  ["Total,4", "Made by Ms Rao,", "Page 1 of 1,", "Exported 2024-03-01"].map(
    (footer) => `from,to\n${all((f, t) => `${f},${t}`)}\n\n${footer}`,
  ),
);

const COUNTED = "2\n31 9\n96 58\n2\n3 22\n40 77\n";
const COUNTED_LAYOUTS = [
  COUNTED,
  `${COUNTED}2\nAsha\nBen`,
  `${COUNTED}Player 1\nPlayer 2`,
  "2\n3 22\n40 77\n2\n31 9\n96 58\n1\nAsha",
  "0\n4\n3 22\n40 77\n31 9\n96 58\n2\nAsha\nBen",
  "4\n3,22\n40,77\n31,9\n96,58\n0\n",
  "2 # snakes\n31 9\n96 58\n2 // ladders\n3 22\n40 77\n",
].flatMap((text) => [text, text.replaceAll("\n", " \r\n\r\n")]);

reads("counted lists", "size", COUNTED_LAYOUTS);
reads(
  "counted lists after a size",
  "",
  ["100", "10 10", "10x10"].flatMap((size) => COUNTED_LAYOUTS.map((text) => `${size}\n${text}`)),
);

const LINKS = [
  " -> ",
  "->",
  " → ",
  " => ",
  " to ",
  " TO ",
  "-",
  " - ",
  " – ",
  ":",
  ": ",
  " ",
  " = ",
  " goes to ",
  " > ",
  "\u00a0",
];

reads("typed lines", "size", [
  ...LINKS.map((link) => all((f, t) => f + link + t)),
  ...LINKS.map((link) => `LADDERS\n${ladders((f, t) => f + link + t)}\n\nSnakes:\n${snakes((f, t) => f + link + t)}`),
  ...["- ", "* ", "• ", "1. ", "2) "].map((bullet) => all((f, t) => `${bullet}${f} to ${t}`)),
  all((f, t, kind) => `A ${kind} from ${f} to ${t}.`),
  all((f, t, kind) => `${kind} 1: ${f} -> ${t}`),
  all((f, t, kind) => `${f} to ${t} (${kind})`),
  all((f, t, kind) => `There is a ${kind} on square ${f} that takes you to square ${t}`),
  all((f, t) => `${t} <- ${f}`),
  all((f, t) => `Start: ${f}, End: ${t}`),
  all((f, t) => `End: ${t}, Start: ${f}`),
  all((f, t, kind) => `${kind} #2: ${f} to ${t}`),
  `From (1-100),To (1-100)\n${all((f, t) => `${f},${t}`)}`,
  all((f, t) => `${f}-${t}`, ", "),
  "My board\n\nLadders: 3-22, 40-77\nSnakes: 31-9, 96-58",
  "Ladders: (3, 22), (40, 77)\nSnakes: (31, 9), (96, 58)",
  "# Snakes and Ladders\n## Ladders\n3 22\n40 77\n## Snakes\n31 9\n96 58",
  "Ladders (2):\n3 22\n40 77\nSnakes (2):\n31 9\n96 58",
  "2 ladders\n3 22\n40 77\n2 snakes\n31 9\n96 58",
  `Snake game\n${all((f, t) => `${f} ${t}`)}`,
  "L3-22,S9-31,L40-77,S58-96",
  "l3-22, s9-31,\nl40-77; s58-96,",
]);

describe("a label that contradicts the numbers", () => {
  it.each([
    '{"snakes": {"9": 31}}',
    "snakes.put(9, 31);",
    "snakes:\n  - from: 9\n    to: 31",
    "type,from,to\nSnake,9,31",
    "name,from,to\nBig snake,9,31",
    "Snakes,Ladders\n9-31,",
    "Snakes,,Ladders,\n9,31,,",
    "Our snakes\n9 31",
    "Snakes (head, tail):\n9 31",
    "### Snakes (down)\n9 31",
    "Snakes: 9-31",
    "Snakes:\n1\n9 31\nLadders:\n0",
  ])("wins in %j", (text) => expect(gist(text, 100)).toEqual({ size: 100, jumps: "31>9", warnings: "direction" }));
});

describe("guesses", () => {
  it.each([
    ["3,22\n110,58", 121, "size", "121"],
    ["size: 8\n31 -> 9\n60 -> 44", 64, "side", "64"],
    ["36\n3 22\n31 9", 36, "size", "36"],
    ['{"size": 36, "jumps": [], "mines": [4]}', 36, "ignored", "mines"],
    ['{"size": 36, "jumps": [], "dice": {"size": 6}}', 36, "ignored", "dice"],
    ["Mine on 11\nsize 36\n3 22", 36, "ignored", "Mine on 11"],
    ["size,36\nfrom,to,points\n3,22,5", 36, "ignored", "points"],
    ["size 36\n3 22\nMines:\n4 9", 36, "ignored", "Mines"],
    ["size,36\nvan,naar\n3,22", 36, "header", "from and to"],
    ['{"size": 36, "snakes": {"count": 2, "list": [[31, 9]]}}', 36, "count", "2 snakes"],
    ['{"size": 36, "jumps": [3, 22, 31, 9]}', 36, "pairs", "two at a time"],
  ])("are told for %j", (text, size, code, mention) => {
    const { board, warnings } = readBoard(text);
    expect([board.size, warnings]).toMatchObject([size, [{ code, message: expect.stringContaining(mention) }]]);
  });
});

describe("a grid", () => {
  const rows = ["-1 -1 4 -1", "-1 -1 -1 15", "-1 -1 -1 -1", "-1 7 -1 -1"];
  const json = `[${rows.map((row) => `[${row.replaceAll(" ", ",")}]`).join(",\n")}]`;
  const text = rows.join("\n");
  it.each([
    json,
    `board = ${json}`,
    `Input: board = ${json}`,
    `{"grid": ${json}}`,
    text,
    `4\n${text}`,
    `Ours\n${text}`,
    text.replaceAll(" ", ","),
    text.replaceAll(" ", "\t"),
  ])("is read from %j", (input) => expect(gist(input)).toEqual({ size: 16, jumps: "2>7 12>15 14>4", warnings: "" }));
});

describe("encodings", () => {
  const text = "name;Zoë’s\r\nsize;100\r\n3 – 22\r\n";
  const wide = (source: string) => Buffer.from(source, "utf16le");
  it.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16", wide(`\ufeff${text}`)],
    ["UTF-16 with no mark", wide(text)],
    ["UTF-16, big end first", wide(`\ufeff${text}`).swap16()],
    ["Windows-1252", Buffer.from(text.replace("’", "\x92").replace("–", "\x96"), "latin1")],
    ["old Mac line ends", Buffer.from(text.replaceAll("\n", ""))],
  ])("%s", (_, bytes) => expect(readBoard(bytes).board).toMatchObject({ name: "Zoë’s", jumps: [{ from: 3, to: 22 }] }));
});
