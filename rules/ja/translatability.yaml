# Japanese chains its clauses where other languages coordinate them.
patterns:
  coordination: ["[rel=advcl, link=て|連用|が|し|たり|または|一方|ものの]"]
tokens: tokens.yaml
language_models: [../../models/ja/everyday.klm, ../../models/ja/general.klm]
