format: 1
chrF: {unrelated: 10.6, human: 60.9}
source only:
  languages: {points: 32.1}
  length: {points: 1.5}
  coordination: {points: 3.06}
  unknown-word: {points: 25.0}
  misspelling: {points: 44.75}
  genre: {points: 2.0}
  ambiguity: {points: 74.61, free: 0.092}
  nesting: {points: 6.33}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 6.12}
  unclear-role: {points: 30.8}
  noun-stack: {points: 12.09}
  fragment: {points: 23.03}
full:
  languages: {points: 2.71}
  length: {points: 1.5}
  coordination: {points: 3.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 2.0}
  ambiguity: {points: 42.51, free: 0.092}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 5.0}
  unclear-role: {points: 27.48}
  noun-stack: {points: 5.0}
  fragment: {points: 6.64}
  fallback: {points: 20.0}
  coverage: {points: 4.43, free: 0.023}
  unsure-word: {points: 34.85, free: 0.008}
  unsure-grammar: {points: 14.11, free: 0.031}
  fluency: {points: 12.56, free: 0.87}
  small-words: {points: 145.81, free: 0.172}
