"""A host's say on who has answered what: a word given to someone, and another form accepted (rule H4)."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from worldhost.games.crosswords import answering, facts
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table import course, scoring
from worldhost.games.table.game import Acceptable
from worldhost.games.table.state import Person
from worldhost.games.table.step import KeepForm, MisuseError, RefusalError, Step
from worldhost.text.folding import answer_key, runs
from worldhost.words.limits import MAX_ANSWER

_LINES_OFFERED = 6
_WORDS_IN_AN_ANSWER = 5
_QUESTIONS_OFFERED = 3
_ALIKE = 0.6


def award(step: Step[Crosswords], question: int, person: Person) -> None:
    """A solved word's points move to them. With private answers, they get them besides the others."""
    state = step.state
    prize, points = answering.prize(state, question), len(state.wall.cubes[question])
    if person.banned:
        raise RefusalError("is_banned", name=person.name)
    if question not in state.solved and not state.over:
        course.require_running(state)
        if state.style.shares_words:
            state.style.accept(step, question, person.id)
        else:
            answering.solve(step, question, person.id, by_host=True)
        return
    if scoring.holds(state, person.id, prize):
        raise RefusalError("already_solved", question=question, name=person.name)
    if not state.style.shares_words:
        scoring.take_back(step, prize)
    step.record(facts.Reawarded(question, person.id))
    answering.give_points(step, person.id, points, prize)
    step.announce(state.style.key("word_moved"), "green", name=person.name, prize=prize, points=points)
    course.amend(step)


def accept(step: Step[Crosswords], host: Person, question: int, form: str) -> None:
    """The form counts from now on, and for those who have typed it while the word was open."""
    state, key = step.state, answer_key(form)
    if not _could_be_an_answer(form):
        raise MisuseError
    found = state.wall.answers.find(form, 0)
    if found and question not in found:
        raise RefusalError("form_is_taken", question=found[0])
    if not found:
        step.record(facts.FormAccepted(question, form))
        step.requests.append(KeepForm(question, form, host.id))
    step.tell(host, "form_accepted", form=form, question=question)
    if question not in state.readable:
        return
    in_time = (each for each in state.heard if question in each.questions and answer_key(each.text) == key)
    typists = (each.person for each in in_time if state.competes(each.person))
    for person in dict.fromkeys(typists):
        if question not in state.solved:
            state.style.accept(step, question, person)
        elif state.style.shares_words and not scoring.holds(state, person, answering.prize(state, question)):
            award(step, question, state.people[person])


def acceptable(state: Crosswords) -> Iterator[Acceptable]:
    """Each of the latest lines, for the open words that it most likely meant."""
    lines: dict[str, tuple[str, str]] = {}
    for person, line, _ in reversed(state.heard):
        if (
            _could_be_an_answer(line)
            and not answering.is_pass(line, state.people[person].language)
            and state.competes(person)
            and not state.wall.answers.find(line, 0)
        ):
            lines.setdefault(answer_key(line), (person, line))
        if len(lines) == _LINES_OFFERED:
            break
    for person, line in lines.values():
        for question in _meant(state, person, line)[:_QUESTIONS_OFFERED]:
            yield Acceptable(state.name(person), line, f"({question})", f"!accept {question} {line}")


def _meant(state: Crosswords, person: str, line: str) -> list[int]:
    """One that it resembles, then those whose clues they have read last."""
    read, key = state.read.get(person, []), answer_key(line)

    def likelihood(question: int) -> tuple[float, int, float]:
        alike = SequenceMatcher(None, key, answer_key(state.answer(question))).ratio()
        recency = read.index(question) if question in read else -1
        return alike if alike >= _ALIKE else 0, recency, state.opened_at.get(question, 0)

    return sorted(state.open_questions, key=likelihood, reverse=True)


def _could_be_an_answer(line: str) -> bool:
    words = runs(line)
    fits = len(words) <= _WORDS_IN_AN_ANSWER and len(line) <= MAX_ANSWER
    return fits and len("".join(words)) >= 2 and not "".join(words).isdigit()
