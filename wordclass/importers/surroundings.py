"""Skips what surrounds the words in a letter, an e-mail or a worksheet."""

import re

from wordclass.importers.characters import has_letter
from wordclass.importers.document import Kind, Line, Passage, has_text_to_read
from wordclass.importers.imported import Skipped

COMMENT = "a comment"
RULE = "a rule or decoration"
NUMBER = "a number, date or score"
MAIL_HEADER = "part of an e-mail's header"
GREETING = "a greeting"

_MAIL_HEADER = re.compile(
    r"(?=[A-Z])(?i:from|to|cc|bcc|sent|subject|re|fwd?|reply-to|attachments?|importance"
    r"|de|objet|envoyé|von|betreff|gesendet|para|asunto) ?:"
    r"|-{2,} ?(?i:original|forwarded) |Begin forwarded|On .{5,120} wrote:"
)
FIELD = re.compile(
    r"(?=[A-Z])(?i:(?:(?:my|your|pupil|student|child|parent|test|due|first|full)(?:['’]s)? )?"
    r"(?:name|date|class|score|mark|total|teacher|signed|signature|tel|phone|e-?mail|website"
    r"|nom|prénom|datum|nombre|fecha))"
    r"(?: ?:|\s*(?:_{2}|\.{3}|…|\d* ?/ ?\d))"
)
_OBJECTIVE = re.compile(r"(?:WALT|WILF) [a-z]|(?:WALT|WILF|L\.?[OI]\.?) ?[:–-] ")
_PAGE_FURNITURE = re.compile(
    r"©|Copyright (?:©|\d)|Home ?[>›»] |Back to top$|Skip to (?:main )?content|Privacy Policy\b"
)
_TIMES = re.compile(r"(?<=\d) ?x ?(?=\d)")
_DEFINITION = re.compile(r"[A-Z][a-z]+: \w+ [a-z]+ [a-z][^\d_:]*")
_QUOTING = re.compile(r"^(?:> ?)+")
_READERS = r"(?:all|everyone|everybody|parents?|families|carers|children|class|team|year \d)"
_GREETING = re.compile(
    r"(?:Dear|DEAR|Chers?|Chères?|Liebe|Querid[oa]s|Estimad[oa]s) [^\W\d_][^:=–-]{0,60}$"
    rf"|(?i:(?:dear|hi|hello|hey|good (?:morning|afternoon|evening)) {_READERS}\b.{{0,30}})$"
)
_BARE_GREETING = re.compile(
    r"(?:Hi|Hello|Hey|Bonjour|Hallo|Hola|Good (?i:morning|afternoon|evening))"
    r"(?: [\w .]{1,30})?[,!]$"
)
_SIGN_OFF = re.compile(
    r"(?i:(?:with )?(?:(?:kind|kindest|best|warm|warmest) (?:regards|wishes)|many thanks"
    r"|yours (?:sincerely|faithfully|truly)|(?:bien )?cordialement|mit freundlichen grüßen"
    r"|(?:viele|liebe) grüße|atentamente|saludos cordiales))"
    r"(?:[,.!]?$|,? (?:M[rsi]|The )[^,]{1,40}$)|Sent from (?:my|Outlook|Mail)|Get Outlook for"
)
# These are also spelling words, so they need more evidence.
_BARE_SIGN_OFF = re.compile(
    r"(?=[A-Z])(?i:(?:with )?thanks(?: again)?|thank you(?: (?:for|so|very) .{1,60})?|regards"
    r"|sincerely|cheers|best|all the best|yours|love|from|warmly|merci|danke|gracias|saludos)"
    r"(?:[,.!]?|, (?P<signed>M[rsi]\w{0,2}\.? [A-Z]\w+))$"
)
SIGNATURE = re.compile(
    r"(?:Mrs?|Ms|Miss|Mx|Dr|Mme|Madame|Monsieur|Frau|Herr|Sra?|Señora?)\.? (?!M[rs]|Miss)[A-Z]"
    r"|The .{1,30} (?i:team)$"
)
_FAREWELL = re.compile(r"[A-ZÀ-Ý][^,]{1,40},$")  # in any language, above a signature
_CHAT_STAMP = re.compile(
    r"(?:\[\d[\d/.:, ]{3,22}(?i:[ap]m)?[\d/., ]{0,12}\]|\d[\d/.]{5,9}, \d\d?:\d\d(?i: ?[ap]m)? -)"
    r" [^:]{1,40}: "
)


def without_message_marks(passage: Passage) -> Passage:
    """Take off a reply's ">" and a chat's "[07/01/2027, 18:02] Jo: "."""
    is_reply = any(line.text == ">" or line.text.endswith(" wrote:") for line in passage)
    parted: Passage = []
    for line in passage:
        if isinstance(line, Skipped):
            parted.append(line)
        elif is_reply and (unquoted := _QUOTING.sub("", line.text)) != line.text:
            parted.append(line._replace(text=unquoted.strip() or line.text))
        elif stamp := _CHAT_STAMP.match(line.text):
            parted.append(Skipped(line.where, stamp[0].strip(), "a message's time and sender"))
            parted.append(line._replace(text=line.text[stamp.end() :].strip()))
        else:
            parted.append(line)
    return parted


def skip_surroundings(passage: Passage) -> None:
    is_letter = seen_text = signed_off = False
    for place, line in enumerate(passage):
        if isinstance(line, Skipped) or line.kind is Kind.PART:
            continue
        if signed_off:
            passage[place] = line.skipped("after the sign-off")
        elif line.kind is Kind.HEADING or (line.text.isalpha() and line.text.islower()):
            seen_text = True
        elif _signs_off(passage, place, is_letter):
            passage[place], signed_off = line.skipped("a sign-off"), True
        elif FIELD.match(line.text) and _is_in_a_glossary(passage, place):
            seen_text = True
        elif reason := _reason_to_skip(line, seen_text):
            passage[place] = line.skipped(reason)
            is_letter |= reason in (MAIL_HEADER, GREETING)
        else:
            seen_text = True


def _is_in_a_glossary(passage: Passage, place: int) -> bool:
    """ "Total: the sum of the parts" is no score line when the line beside it is a definition."""
    beside = passage[max(0, place - 1) : place + 2]
    defined = [line.text for line in beside if _DEFINITION.fullmatch(line.text)]
    others = [text for text in defined if not FIELD.match(text) and not _MAIL_HEADER.match(text)]
    return passage[place].text in defined and bool(others)


def _reason_to_skip(line: Line, seen_text: bool) -> str:
    text = line.text
    if text.startswith(("#", "//")):
        return COMMENT
    if text.startswith("```"):
        return RULE
    if not has_letter(_TIMES.sub("", text)):
        return NUMBER if any(map(str.isalnum, text)) else RULE
    if line.kind is Kind.WORD:
        return ""
    if _MAIL_HEADER.match(text):
        return MAIL_HEADER
    if FIELD.match(text):
        return "a name, date or score line"
    if _PAGE_FURNITURE.match(text):
        return "a web page's menu or small print"
    if _OBJECTIVE.match(text):
        return "a learning objective"
    if _GREETING.match(text) or (not seen_text and _BARE_GREETING.match(text)):
        return GREETING
    return ""


def _signs_off(passage: Passage, place: int, is_letter: bool) -> bool:
    line = passage[place]
    if not isinstance(line, Line) or line.kind in (Kind.ITEM, Kind.WORD):
        return False
    after = passage[place + 1] if place + 1 < len(passage) else None
    is_signed = bool(after and SIGNATURE.match(after.text))
    before = passage[place - 1] if place else None
    if _FAREWELL.match(line.text):
        if is_signed and (is_letter or line.after_gap):
            return True
        ends_there = not any(map(has_text_to_read, passage[place + 2 : place + 3]))
        above_a_name = after and after.text.istitle() and ends_there
        if is_letter and line.after_gap and above_a_name and before and before.text.islower():
            return True
    bare = _BARE_SIGN_OFF.match(line.text)
    if not bare and not _SIGN_OFF.match(line.text):
        return False
    if not bare and (is_letter or not line.text.islower() or line.text.endswith(",")):
        return True
    if is_signed or (bare and bare["signed"]):
        return True
    if before is None or " for " in line.text or (after and after.text[:1].islower()):
        return False
    if line.text.endswith(","):
        return line.after_gap or not before.text.endswith(",")
    return is_letter and (
        line.after_gap or not (has_text_to_read(before) and before.text.istitle())
    )
