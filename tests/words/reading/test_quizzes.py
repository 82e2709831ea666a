import csv
import io
import json

import pytest

from worldhost.errors import UserError
from worldhost.words.reading import Hints, parse_list

QUIZ = [
    ("Which planet is the largest?", ["Mars", "Jupiter", "Venus", "Earth"], 1),
    ("Name the metal that is liquid, even in a cool room", ["Iron", "Copper", "Zinc", "Mercury"], 3),
    ("How many legs has a dog?", ["4", "2", "3", "1"], 0),
    ("Which city lies on the Seine?", ["Madrid", "Vienna", "Paris", "Lisbon"], 2),
]
RIGHT = [(options[n], question) for question, options, n in QUIZ]


def read(content, name="", **hints):
    entries = parse_list(content, name, Hints(**hints)).entries
    return [("|".join((entry.answer, *entry.also)), entry.clue) for entry in entries]


def as_csv(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


ANSWERS = [f"Answer {n} - max 75 characters" for n in "1234"]
OPTIONS = [f"Option {n}" for n in "1234"]
SHEETS = {
    "Kahoot": (
        [
            ["", "Quiz template"],
            [],
            ["", "Question - max 120", *ANSWERS, "Time limit (sec)", "Correct answer(s) - choose one"],
        ],
        lambda row, q, o, n: [row, q, *o, 20, n + 1],
    ),
    "Quizizz": (
        [
            ["Question Text", "Question Type", *OPTIONS, "Option 5", "Correct Answer", "Time in seconds"],
            [
                "Text of the question\n\n(required)",
                "Type",
                *["Text for an option"] * 5,
                "The correct option",
                "Time",
            ],
        ],
        lambda row, q, o, n: [q, "Multiple Choice", *o, "", n + 1, 30],
    ),
    "Blooket": (
        [
            [
                "Question #",
                "Question Text",
                "Answer 1",
                "Answer 2",
                "Answer 3\n(Optional)",
                "Answer 4\n(Optional)",
                "Correct Answer(s)",
            ]
        ],
        lambda row, q, o, n: [row, q, *o, n + 1],
    ),
    "Gimkit": (
        [["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"]],
        lambda row, q, o, n: [q, o[n], o[n - 1], o[n - 2]],
    ),
    "letters": ([["Frage", *"ABCD", "Lösung"]], lambda row, q, o, n: [q, *o, "abcd"[n] + ")"]),
    "key first": (
        [["key", "q", "optionA", "optionB", "optionC", "optionD"]],
        lambda row, q, o, n: [f"Option {'ABCD'[n]}", q, *o],
    ),
    "written out": ([["question", *OPTIONS, "answer"]], lambda row, q, o, n: [q, *o, o[n]]),
    "from zero": ([["question", *OPTIONS, "correct"]], lambda row, q, o, n: [q, *o, n]),
    "turned round": ([["answer", *"DCBA", "question"]], lambda row, q, o, n: [f"{n + 1}.0", *o[::-1], q]),
    "no header": ([], lambda row, q, o, n: [row, q, *o, n + 1]),
    "unknown header": (
        [["Kysymys", "Yksi", "Kaksi", "Kolme", "Neljä", "Oikea"]],
        lambda row, q, o, n: [q, *o, "ABCD"[n]],
    ),
    "labels": (
        [],
        lambda row, q, o, n: [q, *(f"{a}. {b}" for a, b in zip("ABCD", o, strict=True)), "ABCD"[n]],
    ),
    "stars": ([], lambda row, q, o, n: [q, *(f"*{each}" if each == o[n] else each for each in o)]),
}


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("kind", SHEETS)
def test_a_sheet_that_names_the_right_option(kind, delimiter):
    top, row = SHEETS[kind]
    assert (
        read(as_csv([*top, *(row(n, *each) for n, each in enumerate(QUIZ, 1))], delimiter), "a.csv") == RIGHT
    )


def test_several_right_options_all_count_and_other_questions_are_named():
    rows = [["Question", *OPTIONS, "Correct"], ["A gas giant?", "Mars", "Saturn", "Jupiter", "Earth", "2,3"]]
    rows += [["Is it so?", "True", "False", "", "", "1"], ["Your view?", "Good", "Bad", "", "", ""]]
    found = parse_list(as_csv(rows))
    assert read(as_csv(rows)) == [("Saturn|Jupiter", "A gas giant?")]
    assert [(note.line, note.key) for note in found.notes] == [(3, "not_a_word"), (4, "no_right_option")]


def test_options_without_a_key_are_refused():
    with pytest.raises(UserError, match="no column names the right one"):
        read(as_csv([["question", *"ABCD"], *([q, *o] for q, o, _ in QUIZ)]))


@pytest.mark.parametrize(
    "record",
    [
        lambda q, o, n: {"question": q, "options": o, "answer": n},
        lambda q, o, n: {"question": q, "choices": o, "answer": o[n]},
        lambda q, o, n: {"question": q, "answers": o, "correctIndex": n},
        lambda q, o, n: {"question": q, "options": dict(zip("ABCD", o, strict=True)), "correct": "ABCD"[n]},
        lambda q, o, n: {"question": q, "answers": [{"text": each, "correct": each == o[n]} for each in o]},
        lambda q, o, n: {
            "type": "multiple",
            "question": q,
            "correct_answer": o[n],
            "incorrect_answers": o[:n],
        },
    ],
)
def test_quizzes_in_json(record):
    assert read(json.dumps({"results": [record(*each) for each in QUIZ]})) == RIGHT


def lettered(options, pattern):
    return "".join(pattern.format(letter, text) for letter, text in zip("ABCD", options, strict=True))


TEXTS = {
    "Aiken": lambda q, o, n: f"{q}\n{lettered(o, '{}. {}@')}ANSWER: {'ABCD'[n]}\n\n",
    "Aiken, tight": lambda q, o, n: f"{q}\n{lettered(o, '{}) {}@')}ANSWER:{'ABCD'[n]}\n",
    "typed": lambda q, o, n: f"1. {q}\n{lettered(o, '  {}) {}@')}Correct answer: {'abcd'[n]}) {o[n]}\n\n",
    "starred": lambda q, o, n: (
        f"{q}\n{lettered(o, '{}. {}@').replace('ABCD'[n] + '.', '*' + 'ABCD'[n] + '.')}\n"
    ),
    "OpenTriviaQA": lambda q, o, n: f"#Q {q}\n^ {o[n]}\n{lettered(o, '{} {}@')}\n",
    "MoxQuizz": lambda q, o, n: f"Category: Science\nQuestion: {q}\nAnswer: {o[n]}\nAuthor: Quizzer\n\n",
    "Q and A": lambda q, o, n: f"Q: {q}\nA: {o[n]}\n",
    "two lines": lambda q, o, n: f"{q}\n{o[n]}\n",
    "category": lambda q, o, n: f"Science*{q}*{o[n]}\n",
    "GIFT": lambda q, o, n: (
        f"// note\n::T::[html]<p>{q}</p> {{\n"
        + "".join(f"{'=' if e == o[n] else '~'}{e}#Hm\n" for e in o)
        + "}\n\n"
    ),
}


@pytest.mark.parametrize("top", ["", "# My quiz\n\n"])
@pytest.mark.parametrize("kind", TEXTS)
def test_quizzes_in_text(kind, top):
    assert read(top + "".join(TEXTS[kind](*each) for each in QUIZ).replace("@", "\n")) == RIGHT


def test_the_rest_of_gift():
    text = r"""$CATEGORY: $course$/Quiz

Who is buried in Grant's tomb?{=Grant =Ulysses S. Grant =%50%Ulysses}

Is 1 \= 1\: so?{T}

Its capital: {=Canada -> Ottawa =Italy -> Rome}

Write an essay. {}

A week has {#7:0} days.

Gas giants? {~%50%Saturn ~%50%Jupiter ~%-100%Mars}

{1:SA:=Salt} and {1:MC:~sugar~=pepper} \{mix\}
"""
    assert read(text, "a.gift") == [
        ("Grant|Ulysses S. Grant", "Who is buried in Grant's tomb?"),
        ("Ottawa", "Its capital: Canada"),
        ("Rome", "Its capital: Italy"),
        ("7", "A week has _____ days."),
        ("Saturn|Jupiter", "Gas giants?"),
        ("Salt", "_____ and pepper {mix}"),
        ("pepper", "Salt and _____ {mix}"),
    ]
    assert [(note.line, note.key) for note in parse_list(text).notes] == [
        (5, "not_a_word"),
        (9, "no_right_option"),
    ]


def test_reds_metadata_is_no_entry():
    text = "$schema: x\nAUTHOR: Quizzer\nCONFIG:\n  delay: 20\n"
    text += "Who wrote Emma?:\n- Austen\n- Jane Austen\n2+2?:\n- 4\n"
    assert read(text, "a.yaml") == [("Austen|Jane Austen", "Who wrote Emma?"), ("4", "2+2?")]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (
            "der Hund,die Hunde,dog\ndas Haus,die Häuser,house\ndie Katze,die Katzen,cat\n",
            ("der Hund", "dog"),
        ),
        (
            "собака,sobaka,dog\nдом,dom,house\nмолоко,moloko,milk\nкот,kot,tomcat\nокно,okno,window\n",
            ("собака|sobaka", "dog"),
        ),
        ("你好\tnǐ hǎo\thello\n猫\tmāo\tcat\n", ("你好|nǐ hǎo", "hello")),
        ("Hanzi,Pinyin,English\n你好,nihao,hello\n", ("你好|nihao", "hello")),
        ("word,IPA,French example,translation\nchat,ʃa,Le chat dort,cat\n", ("chat", "cat")),
        (
            "Question,Answer 1,Answer 2\nWho wrote Emma?,Austen,Jane Austen\nRed planet?,Mars,\n",
            ("Austen|Jane Austen", "Who wrote Emma?"),
        ),
        (
            "clue,answer,alternative 1,alternative 2\nA seat,sofa,couch,settee\n",
            ("sofa|couch|settee", "A seat"),
        ),
        ('[{"clue": "A seat", "answers": ["sofa", "couch"]}]', ("sofa|couch", "A seat")),
    ],
)
def test_columns_beside_the_answer(text, first):
    assert read(text)[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "Spelling list:\nanchor\nice cream\nWashington, D.C.\ncolour\nbasket\ncandle\ndolphin\nforest\noak\n",
        "Week 3\n\n1. anchor\n2. ice cream\n3. basket\n",
        "Words\r\nanchor\r\nice cream\r\nbasket\r\n",
        "1,anchor\n2,ice cream\n3,basket\n",
        "anchor,\nice cream,\nbasket,\n",
        "anchor, ice cream, basket, candle, dolphin\n",
    ],
)
def test_spelling_lists(text):
    assert read(text)[:2] == [("anchor", ""), ("ice cream", "")]


@pytest.mark.parametrize("text", ["der Hund\ndie Katze\n", "New York\nRio de Janeiro\nLos Angeles\n"])
def test_phrases_are_not_split(text):
    assert read(text) == [(line, "") for line in text.splitlines()]


@pytest.mark.parametrize(
    "text",
    [
        "gondola slim black boat with one oar\ndoge elected head of the republic\n",
        "It was the best of all the times,as all of them had said to us\n"
        "There was a king with a large jaw,and a queen of a sort\n",
    ],
)
def test_without_evidence_nothing_is_split_and_the_first_lines_are_shown(text):
    with pytest.raises(UserError, match=r"The first lines would give: '\w.* = .*--separator"):
        read(text)
    assert read(text, separator="space")[0][0] == text.split()[0]


LANGUAGES = "answer;clue;Answer (German);clue_de;clue it\n"
LANGUAGES += "Venice;City of canals;Venedig;Stadt der Kanäle;Città dei canali\n"


def test_a_column_for_each_language():
    (entry,) = parse_list(LANGUAGES).entries
    assert (entry.translated, entry.clues) == (
        ("Venedig",),
        (("de", "Stadt der Kanäle"), ("it", "Città dei canali")),
    )
    found = parse_list(LANGUAGES, "", Hints(language="de"))
    (entry,) = found.entries
    assert (found.language, entry.answer, entry.clue, entry.translated) == (
        "de",
        "Venedig",
        "Stadt der Kanäle",
        ("Venice",),
    )
    assert dict(entry.clues)["en"] == "City of canals"
    (entry,) = parse_list("word,en,de\nLido,The beach island,Die Strandinsel\n").entries
    assert (entry.clue, entry.clues) == ("The beach island", (("de", "Die Strandinsel"),))


def test_the_roles_of_columns_are_told_and_can_be_changed():
    roles = [column.role for column in parse_list(LANGUAGES).columns]
    assert roles == ["answer", "clue", "answer:de", "clue:de", "clue:it"]
    assert parse_list(LANGUAGES, "", Hints(columns=",".join(roles))) == parse_list(LANGUAGES)
    assert read(LANGUAGES, columns="also,-,answer,,clue") == [("Venedig|Venice", "Città dei canali")]
    assert read(LANGUAGES, columns="answer") == [("Venice", "")]
    with pytest.raises(UserError, match="cannot hold 'hint'"):
        read(LANGUAGES, columns="answer,hint")


def test_a_list_that_defines_question_and_answer_is_no_quiz():
    assert len(read("pen: It writes\nquestion: You ask it\nanswer: You give it\ndesk: You sit at it\n")) == 4


def test_a_level_and_topics_are_read_by_their_columns_names():
    text = "answer\tlevel\tclue\ttopics\nlava\tHard\tIt flows\tvolcanoes, rock\nash\tB2\tIt falls\n"
    assert [(entry.clue, entry.level, entry.topics) for entry in parse_list(text).entries] == [
        ("It flows", "hard", ("volcanoes", "rock")),
        ("It falls", "", ()),
    ]


@pytest.mark.parametrize("header", ["answer,level", "Wort,Niveau"])
def test_the_levels_of_a_spelling_list_are_no_clues(header):
    found = parse_list(f"{header}\nlava,easy\nbasalt,hard\ncrater,medium\n")
    assert [(entry.answer, entry.clue, entry.level) for entry in found.entries] == [
        ("lava", "", "easy"),
        ("basalt", "", "hard"),
        ("crater", "", "medium"),
    ]


@pytest.mark.parametrize("space", [" ", "\N{NO-BREAK SPACE}"])
def test_a_meaning_that_was_copied_from_a_web_page_stays_with_its_term(space):
    terms = [
        ("RAM", "a quick memory"),
        ("CPU", "the main chip"),
        ("SSD", "a solid drive"),
        ("LAN", "a small net"),
    ]
    found = parse_list("".join(f"{term}\n{meaning.replace(' ', space)}\n" for term, meaning in terms))
    assert [(entry.answer, entry.clue) for entry in found.entries] == terms
