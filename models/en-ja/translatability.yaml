format: 1
chrF: {unrelated: 10.7, human: 36.4}
source only:
  languages: {points: 22.01}
  length: {points: 1.66, free: 1.585}
  coordination: {points: 14.94}
  unknown-word: {points: 39.3}
  misspelling: {points: 43.65}
  genre: {points: 5.15, free: 0.866}
  ambiguity: {points: 39.22, free: 0.079}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 92.67}
  noun-stack: {points: 36.31}
  fragment: {points: 3.0}
  unattested: {points: 62.13, free: 0.31}
  passive: {points: 0.0}
  adverb: {points: 22.84}
  pronoun: {points: 9.58}
  number: {points: 28.13}
  modal: {points: 39.6}
  light-verb: {points: 20.0}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 54.13}
  misspelling: {points: 46.55}
  genre: {points: 1.05, free: 0.866}
  ambiguity: {points: 11.71, free: 0.079}
  nesting: {points: 3.0}
  long-dependency: {points: 26.75}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 70.22}
  noun-stack: {points: 58.59}
  fragment: {points: 3.0}
  unattested: {points: 32.46, free: 0.31}
  passive: {points: 0.0}
  adverb: {points: 12.54}
  pronoun: {points: 0.0}
  number: {points: 35.37}
  modal: {points: 27.48}
  light-verb: {points: 13.4}
  fallback: {points: 40.0}
  coverage: {points: 7.82, free: 0.007}
  unsure-word: {points: 29.05, free: 0.033}
  unsure-grammar: {points: 21.64, free: 0.016}
  fluency: {points: 17.47, free: 0.59}
  small-words: {points: 0.0, free: 0.3}
  variation: {points: 68.34, free: 0.407}
