tokens: tokens.yaml
language_models: [../../models/en/everyday.klm, ../../models/en/general.klm]
