"""The spans that no language translates: placeholders, addresses, identifiers, versions and emoji.

Every repetition is bounded or possessive, since each pattern is tried at every character of a line.
"""

import re

_FLAGS = re.VERBOSE | re.ASCII

_DIRECTIVE = r"""% (?: \d{1,2}\$ | \( [\w.-]{1,64} \) )? [-+\#0']{0,3} (?: \d{1,3} | \* (?: \d\$ )? )?
    (?: \. (?: \d{1,3} | \* (?: \d\$ )? ) )?"""
_LENGTH = "(?: hh | ll | [hlLqjzt] )?"
# "50%off" and "%discount" hold no directive, but "%dx%d" and "%ums" do.
_NUMBER = rf"{_DIRECTIVE} (?: {_LENGTH} [diufg] (?! [A-Za-z]{{3}} ) | <PRI\w{{1,12}}> ) (?: %% )?"
_PRINTF = rf"""% [A-Za-z_]\w{{2,64}} % (?! \w ) | % [A-Z][A-Z_]{{2,64}}
    | {_DIRECTIVE} (?: {_LENGTH} [A-Za-z] (?! [a-z]{{3}} ) | @ ) | %% | % L? \d{{1,2}} (?! \d )"""


def _braces(depth: int) -> str:
    inner = f"| {_braces(depth - 1)}" if depth else ""
    return rf"\{{ (?: [^{{}}]{{1,500}}+ {inner} ){{0,60}}+ \}}"


# Braces hold a name with its format, a template's tag, or an ICU argument, whose messages nest. Other braces are prose.
_BRACES = rf"""[$%\#]? (?= \{{ (?: [{{%\#\\] | [ ]? [\w.\[\]$@<>*-]{{0,64}} [ ]? [}}:!,|=(] ) ) {_braces(5)}
    | \{{ (?u: \w{{1,64}} ) \}} | \$ {_braces(2)} | \$ \( [\w.-]{{1,64}} \) | \$ [A-Za-z_]\w{{0,64}} \$?"""

_URL_CHARACTER = r"[!\#-'*-;=?-Z_a-z~\u00c0-\u024f]"
_NAME = r"[\w.@+~-]{1,100}+"
_ADDRESS = rf"""
    (?: [a-z][a-z0-9+]{{1,15}} :// | www\. | mailto: )
      (?: {_URL_CHARACTER} | \( {_URL_CHARACTER}{{0,200}} \) | \{{ \w{{0,64}} \}}
        | (?<= [/=\#] ) [\u0370-\u1fff\u30a1-\u30fc\u3400-\ud7a3]+ )+ (?<! [.,!?;:'] )
    | [\w.+-]{{1,64}}+ @ [A-Za-z0-9-]{{1,64}} (?: \. [A-Za-z0-9-]{{1,64}} )+
    | (?: [A-Za-z]: | \\ | %\w{{1,64}}% | \.{{1,2}} | HK[A-Z_]{{2,30}} )
      (?: \\ (?: [^\s\\/:*?"<>|、。]{{1,64}}+ (?= \\ )
        | {_NAME} (?: (?: [ ] [A-Z(][\w()]{{0,30}} ){{1,2}} (?= \\ ) )? ) )+ \\? (?<! \. )
    | (?: ~ | \.{{1,2}} | \$\w{{1,64}} ) (?: / {_NAME} )+ /? (?<! \. )
    | (?: / [A-Za-z_.][\w.+-]{{0,100}}+ ){{2,}} /? (?<! \. )
    | (?<! \S ) / [a-z]{{2,64}} (?! [\w/] )
    | (?: [\w.-]{{1,64}}+ / ){{1,20}} [\w-]{{1,64}} (?: \. [a-z]\w{{0,8}} )+ | \* (?: \. \w{{1,8}} )+
"""
_IDENTIFIER = r"""
    [0-9a-fA-F]{8} (?: - [0-9a-fA-F]{4} ){3} - [0-9a-fA-F]{12} | 0x [0-9a-fA-F]+ | U\+ [0-9A-F]{4,6}
    | [A-Za-z_]\w{0,64} (?: (?: :: | -> ) \w{1,64} )+ (?: \(\) )? | [A-Za-z_] [\w.-]{0,80} \( [1-8]? \)
    | (?= \w{0,64} _ \w ) \w{1,200} (?: \. \w{1,64} )*
    | [a-z]{2,30} (?: [A-Z][a-z0-9]{1,30} )+ (?! \w | \. \w )
    | (?: Ctrl | Alt | Shift | Cmd | Meta ) (?: \+ \w{1,12} )+
    | (?: v \d{1,9} (?: \. \d{1,9} )+ | \d{1,9} (?: \. \d{1,9} )+ \. (?: \d{1,9} | x \b ) )
      (?: [-+~.]? [A-Za-z0-9]{1,20} ){0,6}+ (?: : \d{1,5} )? (?: / \d{1,2} )?
    | & (?: [a-zA-Z]{2,10} | \# \d{1,7} | \#x [0-9a-fA-F]{1,6} ) ;
"""
_PICTURE = r"[\U0001F000-\U0001FAFF\u2600-\u27BF\u231A\u231B\u23E9-\u23FA\u2B05-\u2B07\u2B1B\u2B1C\u2B50\u2B55]"

_COUNT = r"(?: n | num | total | (?: \w{1,30} _ )? count | \w{1,30} Count | num [_A-Z] \w{1,30} )"
_NAMED_NUMBER = rf"""% \( {_COUNT} \) s | %L?n \b | [$%]? \{{ {_COUNT} \}} | \{{\{{ [ ]? {_COUNT} [ ]? \}}\}}
    | \{{ \w{{0,64}} (?: , [ ]? number (?: , [ ]? integer )? | : [\d,.]{{0,8}} [dfn] ) \}}"""

COUNTING = re.compile(rf"(?<! \d ) {_NUMBER} | {_NAMED_NUMBER}", _FLAGS)
"""Placeholders that stand in a sentence as numbers."""
PLACEHOLDER = re.compile(rf"{_NUMBER} | (?! (?<= \d ) % [A-Za-z]{{2}} ) (?: {_PRINTF} ) | {_BRACES}", _FLAGS)
PROTECTED = re.compile(rf"{PLACEHOLDER.pattern} | (?<! [A-Za-z0-9] ) (?: {_ADDRESS} | {_IDENTIFIER} )", _FLAGS)
"""Spans that stand in a sentence as nouns."""
_JOINED = rf"""(?: {PLACEHOLDER.pattern} )
    (?: (?: [-/\\:.,=_x@]{{0,3}} | [ ] (?! {COUNTING.pattern} ) ) (?: {PLACEHOLDER.pattern} ) ){{0,20}}
    (?: \. [a-z]\w{{1,4}} \b )?"""
_PLAIN_WORD = r"[A-Z]?+ [a-z]{0,30}+ [,.]?+ (?: [ ] | $ )"
"""No span starts in one, and ruling that out first is several times as quick."""
WHOLE_WORDS = re.compile(
    rf"""(?! {_PLAIN_WORD} )
    (?: (?<! \w ) ['"`‘“«<\[] [\w./:=-]{{0,40}} {_JOINED} [\w./:=-]{{0,40}} ['"’”»>\]] (?! \w )
      | {_JOINED} | {PROTECTED.pattern} )""",
    _FLAGS,
)
"""The same, with the marks that quote a placeholder or join it to the next: `'%s'`, `%s:%d` and `{name}.txt`."""
SYMBOLS = re.compile(
    rf"""(?: (?: {_PICTURE} | [\#*0-9] \uFE0F? \u20E3 | [\u00A9\u00AE\u203C-\u2BFF\u3030\u303D\u3297\u3299] \uFE0F )
      [\u200D\uFE0E\uFE0F\U000E0020-\U000E007F]* )+
    | \x1b \[ [0-9;]{{0,20}} m | [-=*_~\#+]{{4,}} | [\u2500-\u259F]+""",
    _FLAGS,
)
"""Spans that play no part in the grammar: emoji, colour codes and ruled lines."""
