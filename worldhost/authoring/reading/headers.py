"""What people call their columns, in the common languages."""

import re
from typing import Literal

from worldhost.chat.folding import answer_key, runs

Meaning = Literal["answer", "clue", "side", "other"]

# Within a meaning, earlier names win: with "Word" and "Answer" in one header, "Answer" holds the answers.
_NAMES: dict[Meaning, str] = {
    "answer": """
        answer solution antwort lösung lösungswort réponse respuesta solución risposta soluzione
        resposta solução antwoord oplossing svar vastaus odpowiedź odpověď válasz răspuns cevap yanıt
        ответ відповідь απάντηση 答案 word term headword keyword entry lemma vocabulary vocab expression
        phrase wort wörter begriff vokabel stichwort mot terme palabra término parola parole termine
        palavra termo woord begrip ord sana słowo hasło slovo szó cuvânt kelime sözcük terim kata
        слово слова термин термін λέξη 单词 単語 단어 מילה كلمة name nom nombre nome naam название""",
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
    "side": """
        front back vorderseite rückseite recto verso anverso reverso source target english german
        french spanish italian portuguese dutch russian polish turkish greek latin swedish czech
        ukrainian japanese chinese korean arabic hebrew deutsch englisch französisch spanisch
        italienisch latein russisch français anglais allemand espagnol italien español inglés alemán
        francés italiano inglese tedesco português nederlands engels polski angielski svenska türkçe
        ingilizce русский английский en de fr es it pt nl ru""",
    "other": """
        id no nr num number nummer numéro index tag category kategorie catégorie categoría topic theme
        level difficulty note notiz comment example beispiel exemple ejemplo length type pos unit
        lesson chapter date author origin pronunciation direction text column field the of""",
}
_MEANINGS: dict[str, tuple[Meaning, int]] = {
    answer_key(name): (meaning, rank)
    for meaning, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}
_TITLE_KEYS = {answer_key(key) for key in ("title", "titel", "titre", "título", "titolo", "название")}
_WORD_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|\(.*\)")


def meaning_of(cell: str) -> tuple[Meaning, int] | None:
    """What a header's cell says that its column holds, and how weak a name that is for it."""
    words = runs(_WORD_JOINT.sub(" ", cell)) if len(cell) < 40 else []
    found = [_known(answer_key(word)) for word in words if not word.isdigit()]
    known = [meaning for meaning in found if meaning]
    if not known or len(known) < len(found):
        return None
    if any(answer_key(word) in ("id", "no", "number", "length", "type") for word in words):
        return "other", 0  # "Question no."
    return min(known, key=lambda meaning: ["clue", "answer", "side", "other"].index(meaning[0]))


def is_title_key(cell: str) -> bool:
    return answer_key(cell[:40]) in _TITLE_KEYS


def _known(key: str) -> tuple[Meaning, int] | None:
    plural = len(key) > 3 and key.endswith(("s", "n", "e"))
    return _MEANINGS.get(key) or (_MEANINGS.get(key[:-1]) if plural else None)
