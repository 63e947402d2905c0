# How an English parse in Universal Dependencies gets the labels of spaCy's model, which the rules are written for.

# A relation with its subtype, or else without. Any other stays as it is.
labels: {
  root: ROOT, obj: dobj, iobj: dative, "nsubj:pass": nsubjpass, "csubj:pass": csubjpass, "aux:pass": auxpass,
  "acl:relcl": relcl, "advcl:relcl": relcl, "nmod:poss": poss, "compound:prt": prt, "det:predet": predet,
  "cc:preconj": preconj, discourse: intj, vocative: npadvmod, obl: npadvmod, "nmod:tmod": npadvmod,
  "nmod:npmod": npadvmod, "nmod:unmarked": npadvmod, "nmod:desc": compound, flat: compound, fixed: advmod,
  goeswith: compound, list: appos,
}

# What belongs to the clause, and so goes to its copula, and not to the word that the copula links.
clausal: [nsubj, csubj, expl, aux, mark, advcl, advmod, obl, punct, parataxis, discourse, vocative, cc, dislocated]

# The verbs whose object is the subject of their infinitive's clause: "I want him to go."
raising: [want, like, love, hate, prefer, wish, need, expect, allow, permit, enable, cause]

# The Penn tag of a word that has none: the first whose part of speech and features the word has.
tags:
  NOUN number=Plur: NNS
  NOUN: NN
  PROPN number=Plur: NNPS
  PROPN: NNP
  NUM: CD
  VERB verbform=Ger: VBG
  VERB verbform=Part tense=Pres: VBG
  VERB verbform=Part: VBN
  VERB tense=Past: VBD
  VERB tense=Pres person=3 number=Sing: VBZ
  VERB tense=Pres: VBP
  VERB: VB
  AUX verbform=Ger: VBG
  AUX verbform=Part tense=Pres: VBG
  AUX verbform=Part: VBN
  AUX verbform=Inf: VB
  AUX mood=Imp: VB
  AUX tense=Past: VBD
  AUX tense=Pres person=3 number=Sing: VBZ
  AUX tense=Pres: VBP
  AUX: MD
  ADJ degree=Cmp: JJR
  ADJ degree=Sup: JJS
  ADJ: JJ
  ADV prontype=Int: WRB
  ADV prontype=Rel: WRB
  ADV degree=Cmp: RBR
  ADV degree=Sup: RBS
  ADV: RB
  PRON poss=Yes prontype=Prs: PRP$
  PRON poss=Yes: WP$
  PRON prontype=Int: WP
  PRON prontype=Rel: WDT
  PRON prontype=Prs: PRP
  PRON prontype=Dem: DT
  PRON: NN
  DET prontype=Int: WDT
  DET: DT
  ADP: IN
  SCONJ: IN
  CCONJ: CC
  PART lemma=to: TO
  PART label=case: POS
  PART: RB
  INTJ: UH
  SYM: SYM
  PUNCT lemma=,: ","
  PUNCT: .
  X: FW
