"""The studio's page and its calls. A co-host gets only the boards that are shared with their room."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct
from msgspec.structs import asdict, replace

from worldhost.errors import UserError
from worldhost.files import images
from worldhost.games.crosswords import boardfile
from worldhost.games.crosswords.board import MAX_SIZE, MIN_SIZE, Board
from worldhost.games.registry import DEFAULT_GAME, load_game
from worldhost.site.console.calls import Calls, Who, fault_text, host_of
from worldhost.site.handling import DAEMON, hosts_page, read_body, words_of
from worldhost.site.studio import library
from worldhost.site.studio.bench import STUDIO
from worldhost.site.studio.draft import MAX_PICTURES, MAX_ROWS, MAX_TEXT, Content, StudioDraft, Text, file_of
from worldhost.stage.pictures import PICTURES
from worldhost.store.board_status import MAX_DRAFT_BYTES
from worldhost.store.library import FullError
from worldhost.text.folding import one_line
from worldhost.words import bank

if TYPE_CHECKING:
    from worldhost.site.studio.workshop import Review

MAX_UPLOAD_BYTES = boardfile.MAX_BYTES
_FEW_ROWS = 200  # more take a thread so long that the rooms would feel it
_LIMITS = {
    "game": DEFAULT_GAME,
    "upload": MAX_UPLOAD_BYTES // 2**20,
    "picture": images.MAX_BYTES // 2**20,
    "pictures": MAX_PICTURES,
    "rows": MAX_ROWS,
    "text": MAX_TEXT,
    "days": library.DELETED_DAYS,
}

T = TypeVar("T")
routes, calls = web.RouteTableDef(), Calls()


class _DraftChange(Struct, frozen=True):
    revision: str  # that the author was looking at
    content: Content | None = None


class _Face(Struct, frozen=True):
    face: str
    name: Text = ""


class _Call:
    """One request, and what its host may do to the library."""

    def __init__(self, request: web.Request) -> None:
        self.request, self.host = request, host_of(request)
        self.bench, self.daemon = request.app[STUDIO], request.app[DAEMON]
        self.library, self.words = self.bench.library, words_of(request, "studio")
        self.id = request.match_info.get("id", "")

    async def form(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(await read_body(self.request, MAX_DRAFT_BYTES), type=kind)
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            raise UserError(self.words("bad_request", problem=str(error))) from None

    async def free_title(self, title: str, own: str = "") -> str:
        """The title, with a number if another board has it."""
        taken = [each.title for each in await asyncio.to_thread(self.library.listed) if each.id != own]
        return library.free_title(one_line(title) or self.words("untitled", number=len(taken) + 1), taken)

    async def draft(self) -> StudioDraft:
        try:
            draft = await asyncio.to_thread(self.library.read, self.id)
        except UserError as error:
            if isinstance(error, library.MissingError) or self.host.rooms is not None:
                raise library.MissingError(self.id) from None
            raise UserError(
                self.words("board_unreadable", reason=fault_text(error, self.words.language))
            ) from None
        if not self.host.may_run(draft.content.room):
            raise library.MissingError(self.id)
        return draft

    async def to_change(self, revision: str | None = None) -> StudioDraft:
        draft = await self.draft()
        if revision not in (None, draft.revision):
            raise library.ChangedError(self.id)
        if draft.deleted is not None:
            raise UserError(self.words("board_is_deleted"))
        return draft

    async def board(self, draft: StudioDraft | None = None) -> Board:
        """The board as it is shown, or the reason why it cannot be played."""
        draft = draft or await self.to_change()
        if draft.board is None or draft.stale:
            raise UserError(self.words("wall_stale" if draft.stale else "wall_first"))
        return draft.board

    async def add(self, draft: StudioDraft) -> object:
        title = await self.free_title(draft.content.title)
        room = self.host.rooms[0] if self.host.rooms else draft.content.room
        wall = draft.wall and replace(draft.wall, title=title)
        draft = replace(draft, content=replace(draft.content, title=title, room=room), wall=wall)
        return {"id": await asyncio.to_thread(self.library.add, draft)}

    async def save(self, draft: StudioDraft, review: "Review | None" = None) -> dict[str, Any]:
        """Keep the draft, and return its view. That is made first, so that a refused call changes nothing."""
        view = await self.view(draft, review)
        return view | {"revision": (await asyncio.to_thread(self.library.save, self.id, draft)).revision}

    async def set_deleted(self, is_deleted: bool) -> None:
        await self.draft()
        await asyncio.to_thread(self.library.set_deleted, self.id, is_deleted)

    async def change(self, content: Content, work: Callable[[], StudioDraft]) -> dict[str, Any]:
        from worldhost.site.studio.workshop import with_review

        return await self.save(*await self.work_on(content, partial(with_review, work, self.words.language)))

    async def work_on(self, content: Content, work: Callable[[], T]) -> T:
        if len(content.rows) <= _FEW_ROWS:
            return await asyncio.to_thread(work)
        return await self.bench.apart(work, self.words)

    async def view(self, draft: StudioDraft, review: "Review | None" = None) -> dict[str, Any]:
        from worldhost.site.studio.workshop import reviewed

        review = review or await self.work_on(draft.content, partial(reviewed, draft, self.words.language))
        return asdict(review) | {
            "revision": draft.revision,
            "content": draft.content,
            "stale": draft.stale,
            "deleted": draft.deleted is not None,
            "pictures": list(draft.pictures),
            "advice": None,
        }


def _at(method: str, path: str) -> Callable[[Callable[[_Call], Awaitable[object]]], object]:
    """Declare a call that may use the workshop."""
    return lambda handle: calls.at(method, f"studio/{path}", Who.ANY_HOST)(partial(_answer, handle))


async def _answer(handle: Callable[[_Call], Awaitable[object]], request: web.Request) -> object:
    call = _Call(request)
    await call.bench.get_ready()
    try:
        return await handle(call)
    except library.MissingError:
        raise web.HTTPNotFound(text=call.words("board_missing")) from None
    except library.ChangedError:
        raise web.HTTPPreconditionFailed(text=call.words("changed_elsewhere")) from None
    except FullError as error:
        raise UserError(error.reason) from None


@routes.get("/console/studio/")
async def _page(request: web.Request) -> web.Response:
    names = words_of(request, load_game(DEFAULT_GAME).folder)
    pictures = {name: names(f"picture_{name.replace(' ', '_')}") for name in PICTURES}
    values = {"limits": _LIMITS, "sizes": range(MIN_SIZE, MAX_SIZE + 1), "bank_languages": bank.LANGUAGES}
    return hosts_page(request, "studio", "console", "studio", pictures=pictures, **values)


@calls.at("GET", "studio/boards", Who.ANY_HOST)
async def _list(request: web.Request) -> object:
    call = _Call(request)

    def listing() -> bytes:
        boards, ends = call.library.listed(request.query.get("search", "")), call.library.last_played()
        return msgspec.json.encode(
            [
                {name: value for name, value in asdict(each).items() if name != "marks"}
                | {"fault": fault_text(each.fault, call.words.language) if each.fault else ""}
                | {"played": max((ends[mark] for mark in each.marks if mark in ends), default=None)}
                for each in boards
                if call.host.may_run(each.room)
            ]
        )

    return msgspec.Raw(await asyncio.to_thread(listing))


@_at("POST", "uploads")
async def _upload(call: _Call) -> object:
    """A list is read and not kept. A board goes into the library."""
    from worldhost.site.studio.workshop import read_upload

    content, hints = await read_body(call.request, MAX_UPLOAD_BYTES), dict(call.request.query)
    hints["language"] = hints.pop("answers_in", "")  # in an address, "language" is the reader's
    work = partial(read_upload, content, hints.pop("name", ""), hints, call.words.language)
    found = await call.bench.apart(work, call.words)
    return await call.add(found) if isinstance(found, StudioDraft) else found


@_at("POST", "forms")
async def _forms(call: _Call) -> object:
    from worldhost.site.studio.rows import settled

    content = await call.form(Content)
    return await call.work_on(content, partial(settled, content))


@_at("POST", "words")
async def _words(call: _Call) -> object:
    from worldhost.site.studio.topics import TopicWish, offers

    return await asyncio.to_thread(offers, await call.form(TopicWish))


@_at("POST", "boards")
async def _create(call: _Call) -> object:
    return await call.add(StudioDraft(await call.form(Content)))


@_at("GET", "boards/{id}")
async def _open(call: _Call) -> object:
    """Null, if the caller has this revision."""
    draft = await call.draft()
    return None if call.request.query.get("since") == draft.revision else await call.view(draft)


@_at("POST", "boards/{id}")
async def _edit(call: _Call) -> object:
    from worldhost.site.studio.workshop import edited

    change = await call.form(_DraftChange)
    draft = await call.to_change(change.revision)
    content = change.content or draft.content
    if not one_line(content.title):
        content = replace(content, title=draft.content.title)
    elif content.title != draft.content.title:
        title = await call.free_title(content.title, call.id)
        content = content if title == one_line(content.title) else replace(content, title=title)
    if call.host.rooms is not None:
        content = replace(content, room=draft.content.room)
    return await call.change(content, partial(edited, draft, content))


@_at("POST", "boards/{id}/swap")
async def _swap(call: _Call) -> object:
    from worldhost.site.studio.workshop import turned

    draft = await call.to_change((await call.form(_DraftChange)).revision)
    return await call.change(draft.content, partial(turned, draft))


@_at("POST", "boards/{id}/lay")
async def _lay(call: _Call) -> object:
    from worldhost.site.studio.workshop import laid

    draft = await call.to_change((await call.form(_DraftChange)).revision)
    if not any(row.answer.strip() for row in draft.content.rows):
        raise UserError(call.words("wall_none"))
    new, advice = await call.bench.apart(partial(laid, draft, call.words.language), call.words)
    return await (call.save(new) if new else call.view(draft)) | {"advice": advice}


@_at("POST", "boards/{id}/copy")
async def _copy(call: _Call) -> object:
    draft = await call.draft()
    title = call.words("copy_title", title=draft.content.title)
    return await call.add(replace(draft, content=replace(draft.content, title=title)))


@_at("POST", "boards/{id}/delete")
async def _delete(call: _Call) -> None:
    await call.set_deleted(True)


@_at("POST", "boards/{id}/restore")
async def _restore(call: _Call) -> None:
    await call.set_deleted(False)


@_at("POST", "boards/{id}/ready")
async def _check_ready(call: _Call) -> None:
    """Before it is played, which is the console's call."""
    await call.board()


@_at("POST", "boards/{id}/try")
async def _try(call: _Call) -> object:
    return {"room": await call.daemon.trials.open(await call.board(), call.words.language, call.host.link)}


@_at("GET", "boards/{id}/pictures")
async def _pictures(call: _Call) -> object:
    return (await call.draft()).pictures


@_at("POST", "boards/{id}/pictures")
async def _add_picture(call: _Call) -> object:
    from worldhost.site.studio.pictures import picture, with_picture

    if len((await call.to_change()).pictures) >= MAX_PICTURES:
        raise UserError(call.words("pictures_full", count=MAX_PICTURES))
    content, name = await read_body(call.request, images.MAX_BYTES), call.request.query.get("name", "")
    name, image = await call.bench.apart(partial(picture, content, name), call.words)
    draft = await call.to_change()
    if image in draft.pictures.values():
        raise UserError(call.words("picture_twice"))
    return await call.save(with_picture(draft, name, image))


@_at("POST", "boards/{id}/pictures/remove")
async def _remove_picture(call: _Call) -> object:
    from worldhost.site.studio.pictures import without_picture

    gone = (await call.form(_Face)).face
    return await call.save(without_picture(await call.to_change(), gone))


@_at("POST", "boards/{id}/pictures/rename")
async def _rename_picture(call: _Call) -> object:
    from worldhost.site.studio.pictures import with_picture

    wish, draft = await call.form(_Face), await call.to_change()
    if wish.face not in draft.pictures:
        raise UserError(call.words("changed_elsewhere"))
    return await call.save(with_picture(draft, wish.name, draft.pictures[wish.face], wish.face))


@_at("GET", "boards/{id}/board.yaml")
async def _download(call: _Call) -> web.Response:
    draft = await call.to_change()
    content = await asyncio.to_thread(file_of, draft, await call.board(draft))
    return web.Response(body=content, content_type="application/yaml", charset="utf-8")


@_at("GET", "boards/{id}/key.pdf")
async def _key(call: _Call) -> web.Response:
    from worldhost.site.studio.workshop import key

    paper = "letter" if call.request.query.get("paper") == "letter" else "a4"
    content = await call.bench.apart(partial(key, await call.board(), paper, call.words.language), call.words)
    return web.Response(body=content, content_type="application/pdf")
