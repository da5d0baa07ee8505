"""The words by which headings, dates and sentences are told from a list's own words."""

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


WEEKDAYS = _set("monday tuesday wednesday thursday friday saturday sunday")
SHORT_WEEKDAYS = _set("mon tue tues wed weds thu thur thurs fri")
MONTHS = _set(
    "january february march april may june july august september october november december"
)
CALENDAR = WEEKDAYS | MONTHS
DATE_WORDS = CALENDAR | SHORT_WEEKDAYS | _set("jan feb mar apr jun jul aug sep sept oct nov dec")

# Ordinary words, which head a list when they have a number: Week 3.
LABELS = _set(
    "week weeks wk year years yr lesson unit list set term autumn spring summer fall winter group "
    "stage phase level grade day test class block part step page table round book chapter module "
    "sheet session issue appendix semaine liste leçon dictée période woche lektion klasse semana "
    "lista lección unidad tema wythnos seachtain"
)
# A capitalised phrase with one of these is about the list, not on it: Everyday Words.
ABOUT_LISTS = _set(
    "word words spelling spellings list lists wordlist vocabulary vocab homework phonics sound "
    "sounds suffix suffixes prefix prefixes ending endings homophones vowel vowels consonant "
    "consonants digraph digraphs blends syllable syllables contractions plurals nouns verbs "
    "adjectives adverbs letters pattern patterns adding group test challenge review revision "
    "mots dictée vocabulaire wörter lernwörter wortschatz palabras vocabulario ortografía "
    "geiriau sillafu focail litriú woorden parole palavras"
)
# Capitalised and alone among lower-case words, these head what follows.
SECTIONS = _set(
    "review challenge challenges bonus extension revision words spellings homophones contractions "
    "ext plurals prefixes suffixes nouns verbs adjectives adverbs pre-primer primer"
) | {"half term", "extra credit"}
# The same, but only above the first word or before a colon.
OPENING_SECTIONS = SECTIONS | _set(
    "word spelling vocabulary homework mot mots wort wörter palabra palabras"
)
# "Note: ..." among plain words is a remark, not a word with its clue.
REMARKS = _set(
    "note notes nb ps reminder remember tip hint rule focus pattern test topic due dictation "
    "objective theme skill directions instructions pupil student "
    "reading writing math maths science grammar"
)
# Spellings of a sound, which a phonics list names before its words: "ay: play, day".
GRAPHEMES = _set(
    "ai ay a-e ee ea e-e ey ie igh i-e oa oe ow o-e oo ue ew u-e ou oi oy ar er ir or ur aw au air "
    "ear ure ch sh th ng nk ck ph wh kn wr mb qu dge tch"
)
LINKS = _set(
    "a an the these this those your our their each every to of for on in at by with from and or "
    "is are will be you we them it"
)
ARTICLES = _set("le la les un une der die das ein eine el los las una il")
GOOD_WISHES = ("good luck", "well done", "have fun", "happy spelling")
SENTENCE_OPENERS = _set(
    "please learn practise practice remember write read use look here these this your we try can "
    "don't make put choose copy bring children there you"
)

_WORDS = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


def words_of(text: str) -> list[str]:
    return _WORDS.findall(text.lower())
