// The words by which sheets name their columns, in lower case. Accents do not matter. One that ends in * is a prefix.
// Each list goes: English, Spanish, French, German, Portuguese, Indonesian, Hindi, Arabic, and then a few other languages.

export const ROLE_WORDS = {
  question:
    "question* ques qn q prompt* stem problem pregunta* enunciado enonce intitule frage* aufgabe* pergunta* questao questoes " +
    "soal pertanyaan प्रश्न सवाल السؤال سؤال الأسئلة domanda vraag pytanie soru hoi вопрос* 题目 題目 问题 問題 문제",
  /** A flash card's front, or a question where no column has a better name. */
  front:
    "front term word text termino palabra anverso terme mot recto begriff wort vorderseite termo palavra frente istilah kata शब्द الكلمة كلمة المصطلح",
  back:
    "back definition meaning translation definicion significado traduccion reverso traduction verso bedeutung ubersetzung " +
    "ruckseite definicao traducao definisi arti artinya terjemahan अर्थ المعنى معنى الترجمة التعريف",
  answer:
    "answer* ans response* respuesta* resp reponse* rep antwort* resposta* jawaban jawab उत्तर जवाब " +
    "الإجابة إجابة الجواب جواب " +
    "rispost* antwoord odpowiedz cevap dap ответ* 答案 答え 解答 정답",
  option:
    "option* opt op choice* alternativ* opcion* choix proposition* auswahl moglichkeit* opcao opcoes pilihan pil opsi विकल्प " +
    "الخيار خيار الخيارات الاختيار اختيار opzion* optie вариант* 选项 選項 選択肢",
  right:
    "correct* right key solution* solucion clave bonne* juste richtig* korrekt* losung* corret* certa certo gabarito " +
    "benar kunci सही الصحيحة صحيحة الصحيح صحيح esatta juist* poprawna dogru dung правильн* 正确答案 正確答案 正解",
  wrong:
    "incorrect* wrong* distract* false fake falsa* falso erronea* equivocada* mauvais* fausse* faux falsch* incorret* errad* distrator* " +
    "salah pengecoh गलत الخاطئة خاطئة الخاطئ خاطئ الخطأ خطأ sbagliata fout* неправильн*",
  explanation:
    "explanation* explain feedback rationale reason explicacion retroalimentacion justifica* explication* erklarung* " +
    "erlauterung begrundung explicacao penjelasan pembahasan व्याख्या स्पष्टीकरण الشرح شرح التفسير تفسير التوضيح spiegazione uitleg 解析 解説",
  tolerance: "toleran* छूट هامش السماحية",
  type: "type tipo typ fragetyp fragentyp tipe jenis प्रकार النوع نوع",
  media: "image* img picture* photo* audio sound video media imagen imagem bild gambar चित्र الصورة صورة",
  /** A number or an id: of the question, or of its right option. */
  number: "id no nr num number numero nummer nomor n sl sr sno index idx संख्या क्रमांक क्रम الرقم رقم",
  /** Columns that are known to play no part. */
  other:
    "time* seconds duration points point score marks category subject topic level difficulty tag tags hint* source chapter " +
    "unit grade note notes count title tiempo puntos categoria tema nivel dificultad temps categorie theme niveau difficulte " +
    "zeit* punkte kategorie thema schwierigkeit* tempo pontos dificuldade waktu skor bobot kategori materi विषय अंक समय " +
    "الوقت النقاط الدرجة الموضوع المستوى",
  /** Two of these head a list of words and their translations. */
  language:
    "english spanish french german portuguese indonesian hindi italian latin japanese chinese korean russian arabic " +
    "ingles espanol frances aleman anglais francais espagnol allemand englisch deutsch franzosisch spanisch latein " +
    "portugues inggris indonesia अंग्रेजी हिंदी हिन्दी العربية الإنجليزية",
} as const;
