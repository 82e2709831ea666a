"""What people call their columns, in the common languages."""

import re
from typing import Literal

from worldhost.text.folding import answer_key, runs
from worldhost.words.language import language_named

Meaning = Literal["answer", "clue", "side", "form", "other"]
About = Literal["title", "level", "topics"]


def _keys(names: str) -> set[str]:
    return set(map(answer_key, names.split()))


_READINGS = """reading kana hiragana furigana romaji pinyin traditional transliteration translit romanization
    romanisation romanized umschrift transcription transkription transcripción trascrizione транслитерация
    транскрипция 読み 拼音"""
# Within a meaning, earlier names win: with "Word" and "Answer" in one header, "Answer" holds the answers.
_NAMES: dict[Meaning, str] = {
    "answer": """
        correct answer solution antwort lösung lösungswort réponse respuesta solución risposta soluzione
        resposta solução antwoord oplossing svar vastaus odpowiedź odpověď válasz răspuns cevap yanıt
        ответ відповідь απάντηση 答案 word term headword keyword entry lemma vocabulary vocab expression
        phrase wort wörter begriff vokabel stichwort mot terme palabra término parola parole termine
        palavra termo woord begrip ord sana słowo hasło slovo szó cuvânt kelime sözcük terim kata
        слово слова термин термін λέξη 单词 単語 단어 מילה كلمة name nom nombre nome naam название
        singular infinitive infinitiv infinitif infinitivo kanji hanzi simplified noun verb spelling""",
    "clue": """
        clue hint hinweis tipp indice pista indizio dica aanwijzing ledtråd vihje podpowiedź wskazówka
        nápověda ipucu подсказка підказка question frage pregunta domanda pergunta vraag fråga
        spørgsmål spørsmål kysymys pytanie otázka kérdés întrebare soru вопрос питання запитання
        ερώτηση prompt riddle 提示 definition def definición definizione definição definitie definicja
        definice tanım определение визначення ορισμός meaning bedeutung signification sens significado
        significato betekenis znaczenie význam anlam значение значення gloss description desc
        beschreibung descripción descrizione descrição omschrijving beschrijving beskrivning opis
        popis açıklama описание опис explanation erklärung umschreibung 意味 translation übersetzung
        traduction traducción traduzione tradução vertaling tłumaczenie перевод переклад""",
    "side": "front back vorderseite rückseite recto verso anverso reverso source target",  # or a language
    "form": f"also alternative alternate alias aliases accepted accept variant forms auch aussi {_READINGS}",
    "other": """
        id no nr num number nummer numéro index tag category kategorie catégorie categoría topic theme
        level difficulty note notiz comment example beispiel exemple ejemplo length type pos unit
        lesson chapter date author origin pronunciation direction text column field the of in right other form
        option choice gender genus article artikel synonym antonym part speech picture image guid""",
}
_MEANINGS: dict[str, tuple[Meaning, int]] = {
    answer_key(name): (meaning, rank)
    for meaning, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}
# One of these makes a column something else, whatever stands beside it: "Question no.", "French example".
_ASIDE = _keys("""id no number length type example beispiel exemple ejemplo esempio sentence pronunciation ipa
    phonetic audio sound plural plurale pluriel mehrzahl feminine incorrect wrong distractor""")
_ABOUT: dict[About, set[str]] = {
    "title": _keys("title titel titre título titolo название"),
    "level": _keys("level difficulty niveau schwierigkeit difficulté nivel livello"),
    "topics": _keys("topics topic themes theme themen thema temas tema temi"),
}
_MEANINGS |= dict.fromkeys(_ASIDE | _ABOUT["level"] | _ABOUT["topics"], ("other", 0))
_LEVELS = {
    name: names.split()[0]
    for names in (
        "easy leicht einfach facile facil",
        "medium mittel moyen medio media",
        "hard difficult schwer schwierig difficile dificil",
    )
    for name in names.split()
}
_WORD_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z][a-z]|\d)|\(.*\)")


def meaning_of(cell: str) -> tuple[Meaning, int] | None:
    """What a header's cell says that its column holds, and how weak a name that is for it."""
    words = runs(_WORD_JOINT.sub(" ", cell)) if len(cell) < 40 else []
    found = [_known(answer_key(word)) for word in words if not word.isdigit()]
    known = [meaning for meaning in found if meaning]
    if not known or len(known) < len(found):
        return None
    if any(answer_key(word) in _ASIDE or answer_key(word).removesuffix("s") in _ASIDE for word in words):
        return "other", 0  # "Question no."
    return min(known, key=lambda meaning: ["clue", "form", "answer", "side", "other"].index(meaning[0]))


def kind_of(cell: str) -> str:
    """The meaning alone, or "" if it has none."""
    return found[0] if (found := meaning_of(cell)) else ""


def language_of(cell: str) -> str:
    """The language that a header's cell names, as in "Deutsch", "clue_de" or "Answer (French)"."""
    words = runs(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell)) if meaning_of(cell) else []
    return next(filter(None, map(language_named, reversed(words))), "")


def is_about(cell: str, subject: About) -> bool:
    """Whether a header's cell, or a key, says that a title, a level or topics follow."""
    return answer_key(cell[:40]) in _ABOUT[subject]


def names_reading(cell: str) -> bool:
    """Whether a header's cell names a column that spells another in a second script."""
    words = {answer_key(word).removesuffix("s") for word in runs(_WORD_JOINT.sub(" ", cell[:40]))}
    return kind_of(cell) == "form" and not words.isdisjoint(_keys(_READINGS))


def level_named(cell: str) -> str:
    """Which of easy, medium and hard a cell says, in one of five languages; or ""."""
    return _LEVELS.get(answer_key(cell[:20]), "")


def _known(key: str) -> tuple[Meaning, int] | None:
    plural = len(key) > 3 and key.endswith(("s", "n", "e"))
    side: tuple[Meaning, int] | None = ("side", 0) if language_named(key) else None
    return _MEANINGS.get(key) or side or (_MEANINGS.get(key[:-1]) if plural else None)
