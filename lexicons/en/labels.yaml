# How the labels of spaCy's English model become the common ones. Rules can still test the originals, as `tag` and `label`.

# A Penn tag, alone or with a ClearNLP label after it. Any other tag is punctuation.
tags: {
  NN: NOUN, NNS: NOUN, NNP: PROPN, NNPS: PROPN, CD: NUM, LS: NUM,
  VB: VERB, VBP: VERB, VBZ: VERB, VBD: VERB, VBN: VERB, VBG: VERB, MD: AUX,
  VB aux: AUX, VBP aux: AUX, VBZ aux: AUX, VBD aux: AUX, VBN aux: AUX, VBG aux: AUX,
  VB auxpass: AUX, VBP auxpass: AUX, VBZ auxpass: AUX, VBD auxpass: AUX, VBN auxpass: AUX, VBG auxpass: AUX,
  VBG prep: ADP, VBN prep: ADP,
  JJ: ADJ, JJR: ADJ, JJS: ADJ, AFX: PREFIX, RB: ADV, RBR: ADV, RBS: ADV, WRB: ADV, RP: ADV, IN prt: ADV, RP prep: ADP,
  PRP: PRON, PRP$: PRON, WP: PRON, WP$: PRON, EX: PRON, DT: PRON, WDT: PRON, PDT: DET,
  DT det: DET, WDT det: DET, WP det: DET, DT predet: DET, DT preconj: CCONJ,
  IN: ADP, IN mark: SCONJ, RB prep: ADP, TO: PART, TO prep: ADP, POS: PART, CC: CCONJ,
  UH: INTJ, FW: X, XX: X, ADD: X, SYM: SYM, $: SYM, NFP: SYM,
}

# A preposition stays the head of its object, and "be" of what it says, as they are in the model.
relations: {
  ROOT: root, nsubj: nsubj, nsubjpass: nsubj, expl: expl, csubj: csubj, csubjpass: csubj,
  dobj: obj, dative: iobj, attr: pred, acomp: pred, oprd: pred, ccomp: ccomp, xcomp: xcomp,
  prep: obl, agent: obl, npadvmod: obl, pobj: obj, pcomp: obj,
  advcl: advcl, advmod: advmod, neg: advmod, quantmod: advmod, prt: advmod,
  acl: acl, relcl: acl, amod: amod, nummod: nummod, det: det, predet: det, poss: poss, compound: compound,
  nmod: compound, appos: appos, conj: conj, cc: cc, preconj: cc, intj: discourse, parataxis: parataxis,
  case: case, mark: mark, aux: aux, auxpass: aux, punct: punct,
}

# A contracted word, with its tag.
lemmas: {
  "n't RB": not, "nt RB": not, "'s VBZ": be, "'m VBP": be, "'re VBP": be, "ai VBP": be, "ai VBZ": be,
  "'ve VBP": have, "'ve VB": have, "'d VBD": have, "'d MD": would, "'ll MD": will, "wo MD": will, "ca MD": can,
  "sha MD": shall, "'s PRP": us, "'em PRP": them, "an DT": a, "gon VBG": go, "na TO": to, "ta TO": to,
  "more JJR": more, "more RBR": more, "most JJS": most, "most RBS": most,
  "less JJR": less, "less RBR": less, "least JJS": least, "least RBS": least,
  "people NNS": people, "further JJR": further, "further RBR": further, "later RBR": later, "later JJR": later,
}
