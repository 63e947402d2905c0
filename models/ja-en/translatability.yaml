format: 1
chrF: {unrelated: 10.6, human: 60.9}
source only:
  languages: {points: 23.53}
  length: {points: 1.5, free: 1.585}
  coordination: {points: 8.65}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 6.37, free: 0.603}
  ambiguity: {points: 56.95, free: 0.092}
  nesting: {points: 7.24}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.15}
  unclear-role: {points: 30.43}
  noun-stack: {points: 5.0}
  fragment: {points: 15.93}
  unattested: {points: 19.8, free: 0.105}
  passive: {points: 2.85}
  adverb: {points: 21.32}
  pronoun: {points: 10.21}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 1.0, free: 0.603}
  ambiguity: {points: 39.12, free: 0.092}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 5.0}
  unclear-role: {points: 21.25}
  noun-stack: {points: 5.0}
  fragment: {points: 12.32}
  unattested: {points: 7.3, free: 0.105}
  passive: {points: 0.0}
  adverb: {points: 18.38}
  pronoun: {points: 8.8}
  fallback: {points: 20.0}
  coverage: {points: 2.14, free: 0.022}
  unsure-word: {points: 33.4, free: 0.029}
  unsure-grammar: {points: 16.03, free: 0.031}
  fluency: {points: 10.97, free: 0.871}
  small-words: {points: 138.89, free: 0.172}
  variation: {points: 0.0}
