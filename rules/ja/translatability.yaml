# Japanese chains its clauses where other languages coordinate them.
patterns:
  coordination: ["[rel=advcl, link=て|連用|が|し|たり|または|一方|ものの]"]
