# Japanese chains its clauses where other languages coordinate them.
patterns:
  coordination: ["[rel=advcl, link=て|連用|が|し|たり|または|一方|ものの]"]
tokens: tokens.yaml
language_models: [../../models/ja/everyday.klm, ../../models/ja/general.klm]

# As a target: how freely what is written in each script varies between translators. A loanword has one spelling.
variation: {"[ぁ-ん]": 1.0, "[^ぁ-んァ-ー]": 0.5}
