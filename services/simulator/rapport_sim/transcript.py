"""Prints a conversation as it happens."""

import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

from rapport.cli.options import print_json
from rapport_sim.observer import Line


class Transcript:
    def __init__(self, *, json: bool = False) -> None:
        self._json = json
        self._console = Console(highlight=False)
        self._last_speaker = ""

    def __call__(self, line: Line) -> None:
        if not self._json:
            self._print(line)
        elif line.who != "note":
            delay_ms = None if line.delay_s is None else round(line.delay_s * 1000)
            said = {"who": line.who, "text": line.text, "action": line.action}
            print_json(**said, delay_ms=delay_ms, **line.voice)

    def waiting(self, text: str) -> None:
        """Progress, and so not among the JSON lines."""
        print(f"... {printable(text)}", file=sys.stderr, flush=True)

    def _print(self, line: Line) -> None:
        text = Text(printable(line.text))
        speaker = {"robot": "Robot", "user": "Visitor", "note": ""}[line.who]
        if line.who == "note":
            text = Text(f"({text})", "dim italic")
        if line.action:
            text.append(f"  [{line.action}]", "dim")
        if line.delay_s is not None:
            text.append(f"  ({line.delay_s * 1000:.0f} ms)", "green")
        row = Table.grid(padding=(0, 1))
        row.add_column(width=8, style="bold cyan" if line.who == "robot" else "bold yellow")
        row.add_row("" if speaker == self._last_speaker else speaker, text)
        self._console.print(row)
        self._last_speaker = speaker


def printable(text: str) -> str:
    """Without the control characters that would steer a terminal."""
    return "".join(character for character in text if character.isprintable())
