format: 1
chrF: {unrelated: 10.4, human: 58.3}
source only:
  languages: {points: 11.76}
  length: {points: 1.5}
  coordination: {points: 3.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 7.23, free: 0.777}
  ambiguity: {points: 83.76, free: 0.056}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 98.38}
  noun-stack: {points: 7.9}
  fragment: {points: 3.0}
full:
  languages: {points: 2.0}
  length: {points: 1.5}
  coordination: {points: 3.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 1.0, free: 0.777}
  ambiguity: {points: 49.35, free: 0.056}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 68.19}
  noun-stack: {points: 5.0}
  fragment: {points: 3.0}
  fallback: {points: 20.0}
  coverage: {points: 2.0, free: 0.006}
  unsure-word: {points: 55.93, free: 0.014}
  unsure-grammar: {points: 27.18, free: 0.003}
  fluency: {points: 11.44, free: 1.008}
  small-words: {points: 59.72, free: 0.175}
