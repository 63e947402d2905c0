format: 1
chrF: {unrelated: 10.6, human: 60.9}
source only:
  languages: {points: 28.55}
  length: {points: 2.72, free: 1.585}
  coordination: {points: 8.67}
  unknown-word: {points: 25.0}
  misspelling: {points: 41.62}
  genre: {points: 2.0}
  ambiguity: {points: 74.95, free: 0.092}
  nesting: {points: 4.47}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 8.62}
  unclear-role: {points: 29.92}
  noun-stack: {points: 9.48}
  fragment: {points: 27.0}
  passive: {points: 2.62}
  adverb: {points: 17.61}
  pronoun: {points: 5.79}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 2.0}
  ambiguity: {points: 44.56, free: 0.092}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 5.0}
  unclear-role: {points: 21.38}
  noun-stack: {points: 5.0}
  fragment: {points: 13.43}
  passive: {points: 0.61}
  adverb: {points: 17.71}
  pronoun: {points: 9.0}
  fallback: {points: 20.0}
  coverage: {points: 3.05, free: 0.023}
  unsure-word: {points: 34.09, free: 0.029}
  unsure-grammar: {points: 16.04, free: 0.031}
  fluency: {points: 11.8, free: 0.867}
  small-words: {points: 141.57, free: 0.172}
