"""Reads a large JSON text one value at a time, in bounded memory."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from typing import BinaryIO

from toros_app.storage.errors import BadFileError, FileProblem

MAX_FILE_BYTES = 256 * 2**20
MAX_VALUE_LENGTH = 2 * 2**20
MAX_VALUES = 1_000_000

_CHUNK_BYTES = 2**18
_BLANKS = re.compile(r"[ \t\r\n]*")
# A text that stops inside `false` or `\u00e9` fails a few characters before its end.
_LONGEST_TOKEN = 6


class JsonStream:
    def __init__(self, file: BinaryIO, on_read: Callable[[int], None]) -> None:
        """`on_read` is told how many bytes have been read so far."""
        self._file = file
        self._on_read = on_read
        head = file.read(4)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(head))()
        self._parser = json.JSONDecoder()
        self._bytes_read = len(head)
        self._lines_passed = self._values = self._at = 0
        self._text = self._decode(head)

    def peek(self) -> str:
        """The next character that is not a blank; empty at the end."""
        while True:
            if blanks := _BLANKS.match(self._text, self._at):
                self._at = blanks.end()
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> object:
        self._values += 1
        if self._values > MAX_VALUES:
            raise BadFileError(FileProblem.TOO_MANY_ENTRIES)
        self.peek()
        while True:
            try:
                value, end = self._parser.raw_decode(self._text, self._at)
            except RecursionError:
                raise BadFileError(FileProblem.TOO_DEEP) from None
            except json.JSONDecodeError as error:
                near_end = error.pos > len(self._text) - _LONGEST_TOKEN
                if not (near_end or error.msg.startswith("Unterminated")):
                    raise self._error(FileProblem.NOT_JSON, error.pos) from None
                if not self._read_more():
                    raise self._error(FileProblem.CUT_SHORT, error.pos) from None
            except ValueError:  # An integer with thousands of digits.
                raise self._error(FileProblem.NOT_JSON, self._at) from None
            else:
                # A number may go on in the next chunk.
                length = end - self._at
                if end < len(self._text) - _LONGEST_TOKEN or not self._read_more():
                    self._at += length
                    return value

    def elements(self) -> Iterator[object]:
        for _ in self._members("[", "]"):
            yield self.value()

    def keys(self) -> Iterator[str]:
        """The keys of an object. Read each one's value before asking for the next."""
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._unexpected()
            key = str(self.value())
            self._expect(":")
            yield key

    def finish(self) -> None:
        if self.peek():
            raise self._unexpected()

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, character: str) -> None:
        if self.peek() != character:
            raise self._unexpected()
        self._at += 1

    def _unexpected(self) -> BadFileError:
        problem = FileProblem.NOT_JSON if self.peek() else FileProblem.CUT_SHORT
        return self._error(problem, self._at)

    def _error(self, problem: FileProblem, position: int) -> BadFileError:
        return BadFileError(problem, self._lines_passed + self._text.count("\n", 0, position) + 1)

    def _read_more(self) -> bool:
        if len(self._text) - self._at > MAX_VALUE_LENGTH:
            raise self._error(FileProblem.ENTRY_TOO_LARGE, self._at)
        chunk = self._file.read(_CHUNK_BYTES)
        self._bytes_read += len(chunk)
        if self._bytes_read > MAX_FILE_BYTES:
            raise BadFileError(FileProblem.TOO_LARGE)
        more = self._decode(chunk)
        if chunk:
            self._lines_passed += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
            self._on_read(self._bytes_read)
        return bool(chunk)

    def _decode(self, chunk: bytes) -> str:
        try:
            return self._decoder.decode(chunk, final=not chunk)
        except UnicodeError:
            raise BadFileError(FileProblem.NOT_TEXT) from None
