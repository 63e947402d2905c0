patterns:
  light-verb: ['"have"|"get"|"make"|"take"|"do"|"go"|"come"|"give"|"put"|"keep" VERB']
tokens: tokens.yaml
language_models: [../../models/en/everyday.klm, ../../models/en/general.klm]
