"""The desktop app: a daemon with one small window, for hosts who use no terminal."""
