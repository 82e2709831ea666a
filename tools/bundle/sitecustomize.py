"""Tells a download's Python where its own files are. It runs at each start of that Python."""

import os
import sys

_windows = sys.platform == "win32"
_tcl = f"{sys.prefix}/Library/lib" if _windows else f"{sys.prefix}/lib"
os.environ["TCL_LIBRARY"], os.environ["TK_LIBRARY"] = f"{_tcl}/tcl8.6", f"{_tcl}/tk8.6"
if not _windows:  # where Python reads the system's certificates
    os.environ.setdefault("SSL_CERT_FILE", f"{sys.prefix}/ssl/cacert.pem")
if sys.platform == "darwin":  # the Finder's PATH lacks Homebrew, and with it cloudflared
    os.environ["PATH"] = os.environ.get("PATH", "/usr/bin:/bin") + ":/opt/homebrew/bin"
