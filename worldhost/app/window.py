"""The app's one window. It only looks at the daemon, which runs on another thread."""

import contextlib
import ctypes
import io
import logging
import signal
import sys
import threading
import tkinter as tk
import webbrowser
from collections.abc import Callable
from pathlib import Path
from tkinter import font, ttk

from worldhost.app.autostart import start_at_login, starts_at_login
from worldhost.app.hosting import Hosting
from worldhost.app.icon import draw_icon
from worldhost.app.viewing import ViewerProcess
from worldhost.errors import UserError
from worldhost.text.wording import Wording, phrase_in

_LOOK_MILLISECONDS = 50

log = logging.getLogger(__name__)


class AppWindow:
    """A second start makes the file `knock`. A `quiet` window starts minimised, and opens no browser."""

    def __init__(
        self, hosting: Hosting, words: Wording, log_file: Path, knock: Path | None, *, quiet: bool
    ) -> None:
        self._hosting, self._words, self._log_file, self._knock = hosting, words, log_file, knock
        self._viewer: ViewerProcess | None = None
        self._wants_console, self._is_asking = not quiet, False
        self._trouble = ""  # a message's key, until the next button is pressed
        self._shown: object = None
        self._root = root = _open_window()
        self._lay_out()
        root.protocol("WM_DELETE_WINDOW", self._ask_to_quit)
        root.bind("<Control-q>", lambda _: self._ask_to_quit())
        root.bind("<Escape>", lambda _: self._keep_running())
        root.bind_class("TButton", "<Return>", lambda event: root.tk.call(event.widget, "invoke"))
        root.createcommand("::tk::mac::Quit", self._ask_to_quit)
        root.createcommand("::tk::mac::ReopenApplication", self._answer_knock)  # a Mac's second start
        if quiet:
            root.iconify()

    def run(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self._root.after(0, self._root.quit))
        self._look()
        self._root.mainloop()
        self._root.destroy()
        if self._viewer:
            self._viewer.close()

    def _lay_out(self) -> None:
        usual = font.nametofont("TkDefaultFont")
        width, gap = usual.measure("0" * 42), usual.metrics("linespace") // 2
        frame = ttk.Frame(self._root, padding=2 * gap)
        frame.pack(fill="both", expand=True)
        frame.columnconfigure(0, minsize=width)

        def button(key: str, action: Callable[[], object]) -> ttk.Button:
            return ttk.Button(frame, text=self._words(key), command=action, padding=gap // 2)

        large = (usual.actual("family"), round(usual.actual("size") * 1.4), "bold")
        self._heading = ttk.Label(frame, font=large, wraplength=width)
        self._text = ttk.Label(frame, wraplength=width)
        self._console = button("open_console", self._open_console)
        self._play = button("play_3d", self._play_in_3d)
        self._log = button("show_log", lambda: self._browse(self._log_file.as_uri()))
        self._stay = button("keep_running", self._keep_running)
        self._quit_anyway = button("quit_anyway", self._root.quit)
        self._at_login = tk.BooleanVar()
        self._login = ttk.Checkbutton(
            frame, text=self._words("at_login"), variable=self._at_login, command=self._choose_login
        )
        self._quit = button("quit", self._ask_to_quit)
        self._rows = [each for each in frame.winfo_children() if isinstance(each, ttk.Widget)]
        for row, widget in enumerate(self._rows):
            widget.grid(row=row, sticky="ew", pady=gap // 2)
        with contextlib.suppress(OSError):
            self._at_login.set(starts_at_login())
            if self._at_login.get():
                start_at_login(True)  # since an upgrade may have moved the program

    def _look(self) -> None:
        self._root.after(_LOOK_MILLISECONDS, self._look)
        if self._knock and self._knock.exists():
            self._knock.unlink(missing_ok=True)
            self._answer_knock()
        if self._viewer and (outcome := self._viewer.outcome()) is not None:
            self._viewer, self._trouble = None, outcome
        if self._wants_console and self._hosting.state:
            self._open_console()
        if (content := self._content()) != self._shown:
            self._shown = content
            self._show(*content)

    def _content(self) -> tuple[str, str, list[ttk.Widget]]:
        """Return the heading's key, the text, and the buttons."""
        words, state = self._words, self._hosting.state
        if failure := self._hosting.failure:
            return "not_running", words.written(failure), [self._log, self._quit]
        if state is None:
            return "starting", "", [self._quit]
        guests = words("guests", count=state.guests)
        if self._is_asking:
            return "quit_question", f"{guests} {words('quit_warning')}", [self._stay, self._quit_anyway]
        lines = [words(f"reach_{state.reach}", address=state.address), guests]
        buttons: list[ttk.Widget] = [self._console, self._play, self._login, self._quit]
        if self._trouble:
            lines.append(f"\n{words(self._trouble)}")
            buttons.append(self._log)
        return "running", "\n".join(lines), buttons

    def _show(self, heading: str, text: str, buttons: list[ttk.Widget]) -> None:
        is_new = self._heading["text"] != self._words(heading)
        self._root.title(self._words(heading))
        self._heading["text"], self._text["text"] = self._words(heading), text
        for widget in self._rows[2:]:
            self._root.tk.call("grid", "configure" if widget in buttons else "remove", widget)
        if is_new:
            self._root.update_idletasks()  # Windows gives the focus only to what is shown
            buttons[0].focus_set()
        if self._hosting.failure:
            self._come_forward()

    def _come_forward(self) -> None:
        focused = self._root.focus_lastfor() or self._root
        self._root.deiconify()  # which on Windows takes the focus from the button
        self._root.lift()
        focused.focus_set()

    def _answer_knock(self) -> None:
        self._come_forward()
        self._wants_console, self._is_asking = True, False

    def _open_console(self) -> None:
        if state := self._hosting.state:
            self._wants_console = False
            self._browse(state.console_link)

    def _browse(self, link: str) -> None:
        """On a thread, since some browsers return only once they are closed."""
        opened: list[bool] = []

        def open_link() -> None:
            opened.append(webbrowser.open(link))

        def check() -> None:
            if not opened:
                self._root.after(5 * _LOOK_MILLISECONDS, check)
            elif not opened[0]:
                log.warning("No browser could be opened.")
                self._root.clipboard_clear()
                self._root.clipboard_append(link)
                self._trouble = "no_browser"

        self._trouble = ""
        threading.Thread(target=open_link, name="browser", daemon=True).start()
        check()

    def _play_in_3d(self) -> None:
        if (state := self._hosting.state) and not self._viewer:
            self._trouble = "" if state.room else "no_room"
            self._viewer = ViewerProcess(state.room, state.password) if state.room else None

    def _choose_login(self) -> None:
        try:
            start_at_login(self._at_login.get())
            self._trouble = ""
        except OSError as error:
            log.warning("The start with the computer could not be changed: %s", error)
            self._at_login.set(not self._at_login.get())
            self._trouble = "login_refused"

    def _ask_to_quit(self) -> None:
        if (state := self._hosting.state) and state.guests:
            self._is_asking = True
            self._come_forward()
        else:
            self._root.quit()

    def _keep_running(self) -> None:
        self._is_asking = False


def _open_window() -> tk.Tk:
    if sys.platform == "win32":  # or its text is blurred on a fine screen
        ctypes.windll.user32.SetProcessDPIAware()
    try:
        root = tk.Tk(className="worldhost")
    except tk.TclError as error:
        raise UserError(phrase_in("app", "no_display", cause=str(error))) from None
    root.resizable(False, False)
    if sys.platform == "linux":  # elsewhere, Tk looks like the system by itself
        ttk.Style().theme_use("clam")
    draw_icon(128).save(icon := io.BytesIO(), "PNG")
    root.iconphoto(True, tk.PhotoImage(data=icon.getvalue()))
    return root
