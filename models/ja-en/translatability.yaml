format: 1
chrF: {unrelated: 10.6, human: 60.9}
source only:
  languages: {points: 22.62}
  length: {points: 1.5, free: 1.585}
  coordination: {points: 8.77}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 6.57, free: 0.603}
  ambiguity: {points: 60.94, free: 0.092}
  nesting: {points: 7.81}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 11.32}
  unclear-role: {points: 29.15}
  noun-stack: {points: 5.0}
  fragment: {points: 15.91}
  unattested: {points: 16.53, free: 0.105}
  passive: {points: 5.07}
  adverb: {points: 21.4}
  pronoun: {points: 12.35}
  number: {points: 13.69}
  modal: {points: 0.0}
  light-verb: {points: 0.0}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 1.0, free: 0.603}
  ambiguity: {points: 41.76, free: 0.092}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 5.0}
  unclear-role: {points: 19.03}
  noun-stack: {points: 5.0}
  fragment: {points: 12.73}
  unattested: {points: 5.75, free: 0.105}
  passive: {points: 1.92}
  adverb: {points: 18.28}
  pronoun: {points: 10.61}
  number: {points: 8.79}
  modal: {points: 0.0}
  light-verb: {points: 0.0}
  fallback: {points: 20.0}
  coverage: {points: 2.0, free: 0.022}
  unsure-word: {points: 30.7, free: 0.032}
  unsure-grammar: {points: 17.23, free: 0.031}
  fluency: {points: 10.91, free: 0.87}
  small-words: {points: 133.96, free: 0.172}
  variation: {points: 0.0}
