from transfer_mt.learn.batches import spool
from transfer_mt.learn.weighing import harmful_rules
from transfer_mt.pair import load_pair


def test_a_rule_that_makes_translations_worse_is_found(write, tmp_path):
    write("pair/own.rules", 'select "犬" NOUN {\n  [!wh] => "teapot"\n}\nselect "猫" NOUN {\n  [!wh] => "puss"\n}\n')
    pair = load_pair(write("pair/pair.yaml", "extends: ja-en\nrules: [own.rules]\n").parent)
    verbs = {"走った": "ran", "寝た": "slept", "来た": "came", "死んだ": "died", "泳いだ": "swam"}
    pairs = [
        (f"{ja}が{verb}。", f"The {en} {verbs[verb]}.") for ja, en in (("犬", "dog"), ("猫", "puss")) for verb in verbs
    ]
    harms = harmful_rules(pair, list(spool(pairs, tmp_path)), jobs=1)
    assert [(harm.origin.line, harm.sentences) for harm in harms if "own.rules" in harm.origin.file] == [(2, 5)]
