// Files that are read, each with the gist of what it gives. The fuzzer starts from these too.

const lines = (...texts) => texts.join("\n");
const FROG = "A frog is? =green ~red";
const QUIZIZZ =
  "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link,Answer explanation";
const moodle = (...questions) => `\n<?xml version="1.0"?>\n<quiz>${questions.join("\n")}</quiz>`;
const question = (type, text, rest = "") =>
  `<question type="${type}"><questiontext format="html"><text><![CDATA[${text}]]></text></questiontext>${rest}</question>`;
const answer = (fraction, text, rest = "") => `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`;

const headers = [
  "Question,Option A,Option B,Answer",
  "question,optionA,optionB,correctAnswer",
  "QUESTION_TEXT,CHOICE1,CHOICE2,CORRECT_OPTION",
  "Question,1,2,Key",
  "question,op1,op2,ans",
  "Question,Answer,Answer,Correct",
  "Pregunta,Opción 1,Opción 2,Respuesta correcta",
  "Question,Réponse A,Réponse B,Bonne réponse",
  "Frage,Antwort 1,Antwort 2,Lösung",
  "pergunta,alternativa_a,alternativa_b,gabarito",
  "Soal,Pilihan A,Pilihan B,Kunci Jawaban",
  "प्रश्न,विकल्प क,विकल्प ख,सही उत्तर",
  "题目,选项A,选项B,答案",
];
const keys = ["2", "2.0", "b", "B)", "(b)", "Option 2", "option_b", "optionB", "GREEN", "B. green", "ख", "２", "२"];

export const sheets = [
  ...headers.map((header) => [header, `${header}\nA frog is?,red,green,2`, [FROG]]),
  ...keys.map((key) => [`the key ${key}`, `Question\tA\tB\tAnswer\nA frog is?\tred\tgreen\t${key}`, [FROG]]),
  ...["1,3", "1.3", "A, C", "AC", "a and c", "ant|bee"].map((key) => [
    `the keys ${key}`,
    `Question;A;B;C;Answer\nInsect?;ant;cod;bee;${key}`,
    ["Insect? =ant =bee ~cod"],
  ]),
  [
    "Blooket",
    lines(
      '"Blooket\nImport Template",,,',
      'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)",,',
      "1,A frog is?,red,green,,20,2,,",
      "2,,,,,20,,,",
      "3,1 + 1,2,3,1,20,1,,",
      "4,No key,x,y,,20,,,",
      "5,Empty option,x,y,,20,3",
    ),
    [FROG, "1 + 1 =2 ~3 ~1", "!keyAsPosition", "!noKey", "!badKey"],
  ],
  [
    "Gimkit",
    "Gimkit Import,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\nA frog is?,green,red\n#1 + 1,2",
    [FROG, "#1 + 1 =2"],
  ],
  [
    "Quizizz",
    lines(
      QUIZIZZ,
      "Text of the question (required),Question Type,Text for option 1",
      "A frog is?,Multiple Choice,red,green,,2,30,https://example.com/f.png,It hides.",
      "A ___ hops,Fill-in-the-Blank,frog,toad,,,30",
      "Why?,Open-Ended,,,,,30",
      "Like frogs?,Poll,yes,no,,,30",
      "Sort them,Reorder,x,y,,,30",
    ),
    [`${FROG} #It hides.`, "A ___ hops =frog =toad", "Why?", "Like frogs?", "!media", "!poll", "!otherType"],
  ],
  ["right and wrong in German", "id;Thema;Frage;Antwort;falsch_1\n1;Tiere;A frog is?;green;red", [FROG]],
  [
    "numbers as positions",
    "Question,A,B,C,Answer\n3 + 4,7,8,9,1\n1 + 1,3,1,2,3",
    ["3 + 4 =7 ~8 ~9", "1 + 1 =2 ~3 ~1", "!keysArePositions", "!keyAsPosition"],
  ],
  [
    "numbers as answers",
    "Question,A,B,C,Answer\n3 + 4,7,8,9,7\n1 + 1,2,3,4,2",
    ["3 + 4 =7 ~8 ~9", "1 + 1 =2 ~3 ~4", "!keysAreText", "!keyAsText"],
  ],
  [
    "keys from 0",
    "question,answer1,answer2,correct\nA frog is?,red,green,1\nSnow is?,white,red,0",
    [FROG, "Snow is? =white ~red", "!keysFromZero"],
  ],
  [
    "options in one cell",
    "question,options,answer\nA frog is?,red|green,green\nSnow is?,\"['white', 'red']\",white",
    [FROG, "Snow is? =white ~red"],
  ],
  ["a row with no options", "Question,A,B,Answer\nA frog is?,red,green,2\nTotal,,,2", [FROG, "Total =2", "!typed"]],
  ["options under a merged cell", "Question,Options,,Answer\nA frog is?,red,green,B", [FROG]],
  [
    "numbers such as Q1",
    "Q1,Wet?,True,False,A\nQ2,Dry?,True,False,B",
    ["Wet? =True ~False", "Dry? =False ~True", "!keyColumn", "!ignoredColumnsAt"],
  ],
  ["options with stars", "Question,A,B\nA frog is?,red,*green", [FROG]],
  ["options with flags", "Question,Option 1,Correct,Option 2,Correct\nA frog is?,red,0,green,1", [FROG]],
  ["options with no key", "Question,Answer 1,Answer 2\nA frog is?,green,red", [FROG, "!firstOptionIsRight"]],
  ["options that are all wrong", "Question,Answer,Option 1\nA frog is?,green,red", [FROG, "!keysAreAnswers"]],
  ["options with unknown names", "Question,Answer 1,Other,Correct\nA frog is?,red,green,2", [FROG, "!optionColumns"]],
  ["an unknown question column", "Animal,A,B,Answer\nA frog is?,red,green,B", [FROG, "!questionColumn"]],
  ["an unknown column", "Question,Answer,Teacher\nA frog is?,green,Kim", ["A frog is? =green", "!ignoredColumns"]],
  [
    "true or false",
    "Question;Réponse\nLe feu brûle;Vrai\nLa neige est noire;faux",
    ["Le feu brûle =True ~False", "La neige est noire =False ~True"],
  ],
  [
    "a missing answer and a failed formula",
    "Question,Answer\nWhy?,\nSum,#REF!\nTwo,2",
    ["Why?", "Two =2", "!open", "!formulaError"],
  ],
  ["a stray comma", "Question,Answer\nOne, two?,3", ["One =two?", "!extraCells"]],
  [
    "stray quotation marks",
    'Question,Answer\n"Rana" means?,frog\nSay it, "a, b"',
    ['"Rana" means? =frog', "Say it =a, b"],
  ],
  ["a Markdown table", "```md\n| Question | Answer |\n|---|---|\n| A frog is? | green |\n```", ["A frog is? =green"]],
  [
    "tags that are asked about",
    "Question,Answer\nWhat is <br> for?,<b>breaks</b>",
    ["What is <br> for? =<b>breaks</b>"],
  ],
  [
    "no header, with keys",
    "1,A frog is?,red,green,B\n2,Snow is?,white,red,A",
    [FROG, "Snow is? =white ~red", "!keyColumn", "!ignoredColumnsAt"],
  ],
  ["no header, with a column after the keys", "A frog is?,red,green,B,easy", [FROG, "!keyColumn", "!ignoredColumnsAt"]],
  [
    "no header, with one instruction on every row",
    lines(...[..."abcd"].map((letter) => `Pick the correct spelling,${letter}ie,${letter}ei`)),
    [...[..."abcd"].map((letter) => `Pick the correct spelling =${letter}ie ~${letter}ei`), "!rightThenWrong"],
  ],
  [
    "no header, with a long topic before the questions",
    "Life in the pond,A frog is?,green\n".repeat(4),
    [...Array(4).fill("A frog is? =green"), "!ignoredColumnsAt"],
  ],
  [
    "no header, with one number on every row",
    "7,3,21\n7,4,28\n7,5,35\n7,6,42",
    ["3 =21", "4 =28", "5 =35", "6 =42", "!ignoredColumnsAt"],
  ],
  ...["Word,Translation,Definition", "English,Spanish,French", "Question,Answer,Prompt"].map((header) => [
    `a third column under ${header}`,
    `${header}\nfrog,rana,grenouille`,
    ["frog =rana", "!ignoredColumns"],
  ]),
  ["a column with no name", "Question,,Answer\nfrog,grenouille,rana", ["frog =rana", "!ignoredColumnsAt"]],
  [
    "a header in another language",
    "Kysymys,Eka,Toka,Oikea\nA frog is?,red,green,2\nSnow is?,white,red,1",
    [FROG, "Snow is? =white ~red", "!keyColumn", "!header"],
  ],
  ["no header, with the right answer first", "A frog is?\tgreen\tred", [FROG, "!rightThenWrong"]],
  [
    "prompts",
    "1. Name a big, wet animal.\n2. Say: what is it?\n\n3. Hop, then croak.",
    ["Name a big, wet animal.", "Say: what is it?", "Hop, then croak."],
  ],
  ["prompts under a header", 'Questions\n"Hop, then croak."\nSwim a length', ["Hop, then croak.", "Swim a length"]],
  ["sums to judge", "9 - 2\n8 - 3\n7 - 1", ["9 - 2", "8 - 3", "7 - 1"]],
  ["sums with answers", "9 - 2 = 7\n8 - 3 = 5", ["9 - 2 =7", "8 - 3 =5", "!separator"]],
  ["TeX that is no GIFT", "$\\mathbf{F}$\tforce\n$x^{T}$\ttranspose", ["$\\mathbf{F}$ =force", "$x^{T}$ =transpose"]],
];

const CARDS = ["rana =frog", "sapo =toad, a big one"];
export const cards = [
  ...["\t", "---", "|", ";", "/////"].map((mark) => [
    `split by ${JSON.stringify(mark)}`,
    `rana${mark}frog\nsapo${mark}toad, a big one`,
    CARDS,
  ]),
  ...[",", " - ", ": ", " :: "].map((mark) => [
    `split by "${mark}"`,
    `rana${mark}frog\nsapo${mark}toad, a big one`,
    [...CARDS, "!separator"],
  ]),
  [
    "of several lines",
    "rana\tfrog\nor toad\n\npez\tfish\n\nave\tbird",
    ["rana =frog\nor toad", "pez =fish", "ave =bird"],
  ],
  [
    "in pairs of lines",
    "rana\nfrog\n\npez\nfish\n\nave\nbird",
    ["rana =frog", "pez =fish", "ave =bird", "!pairsOfLines"],
  ],
  ["under comments", "# Saved today\n# by Kim\nrana,frog", ["rana =frog", "!header"]],
  ["whose first is much like a header", "Problem solving\tfinding a solution", ["Problem solving =finding a solution"]],
  ["all on one line", "rana,frog;sapo,toad;pez,fish;", ["rana =frog", "sapo =toad", "pez =fish"]],
  ["under the names of languages", "Spanish,English\nrana,frog", ["rana =frog", "!header"]],
  ["under the usual names", "Term\tDefinition\nrana\tfrog", ["rana =frog"]],
  ["whose first may be a header", "problem\tsolution\nday\tnight", ["day =night", "!header"]],
  ["whose second may be a header", "up\tdown\nfront\tback\nday\tnight", ["day =night", "!header", "!header"]],
  ["with a title", "Unit 3\nrana\tfrog\n1\tuno", ["rana =frog", "1 =uno", "!noBack"]],
  ["with Q and A", "Q: A frog is?\nA: green\n\nQ: Snow is?\nA: white", ["A frog is? =green", "Snow is? =white"]],
  [
    "from Anki",
    lines(
      "#separator:Semicolon",
      "#html:true",
      "#guid column:1",
      "#deck column:2",
      "#tags column:5",
      'x1;Pond;"<div>H<sub>2</sub>O&nbsp;is</div>";wet<br>cold;tag',
      "x2;Pond;rana [sound:r.mp3];frog;",
      'x3;Pond;"<img src=""t.png"">";toad;',
      "x4;Pond;A {{c1::newt}};;",
    ),
    ["H₂O is =wet\ncold", "rana =frog", "!media", "!onlyMedia", "!cloze"],
  ],
  ["from Anki, in plain text", "#separator:tab\n#html:false\n<b>\tbold\tan example", ["<b> =bold", "!frontAndBack"]],
  ["from an old Anki", "<b>rana</b>\tfrog&nbsp;", ["rana =frog", "!html"]],
];

export const moodleFiles = [
  [
    "Aiken with a line like a key",
    "Look.\nCorrect this: teh\nA) the\nB) ten\nANSWER: A",
    ["Look.\nCorrect this: teh =the ~ten"],
  ],
  [
    "Aiken with an option like a header",
    "In Canada?\nA) English, French\nB) Latin\nANSWER: A",
    ["In Canada? =English, French ~Latin"],
  ],
  [
    "Aiken",
    "A frog is?\nA. red\nB. green\nANSWER: B\nIs <b> a tag,\nor not?\n\nA) TRUE\nB) FALSE\n\nAnswer: a\nLost\nA) x\nB) y\nANSWER: C",
    [FROG, "Is <b> a tag,\nor not? =True ~False", "!badKey"],
  ],
  ["Aiken with a key missing", "No key\nA) x\nB) y\nA frog is?\nA) red\nB) green\nANSWER: B", [FROG, "!noKey"]],
  [
    "Aiken whose question begins like an option",
    "A. A. Milne wrote?\nA. Pooh\nB. Emma\nANSWER: A",
    ["A. A. Milne wrote? =Pooh ~Emma"],
  ],
  [
    "a typed test",
    "Pond life\n\n1. A frog is?\na) red\nb) green\nRespuesta: b\nExplicación: It hides.\n\n2. Snow is?\n*a) white\nb) red",
    [`1. ${FROG} #It hides.`, "2. Snow is? =white ~red", "!header"],
  ],
  [
    "GIFT's choices",
    "// c\n$CATEGORY: pond\n::t:: A frog is? {~red#no =green ####It hides.}\n\nA {~%50%cod ~%50%eel ~%-100%cat} swims: true",
    [`${FROG} #It hides.`, "A _____ swims: true =cod =eel ~cat"],
  ],
  [
    "GIFT's other kinds",
    "Wet?{T}\n\nWhy?{}\n\nPi{#3,14:0.01~#no}\n\nTenth{#0.1..0.3}\n\nIt hops{=frog =%50%flea =%0%*}",
    ["Wet? =True ~False", "Why?", "Pi =3,14 ±0.01", "Tenth =0.2 ±0.1", "It hops =frog"],
  ],
  ["GIFT's escapes", "::a\\:b::\\{1\\} \\= \\\\?\\nSay{=\\~\\# ~%run ~=%0%no}", ["{1} = \\?\nSay =~# ~%run ~no"]],
  [
    "GIFT's markup",
    '[html]<p>10<sup>2</sup> <img src\\="x.png"></p>{=<i>100</i> ~[plain]<i>}\n\n[markdown]**Two** `<b>`{=2}',
    ["10² =100 ~<i>", "Two <b> =2", "!media"],
  ],
  [
    "GIFT that cannot be played",
    "Read this.\n\nPair{=a -> b =c -> d}\n\nA {=x} and {=y}.\n\nCut{=x\n\nWet?{T}",
    ["Wet? =True ~False", "!description", "!matching", "!cloze", "!unclosedBrace"],
  ],
  [
    "GIFT typed carelessly",
    "Solve $\\frac{x}{2} = 1$ {\n=x = 2\n\n~x = 1\n}\nWet?{T}\nDry?{F}",
    ["Solve $\\frac{x}{2} = 1$ =x = 2 ~x = 1", "Wet? =True ~False", "Dry? =False ~True"],
  ],
  [
    "Moodle XML",
    moodle(
      '<question type="category"/>',
      question("multichoice", "<p>A frog&nbsp;is?</p>", answer(0, "red") + answer(100, "&lt;p&gt;green&lt;/p&gt;")),
      question("truefalse", 'Wet?<img src="x">', answer(100, "true") + answer(0, "false")),
      question("numerical", "Pi", answer(100, "3.14", "<tolerance>0.01</tolerance>") + answer(0, "*")),
      question("shortanswer", "It hops", answer(100, "*frog*") + answer(50, "flea")),
      question("essay", "Why?"),
      question("matching", "Pair"),
      question("calculated", "{a}"),
    ),
    [
      FROG,
      "Wet? =True ~False",
      "Pi =3.14 ±0.01",
      "It hops =frog",
      "Why?",
      "!media",
      "!wildcard",
      "!matching",
      "!otherType",
    ],
  ],
];

const trivia = (encode) =>
  JSON.stringify({
    results: [
      {
        type: encode("multiple"),
        question: encode("A frog is?"),
        correct_answer: encode("green"),
        incorrect_answers: [encode("red")],
      },
    ],
  });
export const jsonFiles = [
  [
    "our own",
    '{"questions": [{"text": "A frog is?", "right": ["green"], "wrong": ["red"]}, {"text": ""}]}',
    [FROG, "!noText"],
  ],
  ["Open Trivia DB", trivia((text) => `${text.replace("?", "&quest;").replace("g", "&#103;")} `), [FROG]],
  ["Open Trivia DB in base 64", trivia(btoa), [FROG]],
  ["Open Trivia DB in URL encoding", trivia(encodeURIComponent), [FROG]],
  [
    "a program's, with indexes",
    '[{"question": "A frog is?", "options": ["red", "green"], "answer": 1}]',
    [FROG, "!keysFromZero"],
  ],
  [
    "a program's, with flags",
    '{"questions": [{"text": "A frog is?", "answers": [{"text": "red"}, {"text": "green", "correct": true}]}]}',
    [FROG],
  ],
];
