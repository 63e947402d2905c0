# The words that glossaries use of themselves, in lower case. Commas part the ways to say one thing.

columns:
  source: source, src, term, word, headword, original, source term, source text, source language, source word,
    原文, 原語, 用語, 単語, 見出し, 見出し語, ソース, origen, término, fuente
  target: target, tgt, translation, equivalent, target term, target text, target language, target word, translated term,
    訳, 訳文, 訳語, 翻訳, 対訳, ターゲット, destino, traducción
  pos: pos, part of speech, partofspeech, word class, 品詞, categoría gramatical
  gender: gender, grammatical gender, 性, género
  forms: forms, irregular forms, irregular, inflection, 活用, formas
  plural: plural, 複数形
  feminine: feminine, femenino
  past: past, past tense, 過去形
  participle: participle, past participle, 過去分詞, participio
  countability: countability, countable, 可算, 可算性
  domain: domain, field, subject, subject field, 分野, dominio
  class: class, isa, ontology class, ontology, synset, 意味クラス, clase
  condition: condition, context condition, when, 条件, condición
  context: context, 文脈, contexto
  forbidden: forbidden, forbidden translation, forbidden translations, do not use, avoid, deprecated, 禁止, 禁止語, 禁止訳, prohibido
  do not translate: do not translate, dnt, untranslatable, no translate, keep, 翻訳不要, 翻訳しない, no traducir
  status: status, term status, 状態, ステータス, estado

values:
  pos:
    NOUN: noun, n, noun phrase, common noun, 名詞, sustantivo, nombre
    PROPN: name, propn, proper noun, propernoun, proper name, 固有名詞, nombre propio
    VERB: verb, v, vt, vi, 動詞, verbo
    ADJ: adjective, adj, prenominal, 形容詞, 形容動詞, 連体詞, adjetivo
    ADV: adverb, adv, 副詞, adverbio
    INTJ: interjection, intj, 感動詞, interjección
    "": any, other, phrase, sentence, expression, abbreviation, acronym, その他
  gender:
    male: masculine, m, masc, male, masculino, 男性
    female: feminine, f, fem, female, femenino, 女性
    either: either, mf, m f, common, both
    "": neuter, n, other, none, neutro
  countability:
    count: count, countable, c, yes, 可算
    mass: mass, uncountable, u, no, 不可算
    both: both, either
    plural: plural, plural only
  do not translate:
    "yes": yes, y, x, true, 1, dnt, do not translate, ○, 〇, ✓, はい, sí, si
    "": no, n, false, 0, いいえ
  status:
    forbidden: forbidden, rejected, obsolete, deprecated, superseded, not recommended, notrecommended, do not use, 禁止, prohibido
    admitted: admitted, non standard, nonstandard, allowed

# A row of one cell with one of these in it, above the entries, is a title.
titles: glossary, term, dictionary, vocabulary, list, export, report, version, updated, 用語, 辞書, 対訳, 一覧, glosario, diccionario

languages:
  en: english, eng, 英語, 英, 英文, inglés, ingles
  ja: japanese, jpn, jp, 日本語, 日, 和文, japonés
  es: spanish, spa, スペイン語, español, castellano
  fr: french, fra, フランス語, français, francés
  de: german, deu, ドイツ語, deutsch, alemán
  it: italian, ita, イタリア語, italiano
  pt: portuguese, por, ポルトガル語, português, portugués
  ru: russian, rus, ロシア語, русский, ruso
  zh: chinese, zho, 中国語, 中文, chino
  ko: korean, kor, 韓国語, 한국어, coreano

# The letters that show which column is which, for languages whose script is their own.
letters:
  ja: "[ぁ-ヿ一-鿿ｦ-ﾟ]"
  zh: "[一-鿿]"
  ko: "[가-힣]"
  ru: "[а-яА-Я]"

# JMdict's fields.
domains: anatomy, archeology, architecture, art, astronomy, audio-visual, aviation, baseball, biochemistry, biology, botany,
  buddhism, business, chemistry, christianity, computing, crystallography, ecology, economics, electricity, electronics,
  engineering, entomology, finance, food, genetics, geology, geometry, grammar, hanafuda, horse-racing, law, linguistics,
  logic, mahjong, martial-arts, mathematics, mechanical-engineering, medicine, military, music, ornithology, pharmacy,
  philosophy, photography, physics, physiology, printing, psychology, shinto, shogi, sports, statistics, sumo,
  telecommunications, trademark, video-game, zoology

# Everyday names for forms, with the values of the language's features that they stand for.
forms:
  es: {plural: mp|fp, feminine: fs, feminine plural: fp}
