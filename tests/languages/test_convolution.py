import numpy as np
import pytest
import spacy
from spacy.ml.models import MaxoutWindowEncoder, MultiHashEmbed, build_Tok2Vec_model

from transfer_mt.languages.pipelines.convolution import speed_up
from transfer_mt.languages.pipelines.embeddings import remember_embeddings


@pytest.mark.parametrize(("window", "depth", "is_replaced"), [(1, 3, True), (1, 4, True), (2, 2, False)])
def test_the_encoder_gives_what_spacys_own_does(window, depth, is_replaced):
    docs = list(spacy.blank("en").pipe(["one", "two words", "an odd three", "and then four more"]))
    model = build_Tok2Vec_model(MultiHashEmbed(8, ["ORTH"], [50], False), MaxoutWindowEncoder(8, window, 3, depth))
    model.initialize(docs)
    random = np.random.default_rng(0)
    for layer in model.walk():
        for name in layer.param_names:
            layer.set_param(name, random.normal(size=layer.get_param(name).shape).astype("f"))
    usual, expected = model.layers[-1], model.predict(docs)
    speed_up(model)
    assert (model.layers[-1] is not usual) == is_replaced
    remember_embeddings(model)
    for together, doc, wanted in zip(model.predict(docs), docs, expected, strict=True):
        assert together == pytest.approx(wanted, abs=1e-3)
        assert model.predict([doc])[0] == pytest.approx(wanted, abs=1e-3)
