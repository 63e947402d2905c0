format: 1
chrF: {unrelated: 10.7, human: 36.4}
source only:
  languages: {points: 27.2}
  length: {points: 2.72, free: 2.0}
  coordination: {points: 10.06}
  unknown-word: {points: 25.0}
  misspelling: {points: 34.06}
  genre: {points: 4.9, free: 0.846}
  ambiguity: {points: 43.7, free: 0.074}
  nesting: {points: 14.42}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 86.0}
  noun-stack: {points: 5.0}
  fragment: {points: 44.96}
  unattested: {points: 48.58, free: 0.337}
  passive: {points: 6.96}
  adverb: {points: 23.43}
  pronoun: {points: 15.16}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 2.0}
  coordination: {points: 8.0}
  unknown-word: {points: 27.52}
  misspelling: {points: 30.0}
  genre: {points: 1.0, free: 0.846}
  ambiguity: {points: 5.0, free: 0.074}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 60.66}
  noun-stack: {points: 5.0}
  fragment: {points: 28.08}
  unattested: {points: 22.67, free: 0.337}
  passive: {points: 0.0}
  adverb: {points: 13.09}
  pronoun: {points: 0.0}
  fallback: {points: 40.0}
  coverage: {points: 7.78, free: 0.006}
  unsure-word: {points: 30.95, free: 0.031}
  unsure-grammar: {points: 16.69, free: 0.035}
  fluency: {points: 31.63, free: 0.573}
  small-words: {points: 0.0, free: 0.3}
  variation: {points: 76.82, free: 0.416}
